# Spells made of the columns that no official spell uses. The right values are worked out by hand.
# Malkar's Mental of 5 needs a 10 against the Mental of 2 that the ogre, the brigand and the warrior have.
format: 1
id: dinky-columns
extends: dinky-dungeons

roster:
  ogre: {sheet: creature, name: Ogre, physical: 20, mental: 2}
  hound: {sheet: creature, name: Hound, physical: 3, mental: 1, weapons: [fangs]}

catalogs:
  weapons:
    entries:
      fangs: {gold: 0, bonus_roll: 1d6, innate: true}
  spells:
    entries:
      dart: {wizard: true, cost: 0, damage: 1d6, needs_roll: false, allows_save: false, max_range: 2}
      fork: {wizard: true, damage: 1, target_count: 2}
      burst: {wizard: true, damage: 1d6, area: 1, damage_type: cold}
      nova: {wizard: true, damage: 2, area: 1, max_range: 0, aimed_at: foes}
      leech: {wizard: true, damage: 1d6, drains: true}
      migraine: {wizard: true, damage: 1, wounds: mental}
      gamble: {wizard: true, damage: 1, blood_cost: 1, chance: 50}
      frostbite: {wizard: true, damage: 1d6, status: slowed, lasts: 4, damage_type: cold}
      venom: {wizard: true, ongoing: 1d3, lasts: 2, damage_type: poison}
      lullaby: {wizard: true, status: asleep, lasts: 1d6, aimed_at: foes}
      beguile: {wizard: true, status: charmed, lasts_through: fight}
      sap: {wizard: true, lowers: [physical], raises: [physical], changes_by: 1d6, lasts: 2, aimed_at: foe}
      hobble: {wizard: true, lowers: [move, initiative], changes_by: 9}
      mend: {wizard: true, heals: 1d6}
      hymn: {wizard: true, heals: 1, aimed_at: friends}
      renew: {wizard: true, regenerates: 1, lasts: 2}
      purge: {wizard: true, cures: [poison, fear]}
      unravel: {wizard: true, cures: [magic]}
      heroism:
        wizard: true
        raises: [physical, mental, physical_defense, mental_defense, attack_bonus, damage_bonus]
        changes_by: 2
        lasts_through: fight
      ward: {wizard: true, immune_to: [fire, fear, poison], resists: [cold, blows], lasts_through: adventure}
      paragon:
        wizard: true
        passive: true
        raises: [physical, mental, physical_defense, mental_defense, initiative, move, attack_bonus, damage_bonus]
      troll_hide: {wizard: true, passive: true, regenerates: 1, immune_to: [magic], resists: [blows], cost: 0}
      thorns: {wizard: true, damage: 1d6, needs_roll: false, reacts_to: being_hit}
      rebuke: {wizard: true, status: stunned, lasts: 1, reacts_to: being_attacked}
      grief: {wizard: true, raises: [attack_bonus], lasts_through: fight, reacts_to: ally_falling}
      vigil: {wizard: true, status: shielded, lasts: 2, reacts_to: fight_starting}
      hunt: {wizard: true, summons: hound, summons_count: 2, lasts: 2}
      bramble: {wizard: true, raises: [damage_reduction, thorns], changes_by: 2, lasts: 2}
      barbed: {wizard: true, passive: true, raises: [damage_reduction, thorns]}
      reckless: {wizard: true, max_range: 0, raises: [attack_bonus], changes_by: 2, lowers: [move],
                 lowered_by: 1, lasts: 2}
      sip: {wizard: true, saps: 3, drains: true, needs_roll: false}
      jolt: {wizard: true, damage: 1, needs_roll: false, status: stunned, status_chance: 25, lasts: 1}
      gust: {wizard: true, pushes: 3, needs_roll: false}
      reap: {wizard: true, damage: 1, slays: 2, needs_roll: false}
      surge: {wizard: true, damage: 4, needs_roll: false, chance: 50, backfires: 1}
      flinch: {wizard: true, cost: 2, raises: [damage_reduction], changes_by: 3, reacts_to: being_hit}
      glow: {based_on: light, status: hasted, lasts: 2}
      ember: {based_on: fire, damage: 1d4}
      hush: {based_on: confusion, status: silenced}
      doom: {based_on: death, chance: 50}
      crumble: {based_on: hold_release, chance: 50}
      dirge: {based_on: song_of_power, status: silenced, hostile: true}
      glare: {based_on: light, damage: 1, status: silenced}
      march: {based_on: song_of_power, status: hasted}

