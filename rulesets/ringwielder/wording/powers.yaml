wording:
  lists:
    powers:
      called: [power, ring power]
      notes: [category, school, tier, rarity, tags, flavor, flavour, author]
      columns:
        number: {headings: ['no', num, nr, roll, d100]}
        text: {headings: [details, summary]}
        type:
          headings: [kind, class]
          patterns:
            passive | always on | passive ... | ... / passive | ... (passive): {fills: {passive: 'yes'}}
            reaction | reactive | reaction ... | ... / reaction | ... (reaction): {fills: {untriggered: reaction}}
            area | aoe | area attack | aoe attack: {fills: {area: 'yes'}}
            heal | healing | buff: {fills: {meant_to: give_help}}
            debuff | curse: {fills: {meant_to: do_harm}}
            <listed_form> | <listed_form> attack:
            '...':
        listed_form: {type: form}
        range:
          headings: [reach, distance]
          patterns:
            <shape> | self (<shape>) | self <shape> | <the_foes> | <the_friends> | <a_friend>:
            '... radius ... | ... cone ... | ... burst ...': {unplayed: &no_shape 'Write only the area, as in "20 ft radius", and whom it takes under Target.'}
            touch | ... ft | ... feet | ... m | ... meters | ... yards: {fills: {at_range: reaches}}
            '...':
        at_range: {}  # A power with a range is not for its user alone.
        for_anyone:
          patterns: {reaches only <helps>: , reaches <any_words>: 'yes'}
        untriggered: {}  # Stands in for a missing trigger, so that its author is told.
        action:
          headings: [activation, casting time, action type]
          patterns:
            action | 1 action | an action | 1 turn | standard | instant:
            reaction: {fills: {untriggered: reaction}}
            passive | always on: {fills: {passive: 'yes'}}
            '...': {unplayed: 'A power takes its user''s turn, unless it has a trigger or is passive.'}
        level:
          headings: [min level, minimum level, required level]
          patterns:
            '1':
            <count>: {fills: {requires: holder.level >= <count>}}
        count:
          type: int
          patterns: {once | one | single: 1, twice | two: 2, thrice | three: 3, four: 4, five: 5, <count> times | <count>x: <count>}
        uses:
          headings: [frequency, usage, limit, how often, charges, use]
          patterns:
            passive | always | always on | always active | constant | permanent | continuous: {fills: {uses: unlimited, passive: 'yes'}}
            every <count> turns | every <count> rounds | once every <count> turns | once every <count> rounds:
              fills: {uses: 1 per <count> turns}
            every other turn | every other round: {fills: {uses: 1 per 2 turns}}
            every <pause> | once every <pause>: {fills: {uses: 1 per <pause>}}
            daily: {fills: {uses: 1 per 24 hours, daily: 'yes'}}
            <count>/day | <count> / day | <count> per day | <count> a day | <count> each day | <count> daily:
              fills: {uses: <count> per 24 hours, daily: 'yes'}
            <count> in all | <count> ever: {fills: {uses: <count>, bare_uses: in all}}
            blank beside being felled | blank beside a friend felled: {fills: {uses: once per sequence}}
            blank beside <toll> | blank beside <reacts_to>: {fills: {uses: unlimited}}
        own_row: {}  # A patch or a copy lacks it, and so keeps the uses that it has.
        bare_uses:
          patterns:
            in all: meant
            <count>: {unplayed: 'Those uses never come back. Write "3 per sequence", "3/fight" or "3/day", or "3 in all" if that is meant.'}
            <any_words>:
        any_words: {}
        pause: {type: duration}
        cooldown:
          headings: [recharge]
          patterns:
            none | 0:
            <count> turns | <count> rounds: {fills: {uses: 1 per <count> turns}}
            <pause>: {fills: {uses: 1 per <pause>}}
            '...': {unplayed: 'Give a fixed time, such as "3 turns", or put "1/fight" under Uses.'}

        damage:
          headings: [dmg, damage dice, harm]
          patterns:
            <damage> <form> | <damage> points | <damage> each | <damage> damage | <damage> <form> damage | <damage> (<form>):
            <damage> points of damage | <damage> points of <form> damage:
            <damage> + <count>d<sides> <turn_by_turn>: {fills: {damage_per_turn: <count>d<sides>}}
            <damage_per_turn> <turn_by_turn> | <damage_per_turn> <form> <turn_by_turn> | <damage_per_turn> damage <turn_by_turn>:
            <damage> + <per_level> per level | <damage> + <per_level>/level:
            <damage> <form> + <damage_per_turn> per turn | <damage> then <damage_per_turn> per turn:
            <plain_dice> x <count> | <plain_dice> × <count> | <plain_dice> times <count>: (<plain_dice>) * <count>
            <damage_per_turn> <turn_by_turn> for <lasts>:
            <damage> + <raised_ability>: &no_ability
              unplayed: 'Only the dice count, since no ability is added to a throw. Add a number, or "+ 1 per level".'
            <an_ability_score>:
        an_ability_score:
          patterns:
            ? <named_ability> | <named_ability> + <plain_dice> | <named_ability> x <count> | <named_ability>/<count> | <named_ability> / <count>
              | half <an_ability_score> | twice <an_ability_score> | <users_own> <an_ability_score> | equal to <an_ability_score>
            : unplayed: 'No figure is worked out from an ability. Write dice or a number, such as "3d6" or "2d6 + 1 per level", or move this to Description, for the referee to judge.'
        plain_dice: {type: dice}
        sides: {type: int}
        form:
          headings: [damage type, element, damage form]
          patterns:
            acid | necrotic | holy | shadow | dark | void | gravity | spirit | life: energy
            physical | earth | stone | air: body
            none:
            <listed_form> for <plain_dice>: <listed_form>
          unplayed: 'It counts as energy. The forms are ring, body, weapon, heavy weapon, energy, laser, electricity, fire, cold, sound, water, gas, mind, radiation and poison.'
        damage_per_turn:
          headings: [damage over time, dot, ongoing damage, ongoing, damage per round]
          patterns:
            <damage_per_turn> <turn_by_turn> | <damage_per_turn> for <lasts> | <damage_per_turn> <form>:
        drains:
          headings: [drain, lifesteal, life steal, leech]
          patterns:
            all | full | 100%: 'yes'
            half | 50%: {fills: {drains_half: 'yes'}}
            <weakens_by> <weakens>: {fills: {drains: 'yes'}}
            <damage>: {fills: {drains: 'yes'}}
        kills:
          headings: [kill chance, instant kill]
          patterns: {<kills>%: , 'yes | always': 100, 'no': 0}
        per_level:
          headings: [scaling]
          patterns: {<per_level> per level | <per_level>/level: }
          unplayed: 'A power can gain a fixed number of points for each level, as in "+2 per level".'
        chance:
          headings: [success, success chance, chance of success, success rate, hit chance, to hit, accuracy, reliability, odds, probability]
          patterns:
            <chance>% | <chance> % | <chance> percent | <chance>% chance:
            always | auto | automatic | certain | sure:
            half: 50
            1 in 2 | 50/50 | coin flip: 50
            1 in 3 | 2 in 6: 33
            1 in 4: 25
            1 in 5: 20
            1 in 6: 17
            1 in 10: 10
            AC | accuracy | AC check | AC roll | accuracy check | accuracy roll | under AC | roll under AC: {fills: {needs_accuracy: 'yes'}}
            '... <named_ability> ...':
              unplayed: 'So it always works. Write a fixed chance, such as "60%", or "AC check". For a foe''s throw under an ability, fill in Save.'
        named_ability: {type: ability}
        inflicts:
          headings: [status, condition, status effect, applies, causes, grants]
          patterns:
            <inflicts> for <lasts> | <inflicts> (<lasts>) | <inflicts> <lasts>:
            <inflicts> (<status_chance>%) | <inflicts> <status_chance>% | <status_chance>% <inflicts> | <status_chance>% chance of <inflicts>:
            <status_chance>% chance to <inflicts> | <status_chance>% to <inflicts> | <inflicts> (<status_chance>% chance):
            haste | hasted | hastened: {fills: {extra_moves: 1}}
            flees | flee | fleeing | runs away: afraid
            <a_status>:
            pushed | pulled: {unplayed: 'A fight has no map. Write "knocked back" for a lost turn.'}
          unplayed: 'The game has no such status. It has dazed, paralyzed, asleep, afraid, befriended, blinded, webbed, slipping, powerless, slowed, knocked down, rooted, feeble, vulnerable, poisoned, burning, bleeding, hasted, invisible, ethereal and flying, one to a power.'
        status_chance:
          headings: [effect chance, chance of status]
          patterns: {<status_chance>%: }
        save:
          headings: [saving throw, save vs, resisted by, resist with, save ability]
          patterns:
            'no':
            <save> half | <save> for half | <save> halves | <save> (half) | <save> save for half | half <save>: {fills: {if_saved: half_damage}}
            <save> negates | <save> (negates): {fills: {if_saved: no_damage}}
            <save> negates all | <save> negates both | <save> negates everything: {fills: {if_saved: no_harm}}
            <save> <signed> | <save> at <signed> | <save> (<signed>) | <save> with <signed>:
            <save> <signed> negates | <save> at <signed> negates: {fills: {if_saved: no_damage}}
            <save> <signed> half | <save> <signed> for half | <save> at <signed> for half: {fills: {if_saved: half_damage}}
            <save> negates <named_statuses> | <save> vs <named_statuses> | <save> to avoid <named_statuses> | <save> to resist <named_statuses>:
            <save> to resist | <save> resists | <save> to avoid | <save> or <inflicts> | <save> save or <inflicts>:
            <save> save | <save> check | <save> roll | vs <save> | under <save> | roll under <save>:
          unplayed: 'A save is a d20 under one ability, with no difficulty. Write "WP", "SP half", "IV negates" or "WP at -2".'
        signed:  # A bare number would be a difficulty.
          patterns: {-<count>: {fills: {save_modifier: -<count>}}, +<count>: {fills: {save_modifier: <count>}}}
        save_modifier: {headings: [save mod, save adjustment]}
        weakens:
          headings: [lowers, reduces, debuff, penalty]
          patterns:
            <weakens> -<weakens_by> | -<weakens_by> <weakens> | <weakens> by <weakens_by> | <weakens> <weakens_by> | <weakens_by> <weakens>:
            <lowered_ability> by half | half <lowered_ability>: {fills: {weakens: <lowered_ability>, by_half: 'yes'}}
            <lowered_abilities> | <lowered_abilities> by <weakens_by> | <a_loss> | <a_status>:
          unplayed: 'A power lowers any of WP, RI, PI, ST, SP, AC, IV and IN, all by one amount, as in "ST by 1d4" or "ST and SP by 2".'
        feet: {type: int}
        span:
          patterns: {"<feet> ft | <feet> feet | <feet> foot | <feet>' | <feet> m | <feet> meters | <feet> metres | <feet> yards | <feet> squares": }
        shape:
          patterns:
            radius | cone | line | burst | blast | sphere | cube | circle | square | aura | cloud | wall | area: {fills: {area: 'yes'}}
            <span> <shape> | <shape> <span> | <shape> (<span>) | <shape> of <span> | a <shape> | <shape> around you | <shape> around self:
        nearby:
          patterns: {in <span> | within <span> | in <shape> | in the <shape> | in range | in sight | in the room | nearby: }
        area:
          headings: [aoe, area of effect, radius, blast]
          patterns:
            single | single target | one | one foe | one target | none | self | touch: 'no'
            <foes_hit> foes | <foes_hit> targets | <foes_hit> enemies | up to <foes_hit> foes | up to <foes_hit> targets: 'no'
            <the_friends> | <the_foes> | <shape>:
            all friends | friends: {fills: {helps: every_friend}}
            all | room | the room | whole room | <feet> | <span>: 'yes'
            everyone | everybody | all creatures | everyone <nearby> | all creatures <nearby>: &everybody
              fills: {area: 'yes'}
              unplayed: Harm takes foes, and friends only if its user names them as caught in it. Write "all foes" or "all allies".
          unplayed: *no_shape
        foes_hit:
          patterns: {two: 2, three: 3, four: 4, five: 5, six: 6}
        target:
          headings: [targets, affects, who, whom, who it hits, who it affects, whom it affects, applies to, used on]
          patterns:
            self | me | myself | user | caster | wielder | oneself | yourself | you | personal | self only: {fills: {helps: oneself}}
            <a_friend> | <the_friends> | <the_foes> | <shape> | attacker | the attacker:
            1 ally | friend | 1 friend | single ally | self or ally | ally or self | self or friend | self or one ally | self/ally: {fills: {helps: one_friend}}
            all friends | friends | every friend | every ally | whole party | self and allies | self + allies: {fills: {helps: every_friend}}
            foe | a foe | one foe | 1 foe | enemy | an enemy | one enemy | 1 enemy | single enemy | single foe: {fills: {meant_to: do_harm}}
            single | single target | one target | 1 target | one creature | 1 creature | creature | one | 1 | any | touch | other: {fills: {for_anyone: 'yes'}}
            all | group | room | <span> | all <nearby>: {fills: {area: 'yes'}}
            everyone | everybody | all creatures | everyone <nearby> | all creatures <nearby>: *everybody
            <count> | <count> foes | <count> enemies | <count> targets | <count> creatures | <count> enemies within <span> | <count> enemies in a line: {fills: {foes_hit: <count>}}
            up to <count> | up to <count> foes | up to <count> enemies | up to <count> targets: {fills: {foes_hit: <count>}}
            <fallen_friend> | one <fallen_friend> | a <fallen_friend> | an <fallen_friend> | 1 <fallen_friend>: {fills: {helps: one_friend, revives: 'yes'}}
            <works_on> | <works_on> only | one <works_on>:
            all <works_on>: {fills: {area: 'yes'}}
            '...': {unplayed: 'Write "self", "one ally", "all allies", "one foe", "3 foes", "all foes", or a kind such as "robots".'}
        fallen_friend:
          patterns: {dead ally | dead friend | fallen ally | fallen friend | downed ally | unconscious ally: }
        works_on: {headings: [only against, only affects, against, versus]}
        bane:
          headings: [double against, double vs, strong against, effective against]
          unplayed: 'The kinds are mutant, vampire, rodent, werewolf, dog, bird, insect, plant, robot, ethereal and sentient.'

        heals:
          headings: [heal, healing, restores]
          patterns:
            <heals_per_turn> <turn_by_turn> | <heals_per_turn> <health_word> <turn_by_turn>:
            <heals> hp | <heals> points | <heals> hit points | <heals> wounds | <heals> <health_word> | <heals> damage | <heals> points of damage:
            <heals> + <per_level> per level | <heals> + <per_level>/level:
            all | full | all wounds | fully: 1000
            <heals> + <raised_ability>: *no_ability
            <an_ability_score>:
            damage dealt | the damage dealt | damage done | the damage done | damage | the damage | same | equal to damage | equal to damage dealt: {fills: {drains: 'yes'}}
            as much as <damage_done> | what <damage_done> | the damage <damage_done>: {fills: {drains: 'yes'}}
            half of what <damage_done> | half what <damage_done> | half the damage <damage_done>: {fills: {drains_half: 'yes'}}
            half | half damage | half the damage | half damage dealt | half the damage dealt | half of the damage dealt | half of the damage | half the damage done:
              fills: {drains_half: 'yes'}
        heals_per_turn:
          headings: [regeneration, regen, regenerates]
          patterns: {<heals_per_turn> <turn_by_turn>: }
        cures:
          headings: [cure, removes, ends]
          patterns:
            all | any | everything | all statuses | all conditions | any condition:
              [dazed, paralyzed, asleep, afraid, itching, in_darkness, webbed, slipping, powerless, slowed, sapped, floored, pinned, feeble, vulnerable, poisoned, burning, bleeding]
          unplayed: 'Name statuses, such as poisoned, paralyzed or afraid.'
        revives: {headings: [resurrects]}
        raises:
          headings: [boosts, buff, increases, stat, improves]
          patterns:
            -<weakens_by> <lowered_ability> | -<weakens_by> to <lowered_ability> | <lowered_ability> -<weakens_by>:
              fills: {weakens: <lowered_ability>}
            <plain_dice> to hit ... | <plain_dice> to attack ...: &to_hit
              unplayed: 'The ring and a monster''s blow need no throw under any ability. For harder blows write "+2 damage". "+2 AC" helps only shots and aimed powers.'
            <raises> <also_raises> | <raises> and <also_raises> | <raises>/<also_raises> | <raises> & <also_raises>:
            <raises> by <by> | <raises> <by> | <by> <raises> | <by> to <raises>:
            damage by <extra_damage> | damage <extra_damage> | <extra_damage> damage:
            <raised_abilities> | <boons> | <boons> for <lasts>:
          unplayed: 'A power raises any of WP, RI, PI, ST, SP, AC, IV and IN.'
        bonus:
          headings: [modifier]
          patterns:
            <by> | <extra_damage> damage | <effect>:
            <plain_dice> to hit ... | <plain_dice> to attack ...: *to_hit
          unplayed: 'Write a number, such as "2", "1d4" or "x2", or the ability too, as in "+4 ST" or "-3 Speed".'
        by:
          headings: [amount]
          patterns:
            x<times> | <times>x | times <times>:
            double | doubled: {fills: {times: 2}}
            <by_throw> | +<by_throw> | -<by_throw>:
        immunity:
          headings: [immune to, immune, immunities, blocks]
          patterns:
            all | everything | all damage | any: &every_form
              [ring, body, weapon, heavy_weapon, energy, laser, electricity, fire, cold, sound, water, gas, mind, radiation, poison]
            physical | physical damage: &solid [body, weapon, heavy_weapon]
            poison and <wards_off> | poison <wards_off> | <wards_off> and poison | <wards_off> poison: [poison]
            <wards_off>:
          unplayed: 'Name forms of attack, such as fire, cold, body or weapon, or statuses, such as sleep or fear.'
        resistance:
          headings: [resists, resistant to, halves, half damage from]
          patterns:
            all | everything | all damage | any: *every_form
            physical | physical damage: *solid
          unplayed: 'Name forms of attack, such as fire, cold, body or weapon. A status can be kept off altogether, under Immune to.'
        one_status: {type: statuses}
        dodges:
          headings: [dodge chance, evasion, miss chance]
          patterns: {<dodges>%: }
        thorns:
          headings: [retaliation]
          patterns: {<thorns> <form>: }
        extra_moves: {headings: [extra attacks, extra actions]}
        only_when:
          headings: [only while, only if, while]
          patterns:
            below half | under half | at half or less | below 50% | under 50% | at less than half | bloodied | badly wounded | badly injured: badly_hurt
            below half <health_word> | under half <health_word> | below 50% <health_word> | under 50% <health_word> | <health_word> below half: badly_hurt
            wounded | hurt | injured: hurt_at_all
            unwounded | uninjured | undamaged | at full <health_word>: unhurt
            when <only_when> | while <only_when> | if <only_when> | you are <only_when> | i am <only_when>:
          unplayed: 'A power can wait on its user being "below half HP", "wounded", "unhurt" or "outnumbered". For any other condition, leave it out, and have the power used only when it holds.'
        armor: {headings: [armour, damage reduction, dr, soak]}
        absorbs:
          headings: [shield, barrier, temp hp, temporary hp, temporary hit points]
          patterns: {<absorbs> points | <absorbs> damage | <absorbs> hp | <absorbs> hit points | <absorbs> points of damage: }
        extra_damage:
          headings: [bonus damage, damage bonus]
          patterns: {+<extra_damage>: }
        summons:
          headings: [calls, conjures, minion]
          patterns:
            a <summons> | an <summons> | <how_many> <summons> | <how_many>x <summons> | <summons> x<how_many> | <summons> (<how_many>):
        escapes: {headings: [getaway, flees]}

        reacts_to:
          headings: [trigger, reaction, when, triggered by]
          patterns:
            'no':
            when hit | when struck | when attacked | when damaged | when hurt | when wounded | hit | attacked | damaged: being_hit
            when i am hit | when you are hit | on being hit | on taking damage | when taking damage | takes damage: being_hit
            <reacts_to> <in_melee>:
            reaction that dodges <any_words>: being_hit
            each turn | every turn | each round | every round:
              unplayed: For an aura, write the trigger "when a fight starts", the damage "1d4 per turn" and the duration "the fight".
            on hit | on a hit | when i hit | when you hit | when hitting | after hitting | on dealing damage: landing_a_hit
            when i fall | when you fall | when i die | when you die | when killed | when dying | on death | at 0 hp | at 0 | when reduced to 0 | when reduced to 0 <health_word> | when defeated: being_felled
            i <fall> | you <fall> | user <falls> | the user <falls> | wielder <falls> | the wielder <falls> | <brought_to_nothing>: being_felled
            ally <falls> | an ally <falls> | friend <falls> | a friend <falls>: a_friend_felled
            foe <falls> | a foe <falls> | enemy <falls> | an enemy <falls>: a_foe_felled
            kill | a kill | you kill an enemy | i kill an enemy | you kill a foe | i kill a foe: felling_a_foe
            <a_fight> starts | <a_fight> begins | <a_fight> start | start of <a_fight> | the start of <a_fight>: a_fight_starting
            when <reacts_to> | whenever <reacts_to> | at <reacts_to> | on <reacts_to> | if <reacts_to> | after <reacts_to>:
            <only_when>:
          unplayed: 'So it is used on its user''s turn. Under Trigger, write "when hit", "when I hit", "when I fall", "when an ally falls", "when a foe falls" or "when a fight starts".'
        in_melee:
          patterns: {in melee | in close combat | by a melee attack | with a melee attack | hand to hand: {fills: {melee_only: 'yes'}}}
        falls:
          patterns: {falls | dies | drops | down | goes down | is defeated | is killed | drops to 0 | drops to 0 <health_word>: }
        fall:
          patterns: {fall | die | drop | go down | drop to 0 | drop to 0 <health_word> | fall to 0 | fall to 0 <health_word> | reach 0 | reach 0 <health_word>: }
        a_fight:
          patterns: {fight | combat | battle | encounter | a <a_fight> | the <a_fight> | each <a_fight>: }
        whole_time:
          patterns:
            <a_fight> | 1 <a_fight> | one <a_fight>: {fills: {lasts_out: the_fight}}
            sequence | session | 1 sequence | one sequence: {fills: {lasts_out: the_sequence}}
            the <whole_time> | this <whole_time> | whole <whole_time> | entire <whole_time> | rest of <whole_time> | end of <whole_time>:
        until:
          patterns: {until <whole_time> | until <whole_time> ends | until <whole_time> is over | till <whole_time> | to <whole_time>: }
        lasts:
          headings: [duration, time, length, how long]
          patterns:
            instant | instantaneous | immediate: {fills: {instant: 'yes'}}
            none | <whole_time> | <until>:
            permanent | always | always on | passive | constant | forever: {fills: {passive: 'yes'}}
            next turn | until next turn | until your next turn | one turn | one round: 1 turn
            until damaged | until hurt | until wounded | until hit | until woken:
              unplayed: 'So it lasts 5 minutes. A wound always ends sleep, but no column makes it end anything else. Write a time, or "the fight".'
            until it breaks | until destroyed | until used up | until depleted | until exhausted | until broken: {fills: {worn_out: while whole}}
            1 day | a day | one day: 24 hours
            up to <lasts> | for <lasts>:
            <time_throw> seconds | <time_throw> sec: 1 second
            <time_throw> turns | <time_throw> turn | <time_throw> rounds | <time_throw> round: 1 turn
            <time_throw> minutes | <time_throw> minute | <time_throw> min | <time_throw> mins: 1 minute
            <time_throw> hours | <time_throw> hour | <time_throw> hr | <time_throw> hrs: 1 hour
          unplayed: 'So it lasts 5 minutes. Write a time such as "1d4 turns", or "the fight", "the sequence" or "permanent".'
        worn_out: {}  # What it means depends on whether the row has a shield.
        shield_time:
          patterns:
            while whole with <any_words>: {fills: {lasts_out: the_sequence}}
            while whole: {unplayed: 'So it lasts 5 minutes, since only a shield can be broken. Write a time, or "the fight".'}
        cost:
          headings: [backlash, self damage, use cost]
          patterns:
            none | free | 0:
            -<toll> <paid_in> | -<toll> to <paid_in> | <paid_in> -<toll>:
            <toll> <paid_in> | <toll> points of <paid_in> | <toll> point of <paid_in> | <toll> <paid_in> per use | <paid_in> <toll>:
            <toll> damage to self | <toll> self damage | <toll> damage to <the_user> | <dealing_word> <toll> damage | <dealing_word> <toll> points of damage:
              fills: {paid_in: hit_points}
            <paying_word> <cost> | <the_user> <cost>:
            '... fails ... | ... failure ... | ... fail ... | ... misses ...':
              unplayed: 'Nothing happens only when a power fails. A cost, such as "1d4 HP", is paid either way. Else move this to Description, for the referee to judge.'
            '... <one_status> ... | ... lose a turn ... | ... loses a turn ... | ... next turn ...':
              unplayed: 'A status cannot be a cost. Write one such as "2 WP" or "1d4 HP", or move this to Description, for the referee to judge.'
            '... <count>% ... | ... chance ... | ... backfire ... | ... backfires ... | ... sometimes ...':
              unplayed: 'A cost is paid at every use, and never by chance, so a backfire cannot be played. Move this to Description, for the referee to judge, or write a small, sure cost in its place, such as "1 HP".'
            '...': {unplayed: &unpaid 'Say what pays for a use, as in "2 WP", "3 hit points" or "10 gold". The game has no mana. Any of WP, RI, PI, ST, SP, AC, IV and IN can pay. The gold to learn a power goes under Price.'}
        drawback:
          headings: [downside]
          patterns:
            <own_loss> | <own_loss> <meanwhile> | <the_user> <own_loss> | <the_user> <own_loss> <meanwhile> | <cost>:
            '...': {unplayed: *unpaid}
        own_loss:
          patterns: {-<own_points> <own_ability> | -<own_points> to <own_ability> | <own_ability> -<own_points> | <gaining_word> <own_loss>: }
        own_points: {type: dice}
        own_ability: {type: ability}
        meanwhile:
          patterns: {while it lasts | while active | while it is active | while in use | while on | for the duration | meanwhile: }
        setback:  # A lower ability goes with a lasting good. Beside anything else it is paid for each use.
          patterns:
            pay <owed> beside <any_words> | pay <owed>:
            lose <weakens_by> <lowered_ability> beside <any_words>: {fills: {weakens: <lowered_ability>, helps: oneself}}
        owed: {}  # Kept apart from the toll, so that a row with a Cost too is told.
        debt:
          patterns:
            <toll> <paid_in>:
            '... as well as ...': {unplayed: 'A power has one cost, and this would be a second. Keep one of them.'}
        price:
          patterns: {<price> gold | <price> gp: }
      otherwise:
        number: next
        reacts_to: [<untriggered> that dodges <dodges>, <untriggered>]
        shield_time: [<worn_out> with <absorbs>, <worn_out>]
        setback:
          - pay <own_points> <own_ability> beside <damage>
          - pay <own_points> <own_ability> beside <weakens>
          - pay <own_points> <own_ability> beside <inflicts>
          - lose <own_points> <own_ability> beside <raises>
          - lose <own_points> <own_ability> beside <extra_moves>
          - lose <own_points> <own_ability> beside <extra_damage>
          - lose <own_points> <own_ability> beside <damage_times>
          - lose <own_points> <own_ability> beside <armor>
          - lose <own_points> <own_ability> beside <absorbs>
          - lose <own_points> <own_ability> beside <dodges>
          - lose <own_points> <own_ability> beside <resistance>
          - lose <own_points> <own_ability> beside <immunity>
          - pay <own_points> <own_ability>
        debt: [<owed> as well as <toll>, <owed>]
        form: <listed_form> for <damage>
        bare_uses: [<bare_uses>, <uses>]
        for_anyone: [<at_range> only <helps>, <at_range> <raises>, <at_range> <armor>, <at_range> <absorbs>, <at_range> <immunity>, <at_range> <resistance>]
        own_row: blank beside
        uses: [<own_row> <toll>, <own_row> <reacts_to>]
