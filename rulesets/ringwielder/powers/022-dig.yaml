types:
  ground: earth | wood | stone | metal | enhanced

catalogs:
  powers:
    entries:
      dig:
        name: Dig
        number: 22
        doubles: false
        needs_use_of: limbs
        text: Digs 6 feet a minute through earth or wood, and with Diamond Hand through stone or metal.
        source: Section 52, P22
        actions:
          dig:
            tags: [explore]
            requires:
              - must_be_able_to_use(self)
              - must_not_be_fighting(holder)
            params: &hole
              feet: {type: int, text: "How many feet?", default: 10, requires: {if: feet > 0, else: Digging takes a depth of a foot or more.}}
              through: {type: ground, text: "Through what? Stone and metal take Diamond Hand.", from: diggable_by(holder), default: earth}
            steps:
              - return dig_hole(holder, feet, through)
          dig_again:
            uses: unlimited
            requires:
              - must_be_able_to_use(self)
              - must_not_be_fighting(holder)
              - must_be_used_up(self)
            params: *hole
            steps:
              - let dug = dig_hole(holder, feet, through)
              - if: holder in every(creature) and comes_about("The hands are harmed", 75)
                then:
                  - weaken(holder, ST, 1d6)
                  - grant statuses.ruined_hand to holder for 1 sequence
                  - say: ${holder.name}'s better hand is useless for the sequence.
              - return dug

  statuses:
    entries:
      ruined_hand:
        text: The right hand is useless. No bow can be drawn, and a weapon in the left hits only on a throw under AC.
        source: Section 52, P22
        origin: ruling
        modifies:
          - field: can_wield
            set: false
            if: any_disabled(holder, [left_hand, left_arm])
        triggers:
          - when: holder is source of aiming
            if: event.form in [weapon, heavy_weapon] and not event.missed
            steps:
              - if: not accuracy_throw(holder)
                then:
                  - event.missed = true
                  - say: ${holder.name} fumbles with the wrong hand.

procedures:
  diggable_by:
    source: Section 52, P22
    params:
      digger: creature
    gives: list of ground
    steps:
      - if: digger.has(powers.diamond_hand) and uses_left(digger.powers.diamond_hand) != 0
        then: return [earth, wood, stone, metal]
      - return [earth, wood]

  dig_hole:
    name: Digging
    text: Gives the feet dug.
    source: Section 52, P22
    params:
      digger: creature
      feet: int
      through: ground
    steps:
      - require: feet > 0 and not digger.fighting
        else: Digging takes a depth of a foot or more, and no fight to distract from it.
      - require: through != enhanced
        else: Nothing digs through what PME has strengthened.
      - if: through in [stone, metal]
        then:
          - require: digger.has(powers.diamond_hand)
            else: Only with Diamond Hand can one dig through ${through}.
          - spend digger.powers.diamond_hand
      - let dug = min(feet, 1d20 * 10)
      - wait (dug * 10) seconds
      - say: ${digger.name} digs ${dug} feet.
      - return dug

examples:
  - name: Dig goes 6 feet a minute, and a second try risks the hands
    dice: [3, 20, 75, 4]
    steps:
      - let hero = new character(ST=15)
      - grant powers.dig to hero
      - expect powers.dig.dig(hero, 100) == 30 and now == 5 minutes
      - powers.dig.dig_again(hero, 6)
      - expect hero.ST == 11 and hero.has(statuses.ruined_hand)
  - name: Dig needs Diamond Hand for stone
    dice: [1]
    steps:
      - let hero = new character()
      - grant powers.dig to hero
      - expect diggable_by(hero) == [earth, wood]
      - refused: powers.dig.dig(hero, 6, stone)
      - grant powers.diamond_hand to hero
      - expect powers.dig.dig(hero, 6, stone) == 6 and diggable_by(hero) == [earth, wood]
  - name: a ruined hand draws no bow, and swings a sword only on a throw of AC
    dice: [10, 9, 4]
    steps:
      - let hero = new character(AC=10)
      - let ogre = new monster(score=18)
      - let sword = grant equipment.sword to hero
      - let bow = grant equipment.bow to hero
      - grant equipment.arrows to hero
      - grant statuses.ruined_hand to hero
      - refused: bow.loose(ogre)
        because: both hands
      - sword.wield(ogre)
      - sword.wield(ogre)
      - expect ogre.wounds == 4
      - grant statuses.disabled(part=left_arm) to hero
      - expect not hero.can_wield
  - name: a double may blink out while it digs
    dice: [1, 1]
    steps:
      - let hero = new character()
      - let twin = new character()
      - grant statuses.double(original=hero) to twin for 1 minute
      - grant powers.dig to twin
      - powers.dig.dig(twin, 1)
      - expect powers.dig.dig_again(twin, 10) == 10 and every(character) == [hero]
