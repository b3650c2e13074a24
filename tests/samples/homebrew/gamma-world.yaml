# Plays the columns that no mutation of the book uses. Zed has 10 in every attribute, and so hits armor class 10 on a 6.
format: 1
id: gamma_homebrew
extends: gamma-world

roster:
  zed: {sheet: character, name: Zed, hit_points: 30}
  hulk: {sheet: character, hit_points: 30, mutations: [lumpy]}

catalogs:
  mutations:
    entries:
      paragon:
        raises: &figures [physical strength, dexterity, constitution, mental strength, intelligence, charisma, speed,
          attacks, healing, armor class, hit points, to hit, damage, dodging, mental resistance, poison resistance,
          radiation resistance, artifact skill, weapon dice, muscle dice, attack dice]
        raised_by: [2]
        grants: &traits [night sight, true sight, radiation sight, far sight, short sight, keen hearing, keen smell,
          keen taste, echolocation, mind sense, lie detection, direction sense, alertness, sure footing, stubborn mind,
          fast healing, artifact sense, camouflage, invisibility, glow, numbness, prey scent]
      brief_glory: {raises: *figures, raised_by: [2], grants: *traits, lasts: 2 turns}
      titan: {raises: [physical strength], factor: 2}
      frenzy: {raises: [physical strength, study speed], factor: 2, lasting: for_the_fight, recovery: 1}
      lumpy: {raises: [constitution], by_dice: 1d4, lowers: [charisma], lowered_by: [1]}
      asbestos: {immune_to: [heat, poison, paralysis], resists: [cold], weak_to: [sound, radiation]}
      lead_lining: {resists: [poison, radiation], extra_hit_points: 1}
      blank_mind: {immune_to: [psychic]}
      harden: {armor_class: 3, immune_to: [cold], resists: [poison, radiation], lasts: 1 minute}
      lash: {kind: mental, damage: 2d6, range: 20, inflicts: [stunned], lasts: 1 turn, cost: 2, chance: 50}
      evil_eye: {range: 10, save: mental attack, inflicts: [dazzled, slowed, entangled, confused], lasts_dice: 1d4}
      lullaby: {range: 10, save: no roll, inflicts: [asleep], lasts_dice: 1d6, lasts_unit: 1 minute}
      roar: {area: 10, affects: foes, inflicts: [frightened]}
      charm: {kind: mental, range: 10, inflicts: [controlled, disarmed], lasts: 1 minute}
      gorgon: {range: 10, save: no roll, inflicts: [paralyzed], lasting: for_good}
      fangs: {damage: 1d4, energy: poison, dose: 9}
      death_sting: {inflicts: [killed], save: constitution}
      glare: {range: 10, energy: radiation, dose: 3}
      rot: {ongoing: 1d6, lasts: 2 turns}
      fireball: {damage: 2d6, energy: heat, range: 30, area: 3, pushes: 5}
      fork: {damage: 1d6, range: 10, targets: 2, drains: true}
      sap_might: {kind: mental, lowers: [physical strength, hit points], by_dice: 1d4, drains: true, lasts: 1 minute}
      mend_flesh: {heals: 2d6, cures: [poisoned, dazzled]}
      rally: {kind: mental, area: 5, raises: [to hit], raised_by: [2], lasts: 3 turns}
      bubble: {barrier: 2d6, range: 5, targets: 2}
      glide: {flies: 20, lasts: 2 turns}
      call_hounds: {summons: spark_hound, how_many: 1d2, lasts: 2 turns}
      call_guard: {summons: villager}
      acid_blood: {damage: 1d6, energy: acid, reacts_to: when hit}
      thorns: {damage: 1d4, reacts_to: when touched, uses: 1 per skirmish}
      second_wind: {heals: 5, reacts_to: when badly hurt, uses: 1 per day}
      spores: {damage: 1d6, area: 5, reacts_to: when killed}
      vengeance: {raises: [damage], raised_by: [3], reacts_to: when a friend falls}
      stage_fright: {defect: true, inflicts: [stunned], lasts: 1 turn, chance: 25, reacts_to: when a fight starts}
      troll_flesh: {heals: 1, reacts_to: each turn}
      wither: {passive: true, by_touch: true, lowers: [dexterity], raised_by: [2], lasting: for_good}
      hex: {affects: foes, raises: [dexterity], raised_by: [1], lowers: [dexterity], lowered_by: [3], lasts: 1 minute}
      self_mend: {heals: 1d6, personal: true}
      stone_hide: {raises: [damage reduction], raised_by: [2]}
      brittle: {range: 5, save: no roll, lowers: [damage reduction], lowered_by: [3], lasts: 1 turn}
      jolt: {damage: 1, save: no roll, inflicts: [stunned], status_chance: 25, lasts: 1 turn}
      nip: {save: no roll, inflicts: [poisoned], status_chance: 25}
      slow_mend: {heals: 2, reacts_to: each hour}

