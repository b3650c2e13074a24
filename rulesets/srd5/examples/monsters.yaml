examples:
  - name: attack bonuses, initiative and passive Perception are as the stat blocks print them
    steps:
      - let all_of_them = [bandit, bandit_captain, cockatrice, dire_wolf, ghoul, giant_rat, goblin_minion,
        goblin_warrior, guard, hell_hound, hill_giant, kobold_warrior, ogre, ogre_zombie, owlbear,
        red_dragon_wyrmling, skeleton, specter, wolf, zombie]
      - let printed = [3, 5, 3, 5, 4, 5, 4, 4, 3, 5, 8, 4, 6, 6, 7, 6, 5, 4, 4, 3]
      - for: n
        in: 0..19
        do:
          - let it = all_of_them[n]
          - expect all(weapon_modifier(it, w.entry) + it.proficiency == printed[n] for w in it.attacks)
      - expect (m.initiative for m in all_of_them) == [1, 3, 1, 2, 2, 3, 2, 2, 1, 1, 2, 2, -1, -2, 1, 2, 3, 2, 2, -2]
      - expect (passive_perception(m) for m in all_of_them) ==
        [10, 10, 11, 15, 10, 12, 9, 9, 12, 15, 12, 8, 8, 8, 15, 14, 9, 10, 15, 8]
  - name: a zombie saves against 5 plus the damage, unless it is radiant
    dice: [17]
    steps:
      - deal_damage(zombie, 15, fire)
      - expect zombie.hit_points == 1
      - deal_damage(zombie, 1, radiant)
      - expect zombie.life == dead
  - name: wolves hunt with advantage and topple, and a goblin with advantage adds 1d4
    dice: [1, 20, 10, 2, 15, 3, 2, 15, 3, 4]
    steps:
      - start_fight([brannoc], [wolf, goblin_warrior])
      - wolf.at = cell(2, 2)
      - goblin_warrior.at = cell(1, 3)
      - expect strike(wolf, brannoc, wolf_bite) == 5 and brannoc.has(conditions.prone)
      - expect strike(goblin_warrior, brannoc, scimitar) == 9
  - name: a ghoul's claw paralyzes its victim for one whole turn
    dice: [1, 20, 15, 1, 1]
    steps:
      - start_fight([brannoc], [ghoul], maps.toe_to_toe)
      - attacks.ghoul_claw.attack(ghoul, brannoc)
      - refused: attacks.ghoul_bite.attack(ghoul, brannoc)
      - next_turn()
      - expect brannoc.incapacitated
      - next_turn()
      - expect not brannoc.incapacitated
  - name: a cockatrice petrifies on the second failed save
    dice: [1, 20, 15, 1, 1, 1]
    steps:
      - start_fight([brannoc], [cockatrice], maps.toe_to_toe)
      - attacks.petrifying_bite.attack(cockatrice, brannoc)
      - next_turn()
      - expect brannoc.has(conditions.restrained)
      - next_turn()
      - expect brannoc.has(conditions.petrified) and not brannoc.has(conditions.restrained) and result() == lost
  - name: a specter drains the maximum until a long rest, and fares badly in sun and stone
    dice: [15, 3, 4, 20, 2, 6]
    steps:
      - specter.at = cell(0, 1)
      - strike(specter, brannoc, life_drain)
      - expect brannoc.hit_point_maximum == 37
      - long_rest([brannoc])
      - expect brannoc.hit_points == 44
      - world.sunlight = true
      - expect strike(specter, brannoc, life_drain) == 0
      - end turn for specter
      - expect specter.hit_points == 16
  - name: a breath recharges on a 5
    dice: [1, 20, 1, 1, 1, 1, 1, 1, 1, 1, 4, 5]
    steps:
      - start_fight([brannoc], [red_dragon_wyrmling], maps.toe_to_toe)
      - features.fire_breath.breathe(red_dragon_wyrmling, brannoc.at)
      - expect brannoc.hit_points == 37
      - next_turn()
      - next_turn()
      - expect not can_use(features.fire_breath.breathe, red_dragon_wyrmling)
      - next_turn()
      - next_turn()
      - expect can_use(features.fire_breath.breathe, red_dragon_wyrmling)
  - name: a captain parries a hit by 1, and a giant's trash poisons
    dice: [9, 15, 1, 1]
    steps:
      - expect strike(pell, bandit_captain, shortsword) == 0
      - expect strike(hill_giant, ogre, trash_lob) == 7 and ogre.has(conditions.poisoned)
  - name: a master's mace saps and javelin slows
    dice: [15, 1, 20, 2, 15, 1]
    steps:
      - strike(brannoc, ogre, mace)
      - expect strike(ogre, brannoc, ogre_greatclub) == 0
      - strike(brannoc, ogre, javelin)
      - expect ogre.speed == 30
  - name: a hell hound's fire is a damage of its own, and a maximum drained to 0 kills
    dice: [15, 2, 6, 15, 3, 3]
    steps:
      - expect strike(hell_hound, red_dragon_wyrmling, hell_hound_bite) == 5
      - let victim = new character(hit_point_maximum=6)
      - strike(specter, victim, life_drain)
      - expect victim.life == dead
  - name: a drain that temporary hit points absorb still lowers hit points to the new maximum
    dice: [15, 3, 4]
    steps:
      - gain_temporary_hit_points(brannoc, 7)
      - strike(specter, brannoc, life_drain)
      - deal_damage(brannoc, 5, fire)
      - expect brannoc.hit_points == 44 - 7 - 5
  - name: hit points do not come back with the maximum
    steps:
      - grant effects.drained(amount=7) to brannoc
      - revoke effects.drained from brannoc
      - expect brannoc.hit_point_maximum == 44 and brannoc.hit_points == 44 - 7
