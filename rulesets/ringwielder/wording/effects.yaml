# Many lists have one column for whatever a power does. A cell is played only if all of it is understood.
wording:
  lists:
    powers:
      columns:
        effect:
          headings: [effects, what it does, mechanics, rules]
          patterns:
            <phrases>:
            # A condition is for the whole power. Beside harm, a bare one might be the foe's.
            <boons> <condition> | <condition> <boons> | <boons> for <lasts> <condition>:
            <phrases> <own_condition> | <own_condition> <phrases>:
            # Only damage in each turn can come after something else, and only after a wound.
            <later_damage> | <a_wound> <later_damage>:
            # What cannot be played, each with what comes nearest.
            '... to hit <the_user> | ... to hit <the_user> for ... | ... to be hit ... | ... harder to hit ... | attackers ... to hit ...':
              unplayed: 'The ring and a monster''s blow need no throw to hit. To be harder to hit, write "15% chance to dodge". A point on a d20 is worth 5%.'
            <plain_dice> to hit ... | <plain_dice> to attack ... | ... to hit | ... <plain_dice> to hit ... | ... <plain_dice> to attack ...:
              unplayed: 'The ring and a monster''s blow need no throw under any ability. For harder blows write "+2 damage", and for a foe who misses, "blinded". "+2 AC" helps only shots and aimed powers.'
            '... for <plain_dice> ... for ... | ... for <plain_dice> ... and ...':
              unplayed: 'A power has one duration for all that it does. Put it under Duration, or make two powers.'
            '... if it fails ... | ... on a failure ... | ... on failure ... | ... backfires ...':
              unplayed: 'Nothing happens only when a power fails. A Cost, such as "1d4 HP", is paid either way. Else move this to Description, for the referee to judge.'
            'roll <plain_dice> ... | roll a ... | ... on a <plain_dice> ... | ... random ... | ... randomly ...':
              unplayed: 'No column picks among results. Write the main one, with its odds under Chance and any harm to its user under Cost. Else move this to Description, for the referee to judge.'
            '... jumps to ... | ... chains ... | ... arcs to ... | ... bounces ... | ... leaps to ... | ... second target ... | ... splash ...':
              unplayed: 'One throw serves for all the targets. Write "2d6 damage to 2 targets".'
            '... equal to ... | ... <users_own> <named_ability> ... | ... per point ...':
              unplayed: 'No figure is worked out from another. Write dice or a number, as in "2d6 damage" or "+2 ST". Under Damage or Heals, "+ 1 per level" makes it grow.'
            '... you are ... | ... yourself ... | ... myself ... | ... self ... | ... but <the_user> ... | ... afterwards ...':
              unplayed: 'Harm to its own user goes under Cost, as in "2 WP" or "1d4 HP". A raise may have a drawback, as in "+4 ST but -2 AC".'
            '... next attack ... | ... next hit ... | ... next blow ...':
              unplayed: 'Nothing waits for one blow. Write "+1d6 damage for 1 turn", or "blocks the attack" to stop one as it comes.'
            <named_statuses> | <named_statuses> for <plain_dice> ... | <whom> is <named_statuses> | <whom> is <named_statuses> for <plain_dice> ...:
              unplayed: 'A power gives one status. Keep the one that matters most, or make two powers.'
            '... damage against ... | ... damage vs ... | double damage to ... | ... doubled against ... | ... double against ... | ... doubled vs ... | ... double vs ...':
              unplayed: 'Write "double damage against robots" or "+1d6 damage against plants". The kinds are mutant, vampire, rodent, werewolf, dog, bird, insect, plant, robot, ethereal and sentient.'
            '... immune ... | ... immunity ... | ... <resisting> ... | ... cannot be ...':
              unplayed: 'Name forms of attack, such as fire, cold, body or weapon, or statuses to keep off, as in "immune to sleep".'
            cures ... | cure ... | removes ... | ends ...: {unplayed: 'A power cures statuses, such as poisoned, paralyzed or afraid.'}
            summons ... | summon ...: {unplayed: 'Name a monster, as in "summons 2 wolves", and give a list of monsters that has it. Its points and its blow go in that list, under Score and Attack.'}
            '... miss ... | ... misses ...': {unplayed: 'Write "50% chance to dodge" for its user, or "blinded" for a foe who misses half the time.'}
            '... extra attack ... | ... extra attacks ... | ... extra action ... | ... extra turn ... | ... attacks twice ... | ... two attacks ...':
              unplayed: 'Write "1 extra attack", and for how long under Duration.'
            '... back to life ... | ... from the dead ... | revive ... | revives ... | resurrect ... | resurrects ...':
              unplayed: 'Write "revives" or "revives with 1d6 HP".'
            '... teleport ... | ... teleports ... | ... blink ... | ... swap places ... | ... swaps places ...':
              unplayed: 'A fight has no map. Write "escapes" to leave one, or "50% chance to dodge", or put "Teleport" under Based on. Else move this to Description, for the referee to judge.'
            '... fly ... | ... flies ... | ... flight ... | ... levitate ... | ... levitates ... | ... jump ... | ... leap ... | ... climb ...':
              unplayed: 'A fight has no map, and so no height. Write "escapes" to leave one, or put "Flight" under Based on. Else move this to Description, for the referee to judge.'
            '... push ... | ... pushes ... | ... pushed ... | ... pull ... | ... pulls ... | ... knocks ... | ... knocked ... | ... hurls ... | ... throws ...':
              unplayed: 'A fight has no map, and so no distances. Write "knocked back" for a lost turn, or move this to Description, for the referee to judge.'
            '... illusion ... | ... illusions ... | ... illusory ... | ... hologram ... | ... disguise ... | ... decoy ... | ... decoys ...':
              unplayed: 'The referee judges who is fooled, so move this to Description. For decoys in a fight, write "50% chance to dodge".'
            '... copy of ... | ... copies of ... | ... clone ... | ... duplicate ...':
              unplayed: 'Put "Double Double" under Based on, or write "summons" and the name of a monster in your list.'
            ? '... thoughts ... | ... minds ... | ... telepathy ... | ... see ... | ... sees ... | ... sense ... | ... senses ... | ... detect ... | ... detects ...
              | ... vision ... | ... speak ... | ... talk ... | ... breathe ... | ... objects ... | ... telekinesis ... | ... walls ...'
            : unplayed: 'No rule of a fight turns on this. Move it to Description, for the referee to judge.'
            '... reflect ... | ... reflects ...':
              unplayed: 'No blow is sent back as it is. Write "attackers take 1d6 damage", with "50% chance to dodge" if it should also miss.'
            '... ignores ... | ... pierces ...':
              unplayed: 'No attack passes every defence, but armor does nothing against the forms mind, gas, poison and radiation. Give it one of those, or more damage.'
            '... reroll ... | ... rerolls ... | ... advantage ... | ... disadvantage ...':
              unplayed: 'No column throws a die again. Write a raise such as "+3 WP", or move this to Description, for the referee to judge.'
            '... <move_word> first ... | ... go first ... | ... goes first ... | ... act first ... | ... acts first ... | ... first strike ... | ... initiative ...':
              unplayed: 'The side with the highest Speed goes first. Write a passive raise, such as "+5 SP".'
            '... must attack ... | ... taunt ... | ... taunts ... | ... own allies ... | ... its allies ... | ... each other ...':
              unplayed: 'A blow is shared among all foes, and no column aims it. Write "charmed" for a foe who stops fighting you, or "confused" for one who loses turns.'
            '... shrink ... | ... shrinks ... | ... grow ... | ... grows ... | ... transform ... | ... transforms ... | ... turns into ... | ... turn into ...':
              unplayed: 'Size and shape count for nothing. Write what changes, as in "+4 ST" or "halves ST", and move the rest to Description.'
            '... save ... | ... saves ... | ... saving throw ... | ... rolls ... | ... roll under ... | ... check ...':
              unplayed: 'A save is a d20 under one ability, thrown once. Write "ST save or stunned", or put the ability under Save.'
            '... while ... | ... if ... | ... unless ... | ... only ... | ... when below ... | ... when under ...':
              unplayed: 'A whole power can wait on its user, as in "while you are below half HP", "wounded", "unhurt" or "outnumbered". Put the only kinds that it harms under Target. For any other condition, leave it out, and have the power used only when it holds.'
            '... <plain_dice> each | ... <plain_dice> damage each | ... each doing ... | ... each dealing ... | ... hits twice ... | ... hits <count> times ...':
              unplayed: 'A power strikes each foe once. Add the dice together, as in "3d4 damage", or write "1d4 damage to 3 targets".'
            <count>% chance ... | <count>% to ...:
              unplayed: 'Write "30% chance to stun", "10% chance to kill" or "25% chance to dodge". A chance for the whole power goes under Chance.'
            then ... | ... then ...:
              unplayed: 'All that a power does starts at once, but for damage in each turn, as in "1d4 damage, then 2 damage per turn for 3 turns". Join what comes together with "and". Make what comes later a second power.'
          unplayed: &unread 'Write short effects, such as "2d6 damage", "stunned", "+2 ST", "-1d4 AC", "2 damage per turn", "heals 2d6", "immune to fire" or "summons 2 wolves". Words that only describe go under Description.'
        special:
          headings: [extra effect, secondary effect]
          patterns: {<effect>: }
          unplayed: *unread
        side_effect:
          patterns:
            <one_status> | <one_status> for ... | -<plain_dice> ...:
              unplayed: &on_whom 'Say whom it falls on, as in "target is slowed". Its user can pay "2 WP" or "1d4 HP".'
            <whom> <harms> | <whom> <harms> for <lasts> | <cost>:
          unplayed: *on_whom
        notes:
          headings: [note, comments, remarks]
          patterns:
            ? '... <count>d<sides> ... | ... +<count> ... | ... -<count> ... | ... % ... | ... double damage ... | ... half damage ... | ... <turn_by_turn> ...
              | only ... | ... only | ... only works ... | ... only affects ... | ... only if ... | ... only when ... | ... unless ... | ... no effect ...
              | ... not affect ... | ... not work ... | ... doesn''t work ... | ... allies too ... | ... hits allies ...'
            : unplayed: 'Notes are never played. Move a rule to Effect, Target or Cost, or to Description for the referee to judge.'
            '...':

        # These take a bare value, where the columns that they fill would take a phrase and run on into the next effect.
        raised_ability: {type: ability}
        second_ability: {type: ability}
        lowered_ability: {type: ability}
        raised_by: {type: dice}
        named_statuses: {type: list of statuses}

        raised_abilities:
          patterns:
            <every_ability>: {fills: {raises: WP, more_raises: 'RI, PI, ST, SP, AC, IV, IN'}}
            <raised_ability> | <raised_ability> and <more_raises> | <raised_ability> <more_raises>: {fills: {raises: <raised_ability>}}
        lowered_abilities:
          patterns:
            <every_ability>: {fills: {weakens: WP, also_weakens: 'RI, PI, ST, SP, AC, IV, IN'}}
            <lowered_ability> | <lowered_ability> and <also_weakens> | <lowered_ability> <also_weakens>: {fills: {weakens: <lowered_ability>}}
            <whose> <lowered_abilities>:

        # Parts of phrases, which fill nothing.
        every_ability:
          patterns: {all | all abilities | all stats | all scores | all attributes | every ability | every stat | every score | all ability scores: }
        whom:
          patterns: {<anyone> | victim | the victim | foe | a foe | the foe | one foe | enemy | an enemy | the enemy | one enemy | opponent | an opponent | the opponent | one opponent | a victim: }
        anyone:
          patterns: {target | the target | a target | one target | targets | it | them | they | a creature | one creature | the creature | a single target: }
        a_friend:
          patterns: {ally | an ally | one ally | a friend | one friend | target ally: {fills: {helps: one_friend}}}
        the_friends:
          patterns:
            allies | all allies | your allies | nearby allies | you and your allies | you and all allies | the party | party: {fills: {helps: every_friend}}
            <the_friends> <nearby>:
        the_foes:
          patterns:
            all enemies | all foes | enemies | foes | every enemy | every foe | each enemy | nearby enemies | all nearby enemies | anyone inside | all inside:
              fills: {area: 'yes', meant_to: do_harm}
            opponents | all opponents | every opponent | each opponent | each foe | nearby foes | all nearby foes | adjacent enemies | all adjacent enemies:
              fills: {area: 'yes', meant_to: do_harm}
            <foes_hit> <foes_word> | up to <foes_hit> <foes_word>:
            <the_foes> <nearby>:
        foes_word:
          patterns: {foes | enemies | opponents | targets | creatures | monsters | victims: }
        the_user:
          patterns: {you | i | me | yourself | myself | user | the user | wielder | the wielder | caster | the caster | wearer | the wearer: }
        users_own:
          patterns: {"your | my | user's | the user's | wielder's | the wielder's": }
        blows_word:
          patterns: {attacks | blows | hits | strikes: }
        hitting_word:
          patterns: {hit | hits | strike | strikes | hitting | striking: }
        an_attacker:
          patterns: {whoever | anyone | anyone who | anything that | enemies who | enemies that | foes who | foes that | any foe who | any enemy who: }
        blows_taken:
          patterns: {<blows_word> on <the_user> | <blows_word> against <the_user> | incoming <blows_word> | all <blows_taken>: }
        doing_word:
          patterns: {do | does | deal | deals: }
        damage_done:
          patterns: {<the_user> <doing_word> | <the_user> dealt | <the_user> did: }
        whose:
          patterns: {"its | their | target's | the target's | enemy's | the enemy's | foe's | a foe's | the foe's | victim's | the victim's | opponent's | an enemy's | his | her": }
        gaining_word:
          patterns: {gain | gains | get | gets | grant | grants | give | gives | has | have | is | are | make | makes: }
        move_word:
          patterns:
            attack | attacks | action | actions | move | moves | turn | turns | strike | strikes:
            <move_word> <turn_by_turn>:
        against_word:
          patterns: {against | vs | versus | to: }
        attackers_take:
          patterns:
            attackers take | thorns | <an_attacker> <hitting_word> <the_user> takes | <an_attacker> <hitting_word> <the_user> take:
            melee <attackers_take> | <an_attacker> <hitting_word> <the_user> <in_melee> takes | <an_attacker> <hitting_word> <the_user> <in_melee> take:
              fills: {melee_only: 'yes'}
        reviving_word:
          patterns:
            revive | revives | resurrect | resurrects | raise the dead | raises the dead | brings back to life | bring back to life:
            come back to life | return to life | rise again | come back | comes back | get back up | gets back up | stand back up | rises again: {fills: {helps: oneself}}
            revive <fallen_one> | revives <fallen_one> | resurrect <fallen_one> | resurrects <fallen_one> | brings <fallen_one> back to life | brings back <fallen_one>:
        fallen_one:
          patterns: {the dead | an ally | a friend | one ally | <anyone> | a <fallen_friend> | one <fallen_friend> | <fallen_friend>: }
        turn_by_turn:
          patterns: {/turn | /round | per turn | per round | each turn | each round | every turn | every round | a turn | a round: }
        health_word:
          patterns: {hp | hit point | hit points | health | point | points | wound | wounds: }
        resisting:
          patterns: {resist | resists | resistant to | resistance to | half damage from | take half damage from | takes half damage from: }
        dealing_word:
          patterns: {deal | deals | does | take | takes: }
        mending_word:
          patterns: {heal | heals | regain | regains | recover | recovers | restore | restores | regenerate | regenerates: }
        to_its_user:
          patterns:
            and gives it to <the_user> | and gives them to <the_user> | and adds it to yours | and adds them to yours | and transfers them to <the_user>:
            and <the_user> <gaining_word> it | and <the_user> <gaining_word> them | and heals <the_user> <as_much> | and <the_user> <mending_word> <as_much>:
            from <whom> <to_its_user>:
        as_much:
          patterns: {the same amount | the same | that much | as much | for <as_much> | by <as_much>: }
        paying_word:
          patterns: {cost | costs | pay | pays | spend | spends | lose | loses: }
        lessening_word:
          patterns: {reduce | reduces | lessens | cuts: }
        damage_taken:
          patterns: {damage | damage taken | damage received | damage <the_user> take | incoming damage | all <damage_taken> | every hit | each hit | every blow | each blow: }
        any_attack:
          patterns: {attacks | any attack | an attack | each attack | every attack | all attacks | incoming attacks | any blow | a blow: }
        saving_word:
          patterns: {make | makes | pass | passes | succeed on | succeeds on: }
        saves:
          patterns:
            saves vs <save> | save vs <save> | saves against <save> | save against <save> | <saving_word> a <save> | <saving_word> an <save>:
            rolls under <save> | roll under <save> | rolls under <whose> <save> | roll under <whose> <save> | <saves> on a d20 | <saves> on 1d20:
        brought_to_nothing:
          patterns:
            reduced to 0 | you are reduced to 0 | you drop to 0 | you reach 0 | you hit 0 | brought to 0 | dropped to 0 | <brought_to_nothing> <health_word>:

        condition:
          patterns: {while <only_when> | when <only_when> | if <only_when> | only <condition>: }
        own_condition:
          patterns: {while you are <only_when> | when you are <only_when> | if you are <only_when> | while i am <only_when> | when i am <only_when> | if i am <only_when> | only <own_condition>: }

        # A subject governs only what can be done to it, so "the foe takes half damage" shields nobody.
        phrases:
          patterns:
            # Points that are lost sound gone for good, which a check then questions.
            <whom> loses <weakens_by> <lowered_abilities> and <gaining_word> <a_status> for <lasts>: {fills: {instant: 'yes'}}
            loses <weakens_by> <lowered_abilities> and <gaining_word> <a_status> for <lasts> | drains <weakens_by> <lowered_abilities> and <a_status> for <lasts>:
              fills: {instant: 'yes'}
            <an_occasion> <attackers_take> <damage>:  # The answer is to this blow, and not thorns for later ones.
            <one_effect> | <phrases> for <lasts> | <phrases> (<lasts>) | <phrases> <until> | for <lasts> <phrases> | <a_status> <lasts>:
            <save> save or <a_wound> and <harms> | <save> save or <a_wound> <harms>: {fills: {if_saved: no_harm}}
            <whom> must <saves> or <a_wound> and <harms> | <the_foes> must <saves> or <a_wound> and <harms>: {fills: {if_saved: no_harm}}
            <save> save or <harms> | save vs <save> or <harms> | <whom> must <saves> or <harms> | <the_foes> must <saves> or <harms>:
            <harms> unless <whom> <saves> | <whom> <harms> unless <whom> <saves> | <the_foes> <harms> unless <whom> <saves>:
            <one_effect>; <phrases> | <one_effect> and <phrases> | <one_effect> plus <phrases> | <one_effect> <phrases>:
            <one_effect> for <lasts> and <a_wound> | <one_effect> for <lasts> <a_wound> | <one_effect> for <lasts> <a_save>:
        one_effect:
          patterns:
            <a_boon> | <a_harm> | <a_save> | <an_occasion> | <gaining_word> <a_harm>:
            <anyone> <boons> | <boons> to <anyone>: {fills: {for_anyone: 'yes'}}
            <whom> <harms> | <the_foes> <harms> | <harms> to <the_foes> | <harms> to <whom> | <a_status> <the_foes>:
            <the_user> <boons> | <the_friends> <boons> | <a_friend> <boons> | <boons> to <the_friends> | <boons> for <the_friends> | <boons> to <a_friend>:
            <boons> but <a_loss> | <the_user> <boons> but <a_loss>: {fills: {helps: oneself}}
            <the_user> take <toll> damage | <the_user> takes <toll> damage | <the_user> lose <toll> <health_word> | <the_user> loses <toll> <health_word>:
              fills: {paid_in: hit_points}
            costs <toll> <paid_in> | at a cost of <toll> <paid_in>:
            <whom> takes double damage | <whom> take double damage: {fills: {inflicts: vulnerable}}
            <whom> flees | <the_foes> flee: {fills: {inflicts: afraid}}
            hits <the_foes> | only affects <works_on> | only works on <works_on> | <works_on> only:
        harms:
          patterns: {<a_harm> | <gaining_word> <a_harm> | <a_harm> and <harms> | <a_harm> <harms>: }
        boons:
          patterns: {<a_boon> | <a_boon> and <boons> | <a_boon> <boons>: }

        a_status:
          patterns:
            <one_status> | <one_status> <whom> | causes <one_status> | cause <one_status> | inflicts <one_status> | inflict <one_status>: &status
              fills: {inflicts: <one_status>}
            be <one_status> | being <one_status> | become <one_status> | becomes <one_status> | turn <one_status> | turns <one_status>: *status
            knocks down | knocks back | knocks prone | knocks <whom> down | knocks <whom> back | knocks <whom> prone | knock <whom> down: {fills: {inflicts: floored}}
            knocks <the_foes> down | knocks <the_foes> back | knocks <the_foes> prone: {fills: {inflicts: floored}}
            puts <whom> to sleep | puts <the_foes> to sleep | sends <whom> to sleep | puts to sleep | put to sleep | falls asleep | fall asleep: {fills: {inflicts: asleep}}
            sets <whom> on fire | sets <the_foes> on fire | set on fire | sets on fire | catches fire: {fills: {inflicts: burning}}
            flees in fear | flee in fear | flees in terror | flee in terror: {fills: {inflicts: afraid}}
            cannot act | can't act | cannot move or attack | can't move or attack | cannot move or act | can't move or act | unable to act: {fills: {inflicts: dazed}}
            cannot move | can't move: {fills: {inflicts: pinned}}
            cannot use powers | can't use powers: {fills: {inflicts: powerless}}
            deals half damage | deal half damage: {fills: {inflicts: feeble}}
            loses a turn | lose a turn | loses next turn | loses <whose> next turn | lose <whose> next turn | skips a turn | skips <whose> next turn:
              fills: {inflicts: dazed, lasts: 1 turn}
            speed is halved | speed halved | halves speed | half speed | SP is halved | SP halved | halves SP | halves <whose> speed | <whose> speed is halved:
              fills: {inflicts: slowed}

        a_wound:
          patterns:
            -<plain_dice> damage ...: {unplayed: 'For less damage taken, write "2 armor". For a foe whose blows are weaker, write "deals half damage".'}
            <damage> damage | <damage> <form> damage | deals <damage> | deal <damage> | does <damage> | takes <damage> damage | take <damage> damage:
            <damage> points of damage | <damage> points of <form> damage:

        later_damage:
          patterns:
            then <damage_per_turn> <turn_by_turn> | then <damage_per_turn> damage <turn_by_turn> | then <damage_per_turn> more <turn_by_turn>:
            then <damage_per_turn> <health_word> <turn_by_turn> | and <later_damage> | <later_damage> for <lasts>:

        a_loss:
          patterns:
            -<weakens_by> <lowered_abilities> | -<weakens_by> to <lowered_abilities> | <lowered_abilities> -<weakens_by>:
            lowers <lowered_abilities> by <weakens_by> | reduces <lowered_abilities> by <weakens_by> | <lowered_abilities> reduced by <weakens_by>:
            loses <weakens_by> <lowered_abilities> | lose <weakens_by> <lowered_abilities>:
            drains <weakens_by> <lowered_abilities> | saps <weakens_by> <lowered_abilities> | drains <weakens_by> <lowered_abilities> from <whom>:
            -<weakens_by> <lowered_ability> and -<weakens_by> <also_weakens> | -<weakens_by> <lowered_ability> -<weakens_by> <also_weakens>:
              fills: {weakens: <lowered_ability>}
            <lowered_abilities> is halved | <lowered_abilities> halved | halves <lowered_abilities>: {fills: {by_half: 'yes'}}

        a_harm:
          patterns:
            <a_status> | <a_loss>:
            <status_chance>% chance to <a_status> | <status_chance>% chance of <a_status> | <status_chance>% to <a_status> | <a_status> (<status_chance>%):
            <status_chance>% chance <whom> is <a_status> | <status_chance>% chance <whom> <a_status> | <a_status> (<status_chance>% chance):
            <damage_per_turn> damage <turn_by_turn> | <damage_per_turn> <form> damage <turn_by_turn> | <damage_per_turn> <form> <turn_by_turn>:
            <dealing_word> <damage_per_turn> damage <turn_by_turn> | <dealing_word> <damage_per_turn> <form> damage <turn_by_turn>:
            <inflicts> <damage_per_turn> <turn_by_turn> | <inflicts> for <damage_per_turn> <turn_by_turn> | <inflicts> (<damage_per_turn> <turn_by_turn>):
            <inflicts> <damage_per_turn> <health_word> <turn_by_turn> | <inflicts> for <damage_per_turn> damage <turn_by_turn>:
            '<inflicts>: <damage_per_turn> damage <turn_by_turn>':
            <a_wound>:
            dies | die | dies instantly | kills | kills instantly | kills outright | instant death | instant kill | death | slain | killed | killed instantly:
              fills: {kills: 100}
            kills <whom> | kills <whom> outright | kills <whom> instantly | instantly kills | instantly kills <whom> | slays <whom> | dies outright:
              fills: {kills: 100}
            <count>% chance to kill | <count>% chance to kill outright | <count>% chance to kill instantly: &may_kill {fills: {kills: <count>}}
            <count>% chance of death | <count>% chance of instant death | <count>% instant kill: *may_kill
            drains <damage> <health_word> | drains <damage> <health_word> <to_its_user> | steals <damage> <health_word> | steals <damage> <health_word> <to_its_user>: {fills: {drains: 'yes'}}
            drains <damage> <health_word> from <whom> | steals <damage> <health_word> from <whom>: {fills: {drains: 'yes'}}
            drains | drains life | lifesteal | life steal | leech: {fills: {drains: 'yes'}}
            steals <weakens_by> <lowered_ability> | siphons <weakens_by> <lowered_ability>: &steal {fills: {weakens: <lowered_ability>, drains: 'yes'}}
            drains <weakens_by> <lowered_ability> <to_its_user> | steals <weakens_by> <lowered_ability> from <whom>: *steal

        a_save:
          patterns:
            <save> save | <save> save negates | (<a_save>):
            <save> save for half | <save> save for half damage | <save> save halves: {fills: {if_saved: half_damage}}
            half damage on a save | half on a save | half on save | save for half: {fills: {if_saved: half_damage}}

        an_occasion:
          patterns:
            when hit | when attacked | when struck | when you are hit | when i am hit | when damaged | whenever you are hit | whenever i am hit: {fills: {reacts_to: being_hit}}
            <an_occasion> <in_melee>:
            when <brought_to_nothing> | if <brought_to_nothing> | at 0 <health_word>: {fills: {reacts_to: being_felled}}
            when an enemy falls | when a foe falls: {fills: {reacts_to: a_foe_felled}}
            when <the_user> kill <whom> | on a kill | on kill: {fills: {reacts_to: felling_a_foe}}
            on hit | on a hit | when you hit | when i hit: {fills: {reacts_to: landing_a_hit}}
            when an ally falls | when a friend falls: {fills: {reacts_to: a_friend_felled}}
            when you die | when i die | when you fall | when i fall | when killed | on death: {fills: {reacts_to: being_felled}}
            explodes when you die | explodes when i die | explodes when killed | explodes on death: {fills: {reacts_to: being_felled, area: 'yes'}}
            the attacker takes <damage> | attacker takes <damage> | the attacker takes the damage: {fills: {reacts_to: being_hit}}

        a_boon:
          patterns:
            <gaining_word> <a_boon>:
            haste | hasted: {fills: {extra_moves: 1}}
            heal to full | heals to full | full heal | fully heals: {fills: {heals: all}}
            invisible | invisibility | become invisible | becomes invisible | turn invisible | turns invisible: {fills: {inflicts: invisible}}
            double damage <against_word> <bane> | deals double damage <against_word> <bane> | does double damage <against_word> <bane>: {fills: {damage_times: 2}}
            doubled <against_word> <bane> | double <against_word> <bane> | x2 <against_word> <bane> | damage is doubled <against_word> <bane>: {fills: {damage_times: 2}}
            triple damage <against_word> <bane>: {fills: {damage_times: 3}}
            +<extra_damage> damage <against_word> <bane> | +<extra_damage> <against_word> <bane> | <extra_damage> extra damage <against_word> <bane>:
            double damage | deal double damage | deals double damage | attacks deal double damage | doubles <users_own> damage: {fills: {damage_times: 2}}
            attacks deal +<extra_damage> damage | attacks deal an extra <extra_damage> damage | attacks deal <extra_damage> extra damage | adds <extra_damage> damage:
            <users_own> <blows_word> <doing_word> +<extra_damage> damage | <users_own> <blows_word> <doing_word> +<extra_damage>:
            <users_own> <blows_word> <doing_word> <extra_damage> extra damage | <users_own> <blows_word> <doing_word> <extra_damage> more damage:
            <users_own> <blows_word> <doing_word> an extra <extra_damage> damage:
            <users_own> <blows_word> <doing_word> double damage: {fills: {damage_times: 2}}
            <count> extra <move_word> | +<count> <move_word> | <count> additional <move_word>: {fills: {extra_moves: <count>}}
            extra <move_word> | an extra <move_word> | an additional <move_word> | a second <move_word> | two attacks | two attacks <turn_by_turn> | 2 attacks <turn_by_turn>: &haste
              fills: {extra_moves: 1}
            attack twice | attacks twice | act twice | acts twice | <move_word> twice <turn_by_turn> | acts twice <turn_by_turn> | act twice <turn_by_turn>: *haste
            <attackers_take> <thorns> | <attackers_take> <thorns> damage | <attackers_take> <thorns> <form> damage | <attackers_take> <thorns> <form>:
            <dodges>% chance to dodge | <dodges>% chance to dodge <any_attack> | <dodges>% chance to avoid <any_attack> | <dodges>% dodge:
            <dodges>% chance to evade | <dodges>% chance to evade <any_attack> | dodges <dodges>% of <any_attack> | dodge <dodges>% of <any_attack>:
            <dodges>% of attacks miss | <dodges>% chance attacks miss | attacks miss <dodges>% of the time | attacks against you have a <dodges>% chance to miss:
            <reviving_word> | <reviving_word> with <heals> | <reviving_word> at <heals>: {fills: {revives: 'yes'}}
            +<extra_damage> damage | +<extra_damage> to damage | <extra_damage> extra damage:
            +<extra_damage> <listed_form> damage: {unplayed: 'Extra damage has the form of the blow that it adds to. Write only "+1d6 damage".'}

            +<raised_by> <raised_abilities> | +<raised_by> to <raised_abilities> | <raised_abilities> +<raised_by>: &raise
              fills: {by: <raised_by>}
            raises <raised_abilities> by <raised_by> | increases <raised_abilities> by <raised_by> | boosts <raised_abilities> by <raised_by>: *raise
            +<raised_by> <raised_ability> and +<raised_by> <second_ability> | +<raised_by> <raised_ability> +<raised_by> <second_ability>: &raise_two
              fills: {raises: <raised_ability>, also_raises: <second_ability>, by: <raised_by>}
            +<raised_by> <raised_ability> and +<also_by> <second_ability> | +<raised_by> <raised_ability> +<also_by> <second_ability>: *raise_two
            <raised_ability> +<raised_by> and <second_ability> +<also_by> | <raised_ability> +<raised_by> <second_ability> +<also_by>: *raise_two
            +<raised_by> <raised_ability> +<also_by> <second_ability> +<raised_by> <more_raises>: *raise_two
            doubles <raised_ability> | double <raised_ability> | <raised_ability> doubled | doubles <users_own> <raised_ability>: {fills: {raises: <raised_ability>, times: 2}}
            <raised_ability> x<times>: {fills: {raises: <raised_ability>}}

            <mending_word> <heals_per_turn> <turn_by_turn> | <mending_word> <heals_per_turn> <health_word> <turn_by_turn>:
            regenerates <heals_per_turn> | regenerate <heals_per_turn>:
            regenerate <heals_per_turn> <health_word> | regenerates <heals_per_turn> <health_word>:
            <mending_word> <heals> | <mending_word> for <heals> | <mending_word> as much as <heals> | heals <the_user> for <heals>:
            <mending_word> <a_friend> for <heals> | <mending_word> <the_friends> for <heals> | <mending_word> <the_friends> <heals> | heals <anyone> for <heals>:
            cures <cures> | cure <cures> | removes <cures> | ends <cures>:
            immune to <immunity> | immunity to <immunity> | immune to <immunity> damage | no damage from <immunity> | <immunity> immunity:
            cannot be <wards_off> | can't be <wards_off>:
            take half damage | takes half damage: {fills: {resistance: all}}
            <resisting> <resistance> | <resisting> <resistance> damage | <resistance> resistance:
            takes no damage from <immunity> | take no damage from <immunity>:
            -<plain_dice> armor | -<plain_dice> armour: {unplayed: 'A foe has no armor to lose. Write "target takes double damage" or "-2 IV".'}
            <armor> armor | <armor> armour | armor <armor> | +<armor> armor | <lessening_word> <damage_taken> by <armor>:
            <damage_taken> is reduced by <armor> | <damage_taken> reduced by <armor> | take <armor> less damage | takes <armor> less damage:
            <blows_taken> <doing_word> <armor> less | <blows_taken> <doing_word> <armor> less damage:
            absorbs <absorbs> | absorbs the next <absorbs> | blocks <absorbs> damage | <absorbs> temporary <health_word> | <absorbs> temp <health_word>:
            absorbs up to <absorbs> | absorbs the first <absorbs> | soaks <absorbs> | soaks up <absorbs> | a shield that absorbs <absorbs> | blocks the next <absorbs> damage:
            blocks one attack | negates one attack | blocks the next attack | negates the next attack: {fills: {immunity: all, reacts_to: being_hit}}
            avoids the attack | dodges the attack | negates the attack | blocks the attack | the attack misses | attack misses:
              fills: {immunity: all, reacts_to: being_hit}
            <chance>% chance the attack misses | <chance>% chance to avoid the attack | <chance>% chance to dodge the attack:
              fills: {immunity: all, reacts_to: being_hit}
            summons <summons> | summon <summons> | calls <summons> | conjures <summons>:
            escapes | escape | escapes the fight | escape from combat | escape the fight | teleports away: {fills: {escapes: 'yes'}}

            # Or "resists poison and sleep" would put a foe to sleep.
            <resisting> ... and <one_status> | <resisting> ... or <one_status>:
              unplayed: 'Name forms of attack, such as fire, cold, body or weapon. A status cannot be halved, but can be kept off, as in "immune to sleep".'
