procedures:
  demo:
    text: A burglar and a watchman go after a gang's ledger.
    source: Challenges, Conflicts, and Contests
    origin: ruling
    steps:
      - require: len(every(turn_order)) == 0
        else: A conflict is on. End it first.
      - let thief = copy(roster.imogen)
      - let watchman = copy(roster.tobias)
      - new_scene()
      - say: Imogen and Tobias want the Harbor Gang's ledger, which is in a warehouse on the docks.
      - add_aspect("Thick Fog")
      - say: She sets to work on the office lock.
      - thief.overcome(burglary)
      - say: The man on guard knows her face.
      - compel(thief)
      - let guard = copy(roster.thug)
      - let conflict = start_conflict([thief, watchman], [guard])
      - while: not conflict.over and conflict.round <= 6
        do:
          - let who = first(every(actor) where it == conflict.acting) or guard
          - if: who == thief and conflict.round == 1
            then: thief.create_advantage("Tangled in a Net", stealth, guard)
            else: who.attack(guard if who != guard else thief if thief.standing else watchman, fight)
          - if: not conflict.over
            then: next_turn(conflict)
      - end_fight(conflict)
      - say: ${"The guard still holds the door, and they leave with nothing." if guard.standing
          else "They slip away with the ledger."}

examples:
  - name: the demo plays through, and the compel earns Imogen a point
    steps:
      - demo()
      - expect every(turn_order) == [] and every(character)[0].fate_points == 4
