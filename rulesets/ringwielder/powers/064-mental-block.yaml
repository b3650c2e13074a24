catalogs:
  powers:
    entries:
      mental_block:
        name: Mental Block
        number: 64
        mental: true
        lasts: 15 minutes
        text: Shuts the minds of its user and 1d10 companions for 15 minutes, and throws off what has got in.
        source: Section 52, P64
        actions:
          cast_block:
            text: It lies deeper than anything that can get into the mind, so even a sleeper can call on it.
            tags: [fight, explore]
            requires: must_have_a_working_ring(holder)
            worth: 14 if holder.fighting_on == WP and not holder.has(statuses.mind_blocked) else 0
            params:
              companions:
                type: list of creature
                text: Which companions, in order?
                default: holder.allies
            steps:
              - block_minds(self, companions)
          block_by_instinct:
            when: blow
            if: event.target == holder and event.form == mind and not holder.has(statuses.mind_blocked)
            priority: 21
            requires: must_have_a_working_ring(holder)
            steps:
              - block_minds(self, holder.allies)
              - event.amount = 0

  statuses:
    entries:
      mind_blocked:
        boon: true
        source: Section 52, P64
        triggers:
          - when: holder is target of blow
            if: (event.form == mind or event.against == WP)
            priority: 20
            steps:
              - event.amount = 0

procedures:
  block_minds:
    name: Mental Block
    source: Section 52, P64
    params:
      power: holding of powers
      companions: list of creature
    steps:
      - let count = 1d10 * power.effect
      - let influences = [statuses.brainwashed, statuses.dazed, statuses.afraid, statuses.befriended, statuses.asleep, statuses.itching, statuses.paralyzed]
      - for: each
        in: '[power.holder] + companions[0:count]'
        do:
          - grant statuses.mind_blocked to each for power.lasts
          - say: ${each.name}'s mind is shut.
          - revoke (each.statuses where it.entry in influences)

examples:
  - name: Mental Block frees a mind afterwards, and covers 1d10 companions for 15 minutes
    dice: [1]
    steps:
      - let party = (new character() for each in 1..3)
      - let block = grant powers.mental_block to party[0]
      - grant statuses.itching to party[0]
      - block.cast_block()
      - expect party[0].can_act
      - expect (hurt(none, each, 2, mind) for each in party) == [0, 0, 2]
      - wait 15 minutes
      - expect hurt(none, party[0], 2, mind) == 2
  - name: Mental Block rises by itself against Sleep
    dice: [1]
    steps:
      - let hero = new character()
      - grant powers.mental_block to hero
      - let sleep = grant powers.sleep to new monster(score=12)
      - expect not sleep.put_to_sleep() and hero.has(statuses.mind_blocked)
