# Many lists have one column for whatever a spell does. A cell is played only if all of it is understood.
wording:
  lists:
    spells:
      columns:
        # Phrases for the whole effect, or else a word for it beside a stat and an amount.
        effect:
          headings: [does, what it does, mechanics, rules]
          patterns:
            <verb> | <chance>% chance of <damage> damage | <clauses>:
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

        clauses:
          patterns:
            <clause>:
            <victim> <linking> <inflicts> and <help>:
              unplayed: A spell on a foe gives its helpful parts to the caster. To put both on one creature, write them
                under "status" and the other columns, with "friend" as its target.
            <damage> damage and <thrown> damage | <damage> damage and <thrown> <any_element> damage:
              unplayed: A spell does one throw of one type of damage. Add the dice together, as in "2d6 fire".
            # Or else the second plus sign would join two clauses, and "+1 damage" would be an attack.
            <change> <clauses> | <change> and <clauses>:
            <change> <next_change> | <change> and <next_change>:
              unplayed: One spell changes all of its scores by one amount. Make the other change a second spell.
            <clauses>; <clauses>:
            <clauses> for <lasts> | <clauses> to <aimed_at> | <clauses> unless it makes a <saving>:
            <clauses> unless it saves | <saving> or <clauses>:
            <clause> and <clauses> | <clause> + <clauses> | <clause> <clauses>:
        clause:
          patterns:
            <phrase> | <change> | <risk> | <saving> | <saving> negates | <saving> for half:
            <victim> <linking> <help>: {fills: {aimed_at: friend}}
            <victim> <linking> <phrase> | <victim> <suffering>:
            <crowd> <linking> <phrase> | <crowd> <suffering> | heals <crowd> <heals> | heals <crowd> for <heals>:
            <deed> | <deed> <victim> | <deed> <crowd>:
            <oneself> becomes <boon> | <oneself> is <boon> | <oneself> turns <boon>: {fills: {status: <boon>}}
            <oneself> heals the same amount | <oneself> heals the damage dealt | heals the damage dealt:
              fills: {drains: yes}
            costs <blood> | costs <oneself> <blood> | <oneself> loses <blood>:
            <chance>% chance of working | <chance>% chance to work | works <chance>% of the time:
            <assailant> <points> damage: {fills: {raises: thorns, changes_by: <points>}}
            never misses | always hits: {fills: {needs_roll: no}}
            no save: {fills: {allows_save: no}}

            <figure>% ...:
              unplayed: Write "25% chance to stun" for a status, or "25% chance of working" for the whole spell.
            <assailant> <thrown> ...:
              unplayed: Thorns do a plain number, as in "attackers take 2 damage". For dice or a type, put them under
                "damage", and "when hit" under "trigger". It is then cast for each blow.
            takes <figure> less damage from ... | reduces <any_element> damage ...:
              unplayed: Write "reduces damage by 1" for every attack, or "resists weapons" to halve one kind.
            <oneself> heals half ... | heals half ...:
              unplayed: Write "the caster heals the same amount", or a number, as in "heals 1".
            <oneself> is <any_status> ...:
              unplayed: A spell on a foe does its caster no harm but a cost, as in "the caster loses 1 Physical".
            <victim> takes double damage ...:
              unplayed: Write "-2 damage reduction", which adds 2 to each blow and spell.
            doubles movement | doubles move | doubles speed:
              unplayed: Write "hasted", which also adds 2 to initiative, or a number, as in "+4 move".
            pushes ... | pulls ... | knocks back ... | teleport ... | teleports ...:
              unplayed: No column moves a creature. The referee can put it on another hex.
            restores <thrown> spell points ...:
              unplayed: No column gives a friend spell points. The referee can change them on the sheet.
            double against ... | double damage against ... | double damage to ...:
              unplayed: A spell does the same to every kind of creature. Copy the row with twice the dice, and cast the
                copy on those.
        risk:
          patterns:
            <status_chance>% chance to <inflicts> | <status_chance>% chance of <inflicts> | <status_chance>% <inflicts>:
            <status_chance>% chance <victim> is <inflicts> | <inflicts> (<status_chance>%):
        points: {type: int}
        any_element: {type: element}
        any_status: {type: statuses}
        any_score: {type: rating}
        assailant:
          patterns:
            attackers take | anyone who hits <oneself> takes | anyone who hits <victim> takes:
        victim: {patterns: {target | the target | victim | the victim: }}
        oneself: {patterns: {caster | the caster | you: }}
        linking: {patterns: {is | are | becomes | become | falls | fall | gets | get | gains | gain | takes | take: }}
        saving:
          patterns:
            save | saving throw | physical save | mental save | physical roll | mental roll: {fills: {allows_save: yes}}
        suffering:
          patterns:
            flees | flee | flees in fear | flee in fear | runs away: {fills: {inflicts: afraid}}
            cannot move | can't move: {fills: {inflicts: rooted}}
            cannot act | can't act: {fills: {inflicts: stunned}}
            cannot cast spells | can't cast spells: {fills: {inflicts: silenced}}
            regains <heals> | loses <saps> <mana>:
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
            <throng> | <throng> within <area> of <victim> | <throng> within <nearby>:
            <throng> within <area> of <oneself>: {fills: {max_range: 0}}
        throng:
          patterns:
            everyone | everybody | all creatures: {fills: {aimed_at: everyone}}
            foes | enemies | all foes | all enemies | every foe | every enemy: {fills: {aimed_at: foes}}
            friends | allies | all friends | all allies | every ally | the party: {fills: {aimed_at: friends}}
        nearby:
          type: int
          unit: hexes
          patterns:
            <figure> ft | <figure> feet | <figure> foot | <figure>': max(1, round(<figure> / 6))

        mana: {patterns: {spell points | spell point | sp | mana | <mana> from <victim>: }}

        change:
          patterns:
            <gain> | <loss> | <victim> <linking> <loss> | <crowd> <linking> <gain> | <crowd> <linking> <loss>:
            <victim> <linking> <gain>: {fills: {aimed_at: friend}}
        next_change:
          patterns: {+ <thrown> <any_score> | + <thrown> to <any_score> | - <thrown> <any_score>: }
        gain:
          patterns:
            +1d6 damage | +1d6 to damage: {fills: {status: empowered}}
            <raises> +<changes_by> | +<changes_by> <raises> | +<changes_by> to <raises>:
        loss:
          patterns: {<lowers> -<changes_by> | -<changes_by> <lowers> | -<changes_by> to <lowers>: }
        help:
          patterns:
            immune to <immune_to> | immunity to <immune_to> | <immune_to> immunity | <gain>:
            resists <resists> | resist <resists> | resistance to <resists> | <resists> resistance:
            half damage from <resists> | takes half damage from <resists>:
            reduces damage by <changes_by> | reduces all damage by <changes_by> | <changes_by> less damage: &soaks
              fills: {raises: damage_reduction}
            reduces damage taken by <changes_by> | damage reduction <changes_by> | takes <changes_by> less damage: *soaks
        phrase:
          patterns:
            <loss> | <help> | by <changes_by>:
            drains <saps> <mana> | steals <saps> <mana>: {fills: {drains: yes}}
            <damage> damage | deals <damage> | does <damage> | damage <damage> | attack <damage> | <every_round>:
            heals <heals> | heal <heals> | healing <heals> | restores <heals> | regenerates <regenerates>:
            drains <damage> | drain <damage>: {fills: {drains: yes}}
            raises <raises> | raise <raises> | boosts <raises> | boost <raises> | buff <raises>:
            lowers <lowers> | lower <lowers> | reduces <lowers> | debuff <lowers>:
            cures <cures> | cure <cures> | removes <cures> | dispels <cures> | dispel <cures>:
            summons <summons> | summon <summons> | inflicts <inflicts> | causes <inflicts> | <inflicts>:
            # Or else "removes fear and invisibility" would make someone invisible.
            cures <cures> <stray> | removes <cures> <stray> | dispels <cures> <stray> | immune to <immune_to> <stray>:
              unplayed: A helpful status cannot be cured or kept off by name. "Dispels magic" ends every spell.
            "stat: ...": {unplayed: 'A stat needs an amount, such as "+1" or "-2".'}
        stray: {patterns: {<boon> | and <boon>: }}
      otherwise:
        # "Everyone within 2 hexes" is an area beside another range, and else it is the range.
        area: within <nearby> at <max_range>
        max_range: <nearby>
