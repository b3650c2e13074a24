catalogs:
  powers:
    entries:
      vampire:
        name: Vampire
        number: 91
        chance: 50
        text: Against blood-drinkers and rodents, a sure 7 points or an even chance to defeat 1d20 x 5 of ST, and at least 30.
        source: Section 52, P91
        state:
          prey: {type: list of creature_kind, default: [vampire, rodent]}
          reach: {type: dice, default: 'at_least(30, 1d20 * 5)'}
        actions:
          banish:
            tags: [fight]
            worth: 10
            params:
              target: &prey
                type: creature
                text: Against whom?
                from: foes_among(holder, self.prey)
            steps:
              - return works(self) and defeat_up_to(self, target, ST, roll(self.reach))
          wound:
            text: The sure 7 points are only for the same kinds of foe.
            origin: ruling
            tags: [fight]
            worth: 20 if any(foe.points_left <= 7 for foe in foes_among(holder, self.prey)[0:1]) else 7
            params:
              target: *prey
            steps:
              - damage_foe(self, target, 7)

      water:
        name: Water
        number: 92
        chance: 75
        form: water
        text: Makes water in any form, or a flood that defeats 1d20 x 10 points.
        source: Section 52, P92
        actions:
          make_water:
            tags: [explore]
            params:
              goal: {type: text, text: What is the water for?, default: put out a fire}
              cubic_feet: {type: int, text: How many cubic feet?, default: 100}
            steps:
              - advanced_limit(self, cubic_feet, 16000, "cubic feet")
              - return achieves(self, goal)
          flood:
            tags: [fight]
            worth: 15
            params:
              targets: {type: list of creature, text: 'Whom, in order?', default: holder.foes}
            steps:
              - return works(self) and defeat_several(self, targets, 1d20 * 10)

      web:
        name: Web
        number: 93
        doubles: false
        form: body
        text: Glue, as a stream, a lump or a web. At advanced levels it holds (1d10 + 2) x 100 pounds, for an hour.
        source: Section 52, P93
        actions:
          glue:
            text: Gives whether it holds.
            tags: [explore]
            params:
              pounds: {type: int, text: How many pounds must it hold?, default: 300}
              square_feet: {type: int, text: Over how many square feet?, default: 1}
            steps:
              - within_limit(self, square_feet, 400, "square feet")
              - let holds = glue_holds(holder, pounds)
              - if: holds
                then: sustain(self, 1 hour)
              - return holds
          shoot_web:
            tags: [fight]
            worth: holder.AC - 1
            params:
              target: {type: creature, text: Against whom?, from: holder.foes}
              feet: {type: int, text: How many feet away?, default: 10}
            steps:
              - within_limit(self, feet, 300, "feet")
              - return throw_under(holder.AC) and entangle(self, target)
          spray_web:
            text: A web needs no throw of AC, and catches all who are under it.
            origin: ruling
            tags: [fight]
            worth: 19 if len(holder.foes) > 1 else 0
            params:
              targets: {type: list of creature, text: Who is within 20 feet by 20?, default: holder.foes}
            steps:
              - let caught = (each for each in unique(targets) if entangle(self, each))
              - return len(caught) > 0

      weight:
        name: Weight
        number: 94
        text: Too dense to be hurt or to move, for as long as is wished. One floor in 20 gives way.
        source: Section 52, P94
        actions:
          grow_heavy:
            tags: [fight]
            worth: 3 if holder.in_danger and any(ally.can_strike for ally in holder.allies) else 0
            steps:
              - grant statuses.weighty to holder for 1 sequence
              - say: ${holder.name} grows too dense to harm.
              - if: 1d20 == 20
                then: crash_through_the_floor(holder)
              - once_more(self)

      werewolf:
        based_on: vampire
        name: Werewolf
        number: 95
        text: Against werewolves and dogs, a sure 7 points or an even chance to defeat 1d20 x 10 of ST.
        source: Section 52, P95
        state:
          prey: {type: list of creature_kind, default: [werewolf, dog]}
          reach: {type: dice, default: 1d20 * 10}

  statuses:
    entries:
      webbed:
        based_on: defeated
        source: Section 52, P93
      weighty:
        text: Attacks on the mind still come in, and it is let go when a fight ends.
        source: Section 52, P94
        origin: ruling
        modifies:
          - field: can_move
            set: false
          - field: can_strike
            set: false
          - field: can_wield
            set: false
        actions:
          let_go:
            tags: [fight]
            steps:
              - revoke self
          hold_still:
            tags: [fight]
            requires: must_be_fighting(holder)
            worth: 2 if any(ally.can_strike and ally.can_act for ally in holder.allies) else 0
            steps:
              - say: ${holder.name} waits it out.
        triggers:
          - when: blow
            if: event.target == holder and event.form != mind and event.against != WP
            priority: 20
            steps:
              - event.amount = 0
          - when: ended fight
            steps:
              - revoke self

