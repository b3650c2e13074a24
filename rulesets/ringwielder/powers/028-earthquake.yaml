catalogs:
  powers:
    entries:
      earthquake:
        name: Earthquake
        number: 28
        form: heavy_weapon
        damage: 1d20 + 7
        book_damage: true
        own_action: to_harm
        text: Half the time it does 1d20 + 7 to its target, and half the time all that was hoped.
        source: Section 52, P28
        actions:
          open_the_ground:
            text: The quake's damage goes to its target, and not to its maker.
            origin: ruling
            tags: [fight]
            requires: must_be_able_to_use(self)
            worth: 17
            params:
              target: {type: creature, text: "Under whom?", from: holder.foes}
            steps:
              - if: 1d20 <= 10
                then:
                  - assail(self, [target], roll(self.damage or 0))
                  - return true
              - return universe_allows("Can an earthquake defeat ${target.name}?") and overwhelm(self, target)
          shake:
            text: Gives whether the goal is reached.
            tags: [explore]
            requires: must_be_able_to_use(self)
            params:
              goal: {type: text, text: "To do what?", default: shake a building down}
            steps:
              - if: 1d20 > 10
                then: return goal_met(self, "Can an earthquake ${goal}?")
              - let points = roll(self.damage or 0) * self.effect
              - return universe_allows("The quake does only ${points} points. Is that enough to ${goal}?", false)

examples:
  - name: Earthquake does 1d20 + 7 on 1 to 10, and reaches its goal on 11 to 20
    dice: [10, 5, 11]
    steps:
      - let quake = grant powers.earthquake to new character()
      - let giant = new monster(score=50)
      - quake.open_the_ground(giant)
      - expect giant.wounds == 12
      - refund quake
      - expect quake.open_the_ground(giant) and not giant.standing
  - name: an Earthquake that reaches its goal still does nothing to one who is immune
    dice: [11]
    steps:
      - let quake = grant powers.earthquake to new character()
      - let ghost = new monster(score=5, immune_to=[heavy_weapon])
      - expect not quake.open_the_ground(ghost) and ghost.standing
  - name: Earthquake against a building is for the Universe to judge
    dice: [10, 1, 11]
    answers: [false, true]
    steps:
      - let quake = grant powers.earthquake to new character()
      - expect not quake.shake()
      - end sequence
      - expect quake.shake()
  - name: Dry and Earthquake, doubled, each defeat two
    dice: [11]
    steps:
      - let hero = new character()
      - let waves = (new monster(score=50, attack_form=water) for each in 1..5)
      - let doubling = grant powers.double_power to hero
      - grant powers.dry to hero
      - grant powers.earthquake to hero
      - powers.dry.dry_out(hero)
      - refund doubling
      - powers.earthquake.open_the_ground(hero)
      - expect hero.foes == [waves[4]]
  - name: an Earthquake that only does damage misses its goal, unless the Universe says otherwise
    dice: [10, 20]
    steps:
      - let quake = grant powers.earthquake to new character()
      - expect not quake.shake()
