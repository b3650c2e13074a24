wording:
  lists:
    spells:
      called: [spell, cantrip, spellbook]
      notes: [school, components, verbal, somatic, material, materials, material specified, material cost,
              material consumed, components v, components s, components m, components m text, components m cost,
              components m consume, ritual, meta ritual, class, classes, dnd class, spell lists, subclasses, document,
              book, page, url, index, slug, tags, misc tags, area tags, srd, basic rules, updated at, flavor, flavour,
              author, target type, range unit, shape size unit, scaling level dice label, dc desc]
      columns:
        text: {headings: [entries, details]}
        level:
          headings: [spell level, level int, lvl, circle]
          patterns:
            cantrip: 0
            <level> level | level <level> | lvl <level>:
        subtitle:
          patterns:
            <level> level <school> (ritual) | level <level> <school> (ritual): {fills: {ritual: "yes"}}
            <level> level <school> (<classes>) | level <level> <school> (<classes>):
            <level> level <school> | level <level> <school> | <school> <level> | <level> level | level <level>:
            <school> cantrip ... | cantrip ...: {fills: {level: 0}}
            ...:

        casting:
          headings: [casting time, cast time, cast, time, action, action type, activation]
          patterns:
            action | 1 action | one action | standard | standard action | number 1 unit action: an action
            bonus | bonus action | 1 bonus action | ba | number 1 unit bonus: a bonus action
            reaction | 1 reaction | number 1 unit reaction: {fills: {casting: a reaction, unsaid: a cue}}
            reaction <reacts_to> | 1 reaction <reacts_to> | number 1 unit reaction condition <reacts_to>: a reaction
            reaction ... | 1 reaction ... | number 1 unit reaction ...: {fills: {casting: a reaction, unsaid: a cue}}
            passive | always on: {fills: {passive: "yes"}}
            <casting> or ritual | <casting> (ritual) | <casting> ritual | <casting> or as a ritual:
              unplayed: The rules have no rituals, so the referee sees to casting it as one. To keep that as a note,
                take it out of this cell and write yes under a column "Ritual".
            <casting> or ... | <casting> (...) | bonus action ... | 1 bonus action ...:
              unplayed: Only the first way of casting it is played. Put the rest in the description, for the referee.
          unplayed: A spell takes an action, a bonus action or a reaction. This is cast as an action, and the referee
            sees to any longer time.
        unsaid: {type: provocation}
        reacts_to:
          headings: [trigger, reaction, reaction trigger, reaction condition, reacts, when]
          patterns:
            (<reacts_to>) | which you take <reacts_to> | when <reacts_to> | in response to <reacts_to>:
            on <reacts_to> | at <reacts_to> | if <reacts_to> | after <reacts_to>:
            hit | you are hit | you're hit | i am hit | attacked | you are attacked | struck: being hit
            hit by an attack | you are hit by an attack | you are hit by an attack roll | being hit by an attack:
              being hit
            hit <up_close> | you are hit <up_close> | you're hit <up_close> | being hit <up_close>: being hit in melee
            <assailant> hits you <up_close> | a melee attack hits you: being hit in melee
            <assailant> hits you | <assailant> hits you with an attack | an attack hits you: being hit
            hit ... | you are hit ... | being hit ...:
              fills: {reacts_to: being hit}
              unplayed: It is offered whenever an attack hits the caster, whatever else this says.
            hurt | damaged | damage | damage taken | taking damage | you take damage | you are damaged | being damaged:
              being hurt
            taking damage ... | being damaged ... | you take ... damage ... | damaged by ...:
              fills: {reacts_to: being hurt}
              unplayed: It is offered whenever the caster takes damage, whatever else this says.
            <comrade> falls | <comrade> drops | <comrade> goes down | <comrade> is downed: a friend falling
            <comrade> drops to 0 ... | <comrade> falls to 0 ... | <comrade> is reduced to 0 ...: a friend falling
            <comrade> is hurt | <comrade> hurt | <comrade> is damaged | <comrade> takes damage: a friend being hurt
            fight starts | a fight starts | combat starts | combat begins | initiative | you roll initiative:
              a fight starting
            start of combat | the start of combat | start of a fight | the start of a fight: a fight starting
            "yes": {fills: {casting: a reaction, unsaid: a cue}}
            "no":
            ...: a cue
        up_close:
          patterns:
            in melee | by a melee attack | with a melee attack:
        assailant:
          patterns:
            a creature | an enemy | a foe | someone | an attacker:
        comrade:
          patterns:
            ally | an ally | friend | a friend:
        uses:
          headings: [frequency, limit, usage, uses per day]
          patterns:
            passive | always | always on | constant: {fills: {passive: "yes"}}
            daily: 1 per long_rest
            recharge ...: {unplayed: "A spell does not recharge. Write 1/fight, or put it in a list of attacks."}
        hit_point_cost:
          headings: [hp cost, life cost, blood cost, self damage]
          patterns:
            <hit_point_cost> hp | <hit_point_cost> hit points | <hit_point_cost> hit point:
        price:
          headings: [cost, slot, spell slot]
          patterns:
            <hit_point_cost> hp | <hit_point_cost> hit points | <hit_point_cost> hit point:
            slot | a slot | 1 slot | spell slot | a spell slot | 1 spell slot | yes:
            free | no slot | slotless: {fills: {slotless: "yes"}}
            <level> level slot | level <level> slot:
            <price> and <price> | <price> + <price>:
            <casting>:
          unplayed: A spell costs a slot of its level, and may cost hit points too. Write "5 hp", or "no slot".
        chance:
          headings: [success chance, success rate, chance to work, reliability]
          patterns:
            <chance>% | <chance> percent:
            always: 100

        reach:
          headings: [range text, range, distance, range/area]
          unit: length
          patterns:
            self | personal | you: 0
            touch | melee: 5
            self (... mile ...): {fills: {reach: 0}, unplayed: An area of miles is larger than any battlefield.}
            self (<size> <area>) | self <size> <area> | <size> <area>: 0
            <reach> (<size> <area>) | <reach> point | <reach> / <size> <area> | <reach> <size> <area>:
            sight | line of sight: {fills: {reach: 1 mile, needs_sight: "yes"}}
            unlimited | anywhere: 1000 miles
            special | varies: {unplayed: The rules need a range in feet.}
            <reach> (...): {unplayed: "Write an area with its size and shape, as in 20-foot sphere."}
        range_amount: {headings: [range distance amount]}
        range_measure: {headings: [range distance type]}
        range_form: {headings: [range type]}
        area:
          headings: [shape, shape type, area of effect, aoe, area of effect type, area shape]
          patterns:
            <size> <area> | <area> <size> | <area> (<size>):
            <headcount> <being> | up to <headcount> <being>: {fills: {targets: <headcount>}}
            <crowd> | <lingering> <area> | <area> <lingering> | <area> (<lingering>):
            <area> <crowd> | <area> (<crowd>):
            <area> centered on <myself> | <area> centred on <myself> | <area> around <myself>: {fills: {reach: 0}}
            <size> long <narrow> wide <area> | <size> by <narrow> line | <size> x <narrow> line: line
            <size> long ... wide <area> | <size> by ... line | <size> x ... line:
              {fills: {area: line}, unplayed: A line is played as 5 feet wide.}
            <size> <area> ...: {unplayed: Only its size and shape are played.}
            single | single target | one target | one creature | self | no:
            <size>: sphere
          unplayed: An area is a sphere, cone, cube or line, as in "20-foot sphere".
        narrow:
          patterns:
            5 | 5 ft | 5 foot | 5 feet | 5':
        size: {headings: [shape size, area size, area of effect size, aoe size], unit: length}
        radius:
          patterns:
            <size>: {fills: {area: sphere}}
        targets:
          headings: [target, target count, number of targets, affects]
          patterns:
            self | you | caster: {fills: {reach: 0}}
            one | single | a: 1
            two: 2
            three: 3
            four: 4
            five: 5
            six: 6
            <crowd> | up to <targets> | <targets> <being> | <being>:
            area | point:
            weapon | 1 weapon | one weapon | a weapon: {fills: {helpful: "yes"}}
            <size> <area>:
          unplayed: Write how many, as in "3 creatures", "1 ally" or "self", or give an area.
        crowd:
          patterns:
            all enemies | all foes | enemies | foes | each enemy: {fills: {foes_only: "yes", everyone: one side}}
            all allies | all friends | allies | friends | each ally: {fills: {helpful: "yes", everyone: one side}}
            all | all creatures | everyone | each creature: {fills: {everyone: both sides}}
            <crowd> in area | <crowd> in the area | <crowd> in range | <crowd> only | only <crowd>:
            <crowd> within <size>: {fills: {area: sphere}}
        everyone: {}
        crowd_ruling:
          patterns:
            one side: {fills: {all_in_range: "yes"}}
            both sides: {unplayed: 'It is cast at one creature. Give an area, or write "all enemies" or "all allies".'}
            counted <any_words>:
        lingering:
          patterns:
            lingering | lingers | persistent | persists: {fills: {lingers: "yes"}}
        being:
          patterns:
            creature | creatures | target | targets:
            enemy | enemies | foe | foes: {fills: {foes_only: "yes"}}
            dead <being>: {fills: {revives: the dead}}
            dying <being>: {fills: {revives: the dying}}
            <missile>:
            ally | allies | friend | friends | willing creature | willing creatures: {fills: {helpful: "yes"}}
            <only> | <only> only | only <only>:
            <being> you can see: {fills: {needs_sight: "yes"}}

        attack:
          headings: [attack roll, attack type, spell attack, to hit]
          patterns:
            ranged | r | spell | attack | spell attack | attack roll: "yes"
            ranged spell | ranged attack | ranged spell attack: "yes"
            melee | m | melee spell | melee attack | melee spell attack: &in_melee
              fills: {attack: "yes", in_melee: "yes"}
            auto | automatic | auto hit | always hits: "no"
            + ...: {fills: {attack: "yes"}, unplayed: A spell attack uses its caster's own bonus.}
            <save>:
        save:
          headings: [saving throw, saving throw ability, save type, save ability, dc dc type, attack/save, save/attack]
          patterns:
            # The longest endings come first, or the last pattern would take what they leave over.
            <save> <halving> | <save> for <half_of_it> | <save> / <half_of_it> | <save> (<half_of_it>): &for_half
              fills: {half: "yes"}
            <save> to halve | <save> ; <half_of_it> | <save> <half_of_it> | <save> halves: *for_half
            <save> save | <save> saving throw | <save> negates | <save> (negates) | <save> to negate:
            <save> to resist | <save> to avoid:
            <save> ends | <save> (ends) | <save> (save ends): {fills: {save_ends: "yes"}}
            <save> if unwilling | <save> (if unwilling) | <save> (unwilling ...):
              unplayed: Every target makes the save, willing or not. For a spell that is cast on friends, clear it.
            <roll_to_hit> | <roll_to_hit> <save> | <roll_to_hit> then <save> | <roll_to_hit> and <save>:
            <roll_to_hit> + <save> | <roll_to_hit> / <save> | <roll_to_hit> ; <save> | <roll_to_hit> and then <save>:
            no | no save | auto | automatic | auto hit | always hits:
            dc <printed_dc> <save> | <save> dc <printed_dc> | <save> (dc <printed_dc>):
              unplayed: A spell uses its caster's own DC.
            <save> ...:
              unplayed: Only the save that is named first is played, and no words after it. Write "Dex", "Dex half" or
                "Wis ends", and put what a failure does under "effect". With an attack, write "Melee, Con".
        roll_to_hit:
          patterns:
            ranged | attack | spell attack | ranged spell | ranged attack | ranged spell attack | attack roll:
              fills: {attack: "yes"}
            melee | melee spell | melee attack | melee spell attack: *in_melee
        in_melee: {headings: [melee]}
        printed_dc: {type: int}
        own_dc: {headings: [dc, save dc], unplayed: A spell uses its caster's own DC.}
        half:
          headings: [half on save, half damage, save for half, on save, on a save, dc dc success, save effect]
          patterns:
            half | half damage | halves: "yes"
            negates | no damage | no effect | nothing: "no"
          unplayed: A save avoids it all, or halves the damage. Write "half" or "negates".

        dice:
          headings: [damage, damage roll, damage dice, dmg, damage/healing]
          patterns:
            <dice> + <fewer>d<sides> <each_turn>: {fills: {ongoing: <fewer>d<sides>}}
            <dice> <type> + <over_time> | <dice> <type> <over_time> | <dice> <type> and <over_time>:
            <dice> then <over_time> | <dice> plus <over_time> | <over_time>:
            <heals> healing | <heals> heal | heals <heals> | heal <heals> | <bolsters> temp hp:
            <dice> <type> + <more_dice> <more_type> | <dice> <type> and <more_dice> <more_type>:
            <dice> <type> plus <more_dice> <more_type> | <dice> <type> <more_dice> <more_type>:
            <dice> + <casting_bonus> | <dice> + <casting_bonus> <type>:
            <dice> <type> + <bane> | <dice> <type> (<bane>) | <dice> <type> <bane> | <dice> <type> ; <bane>:
            <waiting>:
            + <dice> <type> | + <dice> damage | + <dice>: {fills: {as_a_bonus: +<dice>}}
            <dice> <type> | <dice> (<type>) | <dice> damage | <dice> each | <dice> per <missile> | <dice> <halving>:
            <targets> x <dice> | <targets> × <dice>:
            <targets> <missile> <dice> | <targets> <missile> of <dice> | <targets> <missile> x <dice>:
            <targets> <missile> each dealing <dice> | <targets> <missile> dealing <dice> | <targets> <missile> (<dice>):
            "<targets> <missile>: <dice>":
          unplayed: Write dice and one of the game's damage types, as in "2d6 fire", "2d6 fire + 1d6 cold", "1d6 acid
            per round", "3 darts, 1d4 force each" or "+1d6 fire on weapon hits".
        over_time:
          patterns:
            <ongoing> <ongoing_type> <each_turn> | <ongoing> <each_turn> | <ongoing> damage <each_turn>:
            <ongoing> <ongoing_type> for <lasts> | <ongoing> damage for <lasts>:
        halving:
          patterns:
            <half_of_it> on <a_success> | save for half | save halves: {fills: {half: "yes"}}
            or <halving> | (<halving>) | ; <halving>:
        half_of_it:
          patterns:
            half | half damage | half as much | half as much damage:
        a_success:
          patterns:
            save | success | successful save | successful one | a <a_success>:
        missile:
          patterns:
            dart | darts | ray | rays | bolt | bolts | beam | beams | missile | missiles:
        casting_bonus:
          patterns:
            mod | modifier | spell mod | spellcasting mod | spellcasting modifier | spellcasting ability modifier:
              fills: {plus_modifier: "yes"}
            your <casting_bonus>:
        each_turn:
          patterns:
            per round | per turn | each round | each turn | a round | a turn | every round | / round | / turn:
            every turn | at the start of each turn | at the start of each of <whose> turns:
            at the start of <whose> turn | at the start of <whose> turns:
            <each_turn> for <lasts>:
        whose:
          patterns:
            its | their | your | the target's | target's:
        somebody:
          patterns:
            target | the target | targets | the targets | it | they | the creature | each target | each of them:
        myself:
          patterns:
            you | caster | the caster | i | me:
        share_dealt:
          patterns:
            half | half damage | half the damage | half of the damage: {fills: {drains: half}}
            damage | the damage | all damage: {fills: {drains: full}}
            <share_dealt> dealt | <share_dealt> done | for <share_dealt> | hp equal to <share_dealt>:
        type:
          headings: [damage type, damage types, damage damage type, damage inflict, element]
          patterns:
            <type> damage:
            <type> ... <more_types> | <type> / <more_types>:
              unplayed: One set of dice has one type, so the first is used. Put a second under "more_dice"
                and "more_type".
            healing | heal: &mere_healing {fills: {gives: hit points, dice_alone: "yes"}}
            buff | debuff | control | utility | support | defense | offense:
        more_types: {type: list of damage_type}
        more_dice:
          headings: [extra damage, secondary damage, second damage, bonus damage]
          patterns:
            <bane> | <waiting> | <more_dice> <more_type> | <more_dice> <more_type> damage:
        more_type: {headings: [extra damage type, secondary damage type]}
        per_level:
          headings: [higher level, higher levels, at higher levels, upcast, scaling, entries higher level]
          patterns:
            + <per_level> | <per_level> per level | <per_level> per slot:
            <per_level> per slot level | <per_level> / level | <per_level> above <tier>:
            <per_level> per spell level | <per_level> for each slot level | <per_level> for each level:
            <per_level> / slot | <per_level> / slot level | <per_level> healing | <per_level> damage:
            damage increases by <per_level> | healing increases by <per_level>:
            <one_more> <being> | + 1 <one_more> <being>: {fills: {more_targets: "yes"}}
            + 1 <being> | 1 more <being> | one more <being> | + 1 <being> per level | + 1 <being> per slot:
              fills: {more_targets: "yes"}
            scales | scales with level | cantrip scaling | standard cantrip scaling: {fills: {level: 0}}
            2d<sides> <at_level> 3d<sides> <at_level> 4d<sides> <at_level>: &as_a_cantrip
              fills: {level: 0, dice: 1d<sides>}
            2d<sides> <at_level> 3d<sides> <at_level> | 2d<sides> <at_level> | + 1d<sides> <at_level>: *as_a_cantrip
            <per_level> <type>:
          unplayed: Words about higher slots are not played. Write the dice that each level adds, or "+1 target". A
            cantrip's damage dice grow by themselves, at levels 5, 11 and 17.
        at_level:
          patterns:
            5 | 5th | 11 | 11th | 17 | 17th | 5 11 17 | 5 11 and 17 | 5th 11th 17th | 5th 11th and 17th | 5/11/17:
            at <at_level> | level <at_level> | levels <at_level> | <at_level> level | (<at_level>) | <at_level> and:
        # A table of dice by level, as in "2: 4d4, 3: 5d4".
        dice_by_slot:
          headings: [damage damage at slot level, damage at slot level]
          patterns:
            "<tier>: <dice>":
            "<tier>: <fewer>d<sides> <next_tier>: <greater>d<sides> ...":
              fills: {dice: <fewer>d<sides>, per_level: (<greater> - <fewer>)d<sides>}
            "<tier>: <dice> <next_tier>: ...":
              {unplayed: The first dice are used. Give what each level adds under "per_level".}
        heals_by_slot:
          headings: [heal at slot level]
          patterns:
            "<tier>: <heals>":
            "<tier>: <fewer>d<sides> + <casting_bonus> <next_tier>: <greater>d<sides> ...":
              fills: {heals: <fewer>d<sides>, per_level: (<greater> - <fewer>)d<sides>}
            "<tier>: <heals> <next_tier>: ...":
              {unplayed: The first dice are used. Give what each level adds under "per_level".}
        dice_by_caster:
          headings: [damage damage at character level, damage at character level, scaling level dice scaling]
          patterns:
            "1: <dice> | 1: <dice> 5: ...":
          unplayed: A cantrip needs its dice at level 1, which the rules multiply.
        headcount: {type: int}
        tier: {type: int}
        next_tier: {type: int}
        fewer: {type: int}
        greater: {type: int}
        sides: {type: int}
        ongoing:
          headings: [ongoing damage, damage over time, dot, damage per round, damage per turn]
          patterns:
            <ongoing> <ongoing_type> | <ongoing> damage | <ongoing> <each_turn> | <ongoing> for <lasts>:
        drains:
          headings: [drain, life drain, lifesteal, life steal, leech, vampiric]
          patterns:
            yes | true | x | y | all | 100% | damage dealt: full
            50% | 1/2 | half damage | half the damage | half of damage dealt: half
            no | false:
            <dice>: full
        # Dice that wait for a hit, with or without the dice themselves.
        waiting:
          patterns:
            + <dice> on hit | + <dice> on hits | + <dice> on weapon hits | + <dice> per hit:
              fills: {dealt: on weapon hits}
            <added> <dealt> | <blow> <dealt> | <added> to <dealt> | <dealt> <added>:
            <dealt> <deals> <added> | <dealt> <deals> <blow> | <added> <blow> <dealt>:
            <myself> deal <added> <dealt> | deal <added> <dealt> | deals <added> <dealt>:
        blow:
          patterns:
            <dice> <type> | <dice> damage | the damage | damage | this damage:
        added:
          patterns:
            + <blow> | extra <blow> | an extra <blow> | an additional <blow> | <dice> extra <type>:
            <dice> extra damage | added | adds <blow> | add <blow> | extra damage:
        deals:
          patterns:
            deal | deals | take | takes | do | does | gain | gains:
        dealt:
          headings: [damage when, delivery]
          patterns:
            <hits> against <somebody> | to <somebody> whenever you hit it:
              on hits against the target
            to <somebody> when you hit it | whenever you hit <somebody> | when you hit <somebody>:
              on hits against the target
            next <hits> | <whose> next <hits> | the next <hits> | on <whose> next <hits>: on the next hit
            <hits>: on weapon hits
            thorns | melee attackers | attackers in melee | <attacker> you in melee | <attacker> <somebody> in melee:
              to melee attackers
            <attacker> you with a melee attack | <attacker> <somebody> with a melee attack | when hit in melee:
              to melee attackers
            to <dealt>:
        hits:
          patterns:
            weapon hit | weapon hits | weapon attack | weapon attacks | weapon | weapons | hit | hits:
            attack | attacks:
            <whose> <hits> | on <hits> | each <hits> | with <hits>:
        attacker:
          patterns:
            <anyone> who hits | <anyone> who hit | <anyone> that hits | <anyone> that hit | <anyone> hitting:
            whoever hits:
        anyone:
          patterns:
            anyone | attackers | creatures | a creature | any creature | each creature | those:
            enemies | foes: {fills: {foes_only: "yes"}}
        bane:
          patterns:
            double <against> | double damage <against> | doubled <against> | x 2 <against> | 2 x <against>:
            <versus_dice> <against> | <versus_dice> damage <against> | <versus_dice> <type> <against>:
            + <bane> | extra <bane> | an extra <bane> | deals <bane>:
            <versus> take double damage | <versus> take double | <versus> take an extra <versus_dice>:
        against:
          patterns:
            against <versus> | vs <versus> | versus <versus> | to <versus>:
        versus:
          headings: [bonus vs, bonus against, strong against, effective against]
          patterns:
            <bane> | <versus> + <versus_dice> | <versus> (+ <versus_dice>):
        lingers:
          headings: [lingering area, persistent, zone]
        stays:
          patterns:
            <lingering> | area <lingering> | the area <lingering>:
            <inside> <deals> <blow> | <blow> to <inside> | <inside> <deals> the damage again: &in_it
              fills: {lingers: "yes"}
            damages <inside> | hurts <inside> | <inside> <deals> <ongoing> <ongoing_type> <each_turn>: *in_it
        inside:
          patterns:
            <anyone> that enter or <starting> | <anyone> that enters or <starting> | <anyone> entering or <starting>:
              unplayed: It works on those who start a turn in it, and not on those who only pass through.
            <anyone> <starting> | <anyone> that <starting> | <anyone> who <starting> | whoever <starting>:
        starting:
          patterns:
            start <whose> turn <there> | starts <whose> turn <there> | starting <whose> turn <there>:
        there:
          patterns:
            there | in it | inside | in the area | in the cloud | in the zone | in the aura | within it:
        pull:
          headings: [pulls, pull distance]
          unit: length
          patterns:
            <pull> closer | <pull> toward you | <pull> towards you | <pull> toward the center | <somebody> <pull>:
        teleport:
          headings: [teleports]
          unit: length
          patterns:
            up to <teleport> | <teleport> away | <teleport> to <free_square> | <teleport> to <free_square> you can see:
        free_square:
          patterns:
            an unoccupied space | an empty space | a space | a spot | a point:
        revives:
          headings: [revive, resurrects]
          patterns:
            yes | dead | a dead <being> | dead <being>: the dead
            dying | a dying <being> | dying <being>: the dying
            "no":
        lessens: {headings: [damage reduction, dr, soak]}
        vulnerable_to:
          headings: [vulnerability, vulnerable]
          patterns:
            <vulnerable_to> damage:
        leaves:
          patterns:
            <ill_state> | <good_state>:
        ill_state:
          patterns:
            speed halved | speed is halved | half speed | halves speed | halved speed | speed is reduced by half:
              fills: {leaves: hobbled}
            speed 0 | speed is 0 | speed reduced to 0 | speed is reduced to 0 | speed becomes 0 | speed drops to 0:
              fills: {leaves: held in place}
            <cannot> move | rooted | immobilized: {fills: {leaves: held in place}}
            no reactions | <cannot> take reactions | <cannot> use reactions | <cannot> react | loses its reaction:
              fills: {leaves: reeling}
            no healing | <cannot> be healed | <cannot> heal | <cannot> regain hit points | <cannot> regain hp:
              fills: {leaves: festering}
            slow | slowed:
              fills: {leaves: hobbled}
              unplayed: Its speed is halved, and no more. Write what it does, as in "speed halved and -2 AC".
            silenced | no spells | <cannot> cast | <cannot> cast spells: {fills: {leaves: tongue tied}}
            attacks against <somebody> have advantage:
              fills: {leaves: easy to hit}
            attacks against you have advantage: {fills: {leaves: easy to hit, reach: 0}}
            vulnerable to <vulnerable_to> | vulnerability to <vulnerable_to> | <vulnerable_to> vulnerability:
            <whose_else> <ill_state>:
        whose_else:
          patterns:
            its | their | the target's | target's:
        cannot:
          patterns:
            cannot | can't | cant | can not:
        good_state:
          patterns:
            speed doubled | speed is doubled | double speed | doubles speed | doubled speed | speed x 2:
              fills: {leaves: fleet footed}
            <one_more> attack | <one_more> attack <each_turn> | + 1 attack <each_turn>: {fills: {leaves: quick handed}}
            <one_more> action | <one_more> action <each_turn>: {fills: {leaves: surging}}
            attacks against you have disadvantage | attackers have disadvantage: {fills: {leaves: hard to hit}}
            attacks against <somebody> have disadvantage: {fills: {leaves: hard to hit, good_for: the target}}
            dr <lessens> | damage reduction <lessens> | <lessens> damage reduction | take <lessens> less damage:
            reduce <damage_taken> by <lessens> | reduces <damage_taken> by <lessens> | takes <lessens> less damage:
            <damage_taken> reduced by <lessens> | <damage_taken> is reduced by <lessens>:
            half damage from <resists> | takes half damage from <resists> | take half damage from <resists>:
            halve <damage_taken> | halves <damage_taken> | <damage_taken> is halved | you take half damage:
              fills: {resists: all, momentary: "no", halved_blow: halve the damage}
            <at_zero> <at_one> | <at_one> instead of 0 | <at_one> instead of 0 <points> | death ward:
              fills: {leaves: defying death}
        one_more:
          patterns:
            extra | an extra | one extra | 1 extra | + 1 extra | an additional | one additional | one more | a second:
        damage_taken:
          patterns:
            damage | damage taken | all damage taken | all damage | the damage | incoming damage | all incoming damage:
        push:
          headings: [pushes, knockback, push distance]
          unit: length
        conditions:
          headings: [condition, inflicts, status, status effect, condition inflict, applies]
          patterns:
            <one_condition> and <another_condition> | <one_condition> + <another_condition>:
              fills: {conditions: "<one_condition>, <another_condition>", all_conditions: "yes"}
            <conditions> or <another_condition>:
              fills: {conditions: "<conditions>, <another_condition>", all_conditions: "no"}
            <relief> | <ill_state>:
            the <conditions> condition | the <conditions> conditions:
            knocks <somebody> prone | knock <somebody> prone | knocks <somebody> down: prone
            <conditions> for <lasts> | <conditions> (<lasts>) | <conditions> <lasts>: {fills: {own_span: "yes"}}
            <rider_chance>% <conditions> | <conditions> (<rider_chance>%):
            <rider_chance>% chance to <conditions> | <rider_chance>% chance of <conditions>:
            <rider_chance>% chance to be <conditions> | <rider_chance>% chance of being <conditions>:
            <rider_chance>% chance <somebody> is <conditions> | <rider_chance>% chance to <conditions> it:
            <conditions> the target:
            asleep | sleep | sleeping:
              fills: {conditions: unconscious}
              unplayed: It counts as unconscious, which damage does not end.
            1 level of exhaustion | one level of exhaustion | a level of exhaustion: exhaustion
            pushed <push> | push <push> | pulled <pull>:
            haste | hasted:
              fills: {leaves: "fleet footed, quick handed", raises: ac, how_much: 2}
              unplayed: It is played as "speed doubled, +2 AC, one extra attack". Write that, or what else it does.
          unplayed: The game has its 15 conditions, and words such as "speed halved" or "no reactions". For others, use
            "lowers", "disadvantage_on" or "ongoing".
        relief:
          patterns:
            removes <cures> | remove <cures> | cures <cures> | cure <cures> | ends <cures> | no longer <cures>:
            immune to <immune_to> | immunity to <immune_to> | cannot be <wards_off> | can't be <wards_off>:
        # What has a duration allows no second save, and several conditions come together, unless the row differs.
        own_span: {type: bool}
        any_words: {}
        repeat_ruling:
          patterns:
            once <any_words> | true <any_words>: {fills: {saves_once: "yes"}}
            <any_words>:
        list_ruling:
          patterns:
            true <one_condition> <any_words>: {fills: {all_conditions: "yes"}}
            <any_words>:
        # Words that rest on a roll or a trigger, which another cell has to give.
        on_failure: {}
        on_a_hit: {}
        in_answer: {}
        as_a_bonus: {}
        halved_blow: {}
        needs_ruling:
          patterns:
            a save: {unplayed: 'It speaks of a failed save, but names none. Give its ability under "save".'}
            an attack | an attack false:
              unplayed: It speaks of a hit, but needs no attack roll. Write ranged or melee under "attack". For dice
                that are added to a weapon, write "+1d6 fire damage on weapon hits".
            + <any_words>:
              unplayed: Nothing says what these dice are added to, so they count as the spell's own damage. Leave out
                the plus, or write "+1d6 fire on weapon hits".
            halve the damage:
              unplayed: It halves the damage that is taken, but is no reaction. Write "being hurt" under "reacts_to", or
                "resistance to all" with a duration. For a save that halves its own damage, write "half on a save".
            a trigger:
              unplayed: It speaks of an attacker, but is no reaction. Write "being hit" under "reacts_to", or, for
                damage at every hit, "melee attackers take 1d6 fire damage".
            <any_words>:
        hit_ruling:
          patterns:
            <needs_ruling>:
        answer_ruling:
          patterns:
            <needs_ruling>:
        bonus_ruling:
          patterns:
            <needs_ruling>:
        blow_ruling:
          patterns:
            <needs_ruling>:
        # After an attack roll, a save is against the condition only.
        rider_ruling:
          patterns:
            true true <any_words>: {fills: {full_damage: "yes"}}
            <any_words>:
        one_condition: {type: conditions}
        another_condition: {type: conditions}
        benefit:
          patterns:
            <good_state> | <relief>:
            + <heals> hp | + <heals> hit points:
            + <how_much> <raises> | + <how_much> to <raises> | <raises> + <how_much>:
            + <how_much> bonus to <raises> | a + <how_much> bonus to <raises> | <raises> increases by <how_much>:
            <raises> increased by <how_much> | increase <raises> by <how_much> | increases <raises> by <how_much>:
            + <how_much> to <next_one> <raises> | + <how_much> on <next_one> <raises>:
            advantage on <advantage_on> | resistance to <resists> | resistant to <resists>:
            <resists> resistance | <immune_to> immunity:
            heals <heals> | heal <heals> | regains <heals> | regain <heals> | restores <heals>:
            regenerates <regenerates> | teleport <teleport> | teleports <teleport>:
            <bolsters> temp hp | <bolsters> temporary hp | <bolsters> temporary hit points:
            stabilizes | stabilize | stabilizes a dying <being> | stabilize a dying <being>:
              fills: {revives: the dying}
            <raising> | <raising> with 1 hp | <raising> with 1 hit point | <raising> with <heals>:
            gain <benefit> | gains <benefit> | have <benefit> | has <benefit> | get <benefit> | gets <benefit>:
            <benefit> <benefit>:
        raising:
          patterns:
            revives <revives> | revive <revives>:
            returns to life | raises the dead | resurrects | resurrect: {fills: {revives: the dead}}
        foes:
          patterns:
            enemies | foes | all enemies | each enemy | <foes> <there>: {fills: {foes_only: "yes"}}
        my_allies:
          patterns:
            allies | your allies | all allies:
        suffers:
          patterns:
            take | takes | is | are | have | has | become | becomes | fall | falls:
        lowering:
          patterns:
            "- <lowers_by> <lowers> | - <lowers_by> to <lowers> | <lowers> - <lowers_by>":
            "- <lowers_by> penalty to <lowers> | a - <lowers_by> penalty to <lowers>":
            <lowers> reduced by <lowers_by> | <lowers> is reduced by <lowers_by> | reduce <lowers> by <lowers_by>:
            reduces <lowers> by <lowers_by> | lowers <lowers> by <lowers_by>:
        # What a boon costs the one who gets it.
        drawback:
          patterns:
            <lowering> | <ill_state> | disadvantage on <disadvantage_on> | <drawback> and <drawback>:
            <suffers> <drawback> | <whose> <drawback> | gains <drawback> | gain <drawback>:
            you <drawback> | it <drawback> | they <drawback>:
        rough_ground:
          patterns:
            difficult terrain | creates difficult terrain | area is difficult terrain | area becomes difficult terrain:
            the <rough_ground>:
        failing:
          patterns:
            <anyone> that fail | <anyone> that fails | <anyone> who fail | <anyone> who fails | <anyone> failing:
            <failing> the save | <failing> <whose> save:
        repeating:
          patterns:
            repeats the save | repeat the save | repeats the saving throw | repeat the saving throw | saves again:
            save again | can <repeating> | may <repeating> | <repeating> each turn | <repeating> each round:
            <repeating> at the end of each turn | <repeating> at the end of each of <whose> turns:
            <repeating> at the end of <whose> turn | <repeating> at the end of <whose> turns | <repeating> to end it:
        own_good:
          patterns:
            <myself> <benefit>: {fills: {good_for: the caster}}
        own_price:
          patterns:
            <myself> lose <hit_point_cost> | <myself> loses <hit_point_cost>:
            <myself> take <hit_point_cost> damage | <myself> takes <hit_point_cost> damage:
            <myself> take <hit_point_cost> <own_type> damage | <myself> takes <hit_point_cost> <own_type> damage:
              unplayed: The caster pays this in hit points, which no resistance lessens. Leave out its type.
            <own_price> yourself | <own_price> when you cast it | <own_price> when you cast this spell:
            <own_price> to cast | <own_price> to cast it | <own_price> on casting | <own_price> as well:
        own_type: {type: damage_type}
        own_ill:
          patterns:
            you gain ... exhaustion | you suffer ... | you are <own_condition> | you become <own_condition>:
        own_condition: {type: conditions}
        points:
          patterns:
            hp | hit point | hit points:
        near_death:
          patterns:
            <headcount> <points> or fewer | <headcount> <points> or less: &at_most {fills: {kills_at: <headcount>}}
            <headcount> or fewer <points> | <headcount> or less <points>: *at_most
            below <headcount> <points> | under <headcount> <points>: &just_under {fills: {kills_at: -1 + <headcount>}}
            less than <headcount> <points> | fewer than <headcount> <points>: *just_under
            has <near_death> | is <near_death> | at <near_death> | with <near_death> | left <near_death>:
            <near_death> afterwards | <near_death> afterward | <near_death> left | <near_death> after the damage:
        dies:
          patterns:
            dies | is killed | is slain | <dies> instantly | <dies> outright:
        kills_at:
          headings: [kill threshold, execute]
          patterns:
            <near_death> | <kills_at> <points>:
        at_zero:
          patterns:
            drop to 0 <points> | drops to 0 <points> | drop to 0 | drops to 0 | would <at_zero>:
            <somebody> <at_zero> | you <at_zero> | the first time <at_zero> | the next time <at_zero>:
            when <at_zero> | if <at_zero>:
        at_one:
          patterns:
            drop to 1 <points> | drops to 1 <points> | stay at 1 <points> | stays at 1 <points>:
            <somebody> <at_one> | you <at_one> | instead <at_one> | <at_one> instead | <at_one> and the spell ends:
        other_effect:
          headings: [special, extra effect, additional effect, secondary effect, rider, mechanics]
          patterns:
            <effect>:
          unplayed: &no_rules These words are not made into rules. Use a column such as "damage", "dealt", "ongoing",
            "lingers", "conditions", "raises", "lowers", "heals" or "resists", or put them in the description for the
            referee.
        effect:
          headings: [damage/effect]
          patterns:
            <conditions> | push <push> | pushed <push> | pushes <push> | pull <pull> | pulled <pull> | pulls <pull>:
            <waiting> | <bane> | <benefit> | <stays> | summons <summons> | summon <summons>:
            conjures <summons> | conjure <summons> | calls <summons> | call <summons> | you summon <summons>:
            "- <headcount> hp | - <headcount> hit points":
              unplayed: Write damage as in "10 necrotic damage", a price as "costs 10 HP", or "max HP -10".
            <lowering>:
            "- <lowers_by> to <next_one> <lowers> | - <lowers_by> on <next_one> <lowers>":
            disadvantage on <disadvantage_on> | drains <share_dealt>:
            <myself> heals <share_dealt> | <myself> heal <share_dealt> | <myself> regains <share_dealt>:
            <myself> regain <share_dealt> | heal <share_dealt> | heals <share_dealt> | regain <share_dealt>:
            heals <somebody> | heal <somebody>: *mere_healing
            <myself> become invisible | <myself> becomes invisible | <myself> turn invisible:
              fills: {conditions: invisible, reach: 0}
            become invisible | becomes invisible | turn invisible | turns invisible: {fills: {conditions: invisible}}
            <own_good> | your <benefit> | my <benefit>: {fills: {good_for: the caster}}
            <somebody> <benefit>: {fills: {good_for: the target}}
            allies <benefit> | allies <there> <benefit> | all allies <benefit> | <myself> and <my_allies> <benefit>:
              fills: {good_for: friends in the area, everyone: one side}
            all allies | allies only: {fills: {helpful: "yes", everyone: one side}}
            all enemies | enemies only: {fills: {foes_only: "yes", everyone: one side}}
            <over_time> | burns for <over_time> | bleeds for <over_time> | burning (<over_time>):
            costs <hit_point_cost> | costs you <hit_point_cost> | costs <hit_point_cost> to cast:
            costs you <hit_point_cost> to cast | <own_price>:
            if <somebody> <near_death> <somebody> <dies> | <dies> if <somebody> <near_death> | <dies> <near_death>:
            <dies> if <near_death> | kills <somebody> <near_death> | kills a <being> <near_death>:
            kills <somebody> if <somebody> <near_death>:
            + <blow> | extra <blow> | <somebody> deals <blow> | <somebody> gains <blow>:
              unplayed: Say what the dice are added to, as in "+1d6 fire damage on weapon hits".
            <dice> <type> | <dice> damage | <halving> | <effect> <halving> | <blow> <conditions>:
            save ends | <repeating>: &until_a_save
              fills: {save_ends: "yes"}
            knocked back <push> | pushed back <push> | pushed <push> away | pushes <somebody> <push>:
            <somebody> <effect> | is <effect> | gain <effect> | gains <effect> | grants <effect> | takes <effect>:
            has <effect> | have <effect> | are <effect> | deals <effect> | <whose_else> <effect> | also <effect>:
            each gains <effect> | each gets <effect> | each is <effect> | each has <effect>:
            <failing> <effect> | <failing> <suffers> <effect>: {fills: {on_failure: a save}}
            hits the attacker | targets the attacker | strikes the attacker: {fills: {in_answer: a trigger}}
            <somebody> <suffers> <effect> | <foes> <suffers> <effect>:
            <effect> on a failed save | <effect> on a fail | on a failed save <effect>: {fills: {on_failure: a save}}
            <effect> on a failure | on a failure <effect> | on a fail <effect> | <effect> if <somebody> fails:
              fills: {on_failure: a save}
            <effect> on a hit | on a hit <effect> | on hit <effect>: {fills: {on_a_hit: an attack}}
            attacker <effect> | the attacker <effect>: {fills: {in_answer: a trigger}}
            <save> save or <effect> | <save> save or be <effect> | <save> save or take <effect>:
            ranged spell attack <effect>: {fills: {attack: "yes"}}
            melee spell attack <effect>: *in_melee
            <effect> for <lasts> | <effect> until <lasts>:
            <effect> (save ends): *until_a_save
            # Tried first, so that "… and removes poisoned and blinded" blinds nobody.
            <effect> and <relief>:
            <effect> ; <effect> | <effect> and <effect>:
            <benefit> but <drawback> | <somebody> <benefit> but <drawback> | is <benefit> but <drawback>: &at_a_price
              fills: {helpful: "yes"}
            <somebody> is <benefit> but <drawback>: *at_a_price
            <effect> but <own_price> | <effect> <own_price>:
            # A full stop is not seen, but a sentence starts with whom it is about.
            <effect> <own_good>:
            <effect> but <repeating> | <effect> it <repeating> | <effect> the target <repeating>: *until_a_save
            # Commas are not seen, so only phrases that cannot run on into the next may go without "and".
            <effect> <ill_state> | <effect> <good_state> | <ill_state> <effect> | <good_state> <effect>:
            fly ... | flying ... | flight ... | levitate ... | swim ... | climb ...:
              unplayed: The map is flat. Write "speed +30" for the pace, and put the rest in the description.
            <rough_ground> <effect> | <rough_ground> and <effect> | <rough_ground> ; <effect>: &no_terrain
              unplayed: No spell changes the map, so the referee sees to difficult terrain. For much the same, write
                "speed halved" with yes under "lingers".
            <effect> and <rough_ground> | <effect> <rough_ground> | <rough_ground>: *no_terrain
            <at_zero> ...:
              unplayed: A ward can leave 1 hit point, as in "drops to 1 HP instead of 0". To heal by dice, make it a
                reaction to "a friend falling", with the dice under "heals".
            difficult terrain ... | creates ... | obscured ... | heavily obscured ... | darkness ...:
              unplayed: No spell changes the map. Write "speed halved" or "blinded" with yes under "lingers", or put it
                in the description for the referee.
            dispel ... | dispels ... | counters ... | ends ... spell ...:
              unplayed: No spell ends another. Write the conditions that it ends under "cures", or put it in the
                description for the referee.
            swap ... | swaps ... | you swap ... | you and <somebody> swap ... | switch places ... | trade places ...:
              unplayed: A teleport moves one creature. Write "teleport 30 ft", or put it in the description, and the
                referee moves both.
            jumps to ... | chains to ... | arcs to ... | bounces to ...:
              unplayed: Write how many it strikes in all under "targets". Each has to be within the caster's range.
            <myself> are ... | <myself> is ... | <myself> become ... | i am ... | <own_ill>:
              unplayed: &own_harm A spell harms its caster only by a price, as in "costs 5 HP". For a condition on the
                caster alone, give a range of Self and write it under "conditions".
            <effect> <own_ill> | <effect> and <own_ill> | <effect> but <own_ill>: {unplayed: *own_harm}
            ac becomes ... | ac is ...: {unplayed: 'Write what is added, as in "+3 AC".'}
            ends if ... | ends when ... | ends early ... | wakes ...:
              unplayed: Only time, a save or lost concentration ends a spell. The referee ends it sooner by hand.
            advantage on ... | disadvantage on ...:
              unplayed: &whole_kinds Write attack rolls, saves or checks. The rules cannot narrow it further, so put the
                rest in the description for the referee.
            <effect> ; ... | <effect> and ... | <effect> but ...:
              unplayed: Only the first part is played. Give the rest its own column, or put it in the description for
                the referee. One spell raises by one amount, and lowers by one.
          unplayed: *no_rules
        lowers:
          headings: [lower, debuff, penalty, reduces, weakens]
          patterns:
            <lowers> by <lowers_by> | <lowers> - <lowers_by> | - <lowers_by> <lowers> | - <lowers_by> to <lowers>:
            disadvantage on <disadvantage_on> | <ill_state>:
          unplayed: &can_shift Name an ability, AC, speed, max HP, initiative, attack rolls, damage rolls, saves or
            checks, with a number or dice under "by".
        raises:
          headings: [raise, buff, boost, boosts, bonus, increases]
          patterns:
            <waiting>:
            <raises> by <how_much> | <raises> + <how_much> | + <how_much> <raises> | + <how_much> to <raises>:
            advantage on <advantage_on> | resistance to <resists> | immune to <immune_to> | <good_state>:
            + <how_much> to <next_one> <raises>:
            "- <lowers_by> <lowers> | - <lowers_by> to <lowers> | <lowers> - <lowers_by>":
          unplayed: *can_shift
        how_much:
          headings: [by, amount]
          unit: length
          patterns:
            + <how_much>:
        lowers_by: {headings: [penalty amount], unit: length}
        advantage_on:
          headings: [advantage, grants advantage]
          patterns:
            <next_one> <advantage_on>:
          unplayed: *whole_kinds
        disadvantage_on:
          headings: [disadvantage, imposes disadvantage]
          patterns:
            <next_one> <disadvantage_on>:
          unplayed: *whole_kinds
        next_one:
          patterns:
            next | the next | <whose> next: {fills: {next_roll_only: "yes"}}

        heals:
          headings: [heal, healing, healing dice, restores]
          patterns:
            <heals> + <casting_bonus> | <heals> hp | <heals> hit points:
            <bolsters> temp | <bolsters> temp hp | <bolsters> temporary hp | <bolsters> temporary hit points:
            <regenerates> <each_turn> | <regenerates> hp <each_turn>:
            half damage | half the damage | half damage dealt | half of damage dealt: {fills: {drains: half}}
            damage dealt: {fills: {drains: full}}
            <heals> to allies | <heals> to all allies: {fills: {good_for: friends in the area, everyone: one side}}
            "yes": *mere_healing
            "no":
          unplayed: Write dice or a number, as in "2d8 + mod", "1d6 per round" or "5 temp HP". For all hit points, write
            a number as large as 999.
        regenerates:
          headings: [regeneration, regen, healing over time, heal over time]
          patterns:
            <regenerates> hp | <regenerates> <each_turn>:
        bolsters:
          headings: [temp hp, temporary hp, temporary hit points, temp hit points, thp]
          patterns:
            <bolsters> + <casting_bonus>:
        gives:
          patterns:
            hp | healing: hit points
            temp hp | temporary hp: temporary hit points
        cures:
          headings: [cure, removes, cleanses]
          patterns:
            the <cures> condition | the <cures> conditions | <cures> condition | being <cures>:
          unplayed: A spell can end only the game's 15 conditions.
        resists:
          headings: [resist, resistance, resistances, resistance to, resistant to]
          patterns:
            <resists> damage:
            physical | weapons: [bludgeoning, piercing, slashing]
            all: &every_type [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic,
                              radiant, slashing, thunder]
        immune_to:
          headings: [immune, immunity, immunities, immunity to]
          patterns:
            <immune_to> damage | <wards_off>:
            all: *every_type
        wards_off:
          headings: [condition immunity, condition immunities]
          patterns:
            the <wards_off> condition | the <wards_off> conditions | <wards_off> condition | being <wards_off>:
        summons:
          headings: [summon, conjures, creature summoned]
          patterns:
            a <summons> | an <summons> | one <summons>:
            <summons> that <serving> | <summons> which <serving> | <summons> who <serving> | <summons> to <serving>:
            <summon_count> <summons> | <summon_count> x <summons>:
            <summons> x <summon_count> | <summons> (<summon_count>):
            two <summons>: {fills: {summon_count: 2}}
            three <summons>: {fills: {summon_count: 3}}
            four <summons>: {fills: {summon_count: 4}}
        serving:
          patterns:
            fight for you | fights for you | fight beside you | fights beside you | fight alongside you | aid you:
            fights alongside you | fight at your side | fights at your side | obey you | obeys you | help you | fight:
        summon_count: {headings: [how many, count, number summoned]}

        lasts:
          headings: [duration]
          patterns:
            concentration <lasts> | conc <lasts>: {fills: {concentration: "yes"}}
            <lasts> (concentration) | <lasts> (conc) | <lasts> (c) | <lasts> concentration:
              fills: {concentration: "yes"}
            concentration | conc: {fills: {concentration: "yes"}}
            up to <lasts> | for <lasts> | (<lasts>):
            <lasts> (save ends) | save ends: *until_a_save
            instantaneous | instant | type instant: {fills: {momentary: "no"}}
            one round | 1 turn | one turn: 1 round
            one minute: 1 minute
            one hour: 1 hour
            1 day | one day: 24 hours
            <whole_days> days | <whole_days> day: (24 * <whole_days>) hours
            <lasts_rounds> rounds | <lasts_rounds> turns:
            <thrown_span> minutes: {fills: {lasts_rounds: 10 * (<thrown_span>)}}
            <thrown_span> hours: {fills: {lasts_rounds: 600 * (<thrown_span>)}}
            permanent | passive | always | always on: {fills: {passive: "yes"}}
            until dispelled ... | type permanent ...: {fills: {endless: "yes"}}
            until <lasts> | the <lasts>:
            your next turn | start of your next turn | start of next turn | next turn: {fills: {ends: next turn starts}}
            end of your next turn | end of next turn: {fills: {ends: next turn ends}}
            start of its next turn | start of their next turn | start of target's next turn:
              fills: {ends: next turn starts, timed_by_target: "yes"}
            end of its next turn | end of their next turn | end of target's next turn | end of the target's next turn:
              fills: {ends: next turn ends, timed_by_target: "yes"}
            type timed duration type <time_measure> duration amount <whole_days> concentration true ...:
              fills: {lasts: <whole_days> <time_measure>, concentration: "yes"}
            type timed duration type <time_measure> duration amount <whole_days> ...: <whole_days> <time_measure>
          unplayed: Write a length of time, such as "1 minute" or "1d4 rounds". What this leaves lasts a minute.
        momentary: {type: bool}
        has_duration:
          patterns:
            true <any_words>: "yes"
            false <any_words>:
        whole_days: {type: int}
        thrown_span: {type: dice}
        time_measure: {}
        concentration:
          headings: [conc, requires concentration]
          patterns:
            c | concentration: "yes"

        movement:
          headings: [move]
          patterns:
            teleport <teleport> | push <push> | pull <pull> | <ill_state> | <good_state>:
          unplayed: Write "teleport 30 ft", "push 10 ft", "pull 10 ft", "speed halved" or "speed doubled".
        casting_option: {unplayed: Higher slots are played by "per_level" and "more_targets" only.}
      otherwise:
        fills_gaps: if worded
        reacts_to: <unsaid>
        has_duration: [<fills_gaps> <lasts>, <momentary>]
        needs_ruling: [met <on_failure> <save>, <on_failure>]
        hit_ruling: [<on_a_hit> <attack>, <on_a_hit>]
        answer_ruling: [met <in_answer> <reacts_to>, <in_answer>]
        bonus_ruling: [met <as_a_bonus> <dealt>, met <as_a_bonus> <gives>, <as_a_bonus>]
        blow_ruling: [met <halved_blow> <reacts_to>, <halved_blow>]
        rider_ruling: [stated <half>, stated <full_damage>, <fills_gaps> <attack> <save> <dice> <conditions>]
        repeat_ruling: [stated <save_ends>, once <save> <own_span>, <fills_gaps> <save> <conditions> <lasts>,
                        <fills_gaps> <save> <conditions> <lasts_rounds>, <fills_gaps> <save> <conditions> <ends>,
                        <fills_gaps> <save> <conditions> <passive>, <fills_gaps> <save> <conditions> <endless>,
                        <fills_gaps> <save> <ongoing> <lasts>, <fills_gaps> <save> <ongoing> <lasts_rounds>]
        list_ruling: <fills_gaps> <conditions>
        crowd_ruling: [counted <everyone> <area>, counted <everyone> <targets>, <everyone>]
        reach: [<range_amount> <range_measure> <range_form>, <range_measure>]
