# Many lists have one column for whatever a spell does. A cell is played only if all of it is understood.
wording:
  lists:
    spells:
      columns:
        # Phrases for the whole effect, or else a word for it beside a stat and an amount.
        effect:
          headings: [does, what it does, mechanics, rules]
          patterns:
            # These speak for the whole spell, so nothing else may be in the cell.
            <verb> | <chance>% chance of <damage> damage:
            <oneself> <boons> | <oneself> <boons> <joint> <setback>: {fills: {max_range: 0}}
            <victim> <boons> <joint> <setback> | <friend> <boons> <joint> <setback>: {fills: {aimed_at: friend}}
            <oneself> <boons> <joint> <paying>: {fills: {max_range: 0}}
            <clauses>:
            passive <effect> | passive <colon> <effect> | <clauses> (passive): {fills: {passive: yes}}
            <cue> <clauses> | <cue> <colon> <clauses> | <cue> <sufferings> | <clauses> <cue>:
            <gamble> | <die_roll> <gamble> | <die_roll> <colon> <gamble>:
            <unowned_harm> <joint> ...: &whose
              unplayed: Say who is hurt, as in "you lose 1 Physical" or "the target takes 1 damage".
            # With no subject, these are the target's only if nobody else has been named before them.
            <sufferings> | <sufferings> <joint> <clauses> | <sufferings> <clauses>:

            <die_roll> ... | roll <thrown> ...:
              unplayed: A spell works or fails, with no table of results. Write "50% chance of working", and perhaps
                "if it fails you take 2 damage".
            ... back to life ... | ... from the dead ... | <reviving> ...:
              unplayed: Nobody comes back from the dead by these rules. The referee can change the sheet.
            ... + <figure> ... <saves> ... | ... - <figure> ... <saves> ... | ... reroll ... <saves> ...:
              unplayed: A save has no bonus or penalty, since it looks for a 7 or doubles. Write "+1 mental defense",
                "resists magic" or "no save".
            <summoning> ... | ... <joint> <summoning> ...:
              unplayed: What is summoned needs a row in a list of monsters, with its Physical and Mental. Give that
                file together with this one, and write just its name, as in "summons 2 wolves".
            ...: &unread
              unplayed: Sentences are played only if they are short, as "1d6 fire damage", "target falls asleep",
                "+2 Physical" and "heals 1d6" are. Or use the columns "damage", "heals", "status", "raises" and the
                like. A description goes under "text".
        special:
          headings: [special effect, side effect, extra effect, secondary effect]
          patterns: {<clauses> | <sufferings>: , ...: *unread}
        verb: {type: damage | attack | heal | healing | drain | raise | buff | boost | lower | debuff | status | summon}
        stat: {headings: [attribute, score, stat affected]}
        amount: {type: dice, headings: [dice, value]}
        # A cell that fills this both ways is not read, since all of a spell falls on the same creatures.
        one_or_many: {type: one | many}
        # These give way to the row's own Duration and Target.
        open_ended: {type: stretch}
        loosely_aimed: {type: aiming}

        colon: {patterns: {":": }}
        cue:
          patterns:
            when <reacts_to> | whenever <reacts_to> | reaction <cue> | reaction <colon> <cue> | as a reaction <cue>:
        die_roll: {patterns: {roll a die | roll a d6 | roll 1d6 | roll d6 | roll one die: }}
        gamble:
          patterns:
            <bad_roll> <mishap> <good_roll> <clauses> | <bad_roll> <mishap> ; <good_roll> <clauses>:
            <good_roll> <clauses> <bad_roll> <mishap> | <good_roll> <clauses> ; <bad_roll> <mishap>:
            <bad_roll> <mishap> otherwise <clauses> | <good_roll> <clauses> otherwise <mishap>:
        bad_roll:
          patterns:
            on 1 | on a 1: {fills: {chance: 83}}
            on 1-2 | on a 1-2 | on a 1 or 2: {fills: {chance: 67}}
            on 1-3 | on a 1-3: {fills: {chance: 50}}
        good_roll:
          patterns:
            on 2-6 | on a 2-6 | on 2+ | on a 2+: {fills: {chance: 83}}
            on 3-6 | on a 3-6 | on 3+ | on a 3+: {fills: {chance: 67}}
            on 4-6 | on a 4-6 | on 4+ | on a 4+: {fills: {chance: 50}}
        mishap:
          patterns:
            it fails | it fizzles | nothing happens | it fails and <mishap> | it backfires and <mishap>:
            <oneself> take <backfires> | <oneself> takes <backfires> | <oneself> lose <backfires>:
            <oneself> loses <backfires> | it backfires for <backfires>:
        reviving: {patterns: {revives | revive | resurrects | resurrect: }}
        summoning: {patterns: {summons | summon | conjures | conjure | calls | call | calls forth | calls up: }}
        saves: {patterns: {save | saves | saving: }}

        clauses:
          patterns:
            <clause>:
            <victim> <sufferings> <and_oneself> <boons> | <oneself> <boons> <joint> <victim> <sufferings>:
              fills: {aimed_at: foe}
            <damage> damage <and_oneself> <boons> | <damage> damage and heals <oneself> <heals>:
            <victim> <linking> <inflicts> and <helping>:
              unplayed: A spell on a foe gives its helpful parts to the caster. To put both on one creature, write them
                under "status" and the other columns, with "friend" as its target.
            <damage> damage <joint> <more_damage> | <damage> damage <more_damage>:
              unplayed: A spell does one throw of one type of damage. Add the dice together, as in "2d6 fire".
            # Or else the second plus sign would join two clauses, and "+1 damage" would be an attack.
            <score_change> <clauses> | <score_change> and <clauses>:
            <score_change> <next_change> | <score_change> and <next_change>: &one_amount
              unplayed: A spell raises all of its scores by one amount, and lowers by one. Make the rest a second spell.
            <strike> <joint> <unowned_harm>: *whose
            <strike> and <sufferings> | <inflicts> <colon> <sufferings> | <sore> (<sufferings>) | <sore> <sufferings>:
            <clauses> for <lasts> | <clauses> (<lasts>) | <clauses> until <lasts> | <clauses> lasts <lasts>:
            <clauses> <joint> <clauses> | <clauses> then <lingering> | <clauses> and then <lingering>:
            <clauses> to <victim> | <clauses> to <crowd> | <clauses> to <aimed_at> | <clauses> on a hit:
            <clauses> in a <area> | <clauses> (<clauses>) | <clauses> unless it makes a <saving>:
            <clauses> unless it saves | <saving> or <clauses> | <victim> must <saving> or <sufferings>:
            <clauses> with <status_odds> | <clauses> for the <lasts> | <clauses> on <victim> | <clauses> from <victim>:
            <clause> + <clauses> | <clause> <clauses>:

            ... for <figure> ... for ...:
              unplayed: All of a spell lasts equally long. Give one duration, or make it two spells.
            ... all ... all ... | ... target <joint> all ...:
              unplayed: All of a spell falls on the same creatures. Make the part for the others a second spell.
            ... <any_status> and <other_status> ...:
              unplayed: A spell gives one status. Make the other a second spell, or a penalty such as "-2 attack".
            ... <score_gain> ... reduces damage ...: *one_amount
            <figure>% ...:
              unplayed: Write "25% chance to stun" for a status, or "25% chance of working" for the whole spell.
        unowned_harm: {patterns: {take <thrown> damage | lose <thrown> physical: }}
        other_status: {type: statuses}
        strike: {patterns: {<damage> damage | deals <damage> | does <damage>: }}
        joint: {patterns: {and | ; | plus | but | also | and also | ; also | while: }}
        and_oneself: {patterns: {<oneself> | <joint> <oneself>: }}
        more_damage: {patterns: {<thrown> damage | <thrown> <any_element> damage: }}
        clause:
          patterns:
            + <thrown> <any_element> damage:
              unplayed: A bonus to damage has no type. Write "+1d6 damage", or leave out the plus sign for an attack.
            <phrase> | <score_change> | <status_odds> | <saving> | <saving> negates | <saving> for half:
            <foe> <boons>: {unplayed: A spell helps only its caster and friends.}
            <victim> <boons> | <friend> <boons> | gives <victim> <helping> | gives <friend> <helping>: &on_a_friend
              fills: {aimed_at: friend}
            heals <victim> <heals> | heals <victim> for <heals> | heals <friend> <heals>: *on_a_friend
            heals <friend> for <heals>: *on_a_friend
            makes <victim> <boon> | makes <friend> <boon>: {fills: {status: <boon>, aimed_at: friend}}
            <victim> <sufferings> | <crowd> <sufferings> | <them> <sufferings> | makes <victim> <inflicts>:
            everyone <boons> | everybody <boons> | heals everyone <heals> | heals everyone for <heals>:
              fills: {loosely_aimed: everyone, one_or_many: many}
            <crowd> <boons> | heals <crowd> <heals> | heals <crowd> for <heals> | gives <crowd> <helping>:
            puts <victim> to sleep | puts <crowd> to sleep: {fills: {inflicts: asleep}}
            attackers get - <changes_by> to hit | attackers have - <changes_by> to hit: {fills: {raises: defense}}
            <deed> | <deed> <pronoun>:
            <oneself> <linking> <boon>: {fills: {status: <boon>}}
            <oneself> heals <as_much> | <oneself> regains <as_much> | heals <as_much> | heals <oneself> <as_much>:
              fills: {drains: yes}
            costs <blood> | costs <oneself> <blood> | <oneself> <paying> | sacrifice <blood> | pay <blood>:
            at the cost of <blood> | at a cost of <blood> | if it fails <mishap> | on a failure <mishap>:
            gives it to <oneself> | gives them to <oneself> | <oneself> gains it: &draining
              fills: {drains: yes}
            <oneself> gain it | <oneself> heal <as_much>: *draining
            <oneself> regain <as_much> | <oneself> gain <as_much> | <oneself> gains <as_much>: *draining
            <oneself> heal <heals> | <oneself> regain <heals> | <oneself> heals <heals> | <oneself> regains <heals>:
            once per fight | once a fight | once per combat | once per battle: {fills: {uses: once per fight}}
            once per day | once a day: {fills: {uses: once per day}}
            once per adventure | once an adventure: {fills: {uses: once per adventure}}
            <shoving> <pushes> | <shoving> <pushes> back | <shoving> <pushes> away:
            <killing> if it has <slays> | <killing> with <slays> | <killing> if it is at <slays> | <killing> at <slays>:
            # Armor never stops a spell's damage, so this is always so.
            ignores <armor_word> | ignoring <armor_word> | that ignores <armor_word> | which ignores <armor_word>:
            bypasses <armor_word> | <armor_word> doesn't help | <armor_word> does not help | pierces <armor_word>:
            <chance>% chance of working | <chance>% chance to work | works <chance>% of the time:
            <assailant> <barbs> damage: {fills: {raises: thorns, changes_by: <barbs>}}
            never misses | always hits: {fills: {needs_roll: no}}
            no save: {fills: {allows_save: no}}

            <assailant> <thrown> ...:
              unplayed: Thorns do a plain number, as in "attackers take 2 damage". For dice or a type, put them under
                "damage", and "when hit" under "trigger". It is then cast for each blow.
            takes <figure> less damage from ... | reduces <any_element> damage ...:
              unplayed: Write "reduces damage by 1" for every attack, or "resists weapons" to halve one kind.
            <oneself> heals half ... | heals half ... | heals <oneself> for half ...:
              unplayed: Write "the caster heals the same amount", or a number, as in "heals 1".
            <oneself> are <any_status> ... | <oneself> get - <figure> ...: &no_self_harm
              unplayed: A spell on a foe does its caster no harm but a cost, as in "the caster loses 1 Physical".
            <oneself> is <any_status> ... | <oneself> gets - <figure> ...: *no_self_harm
            <victim> takes double damage ...:
              unplayed: Write "target takes +2 damage", which adds 2 to each blow and spell.
            doubles movement | doubles move | doubles speed:
              unplayed: Write "hasted", which also adds 2 to initiative, or a number, as in "+4 move".
            <shoving> ...: {unplayed: 'Say how far, as in "pushes the target 2 hexes".'}
            pulls ... | pull ... | teleport ... | teleports ... | swap places ... | swaps places ...:
              unplayed: A spell can move a creature only by pushing it away. The referee can put it on another hex.
            <killing> ...:
              unplayed: Write "kills the target if it has 2 Physical or less". To kill anyone, put
                "death" under "based_on".
            restores <thrown> spell points ...:
              unplayed: No column gives a friend spell points. The referee can change them on the sheet.
            doesn't work on ... | does not work on ... | no effect on ... | only works on ... | only affects ...:
              unplayed: A spell treats every kind of creature alike. Leave this out, and give those that it should spare
                an immunity in your list of monsters, such as "sleep" under "immune to".
            <doubled> against ... | <doubled> vs ... | <doubled> versus ... | <doubled> to ...:
              unplayed: A spell does the same to every kind of creature. Copy the row with twice the dice, and cast the
                copy on those.
        doubled: {patterns: {double | doubled | double damage | twice as much | x2 | triple | triple damage: }}
        armor_word: {patterns: {armor | armour | all armor | all armour: }}
        paying:
          patterns:
            loses <blood> | lose <blood> | takes <blood_cost> damage | take <blood_cost> damage | pay <blood>:
            pays <blood> | suffer <blood_cost> damage | suffers <blood_cost> damage:
        pronoun: {patterns: {it | them | him | her | <victim> | <crowd>: }}
        shoving:
          patterns:
            pushes | push | pushed | knocks | knocked | shoves | shoved | knockback | <shoving> back | <shoving> away:
            <shoving> <pronoun>:
        killing:
          patterns:
            kills | kill | slays | slay | instantly kills | <killing> <pronoun>:
            <killing> outright | <killing> instantly:
        status_odds:
          patterns:
            a <status_odds> | <status_chance>% chance to be <inflicts> | <status_chance>% chance of being <inflicts>:
            <status_chance>% chance to <inflicts> | <status_chance>% chance of <inflicts> | <status_chance>% <inflicts>:
            <status_chance>% chance <victim> is <inflicts> | <inflicts> (<status_chance>%):
        barbs: {type: int}
        any_element: {type: element}
        any_status: {type: statuses}
        any_score: {type: rating, patterns: {defense | defence: physical_defense}}
        assailant:
          patterns:
            attackers take | melee attackers take | <striker> <oneself> takes | <striker> <victim> takes:
            <striker> <oneself> in melee takes | <striker> <victim> in melee takes | <striker> <oneself> take:
        striker:
          patterns:
            anyone who hits | anyone that hits | whoever hits | anything that hits | any enemy that hits:
            enemies that hit | enemies who hit | foes that hit | foes who hit | anyone who strikes | anyone hitting:
        as_much:
          patterns:
            as much | the same | the same amount | that much | that amount | the damage dealt | damage dealt:
            for <as_much> | by <as_much> | equal to <as_much>:
        victim:
          patterns:
            target | the target | a target | victim | the victim | a creature | <foe>: {fills: {one_or_many: one}}
            <one_or_many> target | <one_or_many> creature:
        foe: {patterns: {foe | the foe | a foe | one foe | enemy | the enemy | an enemy | one enemy: }}
        friend: {patterns: {ally | an ally | one ally | a friend | one friend: {fills: {one_or_many: one}}}}
        them: {patterns: {targets | the targets | victims | the victims | they | it: }}
        oneself: {patterns: {caster | the caster | you | yourself | self: }}
        linking:
          patterns:
            is | are | be | becomes | become | turns | turn | falls | fall | gets | get | gains | gain | takes | take:
            has | have | suffers | suffer:
        saving:
          patterns:
            save | saving throw | physical save | mental save | physical roll | mental roll: {fills: {allows_save: yes}}
        boons:
          patterns:
            <linking> <boon>: {fills: {status: <boon>}}
            <linking> <helping> | <helping> | <boons> and <boons> | <boons> for <lasts>:
            heals <heals> | heal <heals> | regains <heals> | regain <heals> | regenerates <regenerates>:
            regenerate <regenerates> | recovers <heals> | recover <heals>:
        setback:
          patterns:
            <score_loss> | <linking> <score_loss> | <inflicts> | is <inflicts> | are <inflicts> | <setback> for <lasts>:
            cannot move | can't move: &rooted {fills: {inflicts: rooted}}
        sufferings: {patterns: {<suffering> | <suffering> and <sufferings> | <sufferings> for <lasts>: }}
        losing: {patterns: {loses | lose: }}
        missing: {patterns: {loses | lose | misses | miss | skips | skip: }}
        next_turn:
          patterns:
            a turn | one turn | next turn | its next turn | their next turn | his next turn | its turn | their turn:
            its next action | their next action | a round:
        waking:
          patterns:
            hurt | damaged | hit | woken | awakened | it takes damage | they take damage | it is hurt | it is hit:
        suffering:
          patterns:
            <linking> <harming>:
            <losing> <thrown> <wounds>: {fills: {damage: <thrown>}}
            <losing> <lowered_by> <lowers> | <losing> <saps> <spell_power>:
            <missing> <next_turn>: {fills: {inflicts: stunned, lasts: 1}}
            <linking> <shoving> <pushes>:
            <linking> asleep until <waking> | sleeps until <waking>: {fills: {inflicts: asleep, open_ended: fight}}
            sleeps | goes to sleep: {fills: {inflicts: asleep}}
            <fleeing> | <fleeing> in fear | <fleeing> in terror | <fleeing> in panic: {fills: {inflicts: afraid}}
            <unable> move | <unable> move but can still <acting> | <unable> move but can <acting>: *rooted
            <unable> act | <unable> move or act | <unable> move or attack | <unable> do anything:
              fills: {inflicts: stunned}
            <unable> cast spells | <unable> cast | <unable> speak: {fills: {inflicts: silenced}}
            <unable> see | goes blind: {fills: {inflicts: blinded}}
            fights for <oneself> | fights on your side | joins your side: {fills: {inflicts: charmed}}
        fleeing: {patterns: {flees | flee | runs away | run away | must flee | runs off: }}
        unable: {patterns: {cannot | can't | can’t | can not | is unable to | may not: }}
        acting: {patterns: {attack | act | fight: }}
        deed:
          patterns:
            charms: {fills: {inflicts: charmed}}
            frightens | terrifies: {fills: {inflicts: afraid}}
            stuns | paralyzes | paralyses: {fills: {inflicts: stunned}}
            blinds: {fills: {inflicts: blinded}}
            slows: {fills: {inflicts: slowed}}
            silences: {fills: {inflicts: silenced}}
            confuses: {fills: {inflicts: confused}}
            entangles | roots: {fills: {inflicts: rooted}}
            poisons: {fills: {inflicts: poisoned}}
        crowd:
          patterns:
            <throng> | <throng> within <nearby> | <throng> in range:
            <throng> within <area> of the target | <throng> within <area> of target | <throng> within <area> of it:
            <throng> within <area> of <oneself>: {fills: {max_range: 0}}
        throng:
          patterns:
            everyone | everybody | all creatures: {fills: {aimed_at: everyone, one_or_many: many}}
            foes | enemies | all foes | all enemies | every foe | every enemy:
              fills: {aimed_at: foes, one_or_many: many}
            friends | allies | all friends | all allies | every ally | the party:
              fills: {aimed_at: friends, one_or_many: many}
        nearby:
          type: int
          unit: hexes
          patterns:
            <figure> ft | <figure> feet | <figure> foot | <figure>': max(1, round(<figure> / 6))

        spell_power: {patterns: {spell points | spell point | sp | mana | <spell_power> from <victim>: }}

        score_change:
          patterns:
            <victim> takes + <lowered_by> damage | <victim> takes <lowered_by> extra damage:
              fills: {lowers: damage_reduction}
            <score_gain> | <score_loss> | <victim> <linking> <score_loss>:
            <crowd> <linking> <score_gain> | <crowd> <linking> <score_loss>:
            <victim> <linking> <score_gain>: {fills: {aimed_at: friend}}
        next_change:
          patterns: {+ <thrown> <any_score> | + <thrown> to <any_score> | - <thrown> <any_score>: }
        score_gain:
          patterns:
            +1d6 damage | +1d6 to damage: {fills: {status: empowered}}
            <raises> +<changes_by> | +<changes_by> <raises> | +<changes_by> to <raises>:
            +<changes_by> on <raises> | <raises> <rising> <changes_by>:
        rising: {patterns: {goes up by | rises by | increases by | is raised by | is increased by | up by: }}
        dropping: {patterns: {goes down by | drops by | falls by | decreases by | is reduced by | down by: }}
        score_loss:
          patterns:
            <lowers> -<lowered_by> | -<lowered_by> <lowers> | -<lowered_by> to <lowers>:
            -<lowered_by> on <lowers> | <lowers> <dropping> <lowered_by>:
        helping:
          patterns:
            immune to <immune_to> | immunity to <immune_to> | <immune_to> immunity | <score_gain>:
            resists <resists> | resist <resists> | resistance to <resists> | <resists> resistance:
            resistant to <resists> | half damage from <resists> | takes half damage from <resists>:
            reduces damage by <changes_by> | reduces all damage by <changes_by> | <changes_by> less damage: &soaks
              fills: {raises: damage_reduction}
            <reducing> <damage_taken> by <changes_by> | damage reduction <changes_by>: *soaks
            take <changes_by> less damage | takes <changes_by> less damage | blocks <changes_by> damage: *soaks
            block <changes_by> damage | absorbs <changes_by> damage | absorb <changes_by> damage: *soaks
            take half damage from <resists>:
            take no damage from <immune_to> | takes no damage from <immune_to>:
        reducing: {patterns: {reduces | reduce: }}
        damage_taken: {patterns: {damage | the damage | all damage | damage taken | incoming damage: }}
        lingering:
          patterns:
            <every_round> | burns for <every_round>:
        harming:
          patterns:
            <score_loss> | <damage> damage | <lingering> | <inflicts>:
            <thrown> <any_element>: {fills: {damage: <thrown>, damage_type: <any_element>}}
        phrase:
          patterns:
            <helping> | <harming> | gain <helping> | gains <helping> | grants <helping> | by <changes_by>:
            drains <saps> <spell_power> | steals <saps> <spell_power>: *draining
            removes <saps> <spell_power> | burns <saps> <spell_power>:
            drain <saps> <spell_power> | steal <saps> <spell_power>: *draining
            deals <damage> | deal <damage> | does <damage> | damage <damage> | attack <damage>:
            heals <heals> | heal <heals> | healing <heals> | restores <heals> | regenerates <regenerates>:
            regenerate <regenerates> | restore <heals> | regain <heals> | regains <heals> | recover <heals>:
            drains <damage> | drain <damage>: *draining
            <stealing> <thrown> <wounds>: {fills: {damage: <thrown>, drains: yes}}
            raises <raises> | raise <raises> | boosts <raises> | boost <raises> | buff <raises>:
            lowers <victim>'s <lowers> | reduces <victim>'s <lowers>:
            lowers <lowers> | lower <lowers> | reduces <lowers> | debuff <lowers>:
            cures <cures> | cure <cures> | removes <cures> | dispels <cures> | dispel <cures>:
            <summoning> <summons> | inflicts <inflicts> | causes <inflicts>:
            # Or else "removes fear and invisibility" would make someone invisible.
            cures <cures> <stray> | removes <cures> <stray> | dispels <cures> <stray> | immune to <immune_to> <stray>:
              unplayed: A helpful status cannot be cured or kept off by name. "Dispels magic" ends every spell.
            "stat: ...": {unplayed: 'A stat needs an amount, such as "+1" or "-2".'}
        stealing: {patterns: {drains | drain | steals | steal | siphons | leeches: }}
        stray: {patterns: {<boon> | and <boon>: }}
      otherwise:
        # "Everyone within 2 hexes" is an area beside another range, and else it is the range.
        area: within <nearby> at <max_range>
        max_range: <nearby>
