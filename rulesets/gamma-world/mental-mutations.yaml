# Only Mental Blast has an effect here, so that mental combat can be played. A pack can give the others theirs.
catalogs:
  mutations:
    entries:
      absorption:
        <<: &mental {kind: mental, source: Mental Mutations, origin: restored}
        name: Absorption
        number: 1
      anti_reflection:
        <<: *mental
        name: Anti-reflection
        number: 2
        defect: true
      complete_mental_block:
        <<: *mental
        name: Complete Mental Block
        number: 3
        defect: true
      cryokinesis:
        <<: *mental
        name: Cryokinesis
        number: 4
      death_field_generation:
        <<: *mental
        name: Death Field Generation
        number: 5
      de_evolution:
        <<: *mental
        name: De-evolution
        number: 6
      density_control_others:
        <<: *mental
        name: Density Control (others)
        number: 7
      directional_sense:
        <<: *mental
        name: Directional Sense
        number: 8
      dual_brain:
        <<: *mental
        name: Dual Brain
        number: 9
      empathy:
        <<: *mental
        name: Empathy
        number: 10
      epilepsy:
        <<: *mental
        name: Epilepsy
        number: 11
        defect: true
      fear_impulse:
        <<: *mental
        name: Fear Impulse
        number: 12
        defect: true
      force_field_generation:
        <<: *mental
        name: Force Field Generation
        number: 13
      genius_capability:
        <<: *mental
        name: Genius Capability
        number: 14
      heightened_brain_talent:
        <<: *mental
        name: Heightened Brain Talent
        number: 15
      heightened_intelligence:
        <<: *mental
        name: Heightened Intelligence
        number: 16
      hostility_field:
        <<: *mental
        name: Hostility Field
        number: 17
        defect: true
      illusion_generation:
        <<: *mental
        name: Illusion Generation
        number: 18
      intuition:
        <<: *mental
        name: Intuition
        number: 19
      life_leech:
        <<: *mental
        name: Life Leech
        number: 20
      light_wave_manipulation:
        <<: *mental
        name: Light Wave Manipulation
        number: 21
      magnetic_control:
        <<: *mental
        name: Magnetic Control
        number: 22
      mass_mind:
        <<: *mental
        name: Mass Mind
        number: 23
      mental_blast:
        <<: *mental
        name: Mental Blast
        number: 24
        text: An assault on a mind within 15 meters, every other turn.
        damage: 3d6
        range: 15
        uses: 1 per 2 turns
      mental_control:
        <<: *mental
        name: Mental Control
        number: 25
      mental_control_over_physical_state:
        <<: *mental
        name: Mental Control over Physical State
        number: 26
      mental_defenselessness:
        <<: *mental
        name: Mental Defenselessness
        number: 27
        defect: true
      mental_defense_shield:
        <<: *mental
        name: Mental Defense Shield
        number: 28
      molecular_disruption:
        <<: *mental
        name: Molecular Disruption
        number: 29
      molecular_understanding:
        <<: *mental
        name: Molecular Understanding
        number: 30
      multiple_damage:
        <<: *mental
        name: Multiple Damage
        number: 31
        defect: true
      planar_travel:
        <<: *mental
        name: Planar Travel
        number: 32
      poor_dual_brain:
        <<: *mental
        name: Poor Dual Brain
        number: 33
        defect: true
      precognition:
        <<: *mental
        name: Precognition
        number: 34
      pyrokinesis:
        <<: *mental
        name: Pyrokinesis
        number: 35
      radar_sonar:
        <<: *mental
        name: Radar/Sonar
        number: 36
      reflection:
        <<: *mental
        name: Reflection
        number: 37
      repulsion_field:
        <<: *mental
        name: Repulsion Field
        number: 38
      sound_imitation:
        <<: *mental
        name: Sound Imitation
        number: 39
      telekinesis:
        <<: *mental
        name: Telekinesis
        number: 40
      telekinetic_arm:
        <<: *mental
        name: Telekinetic Arm
        number: 41
      telekinetic_flight:
        <<: *mental
        name: Telekinetic Flight
        number: 42
      telepathy:
        <<: *mental
        name: Telepathy
        number: 43
      teleportation:
        <<: *mental
        name: Teleportation
        number: 44
      thought_imitation:
        <<: *mental
        name: Thought Imitation
        number: 45
      time_field_manipulation:
        <<: *mental
        name: Time Field Manipulation
        number: 46
      total_healing:
        <<: *mental
        name: Total Healing
        number: 47
      weather_manipulation:
        <<: *mental
        name: Weather Manipulation
        number: 48
      will_force:
        <<: *mental
        name: Will Force
        number: 49

examples:
  - name: a mental blast goes against mental strength, every other turn
    dice: [10, 1, 2, 3]
    steps:
      - grant mutations.mental_blast to uruk
      - face([uruk], [villager])
      - mutations.mental_blast.attack(uruk, villager)
      - expect villager.wounds == 6
      - wait 1 turn
      - expect not can_use(mutations.mental_blast.attack, uruk)
      - wait 1 turn
      - expect can_use(mutations.mental_blast.attack, uruk)
