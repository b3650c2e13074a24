types:
  position: desperate < risky < controlled
  effect_level: zero < limited < standard < great < extreme
  extra:
    text: What a player may add to an action roll.
    members: [push_for_a_die, push_for_effect, ask_for_help, seek_a_bargain, follow_through, trade_position_for_effect,
              trade_effect_for_position, be_a_daredevil, use_best_rating]
  stakes:
    fields:
      position: position
      effect: effect_level
  attempt:
    text: One scoundrel's roll, before its consequences.
    fields:
      result: result
      position: position
      effect: effect_level
      daring: {type: bool, default: false}

tables:
  effect_ticks:
    text: How many segments of a clock an effect fills. The book has no figure for an extreme effect, so 5 is a ruling.
    source: Effect
    gives: int
    rows: {zero: 0, limited: 1, standard: 2, great: 3, extreme: 5}

  threats:
    name: Consequences by position
    source: Action Roll
    columns:
      level: int
      if_partial: list of consequence
      if_bad: list of consequence
    rows:
      controlled: [1, [complication, reduced_effect, harm, worse_position], []]
      risky: [2, [complication, reduced_effect, harm, worse_position], [complication, harm, worse_position, lost_opportunity]]
      desperate: [3, [complication, reduced_effect, harm], [complication, harm, lost_opportunity]]

sheets:
  character:
    actions:
      act:
        name: Action roll
        group: Rolls
        text: Tries something dangerous. The referee sets the position and effect, and then you may add to it.
        source: Action Roll
        requires: must_be_able(self)
        params:
          rating: &action
            name: Action
            type: action_rating
            text: Which action is it? If you leave it, you roll the first.
            from: action_rating
            detail: ${self[it]}d
          obstacle: &obstacle
            name: Clock
            type: clock or none
            text: The clock that a success ticks, if there is one.
            from: open_clocks()
            default: none
        steps: return action_roll(self, rating, obstacle)

      lead:
        name: Lead a group action
        group: Teamwork
        text: Everyone rolls, and the best result counts. Each bad roll costs the leader 1 stress.
        source: Lead a group action
        requires: must_be_able(self)
        params:
          rating: *action
          others: {type: list of character, text: "Who else rolls?", from: teammates(self), count: 0..len(teammates(self))}
          followers: {name: Cohort, type: cohort or none, from: every(cohort), default: none}
          obstacle: *obstacle
        steps: return group_action(self, rating, others, followers=followers, obstacle=obstacle)

      set_up:
        group: Teamwork
        text: An action roll that gives those who follow through a better position or effect.
        source: Set up
        requires: must_be_able(self)
        params:
          rating: *action
          benefit: {type: setup_benefit, default: more_effect}
        steps:
          - if: action_roll(self, rating) >= partial
            then:
              - world.setup = benefit
              - say: Whoever follows through gets ${"more effect" if benefit == more_effect else "a better position"}.

      gather:
        name: Gather information
        group: Rolls
        text: A fortune roll for how much you learn. If something stands in the way, make an action roll.
        source: Gathering Information
        requires: must_be_able(self)
        params:
          rating: *action
        steps: return gather_information(self, rating)

