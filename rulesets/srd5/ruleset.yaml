format: 1
id: srd5
title: SRD 5.2.1 combat
credit: >-
  This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by Wizards of the Coast LLC,
  available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative Commons Attribution 4.0
  International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.
text: The combat core of the fifth edition on a grid of 5-foot squares, abridged and reworded.

clock:
  units:
    second: 1
    round: 6 seconds
    minute: 10 rounds
    hour: 60 minutes
  periods: [fight, turn ends with fight, long_rest, short_rest ends with long_rest]

grid:
  shape: square
  diagonal: one
  height: ignored

types:
  ability: strength | dexterity | constitution | intelligence | wisdom | charisma
  skill: [acrobatics, animal_handling, arcana, athletics, deception, history, insight, intimidation, investigation,
          medicine, nature, perception, performance, persuasion, religion, sleight_of_hand, stealth, survival]
  damage_type: [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant,
                slashing, thunder]
  creature_size: tiny | small | medium | large | huge | gargantuan
  creature_type: [aberration, beast, celestial, construct, dragon, elemental, fey, fiend, giant, humanoid,
                  monstrosity, ooze, plant, undead]
  team: party | monsters
