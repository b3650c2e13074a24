# How referees write their lists of mutations, creatures, weapons and armor.
wording:
  words:
    turn: [round, rd, rnd, melee turn, melee round, action turn, combat round, combat turn]
    minute: [min]
    hour: [hr, h]
    week: [wk]
    skirmish: [fight, encounter, combat, battle]
    unlimited: [at will, any, no limit, each turn, every turn, every round]

    physical_strength: [ps, str, strength]
    mental_strength: [ms, will, willpower, wis, wisdom]
    dexterity: [dx, dex, agility]
    constitution: [cn, con]
    intelligence: [in, int, iq]
    charisma: [ch, cha, chr]
    speed: [move, movement, movement rate, mv]
    armor class: [ac, armour class, defense, defence]
    hit points: [hp, max hp, temporary hit points, temp hp]
    to hit: [hit, attack, attack roll, accuracy, aim, to hit roll, melee to hit]
    damage reduction: [dr, soak]
    dodging: [dodge, evade, evasion]
    mental resistance: [mental defense, mental defence]
    artifact skill: [artifact roll, artifact, artifact use]

    impact: [kinetic, blunt, bludgeoning, crushing, piercing, slashing, cutting, force, concussion, melee, weapon]
    heat: [fire, flame, thermal, plasma, microwave]
    cold: [frost, ice, freezing, cryo]
    light: [laser, radiant]
    paralysis: [stun ray]
    radiation: [rad, radioactive, gamma]
    sound: [sonic, thunder]
    electricity: [electric, electrical, lightning, shock]
    psychic: [psionic, psi, mental attack, mind]
    acid: [corrosive, caustic]
    poison: [venom, toxin, toxic]

    stunned: [stun, dazed, daze, helpless, incapacitated, unable to act, seizure]
    paralyzed: [paralysed, paralyze, paralyse, paralysis, frozen, petrified]
    asleep: [sleep, sleeping, unconscious, unconsciousness, knocked out, knockout, faint]
    dazzled: [dazzle, blind, blinded, blindness]
    slowed: [slow]
    entangled: [entangle, held, hold, webbed, stuck, immobilized, immobilised, rooted, restrained, grappled, snared]
    frightened: [fear, afraid, flee, fleeing, panic, panicked, terrified, terror, feared, scared]
    confused: [confuse, confusion, hallucinating, hallucination]
    controlled: [control, charm, charmed, dominated, mind control, enthralled]
    disarmed: [disarm]
    killed: [kill, death, dead, die, instant death]

    night sight: [darkvision, dark vision, night vision, infravision, see in the dark, sees in the dark, see in dark,
      see in darkness, sees in darkness]
    true sight: [see invisible, sees invisible, see the invisible]
    radiation sight: [see radiation, sees radiation, detect radiation, sense radiation, radiation sense]
    far sight: [telescopic vision, keen sight, keen vision]
    keen taste: [detect poison, taste poison]
    echolocation: [sonar, radar, blindsight, tremorsense]
    lie detection: [detect lie]
    direction sense: [never lost]
    alertness: [never surprised, cannot be surprised, can't be surprised, no surprise, danger sense]
    sure footing: [balance, climb, climbing, wall climbing, wall crawling, climb walls, climbs walls]
    camouflage: [camouflaged, hidden]
    invisibility: [invisible]
    glow: [glowing]

    pure_strain_human: [psh, human, pure strain]
    humanoid: [mutant, mutant human, mutated human]
    mutated_animal: [animal, mutant animal, beast]
    force_field_generation: [force field]
    sonic_attack_ability: [sonic attack]
    death_field_generation: [death field]
    quills_spines: [quills, spines]
    radar_sonar: [radar, sonar]
    chameleon_powers: [chameleon]
    long_sword: [sword]
    sling_with_stones: [sling]
    cured_hide: [leather, leather armor, hide, hide armor]

  units:
    length: {m: 1, meter: 1, metre: 1, km: 1000, kilometer: 1000, kilometre: 1000}
    mass: {kg: 1, kilo: 1, kilogram: 1, ton: 1000, tonne: 1000}

  lists:
    mutations:
      called: [mutation, power, ability, defect]
      notes: [appearance, flavor, flavour, rarity, author, page, tags, comment, comments, role]
      columns:
        kind:
          headings: [type, category, mutation type, physical/mental, class, chart]
          patterns:
            p | phys | physical mutation | body | plant: physical
            m | ment | mental mutation | psionic | psychic: mental
            d | <kind> (d) | <flawed> | <kind> <flawed> | <flawed> <kind> | <flawed> (<kind>): {fills: {defect: yes}}
            passive | <kind> passive | <kind> (passive) | <kind>/passive | passive <kind>: {fills: {passive: yes}}
            <kind> ... | ... <kind>:
            ...:
        flawed: {patterns: {defect | drawback | flaw | (<flawed>) | /<flawed> | <flawed>/: }}
        number:
          patterns:
            copy of <based_on>: none
        defect:
          headings: [is defect, flaw]
          patterns: {d | defect: yes}
        outward: {headings: [visible, obvious]}
        uses:
          headings: [use, frequency, usage, limit, how often, recharge, cooldown]
          patterns:
            passive | constant | always | always on | always active | permanent | continuous | innate | automatic:
              fills: {passive: yes}
            every other turn | every other round | every second turn | every second round: 1 per 2 turns
            every third turn | every third round: 1 per 3 turns
            every fourth turn | every fourth round: 1 per 4 turns
            every <interval> | once every <interval> | once in <interval> | 1 every <interval>: 1 per <interval>
            <interval>: 1 per <interval>
            once daily: 1 per day
            twice daily: 2 per day
            <times> times daily | <times> x daily | <times> daily: <times> per day
        interval: {type: duration}
        uses_a_day:
          headings: [uses per day, uses/day, per day, times per day, daily uses]
          patterns:
            <times>: {fills: {uses: <times> per day}}
            <uses>:
        times: {type: int}

        damage:
          headings: [dmg, damage dice, dice]
          patterns:
            <damage> <energy> | <damage> (<energy>) | <damage> <energy> damage | <damage> damage | <damage> hp:
            <damage> points | <damage> hit points | <damage> each | <damage> points of damage:
            <damage> points of <energy> damage:
            <ongoing> per turn | <ongoing>/turn | <ongoing> per round | <ongoing>/round | <ongoing> each turn:
            <ongoing> <energy> per turn | <ongoing> <energy>/turn | <ongoing> <energy> per round:
            <ongoing> per turn for <lasts> | <ongoing>/turn for <lasts> | <ongoing> per round for <lasts>:
            <damage> drain | <damage> drained | drain <damage> | drains <damage>: {fills: {drains: yes}}
            <damage> + <inflicts> | <damage> plus <inflicts> | <damage> and <inflicts>:
            <energy> intensity <dose> | intensity <dose> <energy> | intensity <dose>:
            special | varies | see text | <damage> per level:
              unplayed: Damage is dice or a number. The referee plays any other.
        energy:
          headings: [damage type, form, element, energy type, dmg type]
          patterns:
            physical: impact
            mental: psychic
          unplayed: "Its damage is of no special form. The forms are impact, heat, cold, light, paralysis, radiation,
            sound, electricity, psychic, acid and poison."
        drains:
          headings: [drain, leech, life drain, lifesteal]
          patterns:
            hp | hit points | life | all | full: yes
            <damage>: yes
        ongoing:
          headings: [ongoing damage, damage over time, dot, damage per turn, damage per round, per turn]
          patterns:
            <ongoing> per turn | <ongoing>/turn | <ongoing> per round | <ongoing>/round | <ongoing> each turn:
            <ongoing> for <lasts> | <ongoing> <energy>:
        dose:
          headings: [intensity, intensity level]
          patterns:
            intensity <dose> | i <dose> | <energy> <dose> | <dose> <energy> | <dose> (<energy>):
        poison_level:
          headings: [poison, poison intensity, venom]
          patterns:
            <dose>: {fills: {inflicts: poisoned}}
            yes: {fills: {inflicts: poisoned}}
        radiation_level:
          headings: [radiation, radiation intensity, rads]
          patterns:
            <dose>: {fills: {inflicts: irradiated}}
            yes: {fills: {inflicts: irradiated}}
        inflicts:
          headings: [status, condition, status effect, causes]
          patterns:
            poison | venom: poisoned
            radiation: irradiated
            poison <dose> | poison (<dose>) | poisoned (<dose>) | intensity <dose> poison: poisoned
            radiation <dose> | radiation (<dose>) | intensity <dose> radiation: irradiated
            burning <ongoing> | bleeding <ongoing> | burning (<ongoing>) | bleeding (<ongoing>):
            <status_chance>% <inflicts> | <inflicts> <status_chance>% | <inflicts> (<status_chance>%) | <status_odds>:
            <inflicts> for <lasts> | <inflicts> <lasts> | <inflicts> (<lasts>):
            knockback <pushes> | knocked back <pushes> | pushed <pushes> | push <pushes>:
            haste | hasted: {fills: {raises: "speed, attacks", factor: 2}}
            <grants>:
            burning | on fire | bleeding | ablaze: {unplayed: "Give its dice under Ongoing, and a duration."}
            weakened | weak | sickened | sick | nauseated | nausea | diseased | fatigued | exhausted:
              unplayed: Say which score suffers, under Lowers.
            prone | knocked down | knockdown: {unplayed: 'Nobody is prone in these rules. Try "stunned" for 1 turn.'}
          unplayed: "A victim can be stunned, paralyzed, asleep, dazzled, slowed, entangled, frightened, confused,
            controlled, disarmed, poisoned, irradiated or killed. All last equally long. The referee plays any other."
        status_chance: {patterns: {<status_chance>%: }}
        cures:
          headings: [cure, removes]
          patterns:
            poison | venom: poisoned
            radiation | radiation sickness: irradiated
          unplayed: Only a status that a mutation can inflict is cured. The referee plays any other cure.
        pushes: {headings: [push, knockback], unit: length}

        raises:
          headings: [raise, boosts, boost, buff, bonus to, improves, increases, stat, attribute, score]
          patterns:
            ac - <times> | - <times> ac | - <times> to ac: &which_way
              unplayed: That could be better or worse. Write "2 AC" under Raises if it is better, or under Lowers.
            "- <lowered_by> <lowers> | - <lowered_by> to <lowers> | <lowers> - <lowered_by>":
            <raises> <raised_by> | <raised_by> <raises> | <raised_by> to <raises> | <raises> by <raised_by>:
            double <raises> | <raises> doubled | doubles <raises>: {fills: {factor: 2}}
            initiative | reflexes: {unplayed: Dexterity says who acts first. Raise that.}
          unplayed: &figures "The scores are the six attributes, speed, attacks, healing, armor class, hit points,
            to hit, damage, damage reduction, dodging, mental, poison or radiation resistance, and artifact skill."
        lowers:
          headings: [lower, reduces, debuff, penalty to, weakens, decreases, penalty]
          patterns:
            ac + <times> | + <times> ac | + <times> to ac: *which_way
            + <raised_by> <raises> | + <raised_by> to <raises> | <raises> + <raised_by>:
            <lowers> <lowered_by> | <lowered_by> <lowers> | <lowered_by> to <lowers> | <lowers> by <lowered_by>:
            half <lowers> | <lowers> halved | halves <lowers>: {fills: {factor: 1/2}}
          unplayed: *figures
        modifier:
          headings: [modifiers, bonus, bonuses, stat change, adjustment, stat bonus]
          patterns:
            # In this order, or "2 MS" would be 2 meters.
            <raises> | <raised_by>:
          unplayed: Write each as a sign, a number and a score, as in "+2 DX, -1 CH".
        raised_by:
          headings: [by, amount]
          unit: length
          patterns: &amounts
            double | doubled | doubles | twice: {fills: {factor: 2}}
            triple | tripled: {fills: {factor: 3}}
            half | halved | halves: {fills: {factor: 1/2}}
            x <factor> | <factor> x | × <factor> | times <factor>:
            + <by_dice> | - <by_dice> | <by_dice>:
        lowered_by: {unit: length, patterns: *amounts}
        grants:
          headings: [gives, senses, sense, traits, trait]
          patterns:
            flight | fly | flying: {fills: {flies: 12}}
            flight <flies> | fly <flies>:
            immune to <immune_to> | immunity to <immune_to> | <immune_to> immunity:
            resists <resists> | resistance to <resists> | <resists> resistance:
          unplayed: The rules have no such sense or trait, so the referee plays it. "rulewright show gamma-world
            mutation_trait" lists those that they have.
        immune_to:
          headings: [immune, immunity, immunities]
          patterns: &forms
            mental | mental attacks: psychic
            physical | physical attacks: impact
            stun | stunning: paralysis
            # Not poison, since a weakness to that makes any dose deadly.
            all attacks: [impact, heat, cold, light, paralysis, radiation, sound, electricity, psychic, other, acid]
            all | everything | all damage:
              [impact, heat, cold, light, paralysis, radiation, sound, electricity, psychic, other, acid, poison]
            energy: [heat, cold, light, radiation, sound, electricity]
          unplayed: &harms "The forms of harm are impact, heat, cold, light, paralysis, radiation, sound, electricity,
            psychic, acid and poison. The referee plays any other."
        resists: {headings: [resist, resistance, resistant to, half damage from], patterns: *forms, unplayed: *harms}
        weak_to:
          headings: [weakness, vulnerable, vulnerable to, vulnerability, double damage from]
          patterns: *forms
          unplayed: *harms
        armor_class:
          headings: [ac, armor, armour, armour class, natural armor]
          patterns:
            ac <armor_class>:
            <raised_by> better | better by <raised_by>: {fills: {raises: armor class}}
        heals:
          headings: [heal, healing, restores]
          patterns:
            <heals> hp | <heals> hit points | <heals> hit point | <heals> points:
            <heals> <reacts_to>:
            all | full | fully: 1000
        regenerates:
          headings: [regeneration, regen]
          patterns:
            <any_dice> | <any_dice> hp: {fills: {heals: <any_dice>, reacts_to: each turn}}
            <heals>:
        barrier:
          headings: [force field, shield, absorbs, field]
          patterns: {<barrier> hp | <barrier> points | <barrier> damage | <barrier> points of damage: }
        flies:
          headings: [fly, flight, fly speed, flying speed]
          unit: length
          patterns:
            yes: 12
            <flies> per turn | <flies>/turn:
        summons:
          headings: [summon]
          patterns: {<how_many> <summons> | <summons> x <how_many> | <summons> (<how_many>): }
        how_many: {headings: [count, number summoned]}

        range:
          headings: [distance]
          unit: length
          patterns:
            touch | melee | contact | adjacent | bite: {fills: {by_touch: yes}}
            self | personal | body | mutant: {fills: {personal: yes}}
            self (<area>) | <range> (<area>):
            <area> radius | <area> burst | <area> around | <area> aura | radius <area>:
            <area> cone | <area> line | cone <area> | line <area>: {fills: {affects: foes}}
            <times> ft | <times> feet | <times> ' | <times> yards: &metric
              unplayed: Distances are in meters, of about 3 feet each.
            sight | line of sight | los | unlimited | varies | special: {unplayed: The rules need a range in meters.}
        reach: {patterns: {<range>: }}
        area:
          headings: [radius, area of effect, aoe, blast]
          unit: length
          patterns:
            <area> radius | <area> burst | <area> sphere | <area> cloud | <area> aura | <area> blast | <area> circle:
            radius <area> | <area> r | burst <area> | cloud <area>:
            <area> around self | <area> around | <area> radius around self: {fills: {sweeps: yes}}
            <area> cone | <area> line | cone <area> | line <area>: {fills: {sweeps: yes, affects: foes}}
            cone | line: {fills: {sweeps: yes, affects: foes}}
            yes | burst | cloud | aura | radius: {fills: {sweeps: yes}}
            # "Everyone within 5 m" is all in range if that is the range too, and else an area.
            within <times> at <times>: {fills: {sweeps: yes}}
            within <area> at <times>:
            <times> ft | <times> feet | <times> ' | <times> ft radius: *metric
            <affects>:
        targets:
          patterns:
            <affects>:
        affects:
          headings: [target, who]
          patterns:
            self | user | mutant | self only | personal | caster: {fills: {personal: yes}}
            ally | friend | one ally | 1 ally | one friend | self or ally | ally or self | self or other: friends
            foe | enemy | one foe | one enemy | 1 foe | 1 enemy: foes
            one | single | single target | one target | one creature | 1 creature | creature | other | attacker:
            touch | touched: {fills: {by_touch: yes}}
            all foes | all enemies | enemies | all foes in range | all enemies in range | enemies in area:
              fills: {affects: foes, sweeps: yes}
            all allies | all friends | allies | party | all allies in range: {fills: {affects: friends, sweeps: yes}}
            all | all in range | all in area | all nearby | all creatures | everyone in range | area:
              fills: {sweeps: yes}
            <targets> foes | <targets> enemies | <targets> targets | <targets> creatures | up to <targets>:
            <targets>:
            <targets> allies | <targets> friends: friends
            two: {fills: {targets: 2}}
            three: {fills: {targets: 3}}
            <area>:
        save:
          headings: [saving throw, attack, attack type, roll, resisted by, defense, defence, vs, to hit]
          patterns:
            mental | ms | mental strength | will | willpower | wis | int | intelligence | ms vs ms | mental matrix:
              mental attack
            physical | physical attack | to hit | hit | ac | armor class | melee | ranged | touch | claw: attack roll
            con | cn | poison | fortitude | poison matrix: constitution
            radiation | radiation matrix | yes:
            none | no | auto | automatic | auto hit | always hits | no save: no roll
            vs <save> | <save> negates | <save> save | <save> roll | <save> check | save vs <save>:
          unplayed: The game has no saving throws. An attack takes a roll to hit, a mental attack, or no roll, and
            constitution resists a poison.
        chance:
          headings: [success, success chance, chance of success, percent, probability]
          patterns:
            <chance>% | <chance> percent | <chance>% chance:
            <chance>% <reacts_to>:
            always: 100
        reacts_to:
          headings: [trigger, triggered by, reaction, when, activation]
          patterns:
            hit | on hit | when struck | when attacked | when damaged | when hurt | when wounded: when hit
            when injured | on being hit | when hit in melee | when struck in melee | on damage | takes damage: when hit
            touched | on touch | on contact | when grabbed | when grappled | when bitten: when touched
            bloodied | when bloodied | at half hp | below half hp | below half | at half hit points: when badly hurt
            on death | death | when slain | when it dies | at 0 hp | upon death: when killed
            when an ally falls | ally falls | when an ally dies | ally dies | ally down: when a friend falls
            start of fight | start of combat | fight starts | combat starts | when combat starts: when a fight starts
            every turn | per turn | /turn | every round | each round | per round | /round | start of turn: each turn
            every hour | per hour | /hour | hourly: each hour
            every day | per day | /day | daily | a day: each day
            action | 1 action | at will | active | attack | 1 turn:
            passive | always | always on | constant: {fills: {passive: yes}}
          unplayed: "It is a move instead. A mutation can be set off when hit, touched, badly hurt or killed, when a
            friend falls, when a fight starts, or each turn, hour or day."
        lasts:
          headings: [duration]
          patterns:
            permanent | permanently | for good | forever | until cured: {fills: {passive: yes, lasting: for_good}}
            passive | constant | always | always on | continuous: {fills: {passive: yes}}
            instant | instantaneous | immediate:
            fight | 1 fight | one fight | encounter | 1 encounter | combat | scene | battle: &for_the_fight
              fills: {lasting: for_the_fight, lasts: none}
            rest of fight | rest of the fight | end of fight | until end of fight: *for_the_fight
            until the fight ends | rest of combat | end of combat | until end of combat: *for_the_fight
            <lasts_dice> turns | <lasts_dice> rounds | <lasts_dice> melee turns | <lasts_dice> melee rounds: none
            <lasts_dice> minutes | <lasts_dice> min: {fills: {lasts: none, lasts_unit: 1 minute}}
            <lasts_dice> hours | <lasts_dice> hrs: {fills: {lasts: none, lasts_unit: 1 hour}}
            <lasts_dice> days: {fills: {lasts: none, lasts_unit: 1 day}}
            <lasts_dice>: none
            up to <lasts>:
            concentration | while concentrating | sustained:
              fills: {lasting: for_the_fight}
              unplayed: Nothing breaks this concentration, so it lasts until the fight ends.
          unplayed: A duration is a number or dice of turns, minutes, hours or days, or "fight", or "permanent".
        lasting:
          patterns:
            after <lasts> | <raises> used unlimited | <grants> used unlimited:
            <raises> used <uses> | <grants> used <uses>: for_the_fight
        cost:
          headings: [hp cost, price, drawback, side effect, backlash]
          patterns:
            <cost> hp | <cost> hit points | <cost> damage | <cost> damage to self | <cost> self damage:
            lose <cost> hp | loses <cost> hp | takes <cost> damage:
            stunned <recovery> | stunned for <recovery> | helpless <recovery> | helpless for <recovery>:
            rest <recovery> | exhausted <recovery> | exhausted for <recovery> | must rest <recovery>:
            free: none
          unplayed: A mutation can cost hit points, as "2 hp" does, or turns, as "helpless for 1d4 turns" does.
        recovery:
          patterns: {<recovery> turns | <recovery> turn | <recovery> rounds | <recovery> round: }
        item:
          patterns:
            <name> (<damage> <range>) | <name> (<damage>) | <name> <damage> <range> | <name> <damage>:
        teleports:
          headings: [teleport]
          unplayed: No column moves the mutant. Give "Teleportation" under Based on.
        level: {unplayed: Mutations have no levels in this game.}
      otherwise:
        # A copy has no row of the chart, and a boost with a limit of use cannot be always on.
        number: copy of <based_on>
        lasting: [after <lasts>, <raises> used <uses>, <grants> used <uses>]

    character:
      called: [character, pc, npc, player character]
      notes: [player, equipment, gear, possessions, alliance, cryptic alliance, appearance, age, sex, experience, xp,
        treasure, habitat, terrain, diet, number appearing, no appearing, organization, frequency]
      columns:
        kind: {headings: [type, character type, genotype], patterns: {...: }}
        stock: {headings: [species, base stock, race]}
        has_hands:
          headings: [hands]
          patterns:
            to hold <weapons>: yes
        hit_dice:
          headings: [hd]
          patterns:
            <hit_dice>d6 | <hit_dice> (d6) | <hit_dice> hd | <hit_dice> dice:
            <hit_dice>d4 | <hit_dice>d8 | <hit_dice>d10 | <hit_dice>d12:
              unplayed: Hit dice are six-sided. For other dice, give them under HP too.
        hit_points: {headings: [hp, hits]}
        armor_class: {headings: [ac, armour class]}
        speed: {unit: length}
        pace:
          headings: [move, movement, movement rate, mv]
          type: int
          unit: length
          patterns: {<pace> per turn | <pace>/turn | <pace> (...) | <pace>/...: }
        weight: {unit: mass}
        size:
          patterns:
            tiny | t: 1/4
            small | s: 1/2
            medium | m | man sized | human: 1
            large | l: 2
            huge | h | giant: 3
        natural_damage:
          headings: [damage, dmg, attack, attacks, natural attack, damage/attack]
          patterns:
            <usual_strikes> x <natural_damage> | <natural_damage> x <usual_strikes>:
            <usual_strikes> <strike> <natural_damage> | <usual_strikes> <strike> (<natural_damage>):
            <strike> <natural_damage> | <strike> (<natural_damage>) | <natural_damage> <strike>:
            <natural_damage> (<strike>):
            by weapon | weapon | weapons:
            <natural_damage> ...:
              unplayed: A creature has one natural attack, which is the first. Put others under Mutations, as in
                "Sting 1d6".
        strike:
          patterns:
            bite | bites | claw | claws | talon | talons | fist | fists | punch | kick | kicks | hoof | hooves: &bare
              fills: {}
            horn | horns | gore | tusk | tusks | butt | ram | slam | tail | sting | stinger | beak | peck | jaws: *bare
            tentacle | tentacles | pincer | pincers | mandibles | fangs | vine | vines | thorns | trample | crush: *bare
        usual_strikes: {headings: [number of attacks, no of attacks, attacks per turn]}
        mutations:
          headings: [physical mutations, mental mutations, defects, powers, special attacks]
          patterns: {<mutations> (d): }
        weapons: {headings: [weapon]}
        armor: {headings: [armour]}
        morale: {unplayed: "Our copy of the book has no morale rolls, so the referee says who runs."}
      otherwise:
        speed: <pace>
    creature:
      called: [creature, monster, beast, bestiary]
      otherwise:
        has_hands: to hold <weapons>
        stock: <name>

    weapons:
      called: [weapon]
      notes: [weight, cost, price, value, tech level]
      columns:
        class:
          headings: [weapon class, wc]
          patterns:
            class <class> | wc <class>:
            club | hammer | lance | mace | spear: 1
            axe | dagger | flail | morning star: 2
            pole arm | sword: 3
            grenade | javelin: 8
            arrow | bolt | sling | bow | crossbow: 9
            pistol slug | pistol | slug thrower: 10
            needler: 11
            stun ray: 12
            laser: 13
            blaster: 14
            black ray: 15
            fusion rifle | missile: 16
        damage:
          headings: [dmg]
          patterns: {<damage>/<damage_to_large> | <damage> (<damage_to_large>): }
        damage_to_large: {headings: [vs large, large, damage vs large]}
        range:
          headings: [effective range]
          unit: length
          patterns: {melee | touch: 0}
        shots: {headings: [ammo, ammunition, charges, power, battery life], unplayed: Weapons never run out here.}
        item:
          patterns: {<name> (class <class> <damage>) | <name> class <class> <damage> | <name> wc <class> <damage>: }
    armor:
      called: [armor, armour]
      notes: [weight, cost, price, value, tech level]
      columns:
        class: {headings: [ac, armor class, armour class], patterns: {ac <class>: }}
        with_shield: {headings: [ac with shield]}
        powers: {headings: [force field, special], unplayed: The powers of Ancient armor are left to the referee.}