examples:
  - name: a push goes away from the caster, as far as there is room
    dice: []
    steps:
      - grant spells.gust to malkar
      - spells.gust.invoke(malkar, ogre)
      - place(malkar, cell(0, 2))
      - place(ogre, cell(1, 2))
      - spells.gust.invoke(malkar, ogre)
      - expect ogre.at == cell(4, 2) and ogre.physical == 20
      - place(brigand, cell(6, 2))
      - start_fight([malkar], [ogre, brigand])
      - spells.gust.invoke(malkar, ogre)
      - expect ogre.at == cell(5, 2)
  - name: a spell slays only one who is left weak enough
    dice: []
    steps:
      - grant spells.reap to malkar
      - spells.reap.hurl(malkar, brigand)
      - expect brigand.physical == 3
      - spells.reap.hurl(malkar, brigand)
      - expect brigand.condition == dead
  - name: a spell backfires only when it fails
    dice: [50, 51]
    steps:
      - grant spells.surge to malkar
      - spells.surge.hurl(malkar, ogre)
      - expect [malkar.physical, ogre.physical] == [2, 16]
      - spells.surge.hurl(malkar, ogre)
      - expect [malkar.physical, ogre.physical] == [1, 16]
  - name: a reaction softens the hit that provoked it, and no other
    # The brigand needs a 9 against Physical 2, and makes it by 4.
    dice: [2, 3]
    steps:
      - grant spells.flinch to malkar
      - attack(brigand, malkar)
      - expect [malkar.physical, malkar.spell_points, malkar.damage_reduction] == [2 - (4 - 3), 3, 0]
  - name: damage reduction and thorns add up, and last their time
    # The brigand needs a 9 against Physical 2, and makes it by 4.
    dice: [2, 3]
    steps:
      - grant spells.bramble to malkar
      - grant spells.barbed to malkar
      - spells.bramble.invoke(malkar, malkar)
      - attack(brigand, malkar)
      - expect [malkar.physical, brigand.physical] == [2 - (4 - 3), 4 - 3]
      - wait 2 rounds
      - expect [malkar.damage_reduction, malkar.thorns] == [1, 1]
  - name: a spell can raise by one amount and lower by another
    dice: []
    steps:
      - let pace = malkar.move
      - grant spells.reckless to malkar
      - spells.reckless.unleash(malkar)
      - expect [malkar.attack_bonus, malkar.move] == [2, pace - 1]
  - name: spell points are drained as far as the foe has them and the caster has room
    dice: []
    steps:
      - grant spells.sip to malkar
      - ogre.spell_points = 4
      - start_fight([malkar], [ogre])
      - spells.sip.invoke(malkar, ogre)
      - expect [malkar.spell_points, ogre.spell_points] == [5, 1]
      - malkar.spell_points = 2
      - spells.sip.invoke(malkar, ogre)
      - expect [malkar.spell_points, ogre.spell_points] == [2, 0] and worth_of_casting(malkar.spells.sip) == 0
  - name: a chance for the status leaves the damage sure
    dice: [26, 25]
    steps:
      - grant spells.jolt to malkar
      - spells.jolt.hurl(malkar, ogre)
      - expect ogre.physical == 19 and ogre.can_act
      - spells.jolt.hurl(malkar, ogre)
      - expect ogre.physical == 18 and not ogre.can_act
  - name: a free dart needs no roll or save, and keeps to its range
    dice: [3]
    steps:
      - grant spells.dart to malkar
      - place(malkar, cell(0, 2))
      - place(ogre, cell(3, 2))
      - expect not can_use(spells.dart.hurl, malkar) and len(hexes_for_casting(malkar.spells.dart)) == 2 + 2 + 3 + 2 + 2
      - place(ogre, cell(2, 2))
      - spells.dart.hurl(malkar, ogre)
      - expect ogre.physical == 17 and malkar.spell_points == 5
  - name: each of two targets gets an attack roll
    dice: [4, 5, 3, 5, 4, 6]
    steps:
      - grant spells.fork to malkar
      - let battle = start_fight([malkar], [ogre, brigand])
      - spells.fork.hurl(malkar, ogre)
      - expect [ogre.physical, brigand.physical] == [18, 1]
      - kill(brigand)
      - spells.fork.hurl(malkar, ogre)
      - expect ogre.physical == 17
  - name: an area has no attack roll, and catches friends, who save
    # The warrior's doubles halve a 3. The ogre takes a 5.
    dice: [2, 2, 3, 5]
    steps:
      - grant spells.burst to malkar
      - place(malkar, cell(0, 2))
      - place(roster.warrior, cell(2, 2))
      - place(ogre, cell(1, 2))
      - place(brigand, cell(3, 2))
      - start_fight([malkar, roster.warrior], [ogre, brigand])
      - expect worth_of_casting(malkar.spells.burst) == 0
      - spells.burst.hurl(malkar, ogre)
      - expect [malkar.physical, roster.warrior.physical, ogre.physical, brigand.physical] == [2, 3, 15, 4]
  - name: an area around the caster waits for a foe, and may spare friends
    dice: []
    steps:
      - grant spells.nova to malkar
      - place(malkar, cell(1, 2))
      - place(roster.warrior, cell(0, 2))
      - place(ogre, cell(3, 2))
      - refused: spells.nova.unleash(malkar)
        because: No foe is in range
      - place(ogre, cell(2, 2))
      - expect worth_of_casting(malkar.spells.nova) == 5
      - spells.nova.unleash(malkar)
      - expect [roster.warrior.physical, ogre.physical] == [5, 18]
  - name: a drain gives what the foe had to lose, up to the caster's full score
    dice: [1, 2, 6]
    steps:
      - grant spells.leech to malkar
      - malkar.full_physical = 9
      - start_fight([malkar], [brigand])
      - spells.leech.hurl(malkar, brigand)
      - expect malkar.physical == 2 + 4 and not brigand.standing
  - name: damage to Mental beheads nobody, and double 6 still turns on the caster
    dice: [4, 6, 5, 6, 6, 6, 1, 1]
    steps:
      - grant spells.migraine to malkar
      - start_fight([malkar], [ogre])
      - spells.migraine.hurl(malkar, ogre)
      - expect [ogre.physical, ogre.mental] == [20, 1]
      - ogre.mental = 2
      - spells.migraine.hurl(malkar, ogre)
      - spells.migraine.hurl(malkar, ogre)
      - expect [malkar.physical, ogre.mental] == [1, 2]
      - spells.migraine.hurl(malkar, ogre)
      - expect ogre.condition == "brain dead" and ogre.physical == 20
  - name: a spell that fizzles is paid for, and blood never kills its caster
    dice: [51, 50, 4, 6]
    steps:
      - grant spells.gamble to malkar
      - malkar.physical = 3
      - start_fight([malkar], [ogre])
      - spells.gamble.hurl(malkar, ogre)
      - spells.gamble.hurl(malkar, ogre)
      - expect [malkar.physical, malkar.spell_points, ogre.physical] == [1, 3, 19]
      - refused: spells.gamble.hurl(malkar, ogre)
        because: would kill
  - name: one roll and one save settle both damage and a status
    # Armor makes it an 11. A miss; a hit and a 7; a hit by 1, doubles and a 3.
    dice: [6, 6, 1, 4, 6, 3, 4, 4, 6, 2, 2, 3]
    steps:
      - grant spells.frostbite to malkar
      - start_fight([malkar], [roster.warrior])
      - spells.frostbite.hurl(malkar, roster.warrior)
      - spells.frostbite.hurl(malkar, roster.warrior)
      - expect len(roster.warrior.statuses) == 0
      - spells.frostbite.hurl(malkar, roster.warrior)
      - expect roster.warrior.physical == 3 and roster.warrior.statuses.slowed.time_left == 2 rounds
  - name: ongoing damage comes once for each round, until it is cured
    dice: [4, 5, 1, 3, 4, 5]
    steps:
      - grant spells.venom to malkar
      - grant spells.purge to malkar
      - start_fight([malkar], [ogre])
      - expect worth_of_casting(malkar.spells.venom) == 6
      - spells.venom.invoke(malkar, ogre)
      - expect worth_of_casting(malkar.spells.venom) == 0
      - wait 5 rounds
      - expect ogre.physical == 16
      - spells.venom.invoke(malkar, ogre)
      - grant statuses.afraid to ogre
      - grant statuses.shielded to ogre
      - spells.purge.invoke(malkar, ogre)
      - wait 5 rounds
      - expect ogre.physical == 16 and len(ogre.statuses) == 1
  - name: a fight ends when the turn of a round fells the last fighters
    dice: [3, 3]
    steps:
      - let battle = start_fight([malkar], [hound])
      - lay_on(malkar, enchantments.festering, spells.venom, 2)
      - lay_on(hound, enchantments.festering, spells.venom, 2)
      - battle.begun_round = true
      - take_turn(battle)
      - expect end_fight(battle) == none
  - name: a spell for all foes throws a duration for each, and a save of 7 escapes it
    dice: [3, 3, 4]
    steps:
      - grant spells.lullaby to malkar
      - start_fight([malkar, roster.bard], [ogre, roster.warrior])
      - spells.lullaby.unleash(malkar)
      - expect ogre.statuses.asleep.time_left == 3 rounds and roster.warrior.can_act and roster.bard.can_act
  - name: an enemy's charm wins its target for the enemy, until the fight ends
    dice: [4, 5]
    steps:
      - grant spells.beguile to malkar
      - start_fight([ogre], [malkar])
      - spells.beguile.invoke(malkar, ogre)
      - expect ogre.allegiance == enemy
      - end_fight()
      - expect ogre.allegiance == party
  - name: neither lowering Physical nor the end of a raise kills, and the dead stay dead
    dice: [4, 5, 6, 3]
    steps:
      - grant spells.sap to malkar
      - start_fight([malkar], [brigand])
      - spells.sap.invoke(malkar, brigand)
      - expect [brigand.physical, brigand.full_physical, malkar.physical, malkar.full_physical] == [1, 1, 5, 5]
      - hurt(malkar, 3)
      - hurt(brigand, 1)
      - wait 2 rounds
      - expect [brigand.physical, malkar.physical, malkar.full_physical] == [0, 1, 2]
  - name: with no duration it is paid for by the round, and a move stops at 0
    dice: [4, 5]
    answers: [2]
    steps:
      - grant spells.hobble to malkar
      - start_fight([malkar], [brigand])
      - spells.hobble.invoke(malkar, brigand)
      - expect [brigand.move, brigand.initiative, malkar.spell_points] == [0, -3, 3]
      - wait 2 rounds
      - expect [brigand.move, brigand.initiative] == [4, 6]
  - name: healing goes to whoever needs it most, and stops at the full score
    dice: [6]
    steps:
      - grant spells.mend to malkar
      - grant spells.hymn to malkar
      - start_fight([malkar, roster.warrior], [ogre])
      - expect worth_of_casting(malkar.spells.mend) == 0
      - hurt(roster.warrior, 4)
      - hurt(malkar, 1)
      - hurt(ogre, 9)
      - expect worth_of_casting(malkar.spells.mend) == 8
      - spells.hymn.unleash(malkar)
      - expect [malkar.physical, roster.warrior.physical, ogre.physical] == [2, 2, 11]
      - spells.mend.invoke(malkar)
      - expect roster.warrior.physical == 5
  - name: regeneration comes once for each round
    steps:
      - grant spells.renew to malkar
      - hurt(roster.warrior, 4)
      - spells.renew.invoke(malkar, roster.warrior)
      - wait 1 hour
      - expect roster.warrior.physical == 3 and len(roster.warrior.enchantments) == 0
  - name: a second raise does not add to the first, and both end with the fight
    # Physical 4 and 2 more, against 4, needs a 9. The bonus roll is 0 and 2 more.
    dice: [4, 5]
    steps:
      - grant spells.heroism to malkar
      - start_fight([malkar], [brigand])
      - expect worth_of_casting(malkar.spells.heroism) == 3
      - spells.heroism.invoke(malkar, malkar)
      - spells.heroism.invoke(malkar, malkar)
      - expect [malkar.physical, malkar.mental, malkar.physical_defense, malkar.mental_defense] == [4, 7, 6, 9]
      - expect [malkar.full_physical, malkar.full_mental] == [4, 7]
      - malkar.punch(brigand)
      - expect brigand.physical == 2
      - end_fight()
      - expect [malkar.physical, malkar.full_physical, malkar.mental, malkar.full_mental] == [2, 2, 5, 5]
  - name: a ward stops or halves what it names, through the adventure
    # The cold does 1 and 5, and the fist of 5 against 6 does 4.
    dice: [4, 5, 5, 1, 2, 4, 5]
    steps:
      - for: spell
        in: [spells.ward, spells.frostbite, spells.venom]
        do: grant spell to malkar
      - malkar.spell_points = 9
      - start_fight([malkar, roster.warrior], [ogre])
      - spells.ward.invoke(malkar, ogre)
      - spells.fire.hurl(malkar, ogre)
      - sway(malkar, ogre, statuses.afraid)
      - bestow(statuses.afraid, ogre, 1)
      - expect poison(ogre) == unharmed and ogre.physical == 20 and in_the_fight(ogre)
      - spells.frostbite.hurl(malkar, ogre)
      - roster.warrior.punch(ogre)
      - expect ogre.physical == 20 - 3 - 2
      - spells.venom.invoke(malkar, ogre)
      - end_fight()
      - expect len(ogre.enchantments) == 1
      - end adventure
      - expect ogre.immune_to == []
  - name: curing magic ends every spell on someone
    steps:
      - grant spells.unravel to malkar
      - alter(spells.sap, brigand, [mental], -1, 5)
      - grant holds.boots(strength=6) to brigand
      - grant statuses.shielded to brigand
      - brigand.parry()
      - spells.unravel.invoke(malkar, brigand)
      - expect [brigand.mental, brigand.move, brigand.physical_defense] == [2, 4, 6]
  - name: a passive raise is always on, is not gained again by resting, and saves nobody from death
    answers: [mental]
    steps:
      - grant spells.paragon to malkar
      - expect [malkar.physical, malkar.physical_defense, malkar.mental_defense] == [3, 4, 7]
      - expect [malkar.initiative, malkar.move, malkar.attack_bonus, malkar.damage_bonus] == [10, 4, 1, 1]
      - end_adventure([malkar])
      - expect [malkar.physical, malkar.full_physical, malkar.mental, malkar.full_mental] == [3, 3, 7, 7]
      - kill(malkar)
      - expect not malkar.standing
  - name: a passive may regenerate and protect
    dice: []
    steps:
      - grant spells.troll_hide to malkar
      - grant spells.dart to malkar
      - hurt(malkar, 1)
      - start turn for malkar
      - expect malkar.physical == 2 and malkar.resists == [blows]
      - expect spell_attack(roster.bard, malkar) == unharmed and not assail(malkar.spells.dart, malkar, 0)
  - name: two who are immune to blows give up
    dice: []
    steps:
      - ogre.immune_to = [blows]
      - brigand.immune_to = [blows]
      - expect combat([ogre], [brigand]) == none
  - name: a reaction answers a hit, and provokes no other
    dice: [4, 6, 3, 4, 1, 2, 4]
    steps:
      - let rival = new creature(class=classes.wizard, physical=9, mental=2)
      - grant spells.thorns to rival
      - grant spells.thorns to malkar
      - grant spells.fork to malkar
      - malkar.physical = 9
      - start_fight([malkar], [rival])
      - spells.fork.hurl(malkar, rival)
      - expect [rival.physical, rival.spell_points, malkar.physical, malkar.spell_points] == [8, 1, 9, 4]
      - attack(malkar, ogre)
      - expect malkar.spell_points == 4
      - emit provoked(how=being_hit, whom=malkar, culprit=rival)
      - expect [rival.physical, rival.spell_points] == [4, 1]
  - name: a reaction can stop an attack before it is thrown
    dice: [4, 5]
    steps:
      - grant spells.rebuke to malkar
      - start_fight([malkar], [brigand])
      - brigand.punch(malkar)
      - expect malkar.physical == 2 and not brigand.can_act
  - name: a reaction to a fight's start or an ally's fall comes once
    steps:
      - grant spells.vigil to malkar
      - grant spells.grief to malkar
      - start_fight([malkar, roster.bard], [brigand, ogre])
      - kill(brigand)
      - expect malkar.has(statuses.shielded) and malkar.attack_bonus == 0
      - hurt(roster.bard, 3)
      - kill(roster.bard)
      - expect malkar.attack_bonus == 1 and malkar.spell_points == 3
  - name: the summoned stand by the caster, and leave when their time is up
    steps:
      - grant spells.hunt to malkar
      - let battle = start_on_the_map([malkar], [ogre])
      - expect worth_of_casting(malkar.spells.hunt) == 8
      - spells.hunt.unleash(malkar)
      - let hounds = battle.fighters[2:]
      - expect (x.name for x in hounds) == ["Hound", "Hound 2"] and foes_of(ogre) == [malkar] + hounds
      - expect (hexes_between(malkar, x) for x in hounds) == [1, 1] and worth_of_casting(malkar.spells.hunt) == 0
      - wait 2 rounds
      - expect battle.fighters == [malkar, ogre] and len(every(creature)) == 2
  - name: the summoned follow their summoner into a fight, and leave with it
    steps:
      - grant spells.hunt to malkar
      - spells.hunt.unleash(malkar)
      - let battle = start_on_the_map([ogre], [malkar])
      - expect len(foes_of(ogre)) == 3 and all(has_footing(x) for x in battle.fighters)
      - end_fight()
      - expect len(every(creature)) == 2
  - name: a new fight leaves out the summoned who vanish with the last one
    steps:
      - grant spells.hunt to malkar
      - let battle = start_fight([malkar], [brigand])
      - spells.hunt.unleash(malkar)
      - kill(brigand)
      - let next = start_fight([malkar] + battle.fighters[2:], [ogre])
      - expect next.fighters == [malkar, ogre]
  - name: nobody is summoned where there is no room, and the summoned cannot summon
    options: {earshot: 1}
    steps:
      - grant spells.hunt to malkar
      - place(malkar, cell(0, 0))
      - place(ogre, cell(1, 0))
      - spells.hunt.unleash(malkar)
      - expect len(every(creature)) == 3
      - call_forth(malkar.spells.hunt, 0)
      - grant enchantments.summoned(cause=spells.hunt, summoner=ogre) to malkar
      - refused: spells.hunt.unleash(malkar)
        because: cannot summon
  - name: fangs are not dropped or doubled on double 4s, and are not for sale
    dice: [4, 4, 1]
    answers: [light_weapon, none]
    steps:
      - weapons.fangs.strike(hound, malkar)
      - expect malkar.physical == 1 and hound.weapons.fangs.in_hand
      - expect not any(x.id == "throw" for x in actions(hound, attack))
      - let pauper = new character(physical=4, mental=2, silver=10)
      - go_shopping(pauper)
      - expect not pauper.has(weapons.fangs)
  - name: what is based on an official spell does what its changed cell says
    dice: [4, 5, 4, 51, 51]
    steps:
      - for: spell
        in: [spells.glow, spells.ember, spells.doom, spells.crumble]
        do: grant spell to malkar
      - malkar.spell_points = 9
      - start_fight([malkar], [ogre, brigand])
      - spells.glow.cast(malkar)
      - expect malkar.statuses.hasted.time_left == 2 rounds and not malkar.has(statuses.shining)
      - spells.ember.hurl(malkar, ogre)
      - expect ogre.physical == 15
      - spells.doom.cast(malkar, brigand)
      - grant holds.boots(strength=1) to malkar
      - expect not spells.crumble.release(malkar, malkar.holds.boots)
      - expect brigand.standing and malkar.spell_points == 1
  - name: a bard's spells give the status in their column
    steps:
      - grant spells.hush to roster.bard
      - grant spells.march to roster.bard
      - roster.bard.spell_points = 6
      - start_fight([roster.bard, malkar], [brigand])
      - spells.hush.cast(roster.bard, 1, 1)
      - spells.march.chorus(roster.bard, 1)
      - expect (x.entry for x in malkar.statuses) == [statuses.silenced, statuses.hasted]
  - name: damage with no duration brings nothing that lasts
    steps:
      - grant spells.hobble to malkar
      - afflict(malkar.spells.hobble, brigand, 0, full)
      - expect brigand.move == 4
  - name: a copy of Light gives its status by the round with no roll, and its damage alone
    dice: [4, 6]
    steps:
      - let spell = grant spells.glare to malkar
      - spell.hurl(ogre)
      - expect ogre.physical == 19 and not ogre.has(statuses.silenced)
      - spell.enchant(ogre, 2)
      - expect ogre.has(statuses.silenced) and malkar.spell_points == 2
  - name: a copy of the song that is hostile must hit each foe
    dice: [4, 6]
    steps:
      - let singer = new creature(physical=3, mental=5, class=classes.bard)
      - let song = grant spells.dirge to singer
      - start_fight([singer, malkar], [brigand])
      - song.chorus(1)
      - expect brigand.has(statuses.silenced) and not malkar.has(statuses.silenced) and singer.spell_points == 3
