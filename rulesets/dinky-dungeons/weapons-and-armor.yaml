catalogs:
  weapons:
    text: >-
      Stands in for the lost weapon charts. The bonus rolls of light, medium and heavy weapons come from another
      account of the game, and Physical is known to limit a weapon's size. Prices, limits and the bow are ours.
    source: Weapons Charts
    origin: ruling
    held_by: creature
    fields:
      gold: {type: int, text: The price in gold coins., origin: ruling}
      bonus_roll: dice
      least_physical: {type: int, default: 1, origin: ruling}
      shoots: {type: bool, default: false, text: Is fired like a bow.}
      innate: {type: bool, default: false, text: "A monster's own, like a bite. It is never sold, thrown or dropped."}
    state:
      in_hand: {type: bool, default: true}
      lies_at: {type: cell or none, default: none, shown: false}
      fire_dice: {type: int, min: 0, default: 0}
    checks:
      - if: self.gold >= 0
        else: ${self.name} cannot cost less than nothing.
    defaults:
      origin: ruling
      stack: separate
      requires:
        - if: holder.race.uses_gear
          else: A ${holder.race.name} cannot use weapons.
        - if: holder.full_physical >= self.least_physical
          else: A ${self.name} needs Physical ${self.least_physical}.
      actions:
        strike:
          source: Combat Turns
          origin: printed
          tags: [attack]
          only_if: not self.shoots
          requires: must_be_ready_with(self)
          worth: 3 + (average(self.bonus_roll) or 3)
          params:
            target:
              type: creature
              text: Strike whom?
              from: foes_within(holder, 1)
              default: weakest(foes_within(holder, 1))
          reach: hexes_in_sight(holder, 1)
          steps:
            - say: ${holder.name} strikes at ${target.name}.
            - attack(holder, target, self)
        shoot:
          source: Weapon Range
          origin: printed
          tags: [attack]
          only_if: self.shoots
          requires: must_be_ready_with(self)
          worth: 4
          params:
            target:
              type: creature
              text: Shoot whom?
              from: foes_within(holder, holder.bow_range)
              default: weakest(foes_within(holder, holder.bow_range))
          reach: hexes_in_sight(holder, holder.bow_range)
          steps:
            - say: ${holder.name} shoots at ${target.name}.
            - attack(holder, target, self)
        throw:
          source: Weapon Range
          origin: printed
          tags: [attack]
          only_if: not self.shoots and not self.innate
          requires: must_be_ready_with(self)
          worth: 0
          params:
            target:
              type: creature
              text: Throw it at whom?
              from: foes_within(holder, holder.throwing_range)
              default: weakest(foes_within(holder, holder.throwing_range))
          reach: hexes_in_sight(holder, holder.throwing_range)
          steps:
            - say: ${holder.name} throws a ${self.name} at ${target.name}.
            - attack(holder, target, self)
            - if: self.in_hand
              then: lose_weapon(self, target.at)
        recover:
          text: Getting a lost weapon back takes a turn, on or next to the hex where it was lost.
          source: Combat Chart
          origin: ruling
          tags: [instead_of_attack]
          requires:
            - must_be_able_to_act(holder)
            - if: not self.in_hand
              else: It is in hand already.
            - if: within_grasp(self)
              else: It lies out of reach.
          worth: 3
          steps:
            - regain_weapon(self)
            - say: ${holder.name} gets the ${self.name} back.
      triggers:
        - when: ended fight
          steps:
            - regain_weapon(self)
            - flames_after_fight(self)
    entries:
      light_weapon:
        origin: restored
        source: &account Weapons Charts, as told at trollbridge.proboards.com/thread/3387
        gold: 1
        bonus_roll: 2d6kl1
      bow: {gold: 3, bonus_roll: 1d6, shoots: true}
      medium_weapon: {origin: restored, source: *account, gold: 2, bonus_roll: 1d6, least_physical: 3}
      heavy_weapon: {origin: restored, source: *account, gold: 4, bonus_roll: 2d6kh1, least_physical: 5}

  armor:
    text: >-
      Stands in for the lost armor chart. The bonus adds to Physical defense, slows the wearer, and adds to the
      Mental of anyone who casts a spell at the wearer.
    source: Armor Chart
    origin: ruling
    held_by: creature
    fields:
      gold: {type: int, text: The price in gold coins.}
      bonus: int
      innate: {type: bool, default: false, text: "A monster's own, like scales. It is never sold."}
    checks:
      - if: self.bonus in 1..5
        else: ${self.name} needs a bonus from 1 to 5, since defense stops at 6.
    defaults:
      origin: ruling
      requires:
        - if: holder.race.uses_gear
          else: A ${holder.race.name} cannot wear armor.
      modifies:
        - field: armor_bonus
          add: self.bonus
          group: armor
    entries:
      light_armor: {gold: 2, bonus: 1}
      medium_armor: {gold: 4, bonus: 2}
      heavy_armor: {gold: 8, bonus: 3}

