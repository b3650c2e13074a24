# Many lists have one column for whatever a mutation does. A cell is played only if all of it is understood.
wording:
  lists:
    mutations:
      columns:
        effect:
          headings: [effects, what it does, does, mechanics, rules]
          patterns:
            <one_effect>:
            <victim> <suffering> <and_mutant> <boon> | <mutant> <boon> and <victim> <suffering>:
              fills: {affects: foes}
            <victim> <suffering> and <boon>:
              unplayed: An attack helps only its user. If that is meant, write "and the mutant is" or "gets" before it.
            <damage> damage and <any_dice> damage | <damage> damage and <any_dice> <any_form> damage:
              unplayed: A mutation does one throw of one form of damage. Add the dice together, as in "3d6 heat".
            <effect>; <effect>:
            <effect> for <lasts> | <effect> (<lasts>):
            <effect> to <crowd> | <effect> to the target:
            <effect> unless it saves against <save> | <effect> unless it saves vs <save> | save vs <save> or <effect>:
            <one_effect> and <effect> | <one_effect> <effect>:
          unplayed: &unread Write short effects, such as "2d6 heat damage", "target is stunned", "+2 DX", "heals 2d6" or
            "immune to cold". Words that only describe go under Description.
        special:
          headings: [special effect, extra effect, secondary effect]
          patterns: {<effect>: }
          unplayed: *unread

        # These take bare values, where the columns that they fill would take a phrase and run on into the next effect.
        named_scores: {type: list of mutation_figure}
        named_status: {type: mutation_status}
        nearby: {type: int, unit: length}
        any_dice: {type: dice}
        any_form: {type: harm_form}

        one_effect:
          patterns:
            ac - <times> | armor class - <times> | - <times> ac | - <times> to ac | - <times> armor class: &which_way
              unplayed: That could be better or worse. Put "2 AC" under Raises if it is better, or under Lowers.
            <victim> gets + <times> ac | <victim> gets - <times> ac | - <times> to armor class: *which_way
            <boon> | <harm> | <risk> | <crowd> | hits <crowd> | affects <crowd>:
            <victim> <suffering> | <crowd> <suffering>:
            <victim> <boon> | <crowd> <boon>: {fills: {affects: friends}}
            <mutant> <boon>:
            <mutant> heals as much ... | <mutant> heals the same amount | heals the same amount: &drains
              fills: {drains: yes}
            <mutant> heals the damage dealt | heals the damage dealt | <mutant> gains what the target loses: *drains
            <assailant> <suffering>: {fills: {reacts_to: when hit}}
            when hit | when struck | when attacked: {fills: {reacts_to: when hit}}
            double damage from <weak_to> | takes double damage from <weak_to> | vulnerable to <weak_to>:
            costs <cost> | costs <mutant> <cost> | <mutant> loses <cost> | <mutant> takes <cost>:
            <chance>% chance of working | <chance>% chance to work | works <chance>% of the time:
            <chance>% chance of <damage> damage:
            mental attack | needs a mental attack: {fills: {save: mental attack}}
            never misses | always hits | no roll | no save: {fills: {save: no roll}}

            <times>% ...:
              unplayed: Write "25% chance to stun" for a status, or "25% chance of working" for the whole mutation.
            reduces <any_form> damage ... | reduces damage by <times> from ... | takes <times> less damage from ...:
              unplayed: Write "reduces damage by 2" for every attack, or "half damage from heat" for one form.
            double damage against ... | double damage to ... | double against ...:
              unplayed: A mutation does the same to every kind of creature. Copy the row with twice the dice, and use
                the copy on those.
            <mutant> heals half ... | heals half ...:
              unplayed: Write "the mutant heals the same amount", or a number, as in "heals 2".
            <mutant> is <named_status> ...:
              unplayed: For a use that puts the mutant out of action, write "stunned for 1 turn" under Cost.
            <victim> takes double damage ...:
              unplayed: A weakness is the mutant's own. Write "target gets -2 damage reduction", to add 2 to each blow.
            teleport ... | teleports ...: {unplayed: No column moves the mutant. Give "Teleportation" under Based on.}
        risk:
          patterns:
            <status_chance>% chance to <inflicts> | <status_chance>% chance to <inflicts> <victim>:
            <status_chance>% chance of <inflicts> | <status_chance>% chance <victim> is <inflicts>:

        victim: {patterns: {target | the target | victim | the victim | foe | the foe | enemy: }}
        mutant: {patterns: {mutant | the mutant | user | the user: }}
        and_mutant: {patterns: {<mutant> | and <mutant> | ; <mutant>: }}
        assailant:
          patterns:
            attacker | the attacker | attackers | anyone who hits <mutant> | anyone who hits <mutant> in melee:
        crowd:
          patterns:
            <throng> within <area> of <victim>:
            <throng> within <area> of <mutant> | <throng> in range: {fills: {sweeps: yes}}
            <throng> within <nearby> | <throng> in a <nearby> radius:
            <throng>: {fills: {sweeps: yes}}
        throng:
          patterns:
            everyone | everybody | all creatures:
            all foes | all enemies | every foe | every enemy | foes | enemies: {fills: {affects: foes}}
            all allies | all friends | every ally | allies: {fills: {affects: friends}}

        boon:
          patterns:
            +1d6 damage | +1d6 to damage: {fills: {raises: weapon dice, raised_by: 1}}
            reduces damage by <raised_by> | reduces all damage by <raised_by> | takes <raised_by> less damage: &soaks
              fills: {raises: damage reduction}
            reduces damage taken by <raised_by> | damage reduction <raised_by> | dr <raised_by>: *soaks
            +<raised_by> <named_scores> | +<raised_by> to <named_scores> | <named_scores> +<raised_by>: &raises
              fills: {raises: <named_scores>}
            raises <named_scores> by <raised_by> | increases <named_scores> by <raised_by>: *raises
            doubles <named_scores> | double <named_scores> | <named_scores> doubled:
              fills: {raises: <named_scores>, factor: 2}
            moves twice as fast: {fills: {raises: speed, factor: 2}}
            ac <armor_class> | armor class <armor_class> | armour class <armor_class>:
            heals <heals> | heal <heals> | restores <heals> | regains <heals> | heals <crowd> <heals>:
            regenerates <heals> | regenerate <heals> | cures <cures> | cure <cures> | removes <cures>:
            immune to <immune_to> | immunity to <immune_to> | no damage from <immune_to> | <immune_to> immunity:
            half damage from <resists> | resists <resists> | resistant to <resists> | resistance to <resists>:
            takes half damage from <resists> | takes no damage from <immune_to>:
            absorbs <barrier> | absorbs the first <barrier> | absorbs the next <barrier>:
            summons <summons> | summon <summons> | flies <flies> | <grants>:
            get <boon> | gain <boon> | are <boon>:
            gets <boon> | gains <boon> | grants <boon> | gives <boon> | is <boon> | becomes <boon> | has <boon>:
            # Or else "immune to poison and sleep" would put a foe to sleep.
            immune to <immune_to> <stray> ... | immunity to <immune_to> <stray> ... | resists <resists> <stray> ...: &no_status
              unplayed: A mutation keeps off forms of damage, and not statuses. The referee plays those.
            resistant to <resists> <stray> ... | resistance to <resists> <stray> ...: *no_status
        stray: {patterns: {<named_status> | and <named_status>: }}

        harm:
          patterns:
            -<lowered_by> <named_scores> | -<lowered_by> to <named_scores> | <named_scores> -<lowered_by>: &lowers
              fills: {lowers: <named_scores>}
            drains <damage> | drain <damage>: *drains
            lowers <named_scores> by <lowered_by> | reduces <named_scores> by <lowered_by>: *lowers
            drains <lowered_by> <named_scores> | saps <lowered_by> <named_scores>: *lowers
            steals <lowered_by> <named_scores>: {fills: {lowers: <named_scores>, drains: yes}}
            halves <named_scores> | <named_scores> halved: {fills: {lowers: <named_scores>, factor: 1/2}}
            <ongoing> damage each turn | <ongoing> damage each round | <ongoing> damage per turn:
            <ongoing> damage per round:
            <damage> damage | does <damage> | deals <damage>:
            <inflicts> | causes <inflicts> | inflicts <inflicts>:
            <verb> | <verb> <victim> | <verb> <crowd>:
            pushes <victim> <pushes> | pushes <victim> back <pushes> | knocks <victim> back <pushes>:
        verb:
          patterns:
            stuns: {fills: {inflicts: stunned}}
            paralyzes | paralyses: {fills: {inflicts: paralyzed}}
            blinds | dazzles: {fills: {inflicts: dazzled}}
            slows: {fills: {inflicts: slowed}}
            entangles: {fills: {inflicts: entangled}}
            frightens | terrifies: {fills: {inflicts: frightened}}
            confuses: {fills: {inflicts: confused}}
            controls | charms | takes control of: {fills: {inflicts: controlled}}
            disarms: {fills: {inflicts: disarmed}}
            poisons: {fills: {inflicts: poisoned}}
            kills: {fills: {inflicts: killed}}
        suffering:
          patterns:
            is <harm> | are <harm> | becomes <harm> | falls <harm> | fall <harm> | gets <harm> | get <harm>:
            takes <harm> | take <harm> | suffers <harm>:
            loses <damage>:
            loses <lowered_by> <named_scores>: *lowers
            flees | flee | flees in fear | flees in terror | runs away: {fills: {inflicts: frightened}}
            cannot move | can't move: {fills: {inflicts: entangled}}
            dies | die: {fills: {inflicts: killed}}
      otherwise:
        area: [within <nearby> at <range>, <nearby>]
