catalogs:
  powers:
    entries:
      monster:
        name: Monster
        number: 65
        text: Animates a bodyguard with its maker's abilities.
        source: Section 52, P65
        state:
          guards: {type: list of creature, default: []}
        actions:
          create_monster:
            tags: [fight, explore]
            requires: must_be_able_to_use(self)
            worth: 7
            params:
              to_kill: {type: bool, text: "Is it ordered to kill?", default: false}
            steps:
              - for: each
                in: 1..self.effect
                do:
                  - let guard = new creature(name="${holder.name}'s monster", level=holder.level, friendly=holder.friendly, means_to_kill=to_kill)
                  - for: copied
                    in: ability
                    do: guard[copied] = lasting_score(holder, copied)
                  - grant statuses.summoned(maker=holder) to guard for 1 sequence
                  - self.guards += [guard]
                  - say: ${guard.name} takes shape.
                  - fight_beside(guard, holder)
          call_monster:
            text: Brings it into a later fight.
            tags: [fight, follow_up]
            uses: unlimited
            requires:
              - must_be_able_to_use(self)
              - must_be_fighting(holder)
              - if: any(still_in_play(self.guards) where it.standing and it.conflict == none)
                else: No monster is free to come.
            worth: 7
            steps:
              - for: guard
                in: still_in_play(self.guards) where it.standing and it.conflict == none
                do: fight_beside(guard, holder)
          command_monster:
            tags: [follow_up]
            uses: unlimited
            requires:
              - must_be_able_to_use(self)
              - if: len(still_in_play(self.guards)) > 0
                else: ${holder.name} has no monster to command.
            params:
              to_kill: {type: bool, text: "Is it ordered to kill?", default: false}
            steps:
              - for: guard
                in: still_in_play(self.guards)
                do:
                  - guard.means_to_kill = to_kill
                  - say: ${guard.name} is ordered ${"to" if to_kill else "not to"} kill.
        triggers:
          - when: ended sequence
            steps:
              - self.guards = []

  statuses:
    entries:
      summoned:
        text: Lasts the sequence, works only while its maker is conscious, and kills only on command.
        source: Section 52, P65
        origin: ruling
        state:
          maker: creature
        modifies:
          - field: standing
            set: false
            if: not self.maker.alive or is_unconscious(self.maker)
        triggers:
          - when: holder is source of falling
            if: not holder.means_to_kill
            steps:
              - event.killed = false
          - when: lost
            steps:
              - dismiss(holder)

procedures:
  still_in_play:
    text: A monster blinks out early if the Universe takes its summoning away.
    source: Section 52, P65
    params:
      guards: list of creature
    gives: list of creature
    value: guards where it in every(creature)

  is_unconscious:
    source: Section 52, P65
    params:
      being: creature
    steps:
      - let drunk_senseless = being.has(statuses.drinking) and being.statuses.drinking.condition == passed_out
      - return drunk_senseless or being.has(statuses.unconscious) or being.has(statuses.asleep)

examples:
  - name: a Monster has its maker's abilities, takes its own wounds, and stops when its maker does
    steps:
      - let hero = new character(ST=17, WP=6)
      - let power = grant powers.monster to hero
      - power.create_monster()
      - let guard = hero.allies[0]
      - expect guard.ST == 17 and guard.WP == 6 and not guard.means_to_kill
      - let battle = start_fight([hero], [new monster(score=12)])
      - power.call_monster()
      - hurt(none, guard, 5)
      - expect battle.party_left == [hero, guard] and hero.wounds == 0
      - knock_out(hero)
      - expect battle.over
      - end sequence
      - expect guard not in every(creature)
  - name: a Monster that has blinked out can be neither called nor commanded
    steps:
      - let hero = new character()
      - let power = grant powers.monster to hero
      - power.create_monster()
      - revoke statuses.summoned from power.guards[0]
      - start_fight([hero], [new monster(score=12)])
      - refused: power.call_monster()
        because: No monster
      - refused: power.command_monster()
        because: no monster
  - name: Double Power doubles Lightning, and makes two Monsters
    dice: [75, 51]
    steps:
      - let hero = new character()
      - let giant = new monster(score=300)
      - let doubling = grant powers.double_power to hero
      - grant powers.lightning to hero
      - grant powers.monster to hero
      - powers.lightning.hurl_bolt(hero, giant)
      - refund doubling
      - powers.monster.create_monster(hero)
      - expect giant.wounds == 200 and len(hero.allies) == 2
  - name: a Monster kills not even a character until it is told to
    steps:
      - let power = grant powers.monster to new monster(score=12)
      - let party = (new character() for each in 1..2)
      - power.create_monster()
      - hurt(power.guards[0], party[0], 10)
      - power.command_monster(true)
      - hurt(power.guards[0], party[1], 10)
      - expect party[0].alive and not party[1].alive
