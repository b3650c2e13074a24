# The book's chart names these, but our copy ends before it describes them. A pack can give each an effect.
catalogs:
  mutations:
    entries:
      heightened_precision:
        name: Heightened Precision
        number: 15
      heightened_smell:
        name: Heightened Smell
        number: 16
      heightened_strength:
        name: Heightened Strength
        number: 17
      heightened_taste:
        name: Heightened Taste
        number: 18
      heightened_touch:
        name: Heightened Touch
        number: 19
      heightened_vision:
        name: Heightened Vision
        number: 20
      hemophilia:
        name: Hemophilia
        number: 21
        defect: true
      increased_metabolism:
        name: Increased Metabolism
        number: 22
        defect: true
      increased_speed:
        name: Increased Speed
        number: 23
      infravision:
        name: Infravision
        number: 24
      light_generation:
        name: Light Generation
        number: 25
      multiple_body_parts:
        name: Multiple Body Parts
        number: 26
        outward: true
      new_body_parts:
        name: New Body Parts
        number: 27
        outward: true
      no_resistance_to_bacteria:
        name: No Resistance to Bacteria
        number: 28
        defect: true
      no_resistance_to_poison:
        name: No Resistance to Poison
        number: 29
        defect: true
      no_sensory_nerve_endings:
        name: No Sensory Nerve Endings
        number: 30
        defect: true
      oversized_body_parts:
        name: Oversized Body Parts
        number: 31
        outward: true
      partial_carapace:
        name: Partial Carapace
        number: 32
        outward: true
        text: A shell that gives armor class 6. Its other effects are left to the referee.
        source: Armor Class Table
        origin: restored
        armor_class: 6
      photosynthetic_skin:
        name: Photosynthetic Skin
        number: 33
        outward: true
      physical_reflection:
        name: Physical Reflection
        number: 34
      poor_respiratory_system:
        name: Poor Respiratory System
        number: 35
        defect: true
      quills_spines:
        name: Quills/Spines
        number: 36
        outward: true
      radiated_eyes:
        name: Radiated Eyes
        number: 37
      regeneration:
        name: Regeneration
        number: 38
      shapechange:
        name: Shapechange
        number: 39
      shorter:
        name: Shorter
        number: 40
        outward: true
      skin_structure_change:
        name: Skin Structure Change
        number: 41
        defect: true
        outward: true
      sonic_attack_ability:
        name: Sonic Attack Ability
        number: 42
      symbiotic_attachment:
        name: Symbiotic Attachment
        number: 43
      taller:
        name: Taller
        number: 44
        outward: true
      total_carapace:
        name: Total Carapace
        number: 45
        outward: true
        text: A shell that gives armor class 4. Its other effects are left to the referee.
        source: Armor Class Table
        origin: restored
        armor_class: 4
      ultravision:
        name: Ultravision
        number: 46
      vision_defect:
        name: Vision Defect
        number: 47
        defect: true
      weight_decrease:
        name: Weight Decrease
        number: 48
        defect: true
      wings:
        name: Wings
        number: 49
        outward: true

examples:
  - name: a carapace is armor
    steps:
      - grant mutations.partial_carapace to uruk
      - expect uruk.armor_class == 6
      - grant mutations.total_carapace to uruk
      - expect uruk.armor_class == 4
