types:
  outcome: fail < tie < success < style
  deed: overcome | create_an_advantage | attack | defend

sheets:
  actor:
    fields:
      thrown: {type: int, default: 0, shown: false, text: The dice of their latest roll.}
      modifier: {type: int, default: 0, shown: false, text: All that is added to those dice.}
      paid_for:
        type: list of holding of aspects
        default: []
        shown: false
        text: What fate points bought for this roll.
      next_roll: {type: int, default: 0, shown: false, text: What others have invoked on their next roll.}
      extra_invokes: {type: int, default: 0, shown: false, text: What this roll adds to an advantage.}
      extra_shifts: {type: int, default: 0, shown: false, text: "What this roll adds to a hit, or takes off one."}
      late_bonus: {type: int, default: 0, shown: false, text: What this roll gains only if it succeeds.}
    derived:
      effort: {value: thrown + modifier, shown: false}

events:
  rolling:
    text: Someone is about to roll. Stunts may swap the `skill`, or add to the rest.
    source: Using Stunts
    fields:
      who: actor
      skill: skill
      deed: deed
      bonus: {type: int, default: 0}
      extra_invokes: {type: int, default: 0}
      extra_shifts: {type: int, default: 0}

procedures:
  overcome_result:
    name: Plain roll
    text: Four Fate dice and a rating against a difficulty, with no stunts or invokes.
    source: Outcomes
    params: {skill: int, difficulty: int}
    gives: outcome
    value: outcome_of(4dF + skill - difficulty)

  outcome_of:
    source: Outcomes
    params: {shifts: int}
    gives: outcome
    value: style if shifts >= 3 else success if shifts >= 1 else tie if shifts == 0 else fail

  fate_dice:
    name: Fate dice
    source: Taking Action, Rolling the Dice
    params: {who: actor}
    gives: int
    value: 4dF

  roll_skill:
    text: Sets someone's effort, from their skill, stunts, helpers and dice.
    source: Taking Action, Rolling the Dice
    params: {who: actor, used: skill, purpose: deed, rivals: list of actor}
    steps:
      - let attempt = emit rolling(who=who, skill=used, deed=purpose)
      - let rating = who[attempt.skill] if purpose == defend else team_rating(who, attempt.skill)
      - who.modifier = rating + attempt.bonus + who.next_roll
      - who.next_roll = 0
      - who.extra_invokes = attempt.extra_invokes
      - who.extra_shifts = attempt.extra_shifts
      - who.late_bonus = 0
      - apply_scale(who, purpose, rivals)
      - who.thrown = fate_dice(who)
      - say: ${who} rolls ${skill_name(who, attempt.skill)} at ${rated(who.modifier)},
          for an effort of ${rated(who.effort)}.

  mark_to_beat:
    source: Difficulty and Opposition
    params: {who: actor, rollers: list of actor, difficulty: int}
    value: max(each.effort for each in rollers - [who]) if len(rollers) > 1 else difficulty

  trade_invokes:
    text: Each roller may invoke aspects, and may again whenever another has.
    source: Invoking Aspects
    params:
      rollers: list of actor
      difficulty: {type: int, default: 0}
    steps:
      - let waiting = rollers
      - while: len(waiting) > 0
        do:
          - let who = waiting[0]
          - waiting -= [who]
          - if: offer_invokes(who, rollers - [who], mark_to_beat(who, rollers, difficulty))
            then: waiting = rollers - [who]
      - for: who
        in: rollers
        do: close_roll(who, mark_to_beat(who, rollers, difficulty))

  close_roll:
    source: Invoking Aspects; Scale
    params: {who: actor, mark: int}
    steps:
      - who.paid_for = []
      - if: who.effort > mark
        then: who.modifier += who.late_bonus

  against_difficulty:
    text: Gives the shifts, which are below 0 for a failure.
    source: Difficulty and Opposition
    params: {who: actor, used: skill, purpose: deed, difficulty: int}
    gives: int
    steps:
      - roll_skill(who, used, purpose, [])
      - trade_invokes([who], difficulty)
      - return who.effort - difficulty

  against_defense:
    text: Gives the shifts. A defender who succeeds with style gets a boost.
    source: Defend
    params: {who: actor, used: skill, purpose: deed, defender: actor, defense: skill}
    gives: int
    steps:
      - roll_skill(who, used, purpose, [defender])
      - roll_skill(defender, defense, defend, [who])
      - trade_invokes([who, defender])
      - if: outcome_of(defender.effort - who.effort) == style
        then: give_boost(defender, "Upper Hand")
      - return who.effort - defender.effort

  ask_difficulty:
    source: Setting Difficulty and Opposition
    params: {who: actor, used: skill}
    gives: int
    steps:
      - ask: difficulty
        text: How hard is it for ${who}, using ${skill_name(who, used)}?
        from: -2..12
        detail: ${ladder(it)}
        default: 2
      - return difficulty

  face_opposition:
    text: Rolls against an opponent's defense, an obstacle's rating, or else a difficulty. Gives the shifts.
    source: Difficulty and Opposition; Obstacles
    params: {who: actor, used: skill, purpose: deed, opponent: actor or none}
    gives: int
    steps:
      - if: opponent == none
        then: return against_difficulty(who, used, purpose, ask_difficulty(who, used))
      - if: opponent.is_obstacle
        then: return against_difficulty(who, used, purpose, opponent.specialty)
      - ask: defense
        text: How does ${opponent} oppose ${who}'s ${skill_name(who, used)}?
        from: best_first(opponent, skill)
        detail: ${rated(opponent[it])}
        by: opponent
        default: best_first(opponent, [athletics, will, specialty])[0]
      - return against_defense(who, used, purpose, opponent, defense)

examples:
  - name: the four outcomes
    dice: [-1, 0, 0, 0,  1, -1, 0, 0,  1, 0, 0, 0,  1, 1, 0, 0,  1, 1, 1, 0]
    steps:
      - expect (overcome_result(2, 2) for each in 1..5) == [fail, tie, success, success, style]
  - name: a defense with style earns a boost
    dice: [0, 0, 0, 0, 0, 0, 0, 0]
    steps:
      - let rat = new npc(athletics=3)
      - expect face_opposition(new character(), drive, overcome, rat) == -3 and rat.has(aspects.boost)
