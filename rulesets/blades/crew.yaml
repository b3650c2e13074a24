types:
  crew_reputation: ambitious | brutal | daring | honorable | professional | savvy | subtle | strange

sheets:
  crew:
    source: Crew creation; The Faction Game
    extends: organization
    fields:
      name: {type: text, default: The crew}
      reputation: {type: crew_reputation, default: ambitious}
      lair: {type: text, default: ""}
      holds_lair: {type: bool, default: true, text: "While the lair is lost, no claim gives its benefit."}
      grounds: {name: Hunting grounds, type: text, default: ""}
      operation: {name: Preferred operation, type: text, default: ""}
      contact: {type: text, default: ""}
      rep: {type: int, default: 0, min: 0, max: rep_needed}
      coin: {type: int, default: 2, min: 0}
      status: {type: mapping of faction to int, default: []}
    derived:
      at_war: any(every(faction) where status[it] <= -3)
      strained: {value: at_war and not self.has(crew_abilities.war_dogs), shown: false}
      turf_held:
        name: Turf
        value: >-
          clamp(change_for_crew(self, turf) + (wanted if self.has(crew_abilities.fiends) else 0)
          + (min(3, len(every(faction) where status[it] >= 3)) if self.has(crew_abilities.accord) else 0), 0, 6)
      rep_needed: {value: 12 - turf_held, shown: false}
      coin_limit: max(0, 4 + change_for_crew(self, coin_storage))
      next_tier_cost: max(0, (tier + 1) * (4 if self.has(crew_abilities.patron) else 8) + change_for_crew(self, tier_cost))
    actions:
      develop:
        text: Spends a full rep track. Weak hold becomes strong, and strong hold can buy the next Tier.
        source: Development
        requires:
          - if: rep >= rep_needed
            else: That takes ${rep_needed} rep.
          - if: hold == weak or tier < 6
            else: There is no higher Tier.
          - if: hold == weak or coin >= next_tier_cost
            else: The next Tier costs ${next_tier_cost} coin.
        steps:
          - if: hold == strong
            then:
              - self.coin -= next_tier_cost
              - self.tier += 1
          - self.hold = weak if hold == strong else strong
          - self.rep = 0
          - say: ${name} stands at Tier ${tier}, with ${hold} hold.

