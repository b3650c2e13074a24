catalogs:
  powers:
    entries:
      zephyr:
        name: Zephyr
        number: 100
        form: body
        damage: 2d20 + 20
        book_damage: true
        own_action: to_harm
        text: A tornado or gale within a mile. Each 10 feet of its width, to a limit of 200, does 2d20 + 20.
        source: Section 52, P100
        actions:
          raise_wind:
            text: One throw serves for the whole width. Doubling doubles the damage, and not the width as well.
            origin: ruling
            tags: [fight]
            requires: must_be_able_to_use(self)
            worth: 20
            params:
              targets:
                type: list of creature
                text: Who is caught in it?
                default: holder.foes
              width:
                type: int
                text: How many feet wide, from 1 to 200?
                from: 1..200
                default: clamp(10 * len(targets), 10, 200)
              tornado: {type: bool, text: 'Is it a tornado, and not a straight wind?', default: true}
              feet: {type: int, text: "How many feet away, up to ${5280 * self.effect}?", default: 30}
            steps:
              - feet = figure_within(self, feet, 5280, "feet")
              - say: ${holder.name} raises ${"a tornado of 180" if tornado else "a wind 100 feet high, of 120"} miles an hour.
              - let points = floor(roll(self.damage or 0) * width / 10)
              - assail(self, targets, points)

examples:
  - name: a Zephyr 30 feet wide does three times 2d20 + 20
    dice: [4, 6]
    steps:
      - let zephyr = grant powers.zephyr to new character()
      - let giant = new monster(score=100)
      - refused: zephyr.raise_wind([giant], 201)
        because: width
      - zephyr.raise_wind([giant], 30)
      - expect giant.wounds == 90
  - name: a Zephyr that kills a double's maker finds the double gone
    dice: [1, 1]
    steps:
      - let hero = new character()
      - grant powers.double_double to hero
      - powers.double_double.make_double(hero)
      - let zephyr = grant powers.zephyr to new monster(score=12)
      - zephyr.raise_wind()
      - expect not hero.alive and every(character) == [hero]
  - name: a doubled Zephyr does twice the damage, and is no wider
    dice: [4, 6]
    steps:
      - let hero = new character()
      - let giant = new monster(score=100)
      - let zephyr = grant powers.zephyr to hero
      - grant powers.double_power to hero
      - refused: zephyr.raise_wind([giant], 201)
        because: width
      - zephyr.raise_wind([giant], 10)
      - expect giant.wounds == 60
