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
            <clauses>:
            ...: &unread
              unplayed: Sentences are played only if they are short, as "1d6 fire damage", "target falls asleep",
                "+2 Physical" and "heals 1d6" are. Or use the columns "damage", "heals", "status", "raises" and the
                like. A description goes under "text".
        special:
          headings: [special effect, side effect, extra effect, secondary effect]
          patterns: {<clauses>: , ...: *unread}
        verb: {type: damage | attack | heal | healing | drain | raise | buff | boost | lower | debuff | status | summon}
        stat: {headings: [attribute, score, stat affected]}
        amount: {type: dice, headings: [dice, value]}
        # A cell that fills this both ways is not read, since all of a spell falls on the same creatures.
        one_or_many: {type: one | many}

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
            <clauses> for <lasts> | <clauses> (<lasts>) | <clauses> until <lasts> | <clauses> lasts <lasts>:
            <clauses> <joint> <clauses> | <clauses> then <lingering> | <clauses> and then <lingering>:
            <clauses> to <victim> | <clauses> to <crowd> | <clauses> to <aimed_at> | <clauses> on a hit:
            <clauses> in a <area> | <clauses> (<clauses>) | <clauses> unless it makes a <saving>:
            <clauses> unless it saves | <saving> or <clauses> | <victim> must <saving> or <sufferings>:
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
        other_status: {type: statuses}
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
            <crowd> <boons> | heals <crowd> <heals> | heals <crowd> for <heals> | gives <crowd> <helping>:
            puts <victim> to sleep | puts <crowd> to sleep: {fills: {inflicts: asleep}}
            attackers get - <changes_by> to hit | attackers have - <changes_by> to hit: {fills: {raises: defense}}
            <deed> | <deed> <victim> | <deed> <crowd>:
            <oneself> <linking> <boon>: {fills: {status: <boon>}}
            <oneself> heals <as_much> | <oneself> regains <as_much> | heals <as_much> | heals <oneself> <as_much>:
              fills: {drains: yes}
            costs <blood> | costs <oneself> <blood> | <oneself> loses <blood> | <oneself> takes <blood_cost> damage:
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
            <oneself> is <any_status> ... | <oneself> gets - <figure> ...:
              unplayed: A spell on a foe does its caster no harm but a cost, as in "the caster loses 1 Physical".
            <victim> takes double damage ...:
              unplayed: Write "target takes +2 damage", which adds 2 to each blow and spell.
            doubles movement | doubles move | doubles speed:
              unplayed: Write "hasted", which also adds 2 to initiative, or a number, as in "+4 move".
            pushes ... | pulls ... | knocks back ... | teleport ... | teleports ...:
              unplayed: No column moves a creature. The referee can put it on another hex.
            restores <thrown> spell points ...:
              unplayed: No column gives a friend spell points. The referee can change them on the sheet.
            double against ... | double damage against ... | double damage to ...:
              unplayed: A spell does the same to every kind of creature. Copy the row with twice the dice, and cast the
                copy on those.
        status_odds:
          patterns:
            <status_chance>% chance to <inflicts> | <status_chance>% chance of <inflicts> | <status_chance>% <inflicts>:
            <status_chance>% chance <victim> is <inflicts> | <inflicts> (<status_chance>%):
        barbs: {type: int}
        any_element: {type: element}
        any_status: {type: statuses}
        any_score: {type: rating, patterns: {defense | defence: physical_defense}}
        assailant:
          patterns:
            attackers take | anyone who hits <oneself> takes | anyone who hits <victim> takes:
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
        them: {patterns: {targets | the targets | victims | the victims | they: }}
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
        setback:
          patterns:
            <score_loss> | <linking> <score_loss> | <inflicts> | is <inflicts> | are <inflicts> | <setback> for <lasts>:
            cannot move | can't move: &rooted {fills: {inflicts: rooted}}
        sufferings: {patterns: {<suffering> | <suffering> and <sufferings>: }}
        suffering:
          patterns:
            <linking> <harming>:
            loses <thrown> <wounds>: {fills: {damage: <thrown>}}
            loses <lowered_by> <lowers> | loses <saps> <spell_power>:
            loses its next turn | loses a turn: {fills: {inflicts: stunned, lasts: 1}}
            flees | flee | flees in fear | flee in fear | runs away: {fills: {inflicts: afraid}}
            cannot move | can't move: *rooted
            cannot act | can't act: {fills: {inflicts: stunned}}
            cannot cast spells | can't cast spells: {fills: {inflicts: silenced}}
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
        score_loss:
          patterns: {<lowers> -<lowered_by> | -<lowered_by> <lowers> | -<lowered_by> to <lowers>: }
        helping:
          patterns:
            immune to <immune_to> | immunity to <immune_to> | <immune_to> immunity | <score_gain>:
            resists <resists> | resist <resists> | resistance to <resists> | <resists> resistance:
            resistant to <resists> | half damage from <resists> | takes half damage from <resists>:
            reduces damage by <changes_by> | reduces all damage by <changes_by> | <changes_by> less damage: &soaks
              fills: {raises: damage_reduction}
            reduces damage taken by <changes_by> | damage reduction <changes_by>: *soaks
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
            drains <saps> <spell_power> | steals <saps> <spell_power>: {fills: {drains: yes}}
            deals <damage> | deal <damage> | does <damage> | damage <damage> | attack <damage>:
            heals <heals> | heal <heals> | healing <heals> | restores <heals> | regenerates <regenerates>:
            drains <damage> | drain <damage>: {fills: {drains: yes}}
            raises <raises> | raise <raises> | boosts <raises> | boost <raises> | buff <raises>:
            lowers <victim>'s <lowers> | reduces <victim>'s <lowers>:
            lowers <lowers> | lower <lowers> | reduces <lowers> | debuff <lowers>:
            cures <cures> | cure <cures> | removes <cures> | dispels <cures> | dispel <cures>:
            summons <summons> | summon <summons> | inflicts <inflicts> | causes <inflicts>:
            # Or else "removes fear and invisibility" would make someone invisible.
            cures <cures> <stray> | removes <cures> <stray> | dispels <cures> <stray> | immune to <immune_to> <stray>:
              unplayed: A helpful status cannot be cured or kept off by name. "Dispels magic" ends every spell.
            "stat: ...": {unplayed: 'A stat needs an amount, such as "+1" or "-2".'}
        stray: {patterns: {<boon> | and <boon>: }}
      otherwise:
        # "Everyone within 2 hexes" is an area beside another range, and else it is the range.
        area: within <nearby> at <max_range>
        max_range: <nearby>