procedures:
  must_be_able:
    source: Trauma; Loadout
    params: {who: character}
    steps:
      - must_be_present(who)
      - require: not who.encumbered
        else: ${who.name} carries too much to do more than shuffle along.

  action_roll:
    source: Action Roll
    params:
      who: character
      rating: action_rating
      obstacle: {type: clock or none, default: none}
    gives: result
    steps:
      - must_be_able(who)
      - let made = roll_action(who, rating, set_stakes(who, rating), helpers=teammates(who))
      - return judge(who, made, obstacle)

  set_stakes:
    source: Setting Position & Effect
    params: {who: character, rating: action_rating}
    steps:
      - ask: footing
        text: ${who.name} tries to ${rating}. What is the position?
        from: reversed(position)
        default: world.next_position
      - {ask: reach, text: "And the effect?", from: effect_level, default: standard}
      - world.next_position = risky
      - say: "${who.name} tries to ${rating}: ${footing}, for ${reach} effect."
      - return stakes(position=footing, effect=reach)

  extras_for:
    source: Add Bonus Dice; Pushing Yourself; Trading Position for Effect
    params: {who: character, terms: stakes, helpers: list of character}
    gives: list of extra
    steps:
      - let barred = [] as list of extra
      - barred += [ask_for_help] if len(helpers) == 0 else []
      - barred += [follow_through] if world.setup == none else []
      - barred += [trade_position_for_effect] if terms.position == desperate or terms.effect == extreme else []
      - barred += [trade_effect_for_position] if terms.position == controlled or terms.effect == zero else []
      - barred += [] if who.has(abilities.daredevil) and terms.position == desperate else [be_a_daredevil]
      - barred += [] if who.has(abilities.rooks_gambit) else [use_best_rating]
      - return extra - barred

  roll_action:
    name: Action roll
    text: Builds one scoundrel's pool, and throws it.
    source: Action Roll
    params:
      who: character
      rating: action_rating
      terms: stakes
      helpers: list of character
      also: {type: list of occasion, default: []}
    gives: attempt
    steps:
      - let offered = extras_for(who, terms, helpers)
      - ask: extras
        text: What does ${who.name} add to the roll, if anything? A push costs 2 stress.
        from: offered
        count: 0..len(offered)
        by: who
        default: []
      - let footing = terms.position
      - let dice = who[rating]
      - let lift = 1 if trade_position_for_effect in extras else 0
      - lift -= 1 if trade_effect_for_position in extras else 0
      - footing -= lift
      - if: follow_through in extras
        then:
          - footing += 1 if world.setup == a_better_position else 0
          - lift += 1 if world.setup == more_effect else 0
      - if: use_best_rating in extras
        then:
          - take_stress(who, 2)
          - dice = max(who[each] for each in action_rating)
      - let daring = be_a_daredevil in extras and footing == desperate
      - let helped = ask_for_help in extras and assist(who, helpers)
      - let bargained = seek_a_bargain in extras and devils_bargain(who)
      - let pushed = push_for_a_die in extras and not bargained  # A roll has only one of those two dice.
      - if: pushed
        then: push(who, "for a die")
      - if: push_for_effect in extras
        then:
          - push(who, "for effect")
          - lift += 1
      - let hurts = hampering(who)
      - if: severe in hurts and not helped
        then: push(who, "to act despite severe harm")
      - let bonus = boons_for(who, also + [rating, any_action])
      - dice += len([daring, helped, bargained, pushed] where it) + bonus.dice - (1 if moderate in hurts else 0)
      - lift += bonus.effect - (1 if lesser in hurts else 0)
      - let outcome = action_result(dice) + bonus.levels
      - who.push_paid = false
      - say: ${who.name} gets ${result_in_words(outcome)}.
      - if: footing == desperate
        then: mark_xp(who, first(each for each in attribute if rating in actions_under(each)) or insight, 1)
      - return attempt(result=outcome, position=footing, effect=terms.effect + lift, daring=daring)

  devils_bargain:
    name: Devil's Bargain
    source: The Devil's Bargain
    params: {who: character}
    gives: bool
    steps:
      - {ask: price, text: "What would the bargain cost ${who.name}?", type: text, default: Someone sees a face}
      - {ask: accepts, text: "Does ${who.name} accept this, for a die? ${price}", by: who, default: true}
      - if: accepts
        then:
          - say: "${who.name} takes the bargain, however the roll goes: ${price}"
      - return accepts

  judge:
    shown: false
    text: Deals out a roll's consequences, and then its effect. Gives a bad result for one who withdraws.
    source: Roll the Dice and Judge the Result
    params: {who: character, made: attempt, obstacle: clock or none}
    gives: result
    steps:
      - if: made.position == controlled and made.result <= partial
        then:
          - {ask: presses_on, text: "Does ${who.name} press on, rather than withdraw?", by: who, default: true}
          - if: not presses_on
            then:
              - say: ${who.name} withdraws, to try another way.
              - return bad
          - if: made.result == bad
            then:
              - say: ${who.name} may roll again, from a risky position.
      - let threat = threats(made.position)
      - let possible = threat.if_bad if made.result == bad else threat.if_partial if made.result == partial else []
      - let reach = made.effect + (1 if made.result == critical else 0)
      - if: len(possible) > 0
        then:
          - ask: chosen
            text: What does it cost ${who.name}?
            from: possible
            count: 1..len(possible)
            default: possible[:1]
          - for: cost
            in: chosen
            do:
              - if: suffer(who, cost, level=threat.level, daring=made.daring)
                then:
                  - reach -= 1 if cost == reduced_effect else 0
                  - world.next_position = made.position - 1 if cost == worse_position else world.next_position
      - if: made.result >= partial
        then:
          - say: It works, with ${reach} effect.
          - if: obstacle != none
            then: tick(obstacle, effect_ticks(reach))
        else:
          - say: It does not work.
      - return made.result