procedures:
  figures_of:
    params: {who: character}
    steps:
      - return who.attributes + [floor(who.speed), who.strikes_per_turn, who.healing_rate, who.armor_class,
        who.hit_points + who.leeched_points, who.to_hit_bonus, who.damage_bonus, who.evasion, who.mental_resistance,
        who.poison_resistance, who.radiation_resistance, who.artifact_adjustment, who.weapon_dice, who.muscle_dice,
        who.combat_dice]
  traits_of:
    params: {who: character}
    steps:
      - return [who.sees_in_dark, who.sees_invisible, who.sees_radiation, who.sure_sight == 3000, who.bears_daylight,
        who.sight_limit == 15, who.sure_hearing == 60, who.sure_smell == 60, who.tastes_poison, who.sonar == 90,
        who.mind_sense == 30, who.hears_lies, who.never_lost, not who.can_be_surprised, who.sure_footed,
        who.mental_saves == 2, who.knows_simple_artifacts, who.camouflaged, who.invisible, who.glows, who.numb,
        who.draws_carnivores]

examples:
  - name: every score and trait can be always on
    steps:
      - grant mutations.paragon to zed
      - expect figures_of(zed) == [12, 12, 12, 12, 12, 12, 14, 3, 4, 8, 32, 2, 2, 2, 14, 14, 14, -2, 2, 2, 2]
      - expect all(traits_of(zed)) and len(actions(zed, fight)) == 1
  - name: every score and trait can be for a time, and a second use adds nothing
    steps:
      - let power = grant mutations.brief_glory to zed
      - expect zed.dexterity == 10 and not any(traits_of(zed))
      - power.activate()
      - power.activate()
      - wait 1 turn
      - expect figures_of(zed) == [12, 12, 12, 12, 12, 12, 14, 3, 4, 8, 32, 2, 2, 2, 14, 14, 14, -2, 2, 2, 2]
      - expect all(traits_of(zed))
      - wait 1 turn
      - expect figures_of(zed) == figures_of(copy(roster.zed)) and not any(traits_of(zed))
  - name: a doubled attribute passes 18, for good or for the fight
    steps:
      - mutate(zed, mutations.titan)
      - let power = grant mutations.frenzy to uruk
      - let battle = start_fight([uruk], [villager])
      - power.activate()
      - wait 1 turn
      - expect [zed.physical_strength, uruk.physical_strength, uruk.study_pace] == [20, 32, 1/2] and not uruk.ready
      - wait 1 turn
      - expect uruk.ready
      - end_fight(battle)
      - expect uruk.physical_strength == 16 and len(uruk.conditions) == 0
  - name: dice are thrown as a mutation is gained, and averaged in the roster
    dice: [4]
    steps:
      - grant mutations.lumpy to zed
      - expect [zed.constitution, zed.charisma, hulk.constitution] == [14, 9, 12]
  - name: immunity stops damage, resistance halves it and weakness doubles it
    dice: [6, 5, 4]
    steps:
      - grant mutations.asbestos to zed
      - expose(zed, 1, heat)
      - expose(zed, 1, cold)
      - expose(zed, 1, sound)
      - expect zed.wounds == 0 + 3 + 8 and poison(zed, 18) == unharmed and zed.radiation_resistance == 7
      - grant mutations.lead_lining to uruk
      - expect [uruk.poison_resistance, uruk.radiation_resistance, uruk.hit_points] == [13, 13, 40]
  - name: no mental attack reaches a mind that is immune
    dice: []
    steps:
      - grant mutations.blank_mind to zed
      - expect not mental_attack(uruk, zed)
  - name: armor and wards with a duration last that long
    dice: [6, 6]
    steps:
      - let power = grant mutations.harden to zed
      - expect zed.armor_class == 10
      - power.activate()
      - expose(zed, 1, cold)
      - expect [zed.armor_class, zed.wounds, zed.poison_resistance, zed.radiation_resistance] == [3, 0, 13, 13]
      - expect zed.immunities == [cold]
      - wait 1 minute
      - expose(zed, 1, cold)
      - expect [zed.armor_class, zed.wounds] == [10, 6]
  - name: the cost is paid whether or not the chance and the mental attack succeed
    dice: [51,  50, 9,  50, 10, 3, 4]
    steps:
      - let power = grant mutations.lash to zed
      - start_fight([zed], [villager], meters=20)
      - power.assail(villager)
      - power.assail(villager)
      - expect villager.wounds == 0 and villager.ready
      - power.assail(villager)
      - expect [zed.wounds, villager.wounds] == [6, 7] and not villager.ready
      - hurt(zed, 22)
      - refused: power.assail(villager)
        because: too few hit points
  - name: one who is stunned for a turn after moving loses the next
    answers: [hold_back, assail, Artur Pendragon]
    dice: [1, 10, 1, 1]
    steps:
      - grant mutations.lash to zed
      - melee_turn(start_fight([zed], [artur]))
      - expect not artur.ready
      - wait 1 turn
      - expect artur.ready
  - name: a mental attack that is returned hurts and stuns both
    dice: [1, 10, 10,  1, 1,  2, 2]
    steps:
      - let power = grant mutations.lash to zed
      - grant mutations.thought_imitation to uruk
      - face([zed], [uruk])
      - power.assail(uruk)
      - expect [uruk.wounds, zed.wounds] == [2, 2 + 4] and not uruk.ready and not zed.ready
  - name: a backfire turns an attack on its user, and a blessing on a foe
    dice: [1, 25, 1, 1,  25]
    steps:
      - let power = grant mutations.lash to zed
      - let cry = grant mutations.rally to zed
      - grant mutations.anti_reflection to zed
      - face([zed], [villager])
      - power.assail(villager)
      - wait 1 turn
      - cry.activate()
      - expect [zed.wounds, villager.wounds, zed.to_hit_bonus, villager.to_hit_bonus] == [4, 0, 0, 2]
  - name: several statuses share one throw of the duration
    dice: [10, 2]
    steps:
      - let power = grant mutations.evil_eye to zed
      - face([zed], [villager])
      - power.assail(villager)
      - wait 1 turn
      - expect villager.to_hit_bonus == -4 and villager.speed == 0 and villager.deluded
      - wait 1 turn
      - expect len(villager.conditions) == 0
  - name: sleep lasts its dice of minutes
    dice: [2]
    steps:
      - grant mutations.lullaby to zed
      - face([zed], [villager])
      - mutations.lullaby.assail(zed, villager)
      - wait 11 turns
      - expect not villager.able
      - wait 1 turn
      - expect villager.able
  - name: an area of foes spares friends, and needs somebody in it
    dice: [3]
    steps:
      - let power = grant mutations.roar to zed
      - start_fight([zed, artur], [villager, uruk], meters=11)
      - refused: power.activate()
        because: Nobody is near enough
      - villager.position = 10
      - power.activate()
      - expect (one.present for one in [artur, villager, uruk]) == [true, false, true]
  - name: control changes a foe's side, until its master falls
    dice: [10]
    steps:
      - let power = grant mutations.charm to zed
      - face([zed], [villager, artur])
      - power.assail(villager)
      - face([zed], [villager, artur])
      - expect villager.foes == [artur] and len(in_hand(villager)) == 0
      - die(zed)
      - expect is_free(villager)
  - name: paralysis can be for good, but not through a force field, nor for the immune
    dice: []
    steps:
      - let power = grant mutations.gorgon to zed
      - grant mutations.asbestos to uruk
      - grant conditions.force_wall(points=5, traps=false) to artur
      - face([zed], [villager, uruk, artur])
      - for: foe
        in: zed.foes
        do: power.assail(foe)
      - wait 1 week
      - expect (foe.ready for foe in zed.foes) == [false, true, true]
  - name: poison and radiation go by their matrices
    dice: [6, 2, 1, 1, 1,  6, 2, 2, 2, 2]
    steps:
      - grant mutations.fangs to zed
      - grant mutations.glare to zed
      - face([zed], [villager])
      - mutations.fangs.assail(zed, villager)
      - expect villager.wounds == 2 + 3
      - mutations.glare.assail(zed, villager)
      - expect villager.wounds == 5 + 8
  - name: constitution resists a venom of less intensity
    dice: [6, 3, 3, 3,  6, 3, 3, 4]
    steps:
      - let power = grant mutations.death_sting to zed
      - face([zed], [villager])
      - power.assail(villager)
      - expect villager.wounds == 0
      - power.assail(villager)
      - expect not villager.alive
  - name: damage over two turns comes twice
    dice: [6, 3, 4]
    steps:
      - grant mutations.rot to zed
      - face([zed], [villager])
      - mutations.rot.assail(zed, villager)
      - wait 1 minute
      - expect villager.wounds == 7 and len(villager.conditions) == 0
  - name: a blast does one throw to all near its target, and throws them back
    dice: [3, 4]
    steps:
      - let power = grant mutations.fireball to zed
      - start_fight([zed, artur], [villager, uruk], meters=30)
      - artur.position = 27
      - uruk.position = 34
      - power.assail(villager)
      - expect (one.wounds for one in [zed, artur, villager, uruk]) == [0, 7, 7, 0] and villager.position == 35
  - name: each of two targets takes its own roll, and what they lose is drained
    dice: [6, 8, 4]
    steps:
      - grant mutations.fork to zed
      - face([zed], [villager, uruk, artur])
      - mutations.fork.assail(zed, villager)
      - expect [villager.wounds, uruk.wounds, artur.wounds, zed.leeched_points] == [4, 4, 0, 8]
  - name: drained scores go to the mutant, and come back
    dice: [10, 3]
    steps:
      - grant mutations.sap_might to zed
      - face([zed], [villager])
      - mutations.sap_might.assail(zed, villager)
      - expect [villager.physical_strength, zed.physical_strength, villager.wounds, zed.leeched_points] == [7, 13, 3, 3]
      - wait 1 minute
      - expect [villager.physical_strength, zed.physical_strength, villager.wounds, zed.leeched_points]
        == [10, 10, 0, 0]
  - name: left to itself, a healer tends the friend who needs it
    dice: [2, 3]
    steps:
      - grant mutations.mend_flesh to zed
      - face([zed, artur], [villager])
      - hurt(artur, 30)
      - poison(artur, 18)
      - act(zed)
      - wait 1 minute
      - expect artur.wounds == 25 and artur.able
  - name: two healers finish their fight
    steps:
      - grant mutations.mend_flesh to zed
      - let twin = copy(zed)
      - fight([zed], [twin])
      - expect not (zed.alive and twin.alive)
  - name: help reaches the friends in its area, or as many as it has targets
    dice: [1, 2,  3, 4]
    steps:
      - grant mutations.rally to zed
      - grant mutations.bubble to zed
      - face([zed, artur, uruk], [villager])
      - uruk.position = 6
      - mutations.rally.activate(zed)
      - expect (one.to_hit_bonus for one in [zed, artur, uruk, villager]) == [2, 1 + 2, 0, 0]
      - mutations.bubble.bestow(zed, artur)
      - expect [artur.conditions.force_wall.points, zed.conditions.force_wall.points] == [3, 7]
  - name: flight has its pace and its duration
    steps:
      - grant mutations.glide to zed
      - mutations.glide.activate(zed)
      - expect zed.speed == 20 and zed.altitude == 5
      - wait 2 turns
      - expect zed.altitude == 0
  - name: the summoned fight on their summoner's side, and are gone when their time is up
    answers: [activate, hold_back,  hold_back, hold_back, hold_back, hold_back]
    dice: [2]
    steps:
      - grant mutations.call_hounds to zed
      - let battle = start_fight([zed], [villager], meters=10)
      - melee_turn(battle)
      - expect len(villager.foes) == 3 and battle.party[2].foes == [villager]
      - melee_turn(battle)
      - expect battle.party == [zed] and villager.foes == [zed] and len(every(character)) == 2
  - name: one summoned beforehand joins the fight, and leaves with it
    steps:
      - grant mutations.call_guard to zed
      - mutations.call_guard.activate(zed)
      - let guard = every(character)[-1]
      - let battle = start_fight([uruk], [zed])
      - emit turn_begins(who=zed)
      - expect battle.enemies == [zed, guard]
      - end_fight(battle)
      - expect guard not in every(character) and uruk.foes == [zed]
  - name: two with acid blood splash each other once, and only in touch
    dice: [20, 1, 4, 5]
    steps:
      - grant mutations.acid_blood to zed
      - grant mutations.acid_blood to uruk
      - face([zed], [uruk, artur])
      - zed.strike(uruk)
      - expect [uruk.wounds, zed.wounds] == [1 + 5, 4]
      - artur.position = 5
      - inflict(zed, 1, harm(dealer=artur))
      - expect artur.wounds == 0
  - name: a limited reaction is asked about, and comes back with the next fight
    answers: [false, true]
    dice: [4]
    steps:
      - let power = grant mutations.thorns to zed
      - let battle = start_fight([zed], [villager])
      - for: each
        in: 1..3
        do: make_contact(villager, zed)
      - expect villager.wounds == 4 and uses_left(power) == 0
      - end_fight(battle)
      - expect uses_left(power) == 1
  - name: half of the hit points, a death and a friend's fall each set something off
    dice: [6]
    steps:
      - grant mutations.second_wind to zed
      - grant mutations.spores to zed
      - grant mutations.vengeance to uruk
      - start_fight([zed, uruk], [villager], meters=5)
      - hurt(zed, 14)
      - expect zed.wounds == 14
      - hurt(zed, 1)
      - expect zed.wounds == 10
      - hurt(zed, 20)
      - expect [villager.wounds, uruk.wounds, uruk.damage_bonus] == [6, 6, 1 + 3]
  - name: a defect strikes its owner
    dice: [25]
    steps:
      - grant mutations.stage_fright to zed
      - start_fight([zed], [villager])
      - expect not zed.ready and villager.ready
  - name: flesh mends by the turn, or by the hour
    steps:
      - grant mutations.troll_flesh to zed
      - grant mutations.slow_mend to uruk
      - hurt(zed, 20)
      - hurt(uruk, 5)
      - emit turn_begins(who=zed)
      - expect zed.wounds == 19
      - wait 2 hours
      - expect [zed.wounds, uruk.wounds] == [0, 1]
      - wait 2 hours
      - expect uruk.wounds == 0
  - name: left to itself, a mutant stuns once and then strikes
    dice: []
    steps:
      - grant mutations.gorgon to zed
      - face([zed], [villager, uruk])
      - act(zed)
      - act(zed)
      - expect not villager.ready and not uruk.ready
      - expect max(move for move in actions(zed, fight) by move.worth).id == "strike"
  - name: a foe's score is lowered for good, or while the mutant's own is raised
    dice: [6, 6, 6]
    steps:
      - grant mutations.wither to zed
      - grant mutations.hex to zed
      - face([zed], [villager])
      - mutations.wither.assail(zed, villager)
      - mutations.wither.assail(zed, villager)
      - mutations.hex.assail(zed, villager)
      - expect [zed.dexterity, villager.dexterity] == [11, 10 - 2 - 2 - 3]
      - wait 1 week
      - expect [zed.dexterity, villager.dexterity] == [10, 6]
  - name: an attack is worth nothing against the immune
    steps:
      - let power = grant mutations.fangs to zed
      - grant mutations.asbestos to uruk
      - face([zed], [uruk, villager])
      - expect effort_worth(power, uruk) == 0 and best_victim(power) == villager
  - name: the columns say what sort of mutation it is
    steps:
      - expect is_plain_attack(mutations.heat_generation) and not is_plain_attack(mutations.sonic_attack_ability)
      - expect is_move(mutations.glide) and not is_move(mutations.thorns) and not is_move(mutations.titan)
      - expect (is_for_a_friend(one) for one in [mutations.mend_flesh, mutations.self_mend, mutations.lash])
        == [true, false, false]
      - expect always_changes(mutations.lumpy, "charisma") and not always_changes(mutations.wither, "dexterity")
      - expect always_grants(mutations.paragon, "glow") and not always_grants(mutations.brief_glory, "glow")
      - expect doubles_an_attribute(mutations.titan) and unlisted_figures(mutations.lumpy) == ["constitution"]
  - name: damage reduction comes off attacks, and below 0 adds to them
    steps:
      - grant mutations.stone_hide to zed
      - let power = grant mutations.brittle to zed
      - face([zed], [villager])
      - power.assail(villager)
      - hurt(zed, 5)
      - hurt(zed, 1)
      - inflict(zed, 4, harm(route=inside))
      - hurt(villager, 1)
      - expect [zed.wounds, villager.wounds] == [3 + 0 + 4, 4]
  - name: a chance for the status leaves the damage sure
    dice: [26, 26, 25]
    steps:
      - let power = grant mutations.jolt to zed
      - let venom = grant mutations.nip to zed
      - face([zed], [villager])
      - power.assail(villager)
      - venom.assail(villager)
      - expect villager.wounds == 1 and villager.ready
      - power.assail(villager)
      - expect villager.wounds == 2 and not villager.ready
  - name: only some columns go by a duration
    steps:
      - expect has_lasting_part(mutations.jolt) and not has_lasting_part(mutations.self_mend)
  - name: the words of a summary
    steps:
      - expect whom_in_words(mutations.fork, "foe") == "up to 2 foes within 10 meters"
      - expect span_in_words(mutations.lullaby) == "for 1d6 minutes" and dose_in_words(mutations.fangs) == "9"
      - expect own_changes(mutations.titan) == ["2 times the physical strength"]
      - expect ways_of(mutations.roar) == ["for foes"]
      - mutate(zed, mutations.roar)
