catalogs:
  powers:
    entries:
      ray_eyes:
        name: Ray Eyes
        number: 73
        damage: at_least(6, 2d10)
        form: fire
        text: Heat rays that can defeat but never kill.
        source: Section 52, P73
        triggers:
          - when: falling
            if: event.source == holder and event.power == self.entry
            steps:
              - event.killed = false

      sleep:
        name: Sleep
        number: 79
        mental: true
        form: mind
        text: Puts 100 points of IN to sleep, and 10 more for each level over the first. We rule that it lasts an hour.
        source: Section 52, P79
        actions:
          put_to_sleep:
            tags: [fight]
            worth: 20
            params:
              targets: {type: list of creature, text: 'Whom, in order?', default: holder.foes}
            steps:
              - let sleepers = spend_budget(self, targets, IN, by_level(holder, 100, 10))
              - for: sleeper
                in: sleepers
                do:
                  - grant statuses.asleep to sleeper for 1 hour
                  - say: ${sleeper.name} falls asleep.
              - return len(sleepers) > 0

examples:
  - name: Sleep at level 2 takes nine of eleven monsters with an IN of 12
    steps:
      - let hero = new character(level=2)
      - let pack = (new monster(score=12) for each in 1..11)
      - grant powers.sleep to hero
      - powers.sleep.put_to_sleep(hero)
      - expect hero.foes == pack[9:11]
  - name: a power that fails still allows the conflict die
    dice: [4, 1]
    steps:
      - let hero = new character(SP=20)
      - let sage = new monster(score=12, IN=101)
      - grant powers.sleep to hero
      - fight_turn(start_fight([hero], [sage]))
      - expect sage.wounds == 4 and uses_left(hero.powers.sleep) == 0
  - name: Ray Eyes do at least 6, and never kill
    dice: [2, 3, 3, 3]
    steps:
      - let hero = new character(means_to_kill=true)
      - let rat = new monster(score=6)
      - grant powers.ray_eyes to hero
      - powers.ray_eyes.attack(hero, rat)
      - expect rat.alive and not rat.standing