procedures:
  crew_in_play:
    text: The game has one crew. If there are several, it is the newest.
    source: The Crew
    origin: ruling
    value: first(reversed(every(crew)))

  the_crew:
    source: The Crew
    gives: crew
    steps:
      - let ours = crew_in_play()
      - require: ours != none
        else: There is no crew yet. Create one first.
      - return ours

  crew_tier:
    source: Tier
    value: sum(each.tier_now for each in every(crew) if each == crew_in_play())

  crew_has:
    source: Crew special abilities
    params: {ability: crew_abilities}
    value: any(every(crew) where it == crew_in_play() and it.has(ability))

  crew_upgrades:
    source: Crew upgrades
    value: (held for each in every(crew) if each == crew_in_play() for held in each.upgrades)

  crew_earns:
    source: Payoff
    params: &sums
      coin: {type: int, default: 0}
      rep: {type: int, default: 0}
    steps:
      - let ours = the_crew()
      - ours.coin += coin
      - ours.rep += rep
      - say: The crew has ${ours.coin} coin and ${ours.rep} rep.

  crew_pays:
    source: Coin Use
    params: *sums
    steps:
      - let ours = the_crew()
      - require: ours.coin >= coin and ours.rep >= rep
        else: The crew has only ${ours.coin} coin and ${ours.rep} rep.
      - crew_earns(coin=-coin, rep=-rep)

  create_crew:
    name: Create the crew
    group: Getting started
    by: players
    text: Make the characters first. The referee names the factions whose toes you tread on.
    source: Crew creation
    params:
      name: text
      kind:
        name: Crew type
        type: crew_types
        text: If you leave it, you get the first.
        from: catalogs.crew_types
        detail: ${it.text}
        default: catalogs.crew_types[0]
      reputation: {type: crew_reputation, default: ambitious}
      lair: {type: text, default: ""}
      grounds: {name: Hunting grounds, type: text, default: ""}
    gives: crew
    steps:
      - require: name != ""
        else: A crew needs a name.
      - require: crew_in_play() == none
        else: There is a crew already.
      - let ours = new crew(name=name, reputation=reputation, lair=lair, grounds=grounds, upgrade_boxes=2)
      - grant kind to ours
      - grant upgrades.hunting_grounds to ours
      - ours.operation = choose_words(ours, "Which operation does the crew prefer?", kind.operations)
      - let landlord = name_a_faction("Which faction claims the hunting grounds?", "The Wharf Kings")
      - ask: tribute
        text: How much coin does the crew give ${landlord.name}?
        from: 0..2
        detail: ${signed(it - 1)} status
        by: ours
        default: 1
      - ours.coin -= tribute
      - change_status(landlord, tribute - 1)
      - learn_crew_ability(ours)
      - for: upgrade
        in: kind.starts_with
        do: grant upgrade to ours
      - buy_upgrades(ours)
      - smooth_over(ours, name_a_faction("Which faction helped with an upgrade?", "The Lamplighters"), 1)
      - smooth_over(ours, name_a_faction("Which faction lost out by an upgrade?", "The Watch"), -2)
      - ours.contact = choose_words(ours, "Who is the crew's favorite contact?", kind.contacts)
      - {ask: feeling, text: "How much status do the contact's friends give, and enemies take?", from: 1..2, by: ours, default: 1}
      - change_status(name_a_faction("Which faction likes the contact?", "The Lamplighters"), feeling)
      - change_status(name_a_faction("Which faction dislikes the contact?", "The Watch"), -feeling)
      - return ours

  signed:
    shown: false
    source: Faction Status
    params: {change: int}
    value: '"+${change}" if change > 0 else "${change}"'

  choose_words:
    source: Crew creation
    params: {ours: crew, question: text, among: list of text}
    gives: text
    steps:
      - let offered = among + ["something else"]
      - {ask: chosen, text: "${question}", from: offered, by: ours, default: "${offered[0]}"}
      - return chosen

  smooth_over:
    text: A coin makes the change of status 1 better.
    source: Assign crew upgrades
    params: {ours: crew, them: faction, change: {type: int, from: -5..5}}
    steps:
      - ask: gift
        text: How much coin does the crew give ${them.name}?
        from: 0..min(1, ours.coin)
        detail: ${signed(change + it)} status
        by: ours
        default: 0
      - ours.coin -= gift
      - change_status(them, change + gift)

examples:
  - name: a change of status that no gift could leave in range is refused before the gift
    steps:
      - refused: smooth_over(new crew(name="Moths"), new faction(name="Eels"), 3 + 3 * len(every(crew)))
        because: cannot be 6
  - name: a new crew has four upgrades, and a history with three factions
    answers: [burglary, Kings, 2, 1, Second Story, Vault, Quarters, none, Lamps, 1, 1, none, Watch, 3, 0, a collector, 1, Kings, Kings]
    steps:
      - let ours = create_crew("The Moths", thieves)
      - expect [ours.tier, ours.rep, ours.coin] == [0, 0, 0] and ours.hold == strong
      - expect len(ours.upgrades where it.boxes > 0) == 4
      - expect (them.status for them in every(faction)) == [0, 2, -2]
      - expect (signed(each) for each in [-1, 0, 1]) == ["-1", "0", "+1"]
      - refused: create_crew("Another")
        because: a crew already
  - name: with 3 turf, 9 rep and 8 coin buy Tier I, and 9 more make its hold strong
    steps:
      - let ours = new crew(coin=9)
      - for: each
        in: 1..3
        do: grant claims.turf to ours
      - refused: ours.develop()
        because: 9 rep
      - ours.rep += 12
      - ours.develop()
      - expect [ours.tier, ours.coin, ours.rep] == [1, 1, 0] and ours.hold == weak
      - ours.rep = 9
      - ours.develop()
      - expect ours.tier == 1 and ours.hold == strong and ours.next_tier_cost == 16
  - name: Patron and Hardcase cut the cost of a Tier, and Fiends and Accord count as turf
    steps:
      - let ours = new crew(tier=1, wanted=2)
      - for: ability
        in: '[crew_abilities.patron, crew_abilities.fiends, crew_abilities.accord]'
        do: grant ability to ours
      - grant claims.hardcase to ours
      - change_status(new faction(), 3)
      - expect ours.next_tier_cost == 6 and ours.rep_needed == 9