examples:
  - name: a push, a helper and a critical fill five segments
    answers: [risky, standard, "push for a die, push for effect, ask for help", Bo, yes]
    dice: [6, 6, 1]
    steps:
      - let ann = new character(name="Ann", prowl=1)
      - let bo = new character(name="Bo")
      - let wall = start_clock("The wall", 8)
      - expect ann.act(prowl, wall) == critical
      - expect [ann.stress, bo.stress, wall.filled] == [4, 1, 5]
  - name: a bargain takes the place of a push, and a desperate roll marks xp
    answers: [risky, standard, "push for a die, seek a bargain, trade position for effect", A witness, yes]
    dice: [6, 1]
    steps:
      - let ann = new character(skirmish=1)
      - let foe = start_clock("The duelist", 8)
      - expect action_roll(ann, skirmish, foe) == full
      - expect ann.stress == 0 and ann.xp[prowess] == 1 and foe.filled == 3
  - name: a partial result can reduce the effect and worsen the position
    answers: [risky, standard, none, "reduced effect, worse position", take it, take it]
    dice: [5]
    steps:
      - let lock = start_clock("The lock")
      - expect action_roll(new character(tinker=1), tinker, lock) == partial
      - expect lock.filled == 1 and world.next_position == desperate
  - name: from a controlled position one may withdraw, or falter at no cost
    answers: [controlled, standard, none, no,  risky, limited, trade effect for position, yes]
    dice: [5, 2]
    steps:
      - let ann = new character(sway=1)
      - let guard = start_clock("The guard")
      - expect action_roll(ann, sway, guard) == bad and action_roll(ann, sway, guard) == bad
      - expect guard.filled == 0
  - name: harm takes a die and a level of effect, and severe harm needs a push
    dice: [6]
    steps:
      - let ann = new character(hunt=2)
      - for: level
        in: 1..3
        do: take_harm(ann, level, "Hurt")
      - let trail = start_clock("The trail")
      - action_roll(ann, hunt, trail)
      - expect trail.filled == 1 and ann.stress == 2
  - name: a daredevil's die comes off the resistance roll, and Rook's Gambit rolls the best rating
    answers: [desperate, standard, "be a daredevil, use best rating", lost opportunity, resist, prowess]
    dice: [1, 2, 3,  6, 2]
    steps:
      - let ann = new character(prowl=2)
      - grant abilities.daredevil to ann
      - grant abilities.rooks_gambit to ann
      - expect action_roll(ann, sway) == bad and ann.stress == 2 + 4
  - name: a setup turns zero effect into limited
    answers: [risky, standard, none,  risky, zero, follow through]
    dice: [6, 6]
    steps:
      - let aldo = new character(wreck=1)
      - let carriage = start_clock("The carriage")
      - aldo.set_up(wreck, more_effect)
      - aldo.act(wreck, carriage)
      - expect carriage.filled == 1
