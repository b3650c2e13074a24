# Uses the columns that no spell or weapon of the game's own needs. Ysolde and Odile have +7 to hit and a DC of 15.
# An ogre has 68 hit points and armor class 11, and saves with Dexterity at -1, Constitution at +3 and Wisdom at -2.
format: 1
id: invented
extends: srd5

catalogs:
  spells:
    entries:
      leech: {level: 1, reach: 60, save: wisdom, half: true, dice: 3d6, type: necrotic, drains: half}
      frostfire:
        {level: 1, reach: 60, attack: true, dice: 1d6, type: fire, more_dice: 1d4, more_type: cold, plus_modifier: true,
         heals: 1d4}
      gamble: {level: 1, reach: 60, dice: 2d6, type: fire, chance: 75, hit_point_cost: 1d4, concentration: true}
      long_shot: {level: 1, area: cone, size: 15, dice: 2d6, type: fire, chance: 10}
      rot: {level: 1, reach: 60, save: constitution, ongoing: 1d6, ongoing_type: acid, lasts: 2 rounds}
      jolt: {level: 1, reach: 60, conditions: [stunned, deafened], all_conditions: true, lasts: 1 round}
      venom:
        {level: 1, reach: 60, attack: true, dice: 1d6, type: poison, save: constitution, full_damage: true,
         conditions: [poisoned], lasts_rounds: 1d4, saves_once: true, concentration: true}
      wither:
        {level: 1, reach: 60, lowers: [armor_class, hit_point_maximum], how_much: 2, disadvantage_on: [save],
         ends: next_turn_ends, timed_by_target: true}
      might:
        {level: 1, reach: 30, raises: [attack_rolls, damage_rolls, hit_point_maximum], how_much: 1d4,
         advantage_on: [check], concentration: true}
      ward: {level: 1, resists: [fire], immune_to: [cold], wards_off: [poisoned], lasts: 1 hour}
      balm:
        {level: 1, reach: 30, heals: 1d8, per_level: 1d8, plus_modifier: true, bolsters: 3, cures: [blinded],
         regenerates: 2, lasts: 2 rounds}
      cleanse: {level: 1, reach: 30, cures: [blinded]}
      padding: {level: 1, bolsters: 6}
      salve: {level: 1, reach: 30, heals: 1d8}
      spring: {level: 1, reach: 30, area: sphere, size: 10, heals: 1d4}
      nova: {level: 1, area: sphere, size: 10, dice: 1d6, type: fire, more_dice: 1d4, more_type: cold}
      lull: {level: 1, reach: 60, area: sphere, size: 10, only: giant, foes_only: true, conditions: [unconscious]}
      forks: {level: 1, reach: 120, targets: 2, save: dexterity, dice: 1d6, type: lightning, fills_gaps: true}
      blight:
        {level: 1, reach: 60, save: constitution, conditions: [poisoned, prone], all_conditions: true, ongoing: 2,
         ongoing_type: poison, lowers: [armor_class], how_much: 1}
      sap: {level: 1, reach: 60, save: wisdom, save_ends: true, disadvantage_on: [check], concentration: true}
      slap: {level: 1, reach: 5, attack: true, dice: 1d6, type: force, conditions: [deafened], rider_chance: 25}
      whisper: {level: 1, reach: 60, fills_gaps: true}
      murmur: {level: 1, area: cone, size: 15, save: wisdom}
      mist: {level: 1, reach: 30, area: sphere, size: 10, helpful: true, dice: 4, gives: temporary_hit_points}
      wolves: {level: 1, reach: 30, summons: wolf, summon_count: 2, concentration: true}
      knack: {level: 3, slotless: true, reach: 60, dice: 1d6, type: fire, uses: 1 per long_rest}
      hide_of_iron:
        {level: 0, passive: true, raises: [armor_class], how_much: 2, resists: [fire], immune_to: [cold],
         wards_off: [poisoned], advantage_on: [save], regenerates: 1}
      deflect: {level: 1, reacts_to: being_hit, raises: [armor_class], how_much: 3, ends: next_turn_starts}
      quench: {level: 1, reacts_to: being_hurt, resists: [fire], lasts: 1 round}
      spite: {level: 1, reacts_to: being_hurt, reach: 60, dice: 2d10, type: fire}
      thunderclap: {level: 1, reacts_to: being_hurt, area: cone, size: 15, dice: 1d6, type: thunder}
      rescue: {level: 1, reacts_to: a_friend_falling, reach: 30, heals: 1d4}
      first_strike: {level: 1, reacts_to: a_fight_starting, reach: 120, dice: 1d6, type: force}
      thorns: {level: 1, dice: 1d6, per_level: 1d6, type: piercing, dealt: to_melee_attackers}
      hot_edge: {level: 1, reach: 5, dice: 1d6, type: fire, dealt: on_weapon_hits, versus: [giant]}
      smite: {level: 1, dice: 1d8, dealt: on_the_next_hit, concentration: true}
      mark: {level: 1, reach: 60, dice: 1d4, type: necrotic, dealt: on_hits_against_the_target}
      sunlance: {level: 1, reach: 60, dice: 1d6, type: radiant, versus: [giant], versus_dice: 1d4}
      fumes:
        {level: 1, reach: 60, area: sphere, size: 5, ongoing: 1d6, per_level: 1d6, type: acid, leaves: [hobbled],
         concentration: true}
      halo:
        {level: 1, area: sphere, size: 10, lingers: true, dice: 1d6, type: radiant, regenerates: 2,
         good_for: friends_in_the_area, lasts: 1 round}
      hurry: {level: 1, reach: 30, leaves: [fleet_footed, quick_handed, surging, hard_to_hit]}
      shackle:
        {level: 1, reach: 60, all_in_range: true, vulnerable_to: [fire],
         leaves: [held_in_place, reeling, festering, tongue_tied, easy_to_hit]}
      stone_hide: {level: 1, lessens: 3, resists: [fire], bolsters: 20, lasts: 1 hour}
      tough: {level: 0, passive: true, lessens: 2}
      cushion: {level: 1, reach: 30, reacts_to: a_friend_being_hurt, lessens: 1d10, has_duration: false}
      hop: {level: 1, teleport: 15}
      hook: {level: 1, reach: 60, pull: 15}
      breath_of_life: {level: 1, reach: 5, revives: the_dead, heals: 1d8}
      staunch: {level: 0, reach: 30, revives: the_dying}
      omen: {level: 1, raises: [saving_throws], how_much: 5, advantage_on: [check], next_roll_only: true}
      jinx: {level: 1, reach: 60, disadvantage_on: [save], next_roll_only: true}
      reap: {level: 1, reach: 60, dice: 1d6, type: necrotic, kills_at: 20}
      last_stand: {level: 1, leaves: [defying_death]}
      plaster: {level: 1, reach: 30, dice: 1d8, gives: hit_points, dice_alone: true}
  attacks:
    entries:
      fang:
        {to_hit: 4, damage: 1d8, fixed_damage: 2, type: piercing, inflicts: [poisoned, prone],
         resisted_by: constitution, save_dc: 12, lasts_for: 1 minute, chance: 50, drains: full}
      maul:
        {damage: 1d6, type: bludgeoning, pushes: 10, lowers: [speed], how_much: 10, ongoing: 1d4,
         inflicts: [frightened]}
      brand:
        {damage: 1d8, type: slashing, magic_bonus: 1, raises: [armor_class], how_much: 1, resists: [fire],
         immune_to: [cold]}
      frost_breath:
        {damage: 2d6, type: cold, extra: 1d4, extra_type: necrotic, spreads: cone, extent: 15,
         resisted_by: constitution, save_dc: 12, save_halves: true, recharge: 5, drains: half, inflicts: [restrained]}

