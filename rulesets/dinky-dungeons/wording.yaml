# How people write their lists of spells, creatures and gear.
wording:
  words:
    physical: [phy, phys, strength, str, body, health, hp, hit points, life]
    mental: [men, ment, mind, intelligence, int, will, willpower, wits, sanity]
    physical_defense: [phy defense, physical defence, armor, armour, armor class, ac, armor bonus]
    mental_defense: [men defense, mental defence, magic defense, spell defense]
    initiative: [init]
    move: [movement, speed]
    attack_bonus: [attack, attacks, attack roll, attack rolls, to hit, hit, accuracy]
    damage_bonus: [damage, weapon damage, melee damage]
    damage_reduction: [dr, soak]
    fire: [flame, heat, burn, burning]
    cold: [frost, ice]
    lightning: [shock, electric, electricity]
    poison: [venom, poisoned, toxic, poisons]
    blows: [weapons, weapon, physical damage, physical attacks, normal weapons]
    magic: [spells, all magic, curse, curses]
    charm: [charmed, charms]
    fear: [afraid, frightened, terror]
    sleep: [asleep]
    paralysis: [paralyzed, paralysed, stun, stunned]
    confusion: [confused, berserk]
    illusion: [fooled]
    blindness: [blind, blinded]
    silence: [silenced]
    slowness: [slow, slowed, rooted]
    afraid: [fear, frightened, scared, terrified, feared, fleeing, flee, panic, panicked, terror]
    charmed: [charm, dominated, controlled]
    confused: [confusion, confuse, dazed, daze]
    berserk: [enraged, rage, frenzied, frenzy]
    fooled: [illusion, distracted]
    asleep: [sleep, sleeping, unconscious]
    stunned: [stun, paralyzed, paralysed, paralyze, paralysis, frozen, freeze, petrified, held, incapacitated]
    rooted: [root, stuck, entangled, entangle, webbed, snared, restrained, immobilized, immobilised, immobile]
    slowed: [slow]
    hasted: [haste, hastened]
    blinded: [blind, blindness]
    silenced: [silence, mute, muted]
    invisible: [invisibility, hidden]
    shielded: [shield, protected]
    shining: [light, glowing, lit]
    warrior: [fighter]
    wizard: [mage, sorcerer, magic user]
    light_weapon: [dagger, knife, club, staff]
    medium_weapon: [sword, mace, axe, spear]
    heavy_weapon: [greatsword, two handed sword, battle axe]
    light_armor: [leather, leather armor, light]
    medium_armor: [chain, chain mail, chainmail, medium]
    heavy_armor: [plate, plate mail, plate armor, heavy]
    round: [rd, rnd]
    minute: [min]
    hour: [hr]
    fight: [combat, battle, encounter]
    adventure: [quest, session]
    unlimited: [at will, any, no limit]
  units:
    hexes: {hex: 1, hexes: 1, space: 1, square: 1}
    rounds: {round: 1, rd: 1, rnd: 1, turn: 1, minute: 1, min: 1, hour: 60, hr: 60, day: 1440}
  lists:
    spells:
      called: [spell, song, power, ability]
      notes: [school, level, components, flavor, flavour, tags, rarity]
      columns:
        figure: {type: int}
        out_of: {type: int}
        thrown: {type: dice}
        learners:
          headings: [class, caster, who, caster type, list, spell list, used by]
          patterns:
            both | any | all | either: {fills: {wizard: yes, bard: yes}}
            wizard | wizards | mage | wiz | w | wizard only: {fills: {wizard: yes}}
            bard | bards | b | bard only: {fills: {bard: yes}}
            <learners> <learners> | <learners> and <learners> | <learners> or <learners> | <learners>/<learners>:
            <learners> & <learners> | <learners>; <learners> | for wizards <wizard> | for bards <bard>:
        cost:
          headings: [spell points, sp, points, sp cost, spell point cost, point cost, cost (sp), mana, mana cost, mp]
          patterns:
            free | none | nothing: 0
            <cost> sp | <cost> spell points | <cost> spell point | <cost> points | <cost> point | <cost> pts:
            <cost> pt | <cost> mana | <cost> mp:
            <blood>: 0
            <cost> + <blood> | <cost> and <blood> | <cost> plus <blood> | <cost> <blood>:
            <cost> per round | <cost>/round | <cost> a round | <cost> per turn | <cost>/turn: {fills: {lasts: none}}
            <cost> per ... | <cost>/...:
              unplayed: A spell is paid for once, or by the round. Give the whole cost.
        blood:
          patterns:
            <blood_cost> physical | <blood_cost> phy | <blood_cost> hp | <blood_cost> health | <blood_cost> hit points:
        blood_cost:
          headings: [hp cost, physical cost, health cost, life cost, self damage, recoil, backlash]
          patterns: {<blood>: }
        chance:
          headings: [success, success chance, odds, reliability]
          patterns:
            <chance>% | <chance> percent:
            <figure> in <out_of> | <figure>/<out_of>: round(100 * <figure> / <out_of>)
            always:
        backfires:
          headings: [backfire, on a failure, if it fails, mishap]
          patterns: {<backfires> damage | <backfires> physical | <mishap>: }
          unplayed: A spell that fails can only damage its caster, as in "2 damage".
        uses:
          headings: [limit, frequency, usage]
          patterns:
            passive | always | always on | constant | permanent: {fills: {passive: yes}}
        sort:
          headings: [type, kind, category]
          patterns:
            passive: {fills: {passive: yes}}
            <damage_type>:
            ...:
        casting_time:
          headings: [cast time, action]
          patterns:
            action | 1 action | one action | 1 turn | 1 round | instant | standard | reaction | 1 reaction:
            passive: {fills: {passive: yes}}
            reaction <reacts_to> | reaction (<reacts_to>) | <reacts_to>:
            ...: {unplayed: "A spell takes the turn's attack, unless it reacts to something."}

        aimed_at:
          headings: [target, targets, affects, aim, cast on]
          patterns:
            self | caster | you | the caster | yourself | personal | self only: {fills: {max_range: 0}}
            touch: {fills: {max_range: 1}}
            foe | enemy | opponent | monster | attacker | the attacker: foe
            friend | ally | self or ally | ally or self | self/ally | ally/self | self or one ally: friend
            foes | enemies | opponents | all foes | all enemies | every foe | every enemy | each foe | each enemy: foes
            friends | allies | party | the party | whole party | all friends | all allies | every ally: friends
            all | everybody | all creatures | everyone else | all others: everyone
            single | one | creature | target | anyone | any | area | creatures | targets:
            <target_count> foes | <target_count> enemies | <target_count> opponents: foe
            <target_count> friends | <target_count> allies: friend
            <target_count> | <target_count> creatures | <target_count> targets | up to <aimed_at>:
            one <aimed_at> | 1 <aimed_at> | a <aimed_at> | an <aimed_at> | single <aimed_at>:
            <aimed_at> in sight | <aimed_at> in earshot | <aimed_at> in range | <aimed_at> in area:
            <crowd> | <aimed_at> within <max_range> | <aimed_at> in <area> | <area>:
            adjacent <aimed_at> | all adjacent <aimed_at> | <aimed_at> touched: {fills: {max_range: 1}}
            ... dead ... | ... corpse ... | ... fallen ...:
              unplayed: &no_return Nobody comes back from the dead by these rules. The referee can change the sheet.
            ...: {unplayed: "A spell is cast on self, a friend, a foe, so many of them, all friends or all foes."}
        target_count:
          headings: [number of targets, max targets]
          patterns: {two: 2, three: 3, four: 4, five: 5, six: 6, up to <target_count>: }
        max_range:
          headings: [range, reach, distance, range (hexes)]
          unit: hexes
          patterns:
            self | caster | personal: 0
            touch | melee | adjacent: 1
            sight | line of sight | los | earshot | hearing | voice | any | unlimited:
            <figure> ft | <figure> feet | <figure> foot | <figure>': max(1, round(<figure> / 6))
            self (<area>): 0
        area:
          headings: [radius, aoe, area of effect, burst, blast, radius (hexes), area (hexes)]
          unit: hexes
          patterns:
            single | single target | one target | no:
            adjacent: 1
            within <figure> at <figure> | within <area> at <figure>:
            <figure> ft | <figure> feet | <figure> foot | <figure>': max(1, round(<figure> / 6))
            <area> radius | radius <area> | <area> burst | burst <area> | <area> blast | <area> circle | <area> sphere:
            <area> around caster | <area> around self | <area> around the caster | <area> aura: {fills: {max_range: 0}}
            ... cone ... | ... line ... | ... wall ... | ... square ... | ... cube ...:
              unplayed: An area is a circle. Give its radius in hexes, or give a number of targets.
            <aimed_at>:
        auto_hit:
          headings: [never misses, always hits]
          patterns:
            yes | y | x | true: {fills: {needs_roll: no}}
        needs_roll:
          headings: [attack roll, attack, to hit, needs attack roll]
          patterns:
            mental | spell | magic | normal | ranged | melee | chart | combat chart: yes
            auto | automatic | auto hit | always | always hits | never misses | none: no
            ...: {unplayed: "A spell attacks with its caster's Mental on the combat chart, or never misses."}
        allows_save:
          headings: [save, saving throw, save allowed]
          patterns:
            none | no save: no
            no <any_save>: no
            <any_save>: yes
            <any_save> ... the push | <any_save> ... the knockback | <any_save> ... only ...:
              unplayed: A save is against all of a spell, its damage too. Write yes or no.
            ...: {unplayed: "Every save is 2d6: a 7 escapes all, and doubles half. Write yes or no."}
        any_save:
          patterns:
            physical | mental | phy | men | save | roll | check | vs | negates | to resist | normal:
            yes | avoids | ends it | to avoid | to negate | for no effect | saving throw | throw | for none | resists:
            <any_save> - <any_save> | <any_save>; <any_save> | <any_save>/<any_save> | or:
            standard | allowed | half | halves | for half | half damage | <any_save> <any_save> | (<any_save>):

        damage:
          headings: [dmg, bonus roll, damage dice, harm]
          patterns:
            <damage> damage | <damage> dmg | <damage> <damage_type> | <damage> (<damage_type>) | <damage> to <wounds>:
            <damage> each | <damage> points | <damage> points of damage | <damage> points of <damage_type> damage:
            <damage> drain: {fills: {drains: yes}}
            <damage> per spell point | <damage> per sp | <damage> per level:
              unplayed: A spell has one cost and one throw. Make a row for each strength.
            <every_round> | <damage> + <every_round> | <damage> plus <every_round> | <damage> then <every_round>:
        damage_type:
          headings: [element, form]
          patterns:
            mental | mind | psychic: {fills: {wounds: mental}}
            physical | magic | arcane | force | energy | holy | radiant | necrotic | dark | shadow | sonic | sound:
            thunder | earth | water | air | wind | piercing | slashing | bludgeoning:
            ...: {unplayed: "The types that can be resisted are fire, cold, lightning, acid and poison."}
        wounds:
          headings: [damage to, damages]
        every_round:
          patterns:
            <ongoing> per round | <ongoing>/round | <ongoing> each round | <ongoing> a round | <ongoing> every round:
            <ongoing> per turn | <ongoing>/turn | <ongoing> each turn | <every_round> for <lasts>:
            <ongoing> <each_round>:
        each_round:
          patterns:
            per round | each round | every round | a round | per turn | each turn | every turn | a turn:
            at the start of <turns> | at the end of <turns>:
        turns:
          patterns:
            each round | every round | each turn | every turn | each of your turns | each of its turns:
            each of their turns | your turn | its turn | their turn:
        ongoing:
          headings: [ongoing damage, damage per round, damage over time, dot, per round, damage per turn]
          patterns:
            <ongoing> damage | <ongoing> <damage_type> | <every_round> | <ongoing> for <lasts>:
        drains:
          headings: [drain, lifesteal, life steal, leech, life drain]
          patterns:
            all | full | 100% | damage | damage dealt | equal to damage: yes
            <damage>: yes
            ...: {unplayed: A drain gives the caster all that its damage takes from Physical or Mental.}
        heals:
          headings: [heal, healing, heal amount]
          patterns:
            <regenerates> per round | <regenerates>/round | <regenerates> each round | <regenerates> per turn:
            <heals> <restores> | <heals> to <restores> | <heals> points | <heals> for <lasts>:
            all | full | fully: 100
            damage dealt | equal to damage | same as damage | drain: {fills: {drains: yes}}
        regenerates:
          headings: [regen, regeneration, healing per round, heal per round, heal over time]
          patterns:
            <regenerates> per round | <regenerates>/round | <regenerates> per turn | <regenerates> <restores>:
            <regenerates> <each_round> | <regenerates> points | <regenerates> point:
        cures:
          headings: [cure, removes, ends, dispels, cleanses]
          patterns:
            all | everything | all statuses | all conditions | any:
              [fire, acid, poison, charm, fear, sleep, paralysis, confusion, illusion, blindness, silence, slowness]
          unplayed: It can end a status, ongoing damage of one type, or all magic. Nobody comes back from the dead.

        status:
          headings: [condition, grants, status effect, gives]
          patterns:
            <sore> | <status> for <lasts> | <status> (<lasts>) | <status> <lasts> | <status_odds>:
            ...:
              unplayed: A spell gives one status, of afraid, asleep, berserk, blinded, charmed, confused, empowered,
                fooled, hasted, invisible, rooted, shielded, shining, silenced, slowed or stunned. For another, use
                "raises" or "lowers", or add it to the catalog "statuses".
        status_chance: {patterns: {<status_chance>%: }}
        saps: {headings: [sp drain, mana drain, spell point drain]}
        pushes:
          headings: [push, knockback]
          unit: hexes
          patterns:
            <figure> ft | <figure> feet | <figure> foot | <figure>': max(1, round(<figure> / 6))
            one hex | a hex | yes: 1
          unplayed: Give the number of hexes that a foe is pushed away from the caster.
        slays:
          headings: [kills at, execute]
          patterns:
            <slays> physical | <slays> or less | <slays> or fewer | <slays> or lower | <slays> hp | <slays> left:
            less than <figure> | under <figure> | below <figure>: max(0, <figure> - 1)
        sore:
          patterns:
            poisoned | poison: {fills: {damage_type: poison, least_ongoing: 1}}
            burning | on fire | ablaze | burn: {fills: {damage_type: fire, least_ongoing: 1}}
            bleeding | bleed: {fills: {least_ongoing: 1}}
            <sore> for <lasts> | <sore> (<lasts>) | <sore> <lasts>:
        least_ongoing: {type: int}
        boon: {type: shielded | shining | empowered | hasted | invisible}
        inflicts:
          headings: [inflict, causes]
          patterns:
            <sore>:
            <boon> | <boon> for <lasts>: {fills: {status: <boon>}}
            <status>: {fills: {hostile: yes}}
            ...:
              unplayed: A spell inflicts one status, of afraid, asleep, berserk, blinded, charmed, confused, fooled,
                rooted, silenced, slowed or stunned. For another, use "lowers", or add it to the catalog "statuses".
        raises:
          headings: [raise, boosts, boost, buff, increases]
          patterns:
            defense | defence | defenses | both defenses | all defenses: [physical_defense, mental_defense]
            <raises> by <changes_by> | <raises> <changes_by> | <changes_by> <raises> | <changes_by> to <raises>:
          unplayed: &scores The scores are Physical, Mental, either defense, initiative, move, attack, damage, damage
            reduction and thorns.
        lowers:
          headings: [lower, reduces, debuff, penalty, decreases, weakens]
          patterns:
            defense | defence | defenses | both defenses | all defenses: [physical_defense, mental_defense]
            <score_loss> | <lowers> by <changes_by> | <lowers> <changes_by> | <changes_by> <lowers>:
          unplayed: *scores
        changes_by:
          headings: [by]
        modifier:
          headings: [bonus, stat change, modifies stat, buff/debuff]
          patterns:
            <score_loss> | <raises> <changes_by> | <changes_by> <raises> | <changes_by> to <raises> | <amount>:
            <score_change> <score_change> | <score_change> <joint> <score_change>:
            ...:
              unplayed: Write a change as "+1 Physical" or "-2 move". A spell raises all of its scores by one amount.
        immune_to:
          headings: &immunity [immune, immunity, immunities]
          unplayed: &ailments The rules know fire, cold, lightning, acid, poison, weapons, magic, charm, fear, sleep,
            paralysis, confusion, illusion, blindness, silence and slowness.
        resists:
          headings: &resistance [resist, resistance, resistances, resistant to]
          unplayed: *ailments
        summons:
          headings: [summon, conjures, calls]
          patterns:
            <summons_count> <summons> | <summons_count> x <summons> | <summons> x <summons_count>:
            a <summons> | an <summons> | one <summons> | <summons> (<summons_count>):
            two <summons>: {fills: {summons_count: 2}}
            three <summons>: {fills: {summons_count: 3}}
            a pair of <summons>: {fills: {summons_count: 2}}
            four <summons>: {fills: {summons_count: 4}}
            <summons> <serving> | friendly <summons>:
        serving:
          patterns:
            to fight for <oneself> | to fight for the party | to fight beside <oneself> | to help <oneself> | to help:
            that fights for <oneself> | that fight for <oneself> | who fights for <oneself> | to your side:
            to fight alongside <oneself> | to aid <oneself> | to fight | as an ally | as allies:
        summons_count:
          headings: [count, how many, number summoned]
        lasts:
          headings: [duration, rounds, duration (rounds)]
          unit: rounds
          patterns:
            instant | instantaneous | immediate | per round | while paid | as paid | sustained | concentration:
            <thrown> hours | <thrown> hour: (<thrown>) * 60
            <thrown> days | <thrown> day: (<thrown>) * 1440
            next turn | until next turn | one round | one turn | this round: 1
            <lasts_through> | the <lasts_through> | 1 <lasts_through> | one <lasts_through> | whole <lasts_through>:
            rest of <lasts> | until end of <lasts> | end of <lasts> | until the end of <lasts> | for <lasts>:
            permanent | always | always on | passive | constant: {fills: {passive: yes}}
            ...:
              unplayed: A spell lasts so many rounds, the fight or the adventure. With none of these, it is paid for by
                the round.
        passive:
          headings: [always on]
        reacts_to:
          headings: [trigger, reaction, when]
          patterns:
            hit by an attack | get hit | would take damage | someone hits you | an enemy hits you: being_hit
            hit | struck | hurt | damaged | wounded | taking damage | take damage | hit in melee: being_hit
            attacked | targeted | attacked in melee: being_attacked
            ally falls | ally dies | ally drops | ally is killed | friend falls | friend dies | ally down: ally_falling
            fight starts | fight start | start of fight | start of combat | combat starts | combat start: fight_starting
            start of a fight | fight begins | combat begins | battle starts | start of battle: fight_starting
            when <reacts_to> | on <reacts_to> | if <reacts_to> | after <reacts_to> | at <reacts_to> | a <reacts_to>:
            an <reacts_to> | the <reacts_to> | you are <reacts_to> | caster is <reacts_to> | you <reacts_to> | no:
            ...:
              unplayed: A spell can react when attacked, when hit, when an ally falls or when a fight starts. This one
                is cast as any other.

        motion:
          headings: [pull, teleport]
          unplayed: A spell can move a creature only by pushing it away. The referee can put it on another hex.
        revives:
          headings: [resurrects, revive]
          unplayed: *no_return
        cooldown:
          headings: [recharge]
          unplayed: 'Put it under "uses", as in "1 per 3 rounds".'
      otherwise:
        learners: [for wizards <wizard>, for bards <bard>, both]
        phrase: [<verb> <amount> <stat>, <verb> <amount>, <stat> <amount>, <stat> +<amount>, <stat> <changes_by>,
                 <stat> +<changes_by>, heals <heals> <stat>, deals <damage> to <stat>, "stat: <stat>", by <amount>]
        ongoing: <least_ongoing>
        lasts: <open_ended>
        aimed_at: <loosely_aimed>

    creature:
      called: [monster, enemy, foe, npc, beast, bestiary]
      notes: [type, size, habitat, treasure, number appearing, alignment]
      columns:
        class:
          patterns: {knows: , knows <spells>: wizard}
        spell_points:
          headings: [sp, mana]
        immune_to:
          headings: *immunity
          unplayed: *ailments
        resists:
          headings: *resistance
          unplayed: *ailments
        weapons:
          headings: [attack, attacks, damage]
          patterns:
            unarmed | fists | bare hands:
        armor:
          headings: [armour]
        spells:
          headings: [magic, songs, powers]
        special:
          headings: [abilities, special abilities, traits]
          unplayed: 'Give it a spell under "spells", or fill in "immune_to" or "resists".'
        worked_out:
          headings: [move, speed, initiative, defense]
          unplayed: Move, initiative and defense come from Physical, Mental and armor. A passive spell can raise them.
      otherwise:
        class: knows <spells>
    character:
      called: [hero, pc, player, adventurer, party]
      notes: [player name]
      columns:
        coins: {type: int, headings: [gold, gp]}
        experience: {headings: [xp]}
      otherwise:
        silver: 10 * <coins>

    weapons:
      called: [weapon]
      notes: [type, weight]
      columns:
        gold: &price
          headings: [cost, price, gp]
          patterns:
            <gold> gold | <gold> gp | <gold> g:
            free: 0
        bonus_roll:
          headings: [damage, dmg, dice, bonus]
          patterns:
            light | lower of 2d6: 2d6kl1
            medium: 1d6
            heavy | higher of 2d6: 2d6kh1
            <bonus_roll> damage:
        least_physical:
          headings: [min physical, minimum physical, min phy, physical, phy]
          patterns: {<least_physical>+: }
        shoots:
          headings: [ranged, missile]
        item:
          patterns:
            <bonus_roll>: {fills: {name: Attack, innate: yes, gold: 0}}
            <name> (<bonus_roll> ranged) | <name> <bonus_roll> ranged: {fills: {shoots: yes, innate: yes, gold: 0}}
            <name> (<bonus_roll>) | <name> <bonus_roll>: {fills: {innate: yes, gold: 0}}
    armor:
      called: [armour, suit]
      notes: [type, weight]
      columns:
        gold: *price
        bonus:
          headings: [defense, defence, protection, armor bonus]
        item:
          patterns:
            "0":
            <bonus>: {fills: {name: Armor, innate: yes, gold: 0}}
            <name> (<bonus>) | <name> <bonus>: {fills: {innate: yes, gold: 0}}
