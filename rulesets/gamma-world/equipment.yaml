procedures:
  equip:
    group: Characters
    by: players
    text: Gives a character a weapon, armor and a shield of the kinds that a village makes. Our copy has no prices.
    source: Weapons Damage Table; Armor Class Table
    origin: ruling
    params:
      who: character
      weapon:
        type: weapons or none
        from: catalogs.weapons where not is_powered(it.class)
        default: none
      worn:
        type: armor or none
        name: Armor
        from: catalogs.armor where it.with_shield != none or it.id == 'piece_metal'
        default: none
      shield: {type: bool, default: false}
    steps:
      - if: weapon != none and not who.has(weapon)
        then: grant weapon to who
      - if: worn != none and not who.has(worn)
        then: grant worn to who
      - if: shield and not who.has(armor.shield)
        then: grant armor.shield to who
      - say: ${who.name} has armor class ${who.armor_class}${"" if who.has_hands else ", and no hands for a weapon"}.

examples:
  - name: a character takes a weapon, armor and a shield, and no second of any
    steps:
      - equip(villager, bow, cured_hide, shield=true)
      - equip(villager, bow, cured_hide, shield=true)
      - expect villager.armor_class == 5 and len(villager.weapons) == 2 and villager.has(weapons.bow)
