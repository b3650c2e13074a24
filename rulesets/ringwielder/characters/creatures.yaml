types:
  ability: WP | RI | PI | ST | SP | AC | IV | IN
  creature_kind: mutant | vampire | rodent | werewolf | dog | bird | insect | plant | robot | ethereal | sentient

sheets:
  creature:
    text: What characters, monsters, doubles and summoned things have in common.
    source: Sections 20 and 35
    fields:
      name: {type: text, default: Somebody}
      level: {type: int, default: 1, min: 1}
      WP: {name: Will Power, type: int, default: 10, min: 0}
      RI: {name: Radiation Immunity, type: int, default: 10, min: 0}
      PI: {name: Poison Immunity, type: int, default: 10, min: 0}
      ST: {name: Strength, type: int, default: 10, min: 0}
      SP: {name: Speed, type: int, default: 10, min: 0}
      AC: {name: Accuracy, type: int, default: 10, min: 0}
      IV: {name: Invulnerability, type: int, default: 10, min: 0}
      IN: {name: Intelligence, type: int, default: 10, min: 0}
      gold: {type: int, default: 0, min: 0}
      weight: {type: int, default: 160, min: 0, text: In pounds.}
      kinds: {type: list of creature_kind, default: [], shown: false}
      friendly: {type: bool, default: true, text: Whether it is on the side of the players., shown: false}
      ability_dice: {type: int, default: 1, min: 1, text: It strikes like this many fighters., shown: false}
      innocent: {type: bool, default: false, text: Harming it is a crime., shown: false}
      attack_form: {type: form, default: body, shown: false}
      attack_dice: {type: dice or none, default: none, text: What it throws in place of the conflict die., shown: false}
      means_to_kill: {type: bool, default: false, shown: false}
      conflict: {type: conflict or none, default: none, shown: false}
      striking: {type: bool, default: false, shown: false, text: Shares this turn's conflict throw.}
      embattled: {type: bool, default: false, shown: false, text: Has joined a fight that has not been finished.}
      fighting_on: {type: ability, default: ST, shown: false}
      wounds: {type: int, default: 0, min: 0, secret: owner, text: Points lost in this fight., shown: false}
    derived:
      # Statuses and powers change the plain ones of these.
      alive: {value: true, shown: false}
      standing: {value: alive, text: 'Not dead, unconscious or otherwise defeated.', shown: false}
      can_act: {value: standing, text: One who stands but cannot act is still a target., shown: false}
      can_move: {value: can_act, shown: false}
      can_strike: {value: true, shown: false}
      can_wield: {value: can_act, shown: false}
      cooperates: {value: true, shown: false}
      strikes_apart: {value: not cooperates, text: 'Has a conflict throw of its own, so that what changes its blows changes no others.', shown: false}
      climbs: {value: false, shown: false}
      virgin: {value: false, shown: false}
      lift: {value: 0, type: int, text: Pounds that it can carry in flight., shown: false}
      endurance: {value: 'self[fighting_on]', secret: owner, shown: false}
      points_left: {value: 'max(0, endurance - wounds)', secret: owner, shown: false}
      # Wounds are cleared after a fight, but the beaten are not to look whole.
      points_shown: {value: 'points_left if conflict != none or standing or self.has(statuses.asleep) else 0', secret: owner, shown: false}
      in_danger: {value: points_left <= 6, secret: owner, source: Section 37, shown: false}
      fighting: {value: standing and conflict != none, shown: false}
      foes: {value: foes_of(self), shown: false}
      allies: {value: allies_of(self), shown: false}
      may_leave: {value: may_leave(self), shown: false}
      advanced: {value: level >= 4 or options.advanced_for_all, shown: false}
    actions:
      strike:
        text: Throw the conflict die. In a turn, all of a side who strike share one throw.
        source: Section 37
        tags: [fight]
        requires:
          # Every fighter is tested for these in every turn, and a plain condition is faster than a procedure.
          - if: conflict != none and (conflict.mid_turn or not conflict.over)
            else: ${name} ${"is not in a fight" if conflict == none else "has no foe left"}.
          - if: can_strike and can_act
            else: ${name} cannot strike a blow.
        steps:
          - if: is_mid_turn(self)
            then: join_the_throw(self)
            else: strike_together([self])
      run:
        source: Section 24
        tags: [fight]
        requires:
          - &may_leave
            if: may_leave
            else: ${name} must be in a fight, and free to leave it.
          - if: can_outrun(self)
            else: ${name} is not fast enough to get away.
        worth: 5 if in_danger and self is character else 0
        steps:
          - if: outruns(self)
            then: escape(self, "runs away")
            else:
              - say: ${name} is not fast enough to get away.
      bribe:
        source: Section 37
        tags: [fight]
        uses: once per fight
        requires:
          - if: gold > 0
            else: ${name} has no gold.
          - must_have_a_foe(self)
          - must_not_be_cornered(self)
          - must_be_able_to_move(self)
        worth: 2 if in_danger and self is character else 0
        params:
          offer: {type: int, text: "How much gold is offered?", default: gold}
        steps:
          - offer_bribe(self, offer)
    triggers:
      - when: ended fight
        steps:
          - self.wounds = 0
          - self.fighting_on = ST
          - self.embattled = false
      - when: ended sequence
        steps:
          - self.wounds = 0

  character:
    extends: creature
    source: Section 69
    fields:
      WP: {type: int, max: 20}
      RI: {type: int, max: 20}
      PI: {type: int, max: 20}
      ST: {type: int, max: 20}
      SP: {type: int, max: 20}
      AC: {type: int, max: 20}
      IV: {type: int, max: 20}
      IN: {type: int, max: 20}
      OP: {name: Overall Performance, type: number, default: overall_performance(self)}
      AT: {name: Alcoholic Tolerance, type: int, default: 10, min: 0, max: 20}
      AG: {name: Anger, type: int, default: 10, min: 0, max: 20}
      BA: {name: Balance, type: int, default: 10, min: 0, max: 20}
      CH: {name: Charm, type: int, default: 10, min: 0, max: 20}
      DR: {name: Direction, type: int, default: 10, min: 0, max: 20}
      EM: {name: Empathy, type: int, default: 10, min: 0, max: 20}
      HL: {name: Health, type: int, default: 10, min: 0, max: 20}
      HG: {name: Hearing, type: int, default: 10, min: 0, max: 20}
      HD: {name: Hide, type: int, default: 10, min: 0, max: 20}
      MT: {name: Math, type: int, default: 10, min: 1, max: 20}
      ML: {name: Medical, type: int, default: 10, min: 0, max: 20}
      MM: {name: Memory, type: int, default: 10, min: 0, max: 20}
      NV: {name: Night Vision, type: int, default: 10, min: 0, max: 20}
      OM: {name: Open Mind, type: int, default: 10, min: 0, max: 20}
      QT: {name: Quietness, type: int, default: 10, min: 0, max: 20}
      RD: {name: Reading, type: int, default: 10, min: 1, max: 20}
      SG: {name: Sight, type: int, default: 10, min: 0, max: 20}
      SM: {name: Smell, type: int, default: 10, min: 0, max: 20}
      VR: {name: Vertigo, type: int, default: 10, min: 1, max: 20}
      VS: {name: Virgin Status, type: int, default: 10, min: 1, max: 20}
      credits: {name: Wisdom Credits, type: int, default: 0, min: 0}
      credits_won: {type: int, default: 0, text: Wisdom Credits won in this sequence., shown: false}
      credits_for_powers: {shown: false, type: int, default: 0, text: The credits that have earned their powers already.}
      chooses_powers: {shown: false, type: bool, default: false, source: Section 57}
      raises_missed: {shown: false, type: list of any_ability, default: [], text: Changes by level that a limit swallowed.}
      hours_played: {name: Total Game Time, type: number, default: 0, source: Section 40a}
      player: {type: text, default: ''}
      sex: {type: male | female | it, default: it}
      created: {name: Date of creation, type: text, default: ''}
      description: {type: text, default: ''}
      has_ring: {type: bool, default: true, source: Section 32, shown: false}
      attack_form: {type: form, default: ring}
      traded: {type: list of any_ability, default: [], shown: false}
      rejected_powers: {type: list of powers, default: [], shown: false}
    derived:
      can_strike: has_ring
      virgin: VS <= 10
    actions:
      bug_out:
        text: The ring halts time for 30 seconds, for a getaway.
        source: Section 39
        tags: [fight]
        uses: hourly
        requires:
          - *may_leave
          - if: has_ring
            else: ${name} has no ring.
          - must_have_a_working_ring(self)
        worth: 3 if in_danger else 0
        steps:
          - halt_time(self)
      aim:
        text: Strike at one part of the body.
        source: Section 67
        tags: [fight]
        requires:
          - if: options.targeting
            else: The optional rule for targeting is not in use.
          - must_be_fighting(self)
          - must_be_able_to_act(self)
          - if: can_strike or (can_wield and any(self.equipment where it.damage != none))
            else: ${name} has nothing to attack with.
        worth: 1.75 if aiming_pays(self) else 0
        params:
          target: {type: creature, text: "At whom?", from: foes}
          part: {type: body_part, text: "At which part?", from: open_parts(self), default: 'heart if heart in open_parts(self) else open_parts(self)[0]'}
        steps:
          - return strike_at_part(self, target, part)
    triggers:
      - when: died
        if: event.target == self
        source: Section 47
        steps:
          - pay_for_cloning(self, event.immediate_win)
      - when: using
        if: not has_ring and is_a_power(self, event.action)
        source: Section 32
        steps:
          - event.cancelled = true
          - say: Without a ring, ${name} has no powers.

  monster:
    extends: creature
    text: One secret score stands for every ability that is not given. Several dice of it raise only the three fighting abilities.
    source: Sections 35 and 37
    fields:
      name: {type: text, default: The monster}
      score: {type: int, default: (ability_dice)d20, min: 1, secret: true}
      WP: {type: int, default: score, secret: true}
      RI: {type: int, default: 'one_die_of(score, ability_dice)', secret: true}
      PI: {type: int, default: 'one_die_of(score, ability_dice)', secret: true}
      ST: {type: int, default: score, secret: true}
      SP: {type: int, default: 'one_die_of(score, ability_dice)', secret: true}
      AC: {type: int, default: 'one_die_of(score, ability_dice)', secret: true}
      IV: {type: int, default: score, secret: true}
      IN: {type: int, default: 'one_die_of(score, ability_dice)', secret: true}
      friendly: {type: bool, default: false}
      kinds: {type: list of creature_kind, shown: true}
      ability_dice: {type: int, shown: true}
      immune_to: {type: list of form, default: [], secret: true, text: 'An anti-magic aura is [ring].'}
    triggers:
      - when: blow
        if: event.target == self and event.form in immune_to and not needs_no_equipment(event.source, self)
        priority: 20
        source: Sections 37 and 60
        steps:
          - event.amount = 0

procedures:
  is_a_power:
    source: Section 32
    params:
      user: creature
      move: action
    value: any(user.powers where it == move.holding)

  one_die_of:
    text: Several dice are dice of fighting ability, so a mighty monster's other abilities are one die's share of its score.
    source: Sections 35, 37 and 64
    origin: ruling
    params:
      score: int
      count: int
    value: score if count <= 1 else min(20, ceil(score / count))

examples:
  - name: without a ring no power works, and a fighter draws a weapon instead
    dice: [4, 1]
    steps:
      - let hero = new character(has_ring=false, SP=20)
      - let ogre = new monster(score=18)
      - grant powers.jump to hero
      - grant equipment.sword to hero
      - fight_turn(start_fight([hero], [ogre]))
      - expect ogre.wounds == 4
      - refused: powers.jump.kick(hero, ogre)
        because: no ring
  - name: a monster's one score stands for the abilities that it is not given
    dice: [11, 12, 16]
    steps:
      - let dragon = new monster(ability_dice=3, IN=4)
      - expect [dragon.WP, dragon.ST, dragon.IV, dragon.IN] == [39, 39, 39, 4]
  - name: a monster of 3d20 is no faster or cleverer for it
    steps:
      - let dragon = new monster(ability_dice=3, score=39)
      - expect [dragon.ST, dragon.SP, dragon.IN, dragon.AC] == [39, 13, 13, 13]
      - expect start_fight([new character(SP=15)], [dragon]).party_first
  - name: a character's abilities stop at 20
    steps:
      - let hero = new character(ST=19)
      - hero.ST += 5
      - expect hero.ST == 20
  - name: a ring cannot harm a monster with an anti-magic aura
    steps:
      - let tree = new monster(score=10, immune_to=[ring])
      - expect hurt(new character(), tree, 5, ring) == 0
      - expect hurt(new character(), tree, 5, weapon) == 5
