catalogs:
  powers:
    entries:
      hyper_strength:
        name: Hyper Strength
        number: 50
        form: body
        lasts: 30 seconds
        needs_use_of: limbs
        damage: 1d6
        book_damage: true
        own_action: to_harm
        text: Holds up 1d10 tons for 30 seconds. A blow in that time is likely to kill.
        source: Section 52, P50
        actions:
          lift_weight:
            text: Gives whether the weight is lifted.
            tags: [explore]
            requires: must_be_able_to_use(self)
            params:
              tons:
                type: number
                text: How many tons?
                default: 1
                requires:
                  - if: tons > 0
                    else: There must be some weight to lift.
            steps:
              - let most = 1d10 * self.effect
              - grant statuses.hyper_strong to holder for self.lasts
              - say: ${holder.name} can lift ${most} tons.
              - return tons <= most and universe_allows("Is there something firm to brace against?")
          punch:
            tags: [fight]
            requires: must_be_able_to_use(self)
            worth: 20 if last_resort(holder) else 0
            params:
              target: {type: creature, text: "Against whom?", from: holder.foes}
            steps:
              - grant statuses.hyper_strong to holder for self.lasts * self.effect
              - strike_alone(holder, target, self.damage or 0, self.form)

  statuses:
    entries:
      hyper_strong:
        boon: true
        text: The Universe says whether a blow kills, and by default it does.
        source: Section 52, P50
        origin: ruling
        triggers:
          - when: holder is source of blow
            if: event.form == body and event.amount > 0 and not event.outright and is_close_up(event.power)
            priority: 30
            steps:
              - if: universe_allows("Is a blow with tons behind it enough to kill ${event.target.name}?")
                then:
                  - event.amount = max(event.amount, event.target.points_left)
                  - event.lethal = true
                  - event.power = powers.hyper_strength

examples:
  - name: Hyper Strength holds 1d10 tons for 30 seconds, and its blow kills
    dice: [7, 7, 1]
    steps:
      - let hero = new character()
      - let power = grant powers.hyper_strength to hero
      - expect power.lift_weight(7) and hero.statuses.hyper_strong.time_left == 30 seconds
      - end sequence
      - expect not power.lift_weight(8)
      - end sequence
      - let giant = new monster(score=50)
      - power.punch(giant)
      - expect not giant.alive
  - name: Hyper Strength is kept back until its user is in danger
    dice: [1, 6, 1]
    steps:
      - let hero = new character(SP=20)
      - let ogre = new monster(score=18)
      - grant powers.hyper_strength to hero
      - let battle = start_fight([hero], [ogre], cornered=true)
      - fight_turn(battle)
      - expect ogre.wounds == 1 and hero.points_left == 4
      - fight_turn(battle)
      - expect not ogre.alive
  - name: a quill from afar is neither burned by Heat nor helped by Hyper Strength
    dice: [1, 4]
    steps:
      - let hero = new character()
      - let giant = new monster(score=50)
      - grant statuses.white_hot(strength=1) to giant
      - grant statuses.hyper_strong to hero
      - grant powers.quill to hero
      - powers.quill.fire_quill(hero, giant)
      - expect giant.wounds == 10 and hero.wounds == 0
  - name: a monster's Hyper Strength kills no character without a warning, and doubled lasts a minute
    options: {monster_powers: true}
    dice: [1]
    steps:
      - let hero = new character()
      - let ogre = new monster(score=18)
      - empower_monster(ogre, powers.hyper_strength)
      - empower_monster(ogre, powers.double_power)
      - powers.hyper_strength.punch(ogre, hero)
      - expect hero.alive and not hero.standing and ogre.statuses.hyper_strong.time_left == 1 minute
