types:
  gang_type: adepts | rooks | rovers | skulks | thugs
  cohort_edge: fearsome | independent | loyal | tenacious
  cohort_flaw: principled | savage | unreliable | wild
  cohort_condition: unharmed < weakened < impaired < broken < destroyed

tables:
  gang_size:
    source: Gang scale by tier; Magnitude
    outside: clamp
    rows: {0: 1 or 2 people, 1: 3 to 6 people, 2: 12 people, 3: 20 people, 4: 40 people, 5: 80 people, 6: 160 people}

sheets:
  cohort:
    source: Cohorts
    fields:
      name: {type: text, default: A gang}
      expert: {type: bool, default: false}
      trades: {name: Types, type: list of text, default: []}
      edges: {type: list of cohort_edge, default: []}
      flaws: {type: list of cohort_flaw, default: []}
      condition: {type: cohort_condition, default: unharmed}
      elite: {type: bool, default: false}
      drilled: {type: bool, default: false, text: It has the use of training rooms.}
      armor_used: {type: bool, default: false, shown: false}
    derived:
      quality: crew_tier() + (1 if expert else 0)
      scale: 0 if expert else crew_tier() + (1 if drilled else 0)
      size: '"1 person" if expert else gang_size(scale)'

procedures:
  recruit_cohort:
    source: Cohorts
    params: {ours: crew}
    steps:
      - {ask: expert, text: "Is the cohort one expert, rather than a gang?", by: ours, default: false}
      - let trade = choose_trade(ours, expert)
      - {ask: edges, text: "Which edges does it have?", from: cohort_edge, count: 1..2, by: ours, default: [loyal]}
      - {ask: flaws, text: "And which flaws?", from: cohort_flaw, count: len(edges), by: ours, default: "cohort_flaw[:len(edges)]"}
      - new cohort(name="The ${trade}", expert=expert, trades=[trade], edges=edges, flaws=flaws)

  choose_trade:
    source: Creating a gang; Creating an expert
    params: {ours: crew, expert: bool}
    gives: text
    steps:
      - if: expert
        then:
          - {ask: field, text: "What is the expert's line?", type: text, by: ours, default: doctor}
          - return field
      - {ask: kind, text: "Which type of gang?", from: gang_type, by: ours, default: thugs}
      - return kind

  of_one_type:
    text: The cohorts of a type that the crew picks.
    source: Crew upgrades
    params: {ours: crew}
    gives: list of cohort
    steps:
      - let trade = choose_words(ours, "For which type of cohort?", unique(kind for each in every(cohort) for kind in each.trades))
      - return every(cohort) where trade in it.trades

  must_be_fit:
    source: Cohort harm & Healing
    params: {them: cohort, rallied: {type: bool, default: false}}
    steps:
      - require: them.condition < (destroyed if rallied else broken)
        else: "${them.name} cannot act: it is ${them.condition}."

  cohort_roll:
    source: Using a cohort
    params: {them: cohort}
    gives: result
    steps:
      - {ask: suited, text: "Is this the kind of work that ${them.name} can do?", default: true}
      - let dice = them.quality + (1 if them.elite else 0) if suited else 0
      - return action_result(dice - (1 if them.condition >= impaired else 0))

  send_cohort:
    name: Send a cohort
    group: The crew
    text: Rolls its quality, for a job that it does alone.
    source: Using a cohort
    params:
      them: {name: Cohort, type: cohort}
    gives: result
    steps:
      - must_be_fit(them)
      - if: them.condition >= weakened
        then:
          - say: ${them.name} will have reduced effect.
      - return cohort_roll(them)

  harm_cohort:
    name: Harm a cohort
    group: The crew
    source: Cohort harm & Healing; Leader
    params:
      them: {name: Cohort, type: cohort}
      levels: {type: int, from: 1..4, default: 1}
    steps:
      - let taken = levels
      - if: not them.armor_used and any(scoundrels() where it.has(abilities.leader))
        then:
          - {ask: led, text: "Is a Leader commanding it in a fight, and using its armor?", default: true}
          - them.armor_used = led
          - taken -= 1 if led else 0
      - them.condition += taken
      - say: "${them.name}: ${them.condition}."

examples:
  - name: at Tier II a gang is 12 people of quality 2, and an expert has quality 3
    answers: [no, thugs, loyal, wild,  yes, spy, "loyal, fearsome", "savage, wild",  The thugs, rooks,  thugs, thugs]
    dice: [1, 1, 5]
    steps:
      - let ours = new crew(tier=2)
      - grant upgrades.new_cohort to ours
      - grant upgrades.new_cohort to ours
      - let gang = every(cohort)[0]
      - expect (each.quality for each in every(cohort)) == [2, 3] and gang.size == "12 people"
      - grant upgrades.second_type to ours
      - grant upgrades.elite_cohorts to ours
      - grant claims.training_rooms to ours
      - expect gang.trades == ["thugs", "rooks"] and gang.scale == 3 and send_cohort(gang) == partial
      - revoke claims.training_rooms from ours
      - expect gang.scale == 2
  - name: an impaired cohort loses a die, and a Leader's armor works once
    dice: [6]
    steps:
      - new crew(tier=2)
      - grant abilities.leader to new character()
      - let gang = new cohort()
      - harm_cohort(gang, 2)
      - harm_cohort(gang, 1)
      - expect gang.condition == impaired and send_cohort(gang) == full
