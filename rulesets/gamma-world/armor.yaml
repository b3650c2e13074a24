catalogs:
  armor:
    text: Only the best that is worn counts. The powers of Ancient armor are left to the referee.
    held_by: character
    source: Armor Class Table
    origin: restored
    fields:
      class: int
      with_shield: {type: int or none, default: none}
    checks:
      - if: self.class in 1..10
        else: ${self.name} needs an armor class from 1 to 10.
    defaults:
      source: Armor Class Table
      origin: restored
      modifies:
        - field: armor_class
          max: (self.with_shield or self.class) if holder.has(armor.shield) else self.class
    entries:
      shield: {class: 9}
      furs: {name: furs or skins, class: 8, with_shield: 7}
      cured_hide: {class: 6, with_shield: 5}
      plant_fiber: {class: 6, with_shield: 5}
      piece_metal: {class: 4}
      sheath: {name: sheath armor, class: 4}
      plastic: {name: plastic armor, class: 3}
      powered_plate: {class: 3}
      powered_alloy: {class: 2}
      energized: {name: energized armor, class: 2}
      inertia: {name: inertia armor, class: 2}
      powered_scout: {name: powered scout armor, class: 2}
      powered_battle: {name: powered battle armor, class: 2}
      powered_attack: {name: powered attack armor, class: 1}
      powered_assault: {name: powered assault armor, class: 1}

examples:
  - name: a shield helps light armor by one class
    steps:
      - grant armor.shield to villager
      - expect villager.armor_class == 9
      - grant armor.furs to villager
      - expect villager.armor_class == 7
      - grant armor.piece_metal to villager
      - expect villager.armor_class == 4
