examples:
  - name: initiative orders the turns, the surprised have disadvantage, and a round is 6 seconds
    dice: [12, 3, 10]
    steps:
      - start_fight([pell], [ogre], surprised=party)
      - expect world.order == [ogre, pell]
      - join_fight(wolf)
      - refused: pell.dodge()
      - next_turn()
      - next_turn()
      - expect world.acting == wolf
      - next_turn()
      - expect world.acting == ogre and now == 6 seconds
  - name: a champion has two attacks, crits on 19, grazes on a miss, and surges once
    dice: [20, 1, 19, 1, 2, 3, 4, 1, 5]
    steps:
      - start_fight([brannoc], [ogre], maps.toe_to_toe)
      - attacks.greatsword.attack(brannoc, ogre)
      - expect ogre.hit_points == 68 - 14
      - attacks.greatsword.attack(brannoc, ogre)
      - expect ogre.hit_points == 68 - 14 - 4
      - refused: attacks.greatsword.attack(brannoc, ogre)
      - features.action_surge.surge(brannoc)
      - expect can_attack(brannoc)
      - brannoc.hit_points = 1
      - features.second_wind.recover(brannoc)
      - expect brannoc.hit_points == 11
  - name: leaving reach draws one opportunity attack, which uncanny dodge halves
    dice: [20, 1, 15, 3, 4]
    steps:
      - start_fight([pell], [ogre])
      - ogre.at = cell(2, 2)
      - pell.move(cell(1, 4))
      - expect pell.hit_points == 38 - 5 and not ogre.can_react and not pell.can_react
      - expect movement_left(pell) == 20
  - name: a rogue disengages as a bonus action, and dashes with the action
    dice: [20, 1]
    steps:
      - start_fight([pell], [ogre])
      - ogre.at = cell(2, 2)
      - pell.disengage()
      - pell.dash()
      - pell.move(cell(1, 4))
      - pell.drop_prone()
      - conditions.prone.stand_up(pell)
      - expect ogre.can_react and movement_left(pell) == 60 - 10 - 15
  - name: a low wall costs double and gives 2 cover, a pillar 5, and a wall all
    dice: [20, 1]
    steps:
      - start_fight([pell], [ogre])
      - expect step_cost(pell, cell(4, 3), cell(5, 3)) == 10 and step_cost(pell, cell(7, 4), cell(8, 4)) == 10
      - expect step_cost(pell, cell(4, 1), cell(5, 2)) == none
      - expect cover(cell(3, 3), cell(7, 3)) == 2 and cover(cell(7, 2), cell(11, 2)) == 5
      - expect walled(cell(3, 1), cell(7, 1))
  - name: help gives a sneak attack of 3d6, and the shortsword vexes
    dice: [20, 10, 1, 2, 15, 1, 2, 3, 4]
    steps:
      - start_fight([brannoc, pell], [ogre])
      - ogre.at = cell(2, 2)
      - brannoc.help(ogre)
      - next_turn()
      - attacks.shortsword.attack(pell, ogre)
      - expect ogre.hit_points == 68 - 14 and ogre.has(effects.vexed) and not ogre.has(effects.distracted)
  - name: a sneak attack comes once in anybody's turn, and is not counted outside a fight
    dice: [15, 15, 1, 1, 1, 1, 20, 1, 15, 15, 1, 1, 1, 1, 15, 15, 1, 15, 15, 1, 1, 1, 1]
    steps:
      - impose(restrained, ogre)
      - expect strike(pell, ogre, dagger) == 4 + 4
      - start_fight([pell], [ogre], maps.toe_to_toe)
      - expect strike(pell, ogre, dagger) == 4 + 4 and strike(pell, ogre, dagger) == 1 + 4
      - next_turn()
      - expect strike(pell, ogre, dagger) == 4 + 4
  - name: dodging hinders attacks and helps Dexterity saves until the next turn
    dice: [20, 1, 20, 2, 2, 20]
    steps:
      - start_fight([brannoc], [ogre], maps.toe_to_toe)
      - brannoc.dodge()
      - next_turn()
      - expect strike(ogre, brannoc, ogre_greatclub) == 0
      - expect saving_throw(brannoc, dexterity, 20)
      - next_turn()
      - expect not brannoc.has(effects.dodging)
  - name: hiding takes a wall and a Stealth check of 15, and a search can undo it
    dice: [20, 1, 5, 17]
    steps:
      - start_fight([pell], [ogre])
      - pell.at = cell(4, 1)
      - ogre.at = cell(7, 1)
      - pell.hide()
      - expect pell.has(conditions.invisible)
      - next_turn()
      - ogre.search()
      - expect not pell.has(conditions.invisible)
  - name: a shove topples or pushes, and first aid stabilizes
    dice: [20, 10, 1, 1, 1, 10, 3]
    steps:
      - start_fight([brannoc, pell], [ogre])
      - ogre.at = cell(2, 2)
      - brannoc.shove(ogre, down)
      - brannoc.shove(ogre, away)
      - expect ogre.has(conditions.prone) and ogre.at == cell(3, 2)
      - features.action_surge.surge(brannoc)
      - deal_damage(pell, 38, fire)
      - brannoc.first_aid(pell)
      - expect pell.life == stable
  - name: a short rest spends hit dice and recovers slots, and a long rest restores all
    dice: [3]
    answers: [true, false, 3]
    steps:
      - ysolde.hit_points = 10
      - ysolde.slots_spent = [1, 3]
      - impose(exhaustion, ysolde)
      - short_rest([ysolde])
      - expect ysolde.hit_points == 15 and ysolde.hit_dice == 4 and ysolde.slots_spent == [1]
      - long_rest([ysolde])
      - expect ysolde.hit_points == 32 and ysolde.hit_dice == 5 and not ysolde.has(conditions.exhaustion)
      - expect ysolde.spell_slots == [1, 1, 1, 1, 2, 2, 2, 3, 3]
      - refused: long_rest([ysolde])
        because: 16 hours
      - pass_time(16 hours)
      - long_rest([ysolde])
  - name: a long rest brings back what a short one would
    steps:
      - spend brannoc.features.action_surge.surge
      - long_rest([brannoc])
      - expect uses_left(brannoc.features.action_surge.surge) == 1
  - name: a refusal names what has been spent
    dice: [20, 1, 1]
    steps:
      - start_fight([brannoc], [ogre])
      - brannoc.dodge()
      - refused: brannoc.search()
        because: has no action to spend
      - features.second_wind.recover(brannoc)
      - refused: features.second_wind.recover(brannoc)
        because: has no bonus action to spend
      - brannoc.reacted = true
      - refused: must_have(brannoc, a_reaction)
        because: has no reaction to spend
  - name: second wind gets one use back from a short rest
    steps:
      - features.second_wind.recover(brannoc)
      - features.second_wind.recover(brannoc)
      - short_rest([brannoc])
      - expect uses_left(brannoc.features.second_wind) == 2
  - name: four adventurers beat a rat, and a giant beats a bandit
    steps:
      - expect fight([brannoc, pell, odile, ysolde], spawn(giant_rat)) == won
      - expect duel(bandit, hill_giant) == lost
      - expect demo() != drawn
  - name: a dying character saves as the turn starts, and is healed first by a cleric left to choose
    dice: [20, 10, 5]
    steps:
      - deal_damage(pell, 38, fire)
      - start_fight([odile], [ogre])
      - join_fight(pell)
      - expect spell_worth(odile, healing_word) == 60 and movement_left(ogre) == 0
      - next_turn()
      - next_turn()
      - expect pell.death_failures == 1
  - name: being toppled by an opportunity attack cuts a move short
    dice: [20, 1, 15, 1]
    steps:
      - start_fight([brannoc], [wolf])
      - wolf.at = cell(1, 1)
      - brannoc.move(cell(6, 6))
      - expect brannoc.has(conditions.prone) and brannoc.at != cell(6, 6)
  - name: a vex, and hiding, each help one attack
    steps:
      - grant effects.vexed(cause=pell) to ogre
      - expect roll_to_hit(pell, ogre, 0).edge == advantage and not ogre.has(effects.vexed)
      - grant effects.hidden to pell
      - expect roll_to_hit(pell, ogre, 0).edge == advantage and not pell.has(conditions.invisible)
  - name: a crowd spills off the starting squares, and a shove may fail
    dice: [20, 1, 20]
    steps:
      - start_fight([brannoc], spawn(wolf, 7))
      - expect len(unique(x.at for x in world.order)) == 8
      - let foe = world.order[1]
      - foe.at = cell(2, 2)
      - brannoc.shove(foe, down)
      - expect not foe.has(conditions.prone)
  - name: a fight in which nobody is armed is drawn
    steps:
      - let statue = new monster(speed=0)
      - expect fight([new character()], [statue], maps.toe_to_toe) == drawn
  - name: the frightened find no way to what they fear
    steps:
      - start_fight([brannoc], [specter])
      - impose(frightened, brannoc, specter)
      - expect way_toward(brannoc, specter) == []
  - name: outside a fight, attacks and reactions are not counted
    steps:
      - start_fight([brannoc], [ogre], maps.toe_to_toe)
      - impose_briefly(poisoned, ogre)
      - brannoc.dodge()
      - end_fight()
      - expect not ogre.has(conditions.poisoned) and not brannoc.has(effects.dodging)
      - attacks.unarmed_strike.attack(brannoc, ogre)
      - expect can_attack(brannoc) and can_pay(brannoc, a_reaction) and brannoc.spell_slots == []
  - name: a wizard may keep arcane recovery for later
    answers: [0]
    steps:
      - ysolde.slots_spent = [1]
      - short_rest([ysolde])
      - expect uses_left(ysolde.features.arcane_recovery) == 1
  - name: a creature that is not in the fight makes no opportunity attack
    dice: [20, 1]
    steps:
      - ogre.at = cell(1, 1)
      - start_fight([pell], [wolf])
      - pell.move(cell(4, 2))
      - expect pell.hit_points == 38
  - name: identical monsters share one initiative roll
    dice: [10, 15, 5]
    steps:
      - let wolves = spawn(wolf, 2)
      - start_fight([pell], [wolves[0], ogre, wolves[1]])
      - expect world.order == [wolves[0], wolves[1], pell, ogre]
  - name: the action of a surge casts no spell, and a fighter of level 17 surges twice but not in one turn
    dice: [20, 1]
    steps:
      - ysolde.level = 17
      - grant features.action_surge to ysolde
      - start_fight([ysolde], [ogre], maps.toe_to_toe)
      - ysolde.dodge()
      - features.action_surge.surge(ysolde)
      - refused: spells.fire_bolt.cast(ysolde, ogre, 0)
        because: no action left
      - ysolde.dash()
      - refused: features.action_surge.surge(ysolde)
        because: in this turn already
      - next_turn()
      - next_turn()
      - ysolde.dodge()
      - features.action_surge.surge(ysolde)
  - name: a greatsword needs Strength 13
    dice: [15, 1, 15, 1, 1]
    steps:
      - expect strike(new character(strength=12), ogre, greatsword) == 0
      - expect strike(new character(strength=13), ogre, greatsword) == 3
  - name: a dodge is no use against a hidden attacker
    steps:
      - grant effects.hidden to pell
      - grant effects.dodging to ogre
      - expect roll_to_hit(pell, ogre, 0).edge == advantage
  - name: two masters each keep their own vex
    steps:
      - grant effects.vexed(cause=pell) to ogre
      - grant effects.vexed(cause=brannoc) to ogre
      - expect roll_to_hit(pell, ogre, 0).edge == advantage and roll_to_hit(brannoc, ogre, 0).edge == advantage
  - name: a turn that ends in another's square topples all but the larger
    dice: [20, 1]
    steps:
      - start_fight([brannoc], [ogre])
      - ogre.at = brannoc.at
      - next_turn()
      - next_turn()
      - expect brannoc.has(conditions.prone) and not ogre.has(conditions.prone)
  - name: time does not pass the dying by, and a rest needs a hit point to start
    dice: [10, 1]
    steps:
      - deal_damage(pell, 38, fire)
      - refused: pass_time(1 hour)
        because: is dying
      - odile.first_aid(pell)
      - long_rest([pell, odile])
      - expect pell.hit_points == 1
  - name: uncanny dodge halves the whole blow, before vulnerability
    steps:
      - pell.vulnerabilities = [cold]
      - expect suffer(pell, [damage(amount=7, type=cold)], attacker=ogre) == 6
      - expect suffer(pell, [damage(amount=5, type=piercing), damage(amount=3, type=fire)], attacker=ogre) == 4
  - name: a second pack is numbered on from the first
    steps:
      - expect (x.name for x in spawn(wolf, 2) + spawn(wolf)) == ["Wolf 1", "Wolf 2", "Wolf 3"]
      - expect len(every(monster)) == 3