procedures:
  face:
    text: The caster has the turn, with an ogre beside them.
    params: {who: creature, spell: spells}
    steps:
      - start_fight([who], [ogre], maps.toe_to_toe)
      - grant spell to who
  free_for_all:
    text: A fight in which the casters have spells drawn at random, and the ogre has every new attack.
    steps:
      - let rival = copy(ysolde)
      - grant spells.wolves to pell
      - pell.spellcasting = wisdom
      - for: who
        in: [ysolde, odile, rival]
        do:
          - for: spell
            in: draw((s for s in catalogs.spells if not who.has(s)), 15)
            do: grant spell to who
      - for: weapon
        in: [attacks.fang, attacks.maul, attacks.brand, attacks.frost_breath]
        do: grant weapon to ogre
      - return fight([ysolde, odile, pell], [rival, ogre])

examples:
  - name: a drain gives half of the damage that a save has left
    dice: [20, 1, 17, 4, 4, 5]
    steps:
      - face(ysolde, leech)
      - ysolde.hit_points = 10
      - spells.leech.cast(ysolde, ogre, 1)
      - expect ogre.hit_points == 68 - 6 and ysolde.hit_points == 13
  - name: two types of damage meet their own defenses, and the healing of an attack is the caster's
    dice: [20, 1, 10, 10, 3, 4, 2]
    steps:
      - face(ysolde, frostfire)
      - ysolde.hit_points = 10
      - ogre.resistances = [cold]
      - spells.frostfire.cast(ysolde, ogre, 1)
      - expect ogre.hit_points == 68 - (3 + 4) - 2 and ysolde.hit_points == 12
  - name: a spell that fails has still been paid for
    dice: [20, 1, 3, 76, 4, 75, 1, 2, 11]
    steps:
      - face(ysolde, gamble)
      - spells.gamble.cast(ysolde, ogre, 1)
      - expect ogre.hit_points == 68 and ysolde.hit_points == 29 and not ysolde.has(effects.concentrating)
      - clear_turn()
      - ysolde.hit_points = 3
      - spells.gamble.cast(ysolde, ogre, 1)
      - expect ogre.hit_points == 65 and ysolde.hit_points == 1 and ysolde.slots_spent == [1, 1]
      - clear_turn()
      - refused: spells.gamble.cast(ysolde, ogre, 1)
        because: too few hit points
      - grant spells.long_shot to ysolde
      - spells.long_shot.aim(ysolde, ogre.at, 1)
      - expect ogre.hit_points == 65
  - name: two rounds of damage over time come twice, even for a foe who has acted
    dice: [1, 20, 1, 5, 1, 6, 1]
    steps:
      - face(ysolde, rot)
      - next_turn()
      - spells.rot.cast(ysolde, ogre, 1)
      - for: n
        in: 1..6
        do: next_turn()
      - expect ogre.hit_points == 68 - 11 and not ogre.has(effects.afflicted)
  - name: a save ends damage over time
    dice: [20, 1, 1, 5, 12]
    steps:
      - face(ysolde, rot)
      - spells.rot.cast(ysolde, ogre, 1)
      - next_turn()
      - expect ogre.hit_points == 63 and not ogre.has(effects.afflicted)
  - name: one round lasts until the caster's next turn, even for the last in the order
    dice: [1, 20]
    steps:
      - face(ysolde, jolt)
      - next_turn()
      - spells.jolt.cast(ysolde, ogre, 1)
      - next_turn()
      - expect ogre.has(conditions.stunned) and ogre.has(conditions.deafened)
      - next_turn()
      - expect len(ogre.conditions) == 0
  - name: a save may be only against the condition, whose length the dice decide
    dice: [20, 1, 10, 10, 20, 4, 10, 10, 1, 4, 3]
    steps:
      - face(ysolde, venom)
      - spells.venom.cast(ysolde, ogre, 1)
      - expect ogre.hit_points == 64 and not ogre.has(conditions.poisoned)
      - clear_turn()
      - spells.venom.cast(ysolde, ogre, 1)
      - expect ogre.conditions.poisoned.time_left == 3 rounds and ogre.conditions.poisoned.save == none
  - name: lowering does not add up, and ends with the target's turn
    dice: [20, 1, 20, 1]
    steps:
      - face(ysolde, wither)
      - spells.wither.cast(ysolde, ogre, 1)
      - clear_turn()
      - expect spell_worth(ysolde, wither) == 0
      - spells.wither.cast(ysolde, ogre, 1)
      - expect ogre.armor_class == 9 and ogre.hit_point_maximum == 66 and not saving_throw(ogre, strength, 10)
      - next_turn()
      - expect ogre.armor_class == 9
      - next_turn()
      - expect ogre.armor_class == 11 and len(ogre.effects) == 0
  - name: a spell kills what it leaves at its threshold, and not above
    dice: [20, 1, 4, 1]
    steps:
      - face(ysolde, reap)
      - ogre.hit_points = 25
      - spells.reap.cast(ysolde, ogre, 1)
      - expect ogre.hit_points == 21
      - clear_turn()
      - spells.reap.cast(ysolde, ogre, 1)
      - expect ogre.life == dead
  - name: a ward against death leaves 1 hit point, once
    steps:
      - grant spells.last_stand to ysolde
      - spells.last_stand.cast(ysolde)
      - deal_damage(ysolde, 40, fire)
      - expect ysolde.hit_points == 1
      - deal_damage(ysolde, 1, fire)
      - expect ysolde.life == dying
  - name: a raise is for friends, is thrown once, and ends with concentration
    dice: [3, 1, 2, 15]
    steps:
      - grant spells.might to odile
      - spells.might.cast(odile, brannoc, 1)
      - expect brannoc.hit_points == 47 and strike(brannoc, ogre, greatsword) == 0
      - expect d20_test(brannoc, check, none, 0).total == 15
      - revoke effects.concentrating from odile
      - expect brannoc.hit_points == 44 and len(brannoc.effects) == 0
  - name: raised attack and damage rolls count
    dice: [3, 2, 1, 1]
    steps:
      - grant spells.might to odile
      - spells.might.cast(odile, brannoc, 1)
      - expect strike(brannoc, ogre, greatsword) == 2 + 4 + 3
  - name: a ward resists, stops and keeps away
    steps:
      - grant spells.ward to ysolde
      - impose(poisoned, ysolde)
      - spells.ward.cast(ysolde, ysolde, 1)
      - expect deal_damage(ysolde, 9, fire) == 4 and deal_damage(ysolde, 9, cold) == 0
      - expect impose(poisoned, ysolde) == none and not ysolde.has(conditions.poisoned)
      - wait 1 hour
      - expect deal_damage(ysolde, 9, fire) == 9
  - name: one spell heals, bolsters, cures and goes on healing
    dice: [20, 1, 2, 3]
    steps:
      - face(ysolde, balm)
      - ysolde.hit_points = 1
      - impose(blinded, ysolde)
      - expect (spell_worth(ysolde, s) for s in [spells.cleanse, spells.padding, spells.salve]) == [10, 6, 9/2]
      - spells.balm.cast(ysolde, ysolde, 2)
      - expect ysolde.hit_points == 10 and ysolde.temporary_hit_points == 3 and len(ysolde.conditions) == 0
      - for: n
        in: 1..6
        do: next_turn()
      - expect ysolde.hit_points == 14
  - name: an area heals only friends, and a blast spares its center
    dice: [20, 1, 3, 5, 2]
    steps:
      - face(ysolde, spring)
      - grant spells.nova to ysolde
      - ysolde.hit_points = 1
      - ogre.hit_points = 20
      - expect spell_worth(ysolde, spring) == 5/2 and spell_worth(ysolde, nova) == 6
      - spells.spring.aim(ysolde, ysolde.at, 1)
      - clear_turn()
      - spells.nova.aim(ysolde, ysolde.at, 1)
      - expect ysolde.hit_points == 4 and ogre.hit_points == 13
  - name: an area may be for one type of creature, and is not cast on those who are under it
    dice: [20, 1, 1]
    steps:
      - start_fight([ysolde], [ogre, wolf])
      - ysolde.at = cell(12, 3)
      - grant spells.lull to ysolde
      - expect spell_worth(ysolde, lull) == 5
      - spells.lull.aim(ysolde, ogre.at, 1)
      - expect ogre.incapacitated and not wolf.incapacitated and spell_worth(ysolde, lull) == 0
  - name: one save a turn ends all that a spell left, but whoever fell must still stand up
    dice: [20, 1, 1, 11, 12]
    steps:
      - face(ysolde, blight)
      - spells.blight.cast(ysolde, ogre, 1)
      - next_turn()
      - next_turn()
      - expect ogre.hit_points == 66 and ogre.armor_class == 10 and ogre.has(conditions.poisoned)
      - next_turn()
      - next_turn()
      - expect ogre.hit_points == 64 and ogre.armor_class == 11 and len(ogre.effects) == 0
      - expect not ogre.has(conditions.poisoned) and ogre.conditions.prone.time_left == none
  - name: a save may end a mere hindrance, and the concentration with it
    dice: [20, 1, 1, 17]
    steps:
      - face(ysolde, sap)
      - spells.sap.cast(ysolde, ogre, 1)
      - next_turn()
      - expect ogre.has(effects.hampered)
      - next_turn()
      - expect len(ogre.effects) == 0 and not ysolde.has(effects.concentrating)
  - name: a touch is a melee attack, with one d20, and its rider may be a matter of chance
    dice: [20, 1, 10, 3, 26, 10, 4, 25]
    steps:
      - face(ysolde, slap)
      - spells.slap.cast(ysolde, ogre, 1)
      - expect ogre.hit_points == 65 and not ogre.has(conditions.deafened)
      - clear_turn()
      - spells.slap.cast(ysolde, ogre, 1)
      - expect ogre.hit_points == 61 and ogre.has(conditions.deafened)
  - name: a spell that is only described is worth nothing, and a plain row's area spares nobody
    dice: [20, 1]
    steps:
      - face(ysolde, mist)
      - expect spell_worth(ysolde, whisper) == 0 and spell_worth(ysolde, murmur) == 0
      - spells.mist.aim(ysolde, ogre.at, 1)
      - expect ogre.temporary_hit_points == 4
  - name: a spell with a save takes different targets
    dice: [20, 1, 1, 1, 2, 1, 3]
    steps:
      - start_fight([ysolde], [ogre, wolf])
      - ogre.at = cell(2, 2)
      - wolf.at = cell(1, 3)
      - grant spells.forks to ysolde
      - spells.forks.cast(ysolde, ogre, 1)
      - expect ogre.hit_points == 66 and wolf.hit_points == 8
  - name: the summoned act next on the caster's side, and leave with concentration or the fight
    dice: [20, 1]
    steps:
      - start_fight([ysolde], [ogre])
      - grant spells.wolves to ysolde
      - spells.wolves.cast(ysolde, ysolde, 1)
      - expect (x.name for x in world.order) == ["Ysolde", "Wolf 1", "Wolf 2", "Ogre"]
      - expect len(ysolde.friends) == 2 and all(feet(ysolde, x) == 5 for x in ysolde.friends)
      - expect spell_worth(ysolde, wolves) == 0
      - clear_turn()
      - spells.wolves.cast(ysolde, ysolde, 1)
      - expect (x.name for x in ysolde.friends) == ["Wolf 3", "Wolf 4"]
      - end_fight()
      - expect world.order == [ysolde, ogre] and every(monster) == [ogre]
  - name: a summons with a range appears around the square that its caster picks
    dice: [20, 1]
    answers: ["(5, 2)"]
    steps:
      - start_fight([ysolde], [ogre])
      - ysolde.at = cell(1, 2)
      - grant spells.wolves to ysolde
      - spells.wolves.cast(ysolde, ysolde, 1)
      - expect (distance(x.at, cell(5, 2)) for x in ysolde.friends) == [0, 1]
  - name: a summons needs room, and outside a fight runs out with the clock
    steps:
      - face(ysolde, wolves)
      - world.acting = ysolde
      - refused: spells.wolves.cast(ysolde, ysolde, 1)
        because: no room
      - end_fight()
      - grant spells.wolves to odile
      - spells.wolves.cast(odile, odile, 1)
      - expect len(every(monster)) == 3
      - wait 1 minute
      - expect every(monster) == [ogre]
  - name: a spell may need no slot
    dice: [20, 1, 4]
    steps:
      - face(brannoc, knack)
      - spells.knack.cast(brannoc, ogre)
      - clear_turn()
      - expect ogre.hit_points == 64 and not can_use(spells.knack.cast, brannoc)
  - name: a passive spell is never cast
    dice: [20, 1, 1, 20]
    steps:
      - face(brannoc, hide_of_iron)
      - expect is_always_on(hide_of_iron) and all(deed.id != "cast" for deed in actions(brannoc, turn))
      - expect brannoc.armor_class == 18 and deal_damage(brannoc, 9, fire) + deal_damage(brannoc, 9, cold) == 4
      - expect impose(poisoned, brannoc) == none and saving_throw(brannoc, wisdom, 20)
      - next_turn()
      - next_turn()
      - expect brannoc.hit_points == 41
  - name: a reaction that raises armor class turns the hit aside
    dice: [1, 20, 12]
    steps:
      - face(odile, deflect)
      - expect strike(ogre, odile, ogre_greatclub) == 0 and odile.armor_class == 19 and not odile.can_react
      - next_turn()
      - expect odile.armor_class == 16 and spell_worth(odile, deflect) == 0
  - name: a reaction that resists comes before the damage, and only for its own type
    dice: [1, 20]
    steps:
      - face(odile, quench)
      - expect deal_damage(odile, 9, cold) == 9 and odile.can_react
      - expect deal_damage(odile, 9, fire) == 4 and odile.slots_spent == [1]
  - name: a reaction hurts whoever is to blame, by itself or with an area
    dice: [1, 20, 15, 1, 1, 3, 4, 5]
    steps:
      - face(odile, spite)
      - strike(ogre, odile, ogre_greatclub)
      - expect ogre.hit_points == 61
      - odile.reacted = false
      - clear_turn()
      - revoke spells.spite from odile
      - grant spells.thunderclap to odile
      - deal_damage(odile, 1, fire)
      - expect ogre.hit_points == 56
  - name: a reaction raises a friend who falls
    dice: [3]
    steps:
      - grant spells.rescue to ysolde
      - deal_damage(brannoc, 4, fire)
      - expect ysolde.slots_spent == []
      - deal_damage(brannoc, 40, fire)
      - expect brannoc.hit_points == 3 and brannoc.life == alive
  - name: a spell opens the fight
    dice: [1, 20, 4]
    steps:
      - grant spells.first_strike to ysolde
      - start_fight([ysolde], [ogre], maps.toe_to_toe)
      - expect ogre.hit_points == 64 and world.acting == ogre
  - name: thorns hurt whoever hits in melee, by the slot that they were cast with
    dice: [20, 1, 15, 1, 1, 3, 4, 2]
    steps:
      - face(odile, thorns)
      - spells.thorns.cast(odile, odile, 2)
      - expect strike(ogre, odile, ogre_greatclub) == 6 and ogre.hit_points == 68 - 7
      - expect strike(ogre, odile, ogre_greatclub) == 0 and ogre.hit_points == 68 - 7
  - name: dice wait for every weapon hit, and are doubled against a giant
    dice: [20, 1, 15, 1, 3, 15, 1, 4]
    steps:
      - face(odile, hot_edge)
      - spells.hot_edge.cast(odile, odile, 1)
      - expect strike(odile, ogre, mace) == 3 + 6 and strike(odile, ogre, mace) == 3 + 8
  - name: dice wait for the next hit only, and a critical hit doubles them
    dice: [20, 1, 20, 1, 1, 5, 6, 15, 1]
    steps:
      - face(odile, smite)
      - spells.smite.cast(odile, odile, 1)
      - expect strike(odile, ogre, mace) == 4 + 11 and not odile.has(effects.concentrating)
      - expect strike(odile, ogre, mace) == 3
  - name: a mark adds to its caster's hits, and nobody else's
    dice: [20, 1, 15, 1, 4, 15, 1]
    steps:
      - face(odile, mark)
      - spells.mark.cast(odile, ogre, 1)
      - expect ogre.hit_points == 68 and strike(odile, ogre, mace) == 3 + 4
      - expect strike(copy(odile), ogre, mace) == 3
  - name: extra dice against one type of creature
    dice: [20, 1, 2, 3]
    steps:
      - face(odile, sunlance)
      - spells.sunlance.cast(odile, ogre, 1)
      - expect ogre.hit_points == 68 - 5
  - name: an area that lingers works on whoever starts a turn in it, and stays behind
    dice: [20, 1, 2, 3]
    steps:
      - start_fight([ysolde], [ogre])
      - ogre.at = cell(4, 2)
      - grant spells.fumes to ysolde
      - spells.fumes.aim(ysolde, ogre.at, 2)
      - expect ogre.hit_points == 68 and spell_worth(ysolde, fumes) == 0
      - next_turn()
      - expect ogre.hit_points == 68 - 5 and ogre.speed == 20
      - ogre.at = cell(8, 2)
      - next_turn()
      - next_turn()
      - expect ogre.hit_points == 68 - 5 and ogre.speed == 40
      - end_fight()
      - expect not ysolde.has(effects.keeping_an_area)
  - name: an aura moves with its caster, hurts foes and heals friends, for one round
    dice: [20, 10, 1, 4]
    steps:
      - start_fight([ysolde, odile], [ogre])
      - grant spells.halo to ysolde
      - spells.halo.aim(ysolde, ysolde.at, 1)
      - ysolde.at = cell(12, 3)
      - odile.at = cell(11, 3)
      - odile.hit_points = 1
      - for: n
        in: 1..5
        do: next_turn()
      - expect odile.hit_points == 3 and ogre.hit_points == 64
  - name: haste gives speed, an attack and a second action, but no third
    dice: [20, 1, 20, 2]
    steps:
      - face(odile, hurry)
      - spells.hurry.cast(odile, odile, 1)
      - expect odile.speed == 60 and odile.attacks_per_action == 2 and can_pay(odile, an_action)
      - pay(odile, an_action)
      - expect not can_pay(odile, an_action) and roll_to_hit(ogre, odile, 0).edge == disadvantage
  - name: what a spell leaves may stop moving, reacting, healing and casting, for every foe in range
    dice: [20, 2, 1, 5, 5]
    steps:
      - start_fight([odile], [ysolde, ogre])
      - ysolde.at = cell(2, 2)
      - ogre.at = cell(3, 3)
      - grant spells.shackle to odile
      - spells.shackle.cast(odile, ogre, 1)
      - expect ogre.speed == 0 and not ogre.can_react and slots_for(ysolde, fire_bolt) == []
      - expect deal_damage(ogre, 4, fire) == 8 and roll_to_hit(odile, ogre, 0).edge == advantage
      - heal(ogre, 5)
      - expect ogre.hit_points == 60
  - name: damage is lessened before it is resisted, and temporary hit points run out unless replaced
    steps:
      - grant spells.stone_hide to ysolde
      - spells.stone_hide.cast(ysolde, ysolde, 1)
      - deal_damage(ysolde, 13, fire)
      - expect ysolde.temporary_hit_points == 20 - 5
      - wait 1 hour
      - expect ysolde.temporary_hit_points == 0
      - spells.stone_hide.cast(ysolde, ysolde, 1)
      - gain_temporary_hit_points(ysolde, 25)
      - wait 1 hour
      - expect ysolde.temporary_hit_points == 25
      - grant spells.tough to brannoc
      - expect deal_damage(brannoc, 5, fire) == 3 and deal_damage(brannoc, 1, fire) == 0
  - name: a reaction lessens the blow that a friend is taking, and no other
    dice: [4]
    steps:
      - grant spells.cushion to odile
      - expect deal_damage(odile, 5, fire) == 5 and deal_damage(brannoc, 9, fire) == 5
      - expect len(brannoc.effects) == 0 and odile.slots_spent == [1]
  - name: a teleport goes to the square chosen, and a pull stops beside the caster
    dice: [20, 1]
    answers: ["(3, 3)"]
    steps:
      - grant spells.hop to ysolde
      - spells.hop.cast(ysolde, ysolde, 1)
      - start_fight([ysolde], [ogre])
      - grant spells.hook to ysolde
      - spells.hop.cast(ysolde, ysolde, 1)
      - expect ysolde.at == cell(3, 3) and spell_worth(ysolde, hop) == 0
      - clear_turn()
      - ogre.at = cell(0, 3)
      - spells.hook.cast(ysolde, ogre, 1)
      - expect ogre.at == cell(2, 3)
  - name: the dead are revived and the dying made stable, and neither spell is for the living
    dice: [5, 2]
    steps:
      - grant spells.breath_of_life to ysolde
      - grant spells.staunch to ysolde
      - expect spell_targets(ysolde, breath_of_life) == [] and spell_targets(ysolde, staunch) == []
      - deal_damage(brannoc, 100, fire)
      - expect spell_worth(ysolde, breath_of_life) == 50
      - spells.breath_of_life.cast(ysolde, brannoc, 1)
      - expect brannoc.hit_points == 5 and brannoc.life == alive and not brannoc.incapacitated
      - deal_damage(brannoc, 5, fire)
      - spells.staunch.cast(ysolde, brannoc)
      - expect brannoc.life == stable
  - name: what counts for the next roll is used up by it
    dice: [20, 1, 10, 10, 1, 2, 1, 2]
    steps:
      - face(ysolde, omen)
      - spells.omen.cast(ysolde, ysolde, 1)
      - expect d20_test(ysolde, save, none, 0).total == 15 and d20_test(ysolde, save, none, 0).total == 10
      - expect d20_test(ysolde, check, none, 0).total == 2 and len(ysolde.effects) == 0
      - clear_turn()
      - grant spells.jinx to ysolde
      - spells.jinx.cast(ysolde, ogre, 1)
      - expect d20_test(ogre, save, none, 0).total == 1 and len(ogre.effects) == 0
  - name: healing may be the dice alone
    dice: [5]
    steps:
      - grant spells.plaster to ysolde
      - brannoc.hit_points = 1
      - spells.plaster.cast(ysolde, brannoc, 1)
      - expect brannoc.hit_points == 6

  - name: a printed attack adds no modifier, doubles only its dice, and poisons by chance
    dice: [11, 20, 1, 2, 51, 12, 1, 50, 1]
    steps:
      - grant attacks.fang to ogre
      - ogre.hit_points = 1
      - expect strike(ogre, brannoc, fang) == 0
      - expect strike(ogre, brannoc, fang) == 5 and len(brannoc.conditions) == 0
      - expect strike(ogre, brannoc, fang) == 3 and ogre.hit_points == 9
      - expect brannoc.has(conditions.prone) and brannoc.conditions.poisoned.time_left == 1 minute
  - name: a hit pushes, slows, frightens and burns through the target's next turn
    dice: [20, 1, 10, 1, 3]
    steps:
      - start_fight([brannoc], [ogre])
      - ogre.at = cell(2, 2)
      - grant attacks.maul to brannoc
      - attacks.maul.attack(brannoc, ogre)
      - next_turn()
      - expect ogre.at == cell(4, 2) and ogre.speed == 30 and ogre.hit_points == 68 - 5 - 3
      - expect ogre.conditions.frightened.cause == brannoc
      - next_turn()
      - expect len(ogre.effects) + len(ogre.conditions) == 0
  - name: a magic weapon adds to its blows, and guards its holder
    dice: [3, 2]
    steps:
      - grant attacks.brand to brannoc
      - expect strike(brannoc, ogre, brand) == 2 + 4 + 1 and brannoc.armor_class == 17
      - expect deal_damage(brannoc, 9, fire) + deal_damage(brannoc, 9, cold) == 4
  - name: a breath is halved by a save, and recharges on a 5
    dice: [1, 20, 3, 4, 2, 7, 4, 5, 1, 1, 1, 6]
    steps:
      - start_fight([brannoc], [ogre], maps.toe_to_toe)
      - grant attacks.frost_breath to ogre
      - ogre.hit_points = 1
      - attacks.frost_breath.unleash(ogre)
      - expect brannoc.hit_points == 40 and ogre.hit_points == 3 and len(brannoc.conditions) == 0
      - next_turn()
      - next_turn()
      - refused: attacks.frost_breath.unleash(ogre)
        because: has not recharged
      - next_turn()
      - next_turn()
      - attacks.frost_breath.unleash(ogre)
      - expect brannoc.hit_points == 37 and brannoc.has(conditions.restrained)
  - name: a monster's printed save and initiative take the place of its own
    steps:
      - let it = new monster(wisdom_save=7, initiative_bonus=0, dexterity=18)
      - expect save_bonus(it, wisdom) == 7 and save_bonus(it, dexterity) == 4 and it.initiative == 0
  - name: the words in which columns are said back
    steps:
      - expect aimed_in_words(lull) == "on every giant foe in a 10-foot sphere within 60 feet"
      - expect is_lasting(wither) and span_in_words(wither) == "until the target's next turn ends"
      - expect good_in_words(ward) == ["resists fire damage", "is immune to cold damage", "cannot be poisoned"]
      - expect [sufferer_in_words(thorns), sufferer_in_words(wither)] == ["caster", "target"]
      - expect delivery_in_words(thorns) == "Whoever hits the caster in melee takes 1d6 piercing damage."
      - expect good_in_words(hop) == ["teleports up to 15 feet"] and effect_in_words(hobbled) == "has its speed halved"
      - expect aimed_in_words(staunch) == "on 1 dying friend within 30 feet"
      - expect grows_with_slots(fumes) and not grows_with_slots(hop) and shifts_a_test(omen) and feeds_its_caster(leech)
      - expect not is_over_at_once(fumes) and "lingers" in advice_on_lasting(nova)
      - expect marks_in_words(fang) == ["is poisoned and prone"] and in_words(["a", "b", "c"], "or") == "a, b or c"
