catalogs:
  powers:
    entries:
      weight:
        name: Weight
        number: 94
        text: Too dense to be hurt or to move, for as long as is wished. One floor in 20 gives way.
        source: Section 52, P94
        actions:
          grow_heavy:
            tags: [fight]
            requires: must_be_able_to_use(self)
            worth: 3 if holder.in_danger and any(holder.allies where it.can_strike) else 0
            steps:
              - revoke statuses.flying from holder
              - grant statuses.weighty to holder for 1 sequence
              - say: ${holder.name} grows too dense to harm.
              - if: 1d20 == 20
                then: crash_through_the_floor(holder)
              - once_more(self)

  statuses:
    entries:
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
            worth: 2 if any(holder.allies where it.can_strike and it.can_act) else 0
            steps:
              - say: ${holder.name} waits it out.
        triggers:
          - when: holder is target of blow
            if: event.form != mind and event.against != WP
            priority: 20
            steps:
              - event.amount = 0
          - when: ended fight
            steps:
              - revoke self

procedures:
  crash_through_the_floor:
    source: Section 52, P94
    params:
      victim: creature
    steps:
      - say: The floor gives way under ${victim.name}.
      - if: comes_about("The fall halves every ability", 50)
        then:
          - for: each
            in: ability
            do: weaken(victim, each, floor(lasting_score(victim, each) / 2))
        else:
          - weaken(victim, ST, 2)
          - weaken(victim, IV, 2)

examples:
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
  - name: P94 cannot move, so cannot walk through a wall or fly
    dice: [1]
    steps:
      - let h = new character(ST=16, IV=12, WP=14)
      - grant powers.weight to h
      - let z = new monster(score=50)
      - powers.weight.grow_heavy(h)
      - expect not h.can_move
      - grant powers.rage to h
      - grant powers.flight to h
      - expect not can_use(powers.rage.burst_through, h) and not can_use(powers.flight.fly, h)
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
  - name: Weight, doubled, can be used again
    dice: [1]
    steps:
      - let hero = new character()
      - let power = grant powers.weight to hero
      - grant powers.double_power to hero
      - power.grow_heavy()
      - expect uses_left(power) == 1
