# The columns for dice, effect and lasting changes are in bonuses.yaml. Which playbook has each ability is a ruling.
catalogs:
  abilities:
    name: Special abilities
    source: Character playbook, Special abilities
    held_by: character
    fields:
      playbook: {type: playbooks or none, default: none, text: "Whose it is. If this is empty, anyone may take it."}
      armor_against: {type: text, default: "", text: What it lets special armor resist.}
      armor_avoids: {type: bool, default: true, text: "Whether that avoids the consequence, or only takes off a level."}
      armor_pushes: {type: text, default: "", text: When it lets special armor pay for a push.}
      feat: {type: text, default: "", text: What a push also lets you do.}
      xp_trigger: {type: text, default: "", text: Another way to earn xp.}
    entries:
      battleborn:
        name: Battleborn
        text: Special armor softens a blow, or pays for a push in a fight.
        playbook: soldier
        armor_against: harm from an attack
        armor_avoids: false
        armor_pushes: fighting
      bodyguard:
        name: Bodyguard
        text: An extra die to resist for a teammate, and more effect when looking out for threats.
        playbook: soldier
        dice_on: [protecting]
        effect_on: [gathering]
        circumstance: guarding a teammate, or looking out for threats
      arcane_fighter:
        name: Arcane Fighter
        text: Your blows are potent against the supernatural, which counts here as more effect.
        playbook: soldier
        effect_on: [skirmish, finesse, wreck]
        circumstance: fighting the supernatural
      leader:
        name: Leader
        text: A cohort that you Command in a fight has more effect and 1 armor, and fights on when broken.
        playbook: soldier
      mule: {name: Mule, text: You carry 2 more load., playbook: soldier, changes: {load: 2}}
      not_to_be_trifled_with:
        name: Not to Be Trifled With
        text: A push gives you monstrous strength, or makes you a match for six.
        playbook: soldier
        feat: show all but superhuman strength, or fight a small gang as an equal
      savage:
        name: Savage
        text: Your violence terrifies, and the terrified are easier to Command.
        playbook: soldier
        dice_on: [command]
        circumstance: the target is frightened
      vigorous:
        name: Vigorous
        text: Your healing clock has 3 segments, and treatment gets an extra die.
        dice_on: [recovery]
        changes: {healing_segments: -1}

      sharpshooter:
        name: Sharpshooter
        text: A push gives you a very long shot, or a hail of fire.
        playbook: tracker
        feat: shoot far past a weapon's range, or pin a small gang down
      focused:
        name: Focused
        text: Special armor keeps your head clear, or pays for a push to shoot or track.
        playbook: tracker
        armor_against: surprise or mental harm
        armor_pushes: shooting or tracking
      scout:
        name: Scout
        text: More effect to locate a target, and an extra die to stay hidden in a prepared spot.
        playbook: tracker
        dice_on: [any_action]
        effect_on: [gathering]
        circumstance: locating a target, or hiding in a prepared spot or camouflage
      tough_as_nails:
        name: Tough as Nails
        text: Each harm hampers you as if it were a level lower.
        playbook: tracker
      vengeful:
        name: Vengeful
        text: Payback earns you xp, and the crew too if it helped.
        playbook: tracker
        xp_trigger: getting payback

      alchemist:
        name: Alchemist
        text: Better results when inventing or crafting alchemy. You know one formula.
        playbook: mechanic
        result_on: [crafting, projects]
        circumstance: inventing or crafting something alchemical
      analyst:
        name: Analyst
        text: Two free ticks each downtime, for investigating or for learning a design.
        playbook: mechanic
        actions:
          analyze:
            uses: 2 per downtime
            requires: must_be_downtime()
            params:
              project: {type: clock, from: open_clocks()}
            steps: tick(project)
      artificer:
        name: Artificer
        text: Better results when inventing or crafting spark-craft. You know one design.
        playbook: mechanic
        result_on: [crafting, projects]
        circumstance: inventing or crafting spark-craft
      fortitude:
        name: Fortitude
        text: Special armor shrugs off fatigue and chemicals, or pays for a push at technical work.
        playbook: mechanic
        armor_against: fatigue, weakness or chemicals
        armor_pushes: doing technical work or handling alchemicals
      physicker:
        name: Physicker
        text: You treat harm with Tinker. Treating your own costs 2 stress.
        source: Recover
        playbook: mechanic
      supernatural_ward:
        name: Supernatural Ward
        text: Wreck a room with arcane stuff, and for days it repels spirits or draws them in.
        playbook: mechanic
      saboteur:
        name: Saboteur
        text: What you Wreck makes little noise, and looks whole at a glance.
        playbook: mechanic

      infiltrator:
        name: Infiltrator
        text: Higher quality or Tier never lowers your effect against security.
        playbook: burglar
      ambush:
        name: Ambush
        text: An extra die to strike from hiding, or to spring a trap.
        playbook: burglar
        dice_on: [any_action]
        circumstance: attacking from hiding, or springing a trap
      daredevil:
        name: Daredevil
        text: An extra die on a desperate roll, for one fewer to resist what comes of it.
        playbook: burglar
      the_devils_footsteps:
        name: The Devil's Footsteps
        text: A push gives you uncanny agility, or sets your enemies on each other.
        playbook: burglar
        feat: show all but superhuman agility, or trick enemies into hitting each other
      expertise:
        name: Expertise
        text: Leading a group in one chosen action costs you at most 1 stress.
        playbook: burglar
        state:
          rating: {name: Action, type: action_rating, default: prowl}
        triggers:
          - when: gained
            steps:
              - {ask: chosen, text: "In which action is ${holder.name} an expert?", from: action_rating, by: holder, default: prowl}
              - self.rating = chosen
      reflexes: {name: Reflexes, text: "If it is unclear who acts first, you do.", playbook: burglar}
      shadow:
        name: Shadow
        text: Special armor keeps you from being caught, or pays for a push to climb or sneak.
        playbook: burglar
        armor_against: detection or security measures
        armor_pushes: using athletics or stealth

      rooks_gambit:
        name: Rook's Gambit
        text: For 2 stress, any action rolls the dice of your best.
        playbook: swindler
      like_looking_into_a_mirror:
        name: Like Looking into a Mirror
        text: No lie gets past you.
        playbook: swindler
      a_little_something_on_the_side:
        name: A Little Something on the Side
        text: Your stash grows by 2 as each downtime ends.
        playbook: swindler
        changes: {downtime_stash: 2}
      mesmerism:
        name: Mesmerism
        text: Those whom you Sway can be made to forget it, until you next meet.
        playbook: swindler
      subterfuge:
        name: Subterfuge
        text: Special armor turns suspicion aside, or pays for a push to deceive.
        playbook: swindler
        armor_against: suspicion or persuasion
        armor_pushes: using subterfuge
      trust_in_me:
        name: Trust in Me
        text: An extra die against someone who is close to you.
        playbook: swindler
        dice_on: [any_action]
        circumstance: you are intimate with the target

      foresight:
        name: Foresight
        text: Your first two assists in a score cost no stress.
        playbook: schemer
        uses: 2 per score
      calculating:
        name: Calculating
        text: Each downtime, you give one of the crew another activity.
        playbook: schemer
        actions:
          plan_ahead:
            uses: 1 per downtime
            params:
              who: {type: character, from: scoundrels()}
            steps: grant_activity(who)
      connected:
        name: Connected
        text: Better results when acquiring an asset or reducing heat.
        playbook: schemer
        result_on: [acquiring, reducing_heat]
      mastermind:
        name: Mastermind
        text: Special armor shields a teammate, or pays for a push at research or a project.
        playbook: schemer
        armor_against: what you face in a teammate's place
        armor_pushes: gathering information or working on a project
      weaving_the_web:
        name: Weaving the Web
        text: An extra die to learn of a target by Consorting, and another for that score's engagement.
        playbook: schemer
        dice_on: [gathering, engaging]
        circumstance: you Consort, or did, to learn of the score's target

      arcane_mind:
        name: Arcane Mind
        text: You sense supernatural beings nearby, and get an extra die to learn of such things.
        playbook: occultist
        dice_on: [gathering]
        circumstance: it concerns the supernatural
      iron_will:
        name: Iron Will
        text: Horrors do not panic you, and you resist with an extra die of Resolve.
        playbook: occultist
        dice_on: [resolve]
      ritual:
        name: Ritual
        text: You can learn and perform rituals, and know one already.
        playbook: occultist
        actions:
          perform:
            text: Takes a downtime activity, and stress by its magnitude.
            requires: must_have_time(holder)
            steps: return perform_ritual(holder)
      strange_methods:
        name: Strange Methods
        text: Better results when inventing or crafting the arcane. You know one design.
        playbook: occultist
        result_on: [crafting, projects]
        circumstance: inventing or crafting something arcane
      warded:
        name: Warded
        text: Special armor holds off the supernatural, or pays for a push with arcane forces.
        playbook: occultist
        armor_against: the supernatural
        armor_pushes: facing or using arcane forces

