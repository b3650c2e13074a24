procedures:
  demo:
    text: One night's burglary, and the morning after.
    source: The Game Structure
    origin: ruling
    steps:
      - let ours = copy(roster.the_moths)
      - let thief = copy(roster.wren)
      - let muscle = copy(roster.marrow)
      - let kings = copy(roster.the_wharf_kings)
      - say: The Moths want the ledger that the Wharf Kings keep in their counting house.
      - start_score(stealth, detail="the coal chute", target=kings, advantages=1)
      - let house = start_clock("The counting house")
      - say: Wren leads Marrow past the night clerks.
      - thief.lead(prowl, [muscle], none, house)
      - if: not house.full and thief.present
        then:
          - say: The strongroom has a good lock, and Wren has good picks.
          - thief.produce(items.fine_lock_picks)
          - thief.act(finesse, house)
      - if: not house.full and muscle.present
        then:
          - say: Boots on the stairs. Marrow stops being subtle.
          - muscle.produce(items.heavy_weapon)
          - muscle.act(skirmish, house)
      - say: ${"They are over the roofs with the ledger." if house.full else "They run, with nothing."}
      - end_score(succeeded=house.full, exposure=loud if len(muscle.items) > 0 else contained)
      - say: Wren has a word with a clerk about the witnesses, and Marrow takes it out on a sandbag.
      - thief.reduce_heat(sway)
      - muscle.train(prowess)
      - end_downtime()
      - say: The Moths end the week with ${ours.coin} coin, ${ours.rep} rep and ${ours.heat} heat.

examples:
  - name: Marrow finishes what the lock picks could not
    dice: [4, 1,  6, 1, 1,  2, 2,  6, 1,  6, 6,  6]
    steps:
      - demo()
      - let ours = the_crew()
      - expect [ours.coin, ours.rep, ours.heat] == [8, 4, 1] and ours.hold == weak
