# In both charts, row 50 means rolling again for a good mutation, and row 51 picking any.
tables:
  physical_chart:
    text: Our copy has the names and nearly all the animal column, but has lost most ranges of the human one.
    source: Physical Mutations
    origin: restored
    columns:
      mutation: mutations or none
      human: {type: range, roll: d100}
      animal: {type: range, roll: d100}
      pick_any: {type: bool, default: false}
    rows:
      1: {mutation: attraction_odor, human: 01-02, animal: 01-02}
      2: {mutation: body_structure_change, human: 03-04, animal: 03}
      3: {mutation: chameleon_powers, human: 05, animal: 04-06}
      4: {mutation: density_control, human: 06, animal: 07}
      5: {mutation: diminished_sense, human: 07-08, animal: 08}
      6: {mutation: double_physical_pain, human: 09-10, animal: 09}
      7: {mutation: electrical_generation, human: 11-12, animal: 10-11}
      8: {mutation: fat_cell_accumulation, human: 13-14, animal: 12}
      9: {mutation: gas_generation, human: 15-16, animal: 13}
      10: {mutation: heat_generation, human: 17, animal: 14}
      11: {mutation: heightened_balance, human: 18, animal: 15}
      12: {mutation: heightened_constitution, human: 19-22, animal: 16-21}
      13: {mutation: heightened_dexterity, human: 23, animal: 22}
      14: {mutation: heightened_hearing, human: 24, animal: 23}
      15: {mutation: heightened_precision, human: 25, animal: 24}
      16: {mutation: heightened_smell, human: 26, animal: 25}
      17: {mutation: heightened_strength, human: 27-32, animal: 26-29}
      18: {mutation: heightened_taste, human: 33, animal: 30-32}
      19: {mutation: heightened_touch, human: 34, animal: 33}
      20: {mutation: heightened_vision, human: 35, animal: 34}
      21: {mutation: hemophilia, human: 36-37, animal: 35-36}
      22: {mutation: increased_metabolism, human: 38-39, animal: 37}
      23: {mutation: increased_speed, human: 40-42, animal: 38-39}
      24: {mutation: infravision, human: 43, animal: 40-41}
      25: {mutation: light_generation, human: 44, animal: 42}
      26: {mutation: multiple_body_parts, human: 45-46, animal: 43-45}
      27: {mutation: new_body_parts, human: 47-51, animal: 46-47}
      28: {mutation: no_resistance_to_bacteria, human: 52-53, animal: 48}
      29: {mutation: no_resistance_to_poison, human: 54-55, animal: 49}
      30: {mutation: no_sensory_nerve_endings, human: 56-57, animal: 50-51}
      31: {mutation: oversized_body_parts, human: 58, animal: 52}
      32: {mutation: partial_carapace, human: 59, animal: 53-56}
      33: {mutation: photosynthetic_skin, human: 60-61, animal: 57-60}
      34: {mutation: physical_reflection, human: 62, animal: 61}
      35: {mutation: poor_respiratory_system, human: 63-64, animal: 62}
      36: {mutation: quills_spines, human: 65, animal: 63}
      37: {mutation: radiated_eyes, human: 66-67, animal: 64}
      38: {mutation: regeneration, human: 68-69, animal: 65-67}
      39: {mutation: shapechange, human: 70, animal: 68}
      40: {mutation: shorter, human: 71-74, animal: 69-71}
      41: {mutation: skin_structure_change, human: 75-76, animal: 72}
      42: {mutation: sonic_attack_ability, human: 77, animal: 73}
      43: {mutation: symbiotic_attachment, human: 78, animal: 74}
      44: {mutation: taller, human: 79-83, animal: 75-82}
      45: {mutation: total_carapace, human: 84, animal: 83}
      46: {mutation: ultravision, human: 85, animal: 84-86}
      47: {mutation: vision_defect, human: 86-87, animal: 87}
      48: {mutation: weight_decrease, human: 88-89, animal: 88}
      49: {mutation: wings, human: 90, animal: 89-90}
      50: {mutation: none, human: 91-94, animal: 91-94}
      51: {mutation: none, human: 95-00, animal: 95-00, pick_any: true}
  mental_chart:
    text: The whole chart comes from another copy.
    source: Mental Mutations
    origin: restored
    columns:
      mutation: mutations or none
      human: {type: range, roll: d100}
      animal: {type: range, roll: d100}
      pick_any: {type: bool, default: false}
    rows:
      1: {mutation: absorption, human: 01, animal: 01}
      2: {mutation: anti_reflection, human: 02, animal: 02}
      3: {mutation: complete_mental_block, human: 03-06, animal: 03-04}
      4: {mutation: cryokinesis, human: 07, animal: 05}
      5: {mutation: death_field_generation, human: 08, animal: 06}
      6: {mutation: de_evolution, human: 09-10, animal: 07-09}
      7: {mutation: density_control_others, human: 11, animal: 10}
      8: {mutation: directional_sense, human: 12, animal: 11-13}
      9: {mutation: dual_brain, human: 13, animal: 14}
      10: {mutation: empathy, human: 14, animal: 15}
      11: {mutation: epilepsy, human: 15-18, animal: 16-18}
      12: {mutation: fear_impulse, human: 19-22, animal: 19-20}
      13: {mutation: force_field_generation, human: 23-25, animal: 21-24}
      14: {mutation: genius_capability, human: 26, animal: 25}
      15: {mutation: heightened_brain_talent, human: 27-31, animal: 26-28}
      16: {mutation: heightened_intelligence, human: 32-41, animal: 29-43}
      17: {mutation: hostility_field, human: 42-45, animal: 44}
      18: {mutation: illusion_generation, human: 46, animal: 45}
      19: {mutation: intuition, human: 47, animal: 46-49}
      20: {mutation: life_leech, human: 48-52, animal: 50-52}
      21: {mutation: light_wave_manipulation, human: 53, animal: 53}
      22: {mutation: magnetic_control, human: 54, animal: 54}
      23: {mutation: mass_mind, human: 55, animal: 55}
      24: {mutation: mental_blast, human: 56-58, animal: 56}
      25: {mutation: mental_control, human: 59, animal: 57}
      26: {mutation: mental_control_over_physical_state, human: 60, animal: 58}
      27: {mutation: mental_defenselessness, human: 61-62, animal: 59-61}
      28: {mutation: mental_defense_shield, human: 63, animal: 62-66}
      29: {mutation: molecular_disruption, human: 64, animal: 67}
      30: {mutation: molecular_understanding, human: 65-66, animal: 68}
      31: {mutation: multiple_damage, human: 67-69, animal: 69-71}
      32: {mutation: planar_travel, human: 70, animal: 72}
      33: {mutation: poor_dual_brain, human: 71-73, animal: 73-75}
      34: {mutation: precognition, human: 74, animal: 76}
      35: {mutation: pyrokinesis, human: 75, animal: 77}
      36: {mutation: radar_sonar, human: 76, animal: 78}
      37: {mutation: reflection, human: 77, animal: 79}
      38: {mutation: repulsion_field, human: 78, animal: 80}
      39: {mutation: sound_imitation, human: 79, animal: 81}
      40: {mutation: telekinesis, human: 80-82, animal: 82}
      41: {mutation: telekinetic_arm, human: 83, animal: 83}
      42: {mutation: telekinetic_flight, human: 84, animal: 84}
      43: {mutation: telepathy, human: 85, animal: 85}
      44: {mutation: teleportation, human: 86, animal: 86}
      45: {mutation: thought_imitation, human: 87, animal: 87}
      46: {mutation: time_field_manipulation, human: 88, animal: 88}
      47: {mutation: total_healing, human: 89, animal: 89}
      48: {mutation: weather_manipulation, human: 90, animal: 90}
      49: {mutation: will_force, human: 91-95, animal: 91-95}
      50: {mutation: none, human: 96-99, animal: 96-99}
      51: {mutation: none, human: 00, animal: 00, pick_any: true}

examples:
  - name: one roll means different things to humans and animals
    steps:
      - expect physical_chart(human=17).mutation == mutations.heat_generation
      - expect physical_chart(animal=17).mutation == mutations.heightened_constitution
      - expect mental_chart(human=43).mutation == mutations.hostility_field
      - expect mental_chart(animal=43).mutation == mutations.heightened_intelligence
  - name: the physical chart has 14 defects, and the mental one 8
    steps:
      - expect len(mutations where it.kind == physical and it.defect) == 14
      - expect len(mutations where it.kind == mental and it.defect) == 8
