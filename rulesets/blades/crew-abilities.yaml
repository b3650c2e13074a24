# The columns for dice, effect and lasting changes are in bonuses.yaml. Which crew type has each ability is a ruling.
types:
  chore: shed_heat | work_on_a_project | acquire_an_asset

catalogs:
  crew_abilities:
    source: Crew special abilities
    held_by: crew
    fields:
      crew_type: {type: crew_types or none, default: none, text: "Whose it is. If this is empty, any crew may take it."}
    entries:
      second_story:
        name: Second Story
        text: An extra engagement die for a secret break-in.
        crew_type: thieves
        dice_on: [engaging]
        circumstance: slipping in unseen
      pack_rats: {name: Pack Rats, text: An extra die to acquire an asset., crew_type: thieves, dice_on: [acquiring]}
      synchronized:
        name: Synchronized
        text: In a group action, sixes from two rolls make a critical.
        crew_type: thieves
      no_traces:
        name: No Traces
        text: A quiet score earns half its rep, and ending downtime with no heat earns 1.
        crew_type: thieves
        triggers:
          - when: ended downtime
            if: holder.heat == 0
            steps: holder.rep += 1

      forged_in_the_fire:
        name: Forged in the Fire
        text: Every scoundrel resists with an extra die.
        crew_type: enforcers
        dice_on: [resistance]
      deadly:
        name: Deadly
        text: Every scoundrel raises Hunt, Prowl or Skirmish, to at most 3.
        crew_type: enforcers
        triggers:
          - when: gained
            steps:
              - for: who
                in: scoundrels()
                do: add_dot(who, among=[hunt, prowl, skirmish], most=3, reason="for Deadly")
      death_veil: {name: Death Veil, text: Killing adds no heat., crew_type: enforcers}
      predators:
        name: Predators
        text: An extra engagement die for murder by stealth or deception.
        crew_type: enforcers
        dice_on: [stealth, deception]
        circumstance: the goal is murder
      fiends: {name: Fiends, text: Each wanted level counts as turf., crew_type: enforcers}
      war_dogs: {name: War Dogs, text: War costs no hold and no downtime., crew_type: enforcers}

      just_passing_through:
        name: Just Passing Through
        text: Each downtime sheds 1 heat. At 4 heat or less, an extra die to pass as ordinary folk.
        crew_type: runners
        changes: {downtime_heat: -1}
        triggers:
          - when: rolling
            if: counts_for(self, event.who) and holder.heat <= 4 and any_action in event.about
            steps: event.offers += [offer(giver=self, gain=boon(dice=1), circumstance="passing as ordinary citizens", stress=0)]
      high_society:
        name: High Society
        text: Each downtime sheds 1 heat, and there is an extra die to learn of the elite.
        crew_type: runners
        dice_on: [gathering]
        circumstance: it concerns the city's elite
        changes: {downtime_heat: -1}
      accord: {name: Accord, text: Up to three allies count as turf., crew_type: runners}
      all_hands:
        name: All Hands
        text: Each downtime, a cohort acquires an asset, reduces heat or works on a project.
        crew_type: runners
        actions:
          put_to_work:
            uses: 1 per downtime
            requires: must_be_downtime()
            params:
              them: {name: Cohort, type: cohort, from: every(cohort) where it.condition < broken}
              task: {type: chore, default: shed_heat}
              project: {type: clock or none, from: open_clocks(), default: none}
            steps:
              - match: task
                cases:
                  acquire_an_asset:
                    - let quality = max(0, holder.tier_now + quality_by_result(action_result(holder.tier_now)))
                    - say: ${them.name} brings back an asset of quality ${quality}.
                  shed_heat: add_heat(-progress(cohort_roll(them)))
                  work_on_a_project:
                    - require: project != none
                      else: Choose the project's clock.
                    - tick(project, progress(cohort_roll(them)))

      patron: {name: Patron, text: A new Tier costs half the coin.}
      anointed:
        name: Anointed
        text: An extra die to resist the supernatural, and to heal what it does.
        dice_on: [resistance, recovery]
        circumstance: the threat or the harm is supernatural

examples:
  - name: Deadly raises an action past the starting limit
    steps:
      - let ann = new character(hunt=2)
      - grant crew_abilities.deadly to new crew()
      - expect ann.hunt == 3
  - name: a crew that sheds its last heat gains rep by No Traces
    answers: [Just Passing Through]
    steps:
      - let ours = new crew(heat=5)
      - grant crew_abilities.just_passing_through to ours
      - grant crew_abilities.no_traces to ours
      - expect boons_for(ours, [any_action]).dice == 0
      - begin_downtime()
      - expect boons_for(ours, [any_action]).dice == 1
      - add_heat(-4)
      - end_downtime()
      - expect ours.rep == 1
  - name: All Hands gives a cohort one task in each downtime
    dice: [6, 4, 1]
    steps:
      - let ours = new crew(tier=1, heat=5)
      - let hands = grant crew_abilities.all_hands to ours
      - let gang = new cohort()
      - let tunnel = start_clock("The tunnel")
      - for: task
        in: chore
        do:
          - begin_downtime()
          - hands.put_to_work(gang, task, tunnel)
          - end_downtime()
      - expect ours.heat == 2 and tunnel.filled == 2