procedures:
  needs_no_equipment:
    text: Gives whether an attacker's power gets past the immunities of a vampire or werewolf.
    source: Section 52, P91 and P95
    params:
      attacker: creature or none
      target: creature
    steps:
      - if: attacker == none
        then: return false
      - return (vampire in target.kinds and attacker.has(powers.vampire)) or (werewolf in target.kinds and attacker.has(powers.werewolf))

  glue_holds:
    source: Section 52, P93
    origin: ruling
    params:
      user: creature
      pounds: int
    steps:
      - return not user.advanced or pounds <= (1d10 + 2) * 100

  entangle:
    text: Gives whether the target is held.
    source: Section 52, P93
    params:
      power: holding of powers
      target: creature
    gives: bool
    steps:
      - if: not glue_holds(power.holder, target.weight) or not gets_through(power.holder, target, ST, power.form, power.entry)
        then: return false
      - grant statuses.webbed to target for 1 hour
      - say: ${target.name} is stuck fast.
      - return true

  crash_through_the_floor:
    source: Section 52, P94
    params:
      victim: creature
    steps:
      - say: The floor gives way under ${victim.name}.
      - if: percent(50)
        then:
          - for: each
            in: ability
            do: weaken(victim, each, floor(victim[each] / 2))
        else:
          - weaken(victim, ST, 2)
          - weaken(victim, IV, 2)

examples:
  - name: Vampire does 7, or defeats at least 30 half the time, and needs no equipment
    dice: [50, 5, 6]
    steps:
      - let hero = new character()
      - let count = new monster(score=37, kinds=[vampire], immune_to=[ring, energy])
      - expect hurt(hero, count, 1, ring) == 0 and hurt(none, count, 1, ring) == 0
      - let power = grant powers.vampire to hero
      - refused: power.wound(new monster(score=5, kinds=[dog]))
      - power.wound(count)
      - expect count.wounds == 7
      - refund power
      - expect power.banish(count) and not count.standing
  - name: Werewolf defeats 1d20 x 10 points of dog half the time
    dice: [51, 50, 4]
    steps:
      - let power = grant powers.werewolf to new character()
      - let hound = new monster(score=40, kinds=[dog])
      - expect not power.banish(hound)
      - refund power
      - expect power.banish(hound)
  - name: Water defeats 1d20 x 10 points, and from level 4 fills 16000 cubic feet
    dice: [75, 3, 75]
    steps:
      - let power = grant powers.water to new character(level=4)
      - let ogre = new monster(score=30)
      - expect power.flood() and not ogre.standing
      - refund power
      - refused: power.make_water("fill the hold", 16001)
      - expect power.make_water("fill the hold", 16000)
  - name: Web holds a foe for an hour on a throw of AC, and from level 4 as little as 300 pounds
    dice: [9, 1, 1, 1]
    steps:
      - let web = grant powers.web to new character(level=4, AC=10)
      - let ogre = new monster(score=30, weight=300)
      - expect web.shoot_web(ogre, 300) and ogre.statuses.webbed.time_left == 1 hour and not ogre.standing
      - refund web
      - refused: web.glue(10, 401)
      - expect not web.glue(301)
      - refund web
      - expect web.glue(300, 400)
  - name: Weight stops all harm and all movement, until it is let go
    dice: [19, 19]
    steps:
      - let hero = new character()
      - let power = grant powers.weight to hero
      - start_fight([hero], [new monster(score=18)])
      - power.grow_heavy()
      - statuses.weighty.hold_still(hero)
      - expect hurt(none, hero, 50) == 0 and not hero.can_move and not hero.can_strike and not hero.can_wield
      - statuses.weighty.let_go(hero)
      - expect hero.can_move
      - refund power
      - power.grow_heavy()
      - end fight
      - expect hero.can_move
  - name: on a 20 the floor gives way under Weight
    dice: [20, 50, 20, 51]
    steps:
      - let unlucky = new character(ST=16)
      - let lucky = new character()
      - grant powers.weight to unlucky
      - grant powers.weight to lucky
      - powers.weight.grow_heavy(unlucky)
      - powers.weight.grow_heavy(lucky)
      - expect [unlucky.ST, unlucky.IN, lucky.ST, lucky.IV, lucky.IN] == [8, 5, 8, 8, 10]
  - name: a sprayed Web holds several foes, if they are light enough
    dice: [1, 1, 1]
    steps:
      - let web = grant powers.web to new character(level=4)
      - let pack = (new monster(score=30, weight=pounds) for pounds in [300, 300, 301])
      - expect web.spray_web() and (each.standing for each in pack) == [false, false, true]
  - name: Weight, doubled, can be used again
    dice: [1]
    steps:
      - let hero = new character()
      - let power = grant powers.weight to hero
      - grant powers.double_power to hero
      - power.grow_heavy()
      - expect uses_left(power) == 1
