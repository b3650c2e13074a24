catalogs:
  powers:
    entries:
      friend:
        name: Friend
        number: 39
        chance: 80
        mental: true
        form: mind
        text: Makes a friend of a creature of IN 15 or less, for as long as it is treated well and the dice allow.
        source: Section 52, P39
        actions:
          befriend:
            tags: [fight]
            requires: must_be_able_to_use(self)
            worth: 16
            params:
              target: {type: creature, text: "Whom?", from: foes_first(holder)}
            steps:
              - let won_over = one_or_two(self, target) where make_friend(self, it)
              - return len(won_over) > 0
          be_caught_lying:
            tags: [follow_up]
            uses: unlimited
            params:
              listener: {type: creature, text: "By whom?", from: friends_of(holder)}
            steps:
              - revoke statuses.befriended from listener

  statuses:
    entries:
      befriended:
        source: Section 52, P39
        state:
          friend: creature
          was_friendly: bool
        triggers:
          - when: ended sequence
            steps:
              - if: not comes_about("${holder.name} stays a friend", 80)
                then: revoke self
          - when: holder is target of blow
            if: event.source == self.friend and not is_mere_contact(event)
            steps:
              - revoke self
          - when: lost
            steps:
              - holder.friendly = self.was_friendly
              - say: ${holder.name} is ${self.friend.name}'s friend no longer.

procedures:
  make_friend:
    text: A new friend leaves the fight. Gives whether it became one.
    source: Section 52, P39
    params:
      power: holding of powers
      target: creature
    gives: bool
    steps:
      - let user = power.holder
      - if: target.IN > 15 or not works(power) or not gets_through(user, target, IN, power.form, power.entry)
        then:
          - say: ${target.name} is not won over.
          - return false
      - win_over(user, target)
      - return true

  win_over:
    source: Section 52, P39
    params:
      user: creature
      target: creature
      time: {type: duration or none, default: none}
    steps:
      - revoke statuses.befriended from target
      - if: is_proof_against(target, statuses.befriended)
        then: return
      - grant statuses.befriended(friend=user, was_friendly=target.friendly) to target for time
      - if: target in user.foes
        then: escape(target, "has no more quarrel with ${user.name}")
      - target.friendly = user.friendly

  friends_of:
    source: Section 52, P39
    params:
      user: creature
    gives: list of creature
    value: every(creature) where it.has(statuses.befriended) and it.statuses.befriended.friend == user

examples:
  - name: Friend ends a fight 80% of the time, and is thrown for again each sequence
    dice: [80, 80, 81]
    steps:
      - let hero = new character()
      - let wolf = new monster(score=15)
      - grant powers.friend to hero
      - let battle = start_fight([hero], [wolf])
      - powers.friend.befriend(hero, wolf)
      - expect finish_fight(battle) == won and hero.credits == 0
      - end sequence
      - expect hero.allies == [wolf]
      - end sequence
      - expect hero.foes == [wolf]
  - name: Friend fails on an IN of 16, and ends with a blow or a lie
    dice: [1, 1]
    steps:
      - let hero = new character()
      - let wolf = new monster(score=15)
      - let charm = grant powers.friend to hero
      - expect not charm.befriend(new monster(score=16))
      - refund charm
      - expect charm.befriend(wolf) and wolf.friendly
      - hurt(hero, wolf, 1)
      - expect not wolf.friendly
      - refund charm
      - charm.befriend(wolf)
      - charm.be_caught_lying(wolf)
      - expect not wolf.friendly
