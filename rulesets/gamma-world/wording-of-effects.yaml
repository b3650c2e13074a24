# Many lists have one column for whatever a mutation does. A cell is played only if all of it is understood.
wording:
  lists:
    mutations:
      columns:
        effect:
          headings: [effects, what it does, does, mechanics, rules]
          patterns:
            # These speak for the whole mutation, so nothing else may be in the cell.
            <chance>% chance of <damage> damage | <chance>% chance to deal <damage> damage:
            <mutant> <boons> | <mutant> <boons> <joint> <own_harm> | <mutant> <own_loss>: {fills: {personal: yes}}
            <boons> but <own_harm>: {fills: {personal: yes}}
            <clauses>:
          unplayed: &unread Write short effects, such as "2d6 heat damage", "target is stunned", "+2 DX", "heals 2d6" or
            "immune to cold". Words that only describe go under Description.
        special:
          headings: [special effect, extra effect, secondary effect]
          patterns: {<clauses>: }
          unplayed: *unread

        # These take bare values, where the columns that they fill would take a phrase and run on into the next effect.
        named_scores: {type: list of mutation_figure}
        named_status: {type: mutation_status}
        nearby: {type: int, unit: length}
        any_dice: {type: dice}
        any_form: {type: harm_form}
        # A cell that fills this both ways is not read, since all of a mutation falls on the same victims.
        one_or_many: {type: one | many}

        clauses:
          patterns:
            <clause>:
            <victim> <sufferings> <and_mutant> <boons> | <mutant> <boons> <joint> <victim> <sufferings>: &on_foes
              fills: {affects: foes}
            <harm> <and_mutant> <boons> | <damage> damage and heals <mutant> <heals>: *on_foes
            <victim> <sufferings> and <boon>:
              unplayed: An attack helps only its user. If that is meant, write "and the mutant is" or "gets" before it.
            <damage> damage <joint> <more_damage> | <damage> damage <more_damage>:
              unplayed: A mutation does one throw of one form of damage. Add the dice together, as in "3d6 heat".
            <clauses> for <lasts> | <clauses> (<lasts>) | <clauses> until <lasts> | <clauses> lasts <lasts>:
            <clauses> <joint> <clauses> | <clauses> then <lingering> | <clauses> and then <lingering>:
            <clauses> to <crowd> | <clauses> to <victim> | <clauses> to <victim> within <range> | <clauses> on a hit:
            <clauses> to <friend> | <clauses> in a <area> | <clauses> in an <area> | <clauses> (<clauses>):
            <clauses> unless it saves against <save> | <clauses> unless it saves vs <save>:
            save vs <save> or <clauses> | <victim> must save vs <save> or <sufferings> | <clause> <clauses>:

            ... for <any_dice> ... for ...:
              unplayed: All of a mutation lasts equally long. Give one duration, or make it two mutations.
            ... then <named_status> ... | ... afterwards ...:
              unplayed: For a use that puts the mutant out of action, write "stunned for 1 turn" under Cost.
            ... all ... all ... | ... target <joint> all ...:
              unplayed: All of a mutation falls on the same creatures. Make the part for the others a second mutation.
            <times>% ...:
              unplayed: Write "25% chance to stun" for a status, or "25% chance of working" for the whole mutation.
        joint: {patterns: {and | ; | plus | but | also | and also | ; also | while: }}
        more_damage: {patterns: {<any_dice> damage | <any_dice> <any_form> damage: }}
        clause:
          patterns:
            ac - <times> | armor class - <times> | - <times> ac | - <times> to ac | - <times> armor class: &which_way
              unplayed: That could be better or worse. Put "2 AC" under Raises if it is better, or under Lowers.
            <victim> gets + <times> ac | <victim> gets - <times> ac | - <times> to armor class: *which_way
            + <any_dice> <any_form> damage:
              unplayed: A bonus to damage has no form. Write "+1d6 damage", or leave out the plus sign for an attack.
            <victim> takes + <lowered_by> damage | <victim> takes <lowered_by> extra damage:
              fills: {lowers: damage reduction}
            <assailant> get - <raised_by> to hit | <assailant> have - <raised_by> to hit: &dodges
              fills: {raises: dodging}
            <assailant> gets - <raised_by> to hit | <assailant> take - <raised_by> to hit: *dodges
            "- <raised_by> to be hit": *dodges

            <boon> | <harm> | <status_odds> | <crowd> | hits <crowd> | affects <crowd> | <mutant> <boon>:
            <all_foes> <boon> | <foe> <boon>: {unplayed: A mutation helps only the mutant and friends.}
            <victim> <boon> | <crowd> <boon> | <friend> <boon>: {fills: {affects: friends}}
            <victim> <sufferings> | <crowd> <sufferings> | <them> <sufferings>:
            <mutant> heals <as_much> | <mutant> regains <as_much> | heals <as_much> | heals <mutant> <as_much>: &drains
              fills: {drains: yes}
            <mutant> gains what the target loses: *drains
            <assailant> <sufferings> | <harm> to <assailant>: {fills: {reacts_to: when hit}}
            when hit | when struck | when attacked: {fills: {reacts_to: when hit}}
            on death | when killed | when <mutant> dies: {fills: {reacts_to: when killed}}
            double damage from <weak_to> | takes double damage from <weak_to> | vulnerable to <weak_to>:
            <mutant> takes double damage from <weak_to> | weak to <weak_to>:
            costs <cost> | costs <mutant> <cost> | <mutant> loses <cost> | <mutant> takes <cost>:
            <chance>% chance of working | <chance>% chance to work | works <chance>% of the time:
            mental attack | needs a mental attack: {fills: {save: mental attack}}
            never misses | always hits | no roll | no save: {fills: {save: no roll}}

            reduces <any_form> damage ... | reduces damage by <times> from ... | takes <times> less damage from ...:
              unplayed: Write "reduces damage by 2" for every attack, or "half damage from heat" for one form.
            double damage against ... | double damage to ... | double against ...:
              unplayed: A mutation does the same to every kind of creature. Copy the row with twice the dice, and use
                the copy on those.
            <mutant> heals half ... | heals half ... | heals <mutant> for half ...:
              unplayed: Write "the mutant heals the same amount", or a number, as in "heals 2".
            <mutant> is <named_status> ... | <mutant> gets - <times> ...:
              unplayed: An attack can cost its user hit points or turns. Write "2 hp" or "stunned for 1 turn" under
                Cost.
            <victim> takes double damage ...:
              unplayed: A weakness is the mutant's own. Write "target takes +2 damage", to add 2 to each blow.
            save for half | half damage on a save | half on a save:
              unplayed: The game has no saving throws. Leave this out, or write "needs a mental attack".
            teleport ... | teleports ...: {unplayed: No column moves the mutant. Give "Teleportation" under Based on.}
        status_odds:
          patterns:
            <status_chance>% chance to <inflicts> | <status_chance>% chance to <inflicts> <victim>:
            <status_chance>% chance of <inflicts> | <status_chance>% chance <victim> is <inflicts>:
        as_much:
          patterns:
            as much | the same | the same amount | that much | that amount | the damage dealt | damage dealt:
            for <as_much> | by <as_much> | equal to <as_much> | hp <as_much> | hit points <as_much>:

        victim:
          patterns:
            target | the target | a target | victim | the victim | a creature | <foe>: {fills: {one_or_many: one}}
            <one_or_many> target | <one_or_many> creature:
        foe: {patterns: {foe | the foe | a foe | one foe | enemy | the enemy | an enemy | one enemy: }}
        friend:
          patterns:
            ally | an ally | one ally | a friend | one friend: {fills: {affects: friends, one_or_many: one}}
        them: {patterns: {targets | the targets | victims | the victims | they: }}
        mutant: {patterns: {mutant | the mutant | user | the user | you | self | yourself: }}
        and_mutant: {patterns: {<mutant> | <joint> <mutant>: }}
        assailant:
          patterns:
            attacker | the attacker | attackers | melee attackers | anyone who hits <mutant>:
            anyone who hits <mutant> in melee | anyone hitting <mutant> | anyone who strikes <mutant>:
        crowd:
          patterns:
            <throng> within <area> of the target | <throng> within <area> of target | <throng> within <area> of it:
            <throng> within <area> of <mutant> | <throng> in range | <throng> nearby: {fills: {sweeps: yes}}
            <throng> within <nearby> | <throng> in a <nearby> radius | <throng> in <nearby>:
            <throng>: {fills: {sweeps: yes}}
        throng:
          patterns:
            everyone | everybody | everything | all creatures: {fills: {one_or_many: many}}
            <all_foes>: {fills: {affects: foes, one_or_many: many}}
            all allies | all friends | every ally | allies: {fills: {affects: friends, one_or_many: many}}
        all_foes: {patterns: {all foes | all enemies | every foe | every enemy | foes | enemies: }}

        boons: {patterns: {<boon> | <boon> <joint> <boons> | <boon> <boons> | <boons> for <lasts>: }}
        boon:
          patterns:
            +1d6 damage | +1d6 to damage: {fills: {raises: weapon dice, raised_by: 1}}
            reduces damage by <raised_by> | reduces all damage by <raised_by> | takes <raised_by> less damage: &soaks
              fills: {raises: damage reduction}
            reduces damage taken by <raised_by> | damage reduction <raised_by> | dr <raised_by>: *soaks
            reduces incoming damage by <raised_by> | take <raised_by> less damage: *soaks
            +<raised_by> <named_scores> | +<raised_by> to <named_scores> | <named_scores> +<raised_by>: &raises
              fills: {raises: <named_scores>}
            raises <named_scores> by <raised_by> | increases <named_scores> by <raised_by>: *raises
            adds <raised_by> to <named_scores> | +<raised_by> bonus to <named_scores>: *raises
            doubles <named_scores> | double <named_scores> | <named_scores> doubled | <named_scores> is doubled:
              fills: {raises: <named_scores>, factor: 2}
            moves twice as fast: {fills: {raises: speed, factor: 2}}
            an extra attack | one extra attack | extra attack | an extra attack each turn | one extra attack per turn:
              fills: {raises: attacks, raised_by: 1}
            ac <armor_class> | armor class <armor_class> | armour class <armor_class> | natural ac <armor_class>:
            heals <heals> | heal <heals> | restores <heals> | restore <heals> | regains <heals> | regain <heals>:
            heals <crowd> <heals> | heals <crowd> for <heals> | heals <friend> <heals> | heals <friend> for <heals>:
            heals <victim> <heals> | heals <victim> for <heals>: {fills: {affects: friends}}
            regenerates <heals> | regenerate <heals> | cures <cures> | cure <cures> | removes <cures>:
            immune to <immune_to> | immunity to <immune_to> | no damage from <immune_to> | <immune_to> immunity:
            half damage from <resists> | resists <resists> | resistant to <resists> | resistance to <resists>:
            takes half damage from <resists> | takes no damage from <immune_to> | take half damage from <resists>:
            absorbs <barrier> | absorbs the first <barrier> | absorbs the next <barrier> | force field <boon>:
            summons <summons> | summon <summons> | flies <flies> | fly at <flies> | flies at <flies> | <grants>:
            get <boon> | gain <boon> | are <boon> | can <boon> | become <boon> | turns <boon> | turn <boon>:
            gets <boon> | gains <boon> | grants <boon> | gives <boon> | is <boon> | becomes <boon> | has <boon>:
            gives <friend> <boon> | grants <friend> <boon>:
            # Or else "immune to poison and sleep" would put a foe to sleep.
            immune to <immune_to> <stray> ... | immunity to <immune_to> <stray> ...: &no_status
              unplayed: A mutation keeps off forms of damage, and not statuses. The referee plays those.
            resistant to <resists> <stray> ... | resistance to <resists> <stray> ...: *no_status
            resists <resists> <stray> ...: *no_status
        stray: {patterns: {<named_status> | and <named_status>: }}

        own_harm:
          patterns:
            <own_loss> | <inflicts> | is <inflicts> | are <inflicts> | falls <inflicts> | <own_harm> for <lasts>:
            loses <cost> | lose <cost>:
            loses <lowered_by> <named_scores> | lose <lowered_by> <named_scores>: &lowers
              fills: {lowers: <named_scores>}
            cannot move | can't move: &held_fast {fills: {inflicts: entangled}}
        own_loss:
          patterns:
            -<lowered_by> <named_scores> | -<lowered_by> to <named_scores> | <named_scores> -<lowered_by>: *lowers
            lowers <named_scores> by <lowered_by> | reduces <named_scores> by <lowered_by>: *lowers
            halves <named_scores> | <named_scores> halved | <named_scores> is halved | half <named_scores>:
              fills: {lowers: <named_scores>, factor: 1/2}
            gets <own_loss> | get <own_loss> | has <own_loss> | suffers <own_loss>:
        harm:
          patterns:
            <own_loss> | <lingering>:
            drains <damage> | drain <damage> | steals <damage>: *drains
            drains <lowered_by> <named_scores> | saps <lowered_by> <named_scores>: *lowers
            steals <lowered_by> <named_scores>: {fills: {lowers: <named_scores>, drains: yes}}
            halves <named_scores> of <crowd> | halves <victim>'s <named_scores>:
              fills: {lowers: <named_scores>, factor: 1/2}
            lowers <victim>'s <named_scores> by <lowered_by>: *lowers
            reduces <victim>'s <named_scores> by <lowered_by>: *lowers
            <damage> damage | does <damage> | deals <damage> | deal <damage>:
            <times> poison | <times> radiation:
              unplayed: That could be damage or an intensity. Write "12 poison damage" or "intensity 12 poison".
            <any_dice> <any_form>: {fills: {damage: <any_dice>, energy: <any_form>}}
            <inflicts> | causes <inflicts> | inflicts <inflicts>:
            <verb> | <verb> <victim> | <verb> <crowd>:
            <named_status> <victim>: {fills: {inflicts: <named_status>}}
            puts <victim> to sleep | puts <crowd> to sleep: {fills: {inflicts: asleep}}
            pushes <victim> <pushes> | pushes <victim> back <pushes> | knocks <victim> back <pushes>:
            pushed back <pushes> | knocked back <pushes> | thrown back <pushes>:
        lingering:
          patterns:
            <ongoing> damage each turn | <ongoing> damage each round | <ongoing> damage per turn:
            <ongoing> damage per round | <ongoing> per turn | <ongoing> per round | burns for <lingering>:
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
        sufferings: {patterns: {<suffering> | <suffering> and <sufferings>: }}
        suffering:
          patterns:
            is <harm> | are <harm> | be <harm> | becomes <harm> | falls <harm> | fall <harm> | gets <harm> | get <harm>:
            takes <harm> | take <harm> | suffers <harm> | <own_loss> | <lingering>:
            loses <damage> | lose <damage>:
            loses <lowered_by> <named_scores> | lose <lowered_by> <named_scores>: *lowers
            loses its next turn | loses a turn: {fills: {inflicts: stunned, lasts: 1 turn}}
            flees | flee | flees in fear | flees in terror | flee in terror | runs away: {fills: {inflicts: frightened}}
            cannot move | can't move: *held_fast
            cannot act | can't act: {fills: {inflicts: stunned}}
            dies | die: {fills: {inflicts: killed}}
      otherwise:
        area: [within <nearby> at <range>, <nearby>]
