# Powers that raise an ability, and how raises lie on one another.
catalogs:
  statuses:
    entries:
      raised_to_twenty:
        text: Makes good the losses so far. Later ones count, and a passing raise is no part of it.
        source: Section 52, P9
        stack: separate
        state:
          ability: ability
          points: int
        modifies:
          - field: ${self.ability}
            add: self.points
        triggers:
          - when: lost
            steps:
              - make_losses_good(holder, self.ability, false)

procedures:
  raise_for_a_time:
    source: Section 52
    params:
      power: holding of powers
      chosen: ability
    steps:
      - lift_ability(power, power.holder, chosen)

  lift_ability:
    name: Raise
    text: A power that only multiplies follows the ability up and down. One that adds is worked out once.
    source: Section 52
    params:
      power: holding of powers
      friend: creature
      chosen: ability
    steps:
      - let added = power.by + roll(power.by_throw or 0)
      - let timer = timer_for(power, time_of(power))
      - let times = 1 + (power.times - 1) * power.effect if added == 0 else 1
      - for: each
        in: unique([chosen, power.also_raises or chosen] + power.more_raises)
        do:
          - let step = power.also_by if each == power.also_raises and power.also_by != 0 else added
          - let points = 0 if step == 0 else (lasting_score(friend, each) * (power.times - 1) + step) * power.effect
          - let lift = grant statuses.raised(ability=each, points=points, multiplier=times, raised_by=power.entry) to friend for timer
          - see_out(power, lift)
          - say: ${friend.name}'s ${each} is ${friend[each]} for now.

  raise_to_twenty:
    source: Section 52, P9
    params:
      user: creature
      chosen: ability
    steps:
      - if: lasting_score(user, chosen) < 20
        then:
          - revoke (user.statuses where it is statuses.raised_to_twenty and it.ability == chosen)
          - make_losses_good(user, chosen, true)
          - let lift = grant statuses.raised_to_twenty(ability=chosen, points=max(0, 20 - base(user[chosen]))) to user for 1 sequence
          - outweigh_penalties(lift)
      - say: ${user.name}'s ${chosen} is ${user[chosen]} for the sequence.

  make_losses_good:
    source: Section 52, P9
    params:
      user: creature
      chosen: ability
      covered: bool
    steps:
      - for: loss
        in: user.statuses
        do:
          - if: loss is statuses.weakened and loss.ability == chosen
            then: loss.made_good = covered

  outweigh_penalties:
    text: Drink, a load or a hernia takes more points to make up. A ceiling, such as that of wings, is not passed.
    source: Section 52, P9
    params:
      lift: holding of statuses.raised_to_twenty
    steps:
      - let user = lift.holder
      - lift.points += 40
      - let reach = min(20, user[lift.ability])
      - lift.points -= 40
      - while: user[lift.ability] < reach
        do: lift.points += 1

examples:
  - name: P9 at any time, even while Stretch is doubling ST
    steps:
      - let h = new character(ST=10)
      - grant powers.ability_raise to h
      - grant powers.stretch to h
      - powers.stretch.boost(h)
      - powers.ability_raise.raise_ability(h, ST)
      - wait 2 minutes
      - expect h.ST == 20
  - name: Ability Raise outlasts a speed pill
    steps:
      - let hero = new character(SP=8)
      - grant powers.ability_raise to hero
      - grant statuses.sped_up to hero for 3 minutes
      - powers.ability_raise.raise_ability(hero, SP)
      - wait 3 minutes
      - expect hero.SP == 20
  - name: Ability Raise reaches 20 in spite of a hernia, but only 19 with wings
    steps:
      - let hero = new character(ST=16)
      - let flyer = new character(SP=15)
      - grant statuses.hernia to hero
      - grant powers.winged_flyer to flyer
      - raise_to_twenty(hero, ST)
      - raise_to_twenty(flyer, SP)
      - expect hero.ST == 20 and flyer.SP == 19
      - weaken(flyer, SP, 1)
      - expect flyer.SP == 18
  - name: after Ability Raise a new loss counts, whatever becomes of an old one
    steps:
      - let hero = new character()
      - weaken(hero, ST, 4)
      - weaken(hero, WP, 4, 3)
      - raise_to_twenty(hero, ST)
      - raise_to_twenty(hero, WP)
      - restore(hero, ST)
      - weaken(hero, ST, 3)
      - expect hero.ST == 17 and hero.WP == 20
      - end sequence
      - expect hero.ST == 10 and hero.WP == 6
  - name: Stretch doubles what ST is now, and not what it was
    steps:
      - let hero = new character(ST=6)
      - grant powers.stretch to hero
      - grant statuses.raised(ability=ST, points=2) to hero for 10 seconds
      - powers.stretch.boost(hero)
      - expect hero.ST == 16
      - wait 10 seconds
      - weaken(hero, ST, 1)
      - expect hero.ST == 10
  - name: a Monster made in a stretch, and a fall through the floor, go by the ST that lasts
    dice: [50]
    steps:
      - let hero = new character(ST=8)
      - grant powers.stretch to hero
      - grant powers.monster to hero
      - powers.stretch.boost(hero)
      - powers.monster.create_monster(hero)
      - crash_through_the_floor(hero)
      - wait 1 minute
      - expect hero.allies[0].ST == 8 and hero.ST == 4