procedures:
  must_be_ready_with:
    source: Combat Turns
    params:
      weapon: holding of weapons
    steps:
      - require: weapon.holder.can_use_weapons
        else: ${weapon.holder.name} cannot use weapons now.
      - must_be_able_to_attack(weapon.holder)
      - require: weapon.in_hand
        else: It is not in hand.

  unarmed_bonus:
    text: Bare hands have no bonus roll.
    source: Weapons Charts
    origin: ruling
    value: 0

  lose_weapon:
    source: Combat Chart
    params:
      weapon: holding of weapons
      hex: cell or none
    steps:
      - weapon.in_hand = false
      - weapon.lies_at = hex

  regain_weapon:
    source: Combat Chart
    origin: ruling
    params:
      weapon: holding of weapons
    steps:
      - weapon.in_hand = true
      - weapon.lies_at = none

  within_grasp:
    source: Combat Chart
    origin: ruling
    params:
      weapon: holding of weapons
    value: weapon.holder.at == none or weapon.lies_at == none or distance(weapon.holder.at, weapon.lies_at) <= 1

examples:
  - name: light weapons take the lower of two dice, medium ones a single die, and heavy ones the higher
    dice: [2, 5, 3, 2, 5]
    steps:
      - expect roll(weapons.light_weapon.bonus_roll) == 2
      - expect roll(weapons.medium_weapon.bonus_roll) == 3
      - expect roll(weapons.heavy_weapon.bonus_roll) == 5
  - name: an arrow does the margin plus a die
    dice: [2, 3, 2]
    steps:
      - weapons.bow.shoot(roster.bard, brigand)
      - expect brigand.physical == 4 - (6 - 5 + 2)
  - name: a weapon is thrown up to Physical hexes, and lies where it lands until the fight ends
    dice: [5, 6]
    steps:
      - place(malkar, cell(0, 2))
      - place(brigand, cell(3, 2))
      - refused: weapons.light_weapon.throw(malkar, brigand)
      - place(brigand, cell(2, 2))
      - weapons.light_weapon.throw(malkar, brigand)
      - refused: weapons.light_weapon.recover(malkar)
      - end fight
      - expect malkar.weapons.light_weapon.in_hand
  - name: armor raises defense to 6 and no further
    steps:
      - grant armor.heavy_armor to roster.warrior
      - grant armor.heavy_armor to malkar
      - expect roster.warrior.physical_defense == 6 and malkar.physical_defense == 5
  - name: only the best suit of armor counts
    steps:
      - grant armor.heavy_armor to roster.warrior
      - expect roster.warrior.armor_bonus == 3 and roster.warrior.move == 2
  - name: size and race limit gear
    steps:
      - refused: grant weapons.medium_weapon to malkar
        because: needs Physical 3
      - let pip = new character(physical=5, mental=1, race=races.fuzzy_winker)
      - refused: grant weapons.light_weapon to pip
        because: cannot use weapons
      - refused: grant armor.light_armor to pip
        because: cannot wear armor
  - name: a weapon has no fewer than 0 dice of fire
    steps:
      - malkar.weapons.light_weapon.fire_dice = -1
      - expect malkar.weapons.light_weapon.fire_dice == 0
