catalogs:
  powers:
    entries:
      double_double:
        name: Double Double
        number: 25
        doubles: false
        lasts: 5 minutes
        text: An exact double for 5 minutes. If it dies, so does its maker.
        source: Section 52, P25
        actions:
          make_double:
            tags: [fight]
            requires: must_be_able_to_use(self)
            worth: 7
            steps:
              - let twin = copy(holder)
              - twin.name = "${holder.name}'s double"
              - grant statuses.double(original=holder) to twin for self.lasts
              - say: ${twin.name} appears.
              - if: holder.fighting and dreads(holder, holder.foes)  # It faces whatever its maker is facing already.
                then: revoke statuses.shaken from twin
              - fight_beside(twin, holder)

  statuses:
    entries:
      double:
        shown: false
        source: Section 52, P25
        state:
          original: creature
        triggers:
          - when: holder is target of died
            if: self.original in every(creature)
            steps:
              - kill(self.original, event.immediate_win)
          - when: died
            if: event.target == self.original and holder.alive
            origin: ruling
            steps:
              - revoke self
          - when: lost
            steps:
              - dismiss(holder)

examples:
  - name: a double joins the fight for 5 minutes
    steps:
      - let hero = new character()
      - grant powers.double_double to hero
      - let battle = start_fight([hero], [new monster(score=12)])
      - powers.double_double.make_double(hero)
      - expect len(battle.party_left) == 2
      - wait 5 minutes
      - expect battle.party == [hero] and len(every(character)) == 1
  - name: a double's death is its maker's
    steps:
      - let hero = new character()
      - grant powers.double_double to hero
      - powers.double_double.make_double(hero)
      - hurt(none, hero.allies[0], 10)
      - expect not hero.alive
  - name: a double does not outlive its maker
    steps:
      - let hero = new character()
      - grant powers.double_double to hero
      - powers.double_double.make_double(hero)
      - kill(hero)
      - expect every(character) == [hero]
  - name: a double joins its maker against a dreaded foe who came late
    steps:
      - let hero = new character(SP=15)
      - let troll = new monster(score=12)
      - grant powers.double_double to hero
      - grant statuses.shaken(foes=[troll]) to hero for 30 minutes
      - let battle = start_fight([hero], [new monster(score=5)])
      - join_fight(battle, troll)
      - powers.double_double.make_double(hero)
      - expect len(battle.party_left) == 2