procedures:
  must_be_downtime:
    source: Downtime
    steps:
      - require: world.phase == in_downtime
        else: That can be done only in downtime.

  grant_activity:
    source: Calculating; Establish your hunting grounds
    params: {who: character}
    steps:
      - who.activities_left += 1
      - say: ${who.name} has time for another activity.

examples:
  - name: special armor pays for one push, and comes back in downtime
    steps:
      - new crew()
      - let ann = new character()
      - grant abilities.shadow to ann
      - ann.abilities.shadow.push_with_armor()
      - push(ann, "for a die")
      - push(ann, "for effect")
      - expect ann.stress == 2
      - refused: ann.abilities.shadow.push_with_armor()
        because: comes back
      - begin_downtime()
      - expect not ann.special_armor_used
  - name: a feat and its push cost 2 stress in all
    steps:
      - let ann = new character()
      - grant abilities.sharpshooter to ann
      - ann.abilities.sharpshooter.perform_feat()
      - push(ann, "for a die")
      - expect ann.stress == 2
  - name: abilities that work in downtime
    steps:
      - new crew()
      - let ann = new character()
      - for: ability
        in: '[abilities.analyst, abilities.calculating, abilities.vigorous, abilities.a_little_something_on_the_side]'
        do: grant ability to ann
      - let formula = start_clock("The formula", 8)
      - begin_downtime()
      - ann.abilities.analyst.analyze(formula)
      - ann.abilities.calculating.plan_ahead(ann)
      - expect [formula.filled, ann.activities_left, ann.healing_clock] == [1, 3, 3]
      - end_downtime()
      - expect ann.stash == 2
