tables:
  status_levels:
    source: Faction status levels
    rows: {-3: at war, -2: hostile, -1: interfering, 0: neutral, 1: helpful, 2: friendly, 3: allied}
    outside: clamp

sheets:
  organization:
    text: What factions and the crew have in common. War costs 1 hold while it lasts.
    source: Tier; Hold; Faction status levels
    shown: false
    fields:
      name: {type: text, default: A faction}
      tier: {type: int, default: 0, min: 0, max: 6}
      hold: {type: weak | strong, default: strong}
    derived:
      strained: {value: false, shown: false}
      hold_now: {value: weak if strained else hold, type: weak | strong}
      tier_now: max(0, tier - 1) if strained and hold == weak else tier

  faction:
    source: The Faction Game
    extends: organization
    fields:
      feuding: {type: bool, default: false, text: It is at war with someone other than the crew.}
      goal: {type: text, default: "", secret: true}
    derived:
      status: status_with(self)
      attitude: status_levels(status)
      strained: {value: feuding or status <= -3, shown: false}

procedures:
  status_with:
    source: Faction Status
    params: {them: faction}
    value: sum(each.status[them] for each in every(crew) if each == crew_in_play())

  create_faction:
    name: Create a faction
    group: Factions
    source: The Faction Game
    params:
      name: text
      tier: {type: int, from: 0..6, default: 1}
      hold: {type: weak | strong, default: strong}
    gives: faction
    steps:
      - require: name != ""
        else: A faction needs a name.
      - return new faction(name=name, tier=tier, hold=hold)

  name_a_faction:
    text: The referee picks a faction, or brings a new one into the story.
    source: The Faction Game
    origin: ruling
    params:
      question: text
      suggested: text
      among: {type: list of faction, default: every(faction)}
    gives: faction
    steps:
      - if: len(among) > 0
        then:
          - ask: known
            text: ${question} Choose none for a new one.
            from: among + [none]
            default: first(among where it.name == suggested) or among[0]
          - if: known != none
            then: return known
      - {ask: name, text: "${question} Give a name.", type: text, default: "${suggested}"}
      - {ask: tier, text: "What is its Tier?", from: 0..6, default: 1}
      - return create_faction(name if name != "" else suggested, tier)

  change_status:
    group: Factions
    text: Moves the crew's status with a faction, which runs from -3 (war) to 3 (allies).
    source: Faction status changes
    params:
      them: {name: Faction, type: faction}
      change: {type: int, from: -6..6, default: -1}
    steps:
      - let ours = the_crew()
      - ours.status[them] = clamp(ours.status[them] + change, -3, 3)
      - say: "Status with ${them.name} is ${them.status}: ${them.attitude}."

  reduce_hold:
    group: Factions
    text: Strong hold becomes weak, and weak hold costs a Tier.
    source: Reducing hold
    params:
      them: {name: Faction or crew, type: organization}
    steps:
      - if: them is crew and them.hold == weak and them.tier == 0
        then:
          - say: The crew's lair comes under threat.
      - them.tier -= 1 if them.hold == weak else 0
      - them.hold = weak
      - say: ${them.name} stands at Tier ${them.tier}, with weak hold.

  advance_scheme:
    name: Advance a faction's clock
    group: Factions
    text: A fortune roll of its Tier, for how far its project gets.
    source: NPC & faction downtime
    params:
      them: {name: Faction, type: faction}
      scheme: {name: Clock, type: clock}
      modifier: {type: int, from: -3..3, default: 0, text: Dice for its circumstances.}
    steps: tick(scheme, progress(action_result(them.tier_now + modifier)))

  seize_claim:
    name: Seize a claim
    group: Factions
    text: After a successful score for it. Its owner takes that badly.
    source: Seizing a claim
    params:
      claim: {type: claims, from: catalogs.claims where not it.prison}
      owner: faction
    steps:
      - grant claim to the_crew()
      - change_status(owner, -2)

examples:
  - name: war costs both sides a hold while it lasts
    steps:
      - let ours = new crew(tier=2, hold=weak)
      - let them = create_faction("The Eels", 3, weak)
      - seize_claim(claims.turf, them)
      - expect them.attitude == "hostile" and ours.rep_needed == 11
      - change_status(them, -2)
      - expect them.status == -3 and [ours.tier_now, them.tier_now] == [1, 2]
      - change_status(them, 1)
      - expect [ours.tier_now, them.tier_now] == [2, 3]
  - name: hold is lost before Tier
    steps:
      - let ours = new crew(tier=1)
      - let them = create_faction("The Eels", 2)
      - for: each
        in: 1..3
        do:
          - reduce_hold(ours)
          - reduce_hold(them)
      - expect [ours.tier, them.tier] == [0, 0] and them.hold == weak
  - name: a faction's critical is five segments
    dice: [6, 6]
    steps:
      - let scheme = start_clock("Take the docks", 8)
      - advance_scheme(create_faction("The Eels", 2), scheme)
      - expect scheme.filled == 5
