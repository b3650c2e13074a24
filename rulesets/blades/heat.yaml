types:
  exposure_level: smooth | contained | loud | wild

tables:
  exposure_heat:
    source: Heat
    gives: int
    rows: {smooth: 0, contained: 2, loud: 4, wild: 6}

  sentence:
    source: Incarceration
    outside: clamp
    rows: {0: a few weeks, 1: a month or two, 2: several months, 3: a year or two, 4: life or the gallows}

sheets:
  crew:
    fields:
      heat: {type: int, default: 0, min: 0, max: 9}
      wanted: {name: Wanted level, type: int, default: 0, min: 0, max: 4}

procedures:
  heat_of_score:
    source: Heat
    params: {exposure: exposure_level, high_profile: bool, hostile_turf: bool, killing: bool}
    steps:
      - let ours = the_crew()
      - return max(0, exposure_heat(exposure) + len([high_profile, hostile_turf, ours.at_war] where it)
          + (2 if killing and not crew_has(death_veil) else 0) + change_for_crew(ours, heat_per_score))

  add_heat:
    group: The crew
    text: Every 9 heat becomes a wanted level, and the rest stays. A number below 0 takes heat away.
    source: Heat
    params:
      amount: {type: int, default: 1}
    steps:
      - let ours = the_crew()
      - let total = max(0, ours.heat + amount)
      - if: amount > 0
        then:
          - say: The crew takes ${amount} heat${", and its wanted level rises" if total >= 9 and ours.wanted < 4 else ""}.
      - ours.heat = total % 9
      - ours.wanted += floor(total / 9)
      - say: The crew is at ${ours.heat} heat, and wanted level ${ours.wanted}.

  incarcerate:
    name: Incarceration
    group: The crew
    text: Someone is convicted, which clears the heat and a wanted level.
    source: Incarceration
    params:
      who: {type: character or none, default: none, text: "Leave it empty for a friend, a contact or a framed enemy."}
    steps:
      - let ours = the_crew()
      - require: who == none or who.career != dead
        else: The dead cannot stand trial.
      - let wanted = ours.wanted
      - ours.heat = 0
      - ours.wanted -= 1
      - say: The sentence is ${sentence(wanted + change_for_crew(ours, sentence_level))}, and the wanted level falls to ${ours.wanted}.
      - if: who == none
        then: return
      - if: wanted == 0
        then:
          - {ask: beaten, text: "Does ${who.name} get a beating instead?", default: false}
          - if: beaten
            then:
              - take_harm(who, 3, "Beaten")
              - return
      - revoke who.items
      - grant absences.in_prison to who
      - incarceration_roll(ours, who)

  incarceration_roll:
    name: Incarceration roll
    source: Incarceration Roll
    params: {ours: crew, who: character}
    steps:
      - let bonus = boons_for(who, [serving_time])
      - let outcome = action_result(ours.tier_now + bonus.dice) + bonus.levels
      - say: In prison, ${who.name} gets ${result_in_words(outcome)}.
      - if: outcome == bad and not ours.has(claims.cell_block_control)
        then: take_trauma(who)
      - if: outcome == critical
        then: crew_earns(rep=3)
      - if: outcome >= full
        then:
          - choose_claim(ours, catalogs.claims where it.prison)
          - change_status(name_a_faction("Which faction did ${who.name} help inside?", "The Lamplighters"), 1)

  choose_claim:
    source: Prison claims
    params: {ours: crew, among: list of claims}
    steps:
      - let open = among where can_grant(it, ours)
      - if: len(open) > 0
        then:
          - {ask: claim, text: "Which claim does the crew gain?", from: open, by: ours, default: "open[0]"}
          - grant claim to ours

examples:
  - name: 7 heat and 4 more are a wanted level and 2 heat
    steps:
      - let ours = new crew(heat=7)
      - add_heat(4)
      - expect ours.wanted == 1 and ours.heat == 2
  - name: everything adds up to 11 heat, less 4 for a cover and Death Veil
    steps:
      - let ours = new crew()
      - change_status(new faction(), -3)
      - expect heat_of_score(wild, high_profile=true, hostile_turf=true, killing=true) == 11
      - grant claims.cover_operation to ours
      - grant crew_abilities.death_veil to ours
      - expect heat_of_score(wild, high_profile=true, hostile_turf=true, killing=true) == 7
  - name: a critical in prison is 3 rep, a claim and a friend
    answers: [Allied Claim, Infirmary]
    dice: [6, 6]
    steps:
      - let ours = new crew(tier=1, wanted=2, heat=5)
      - grant upgrades.prison_contacts to ours
      - let ann = new character()
      - incarcerate(ann)
      - expect [ours.wanted, ours.heat, ours.rep, ann.load_limit] == [1, 0, 3, 0] and ours.status.values == [1]
      - expect ours.has(claims.infirmary)
      - grant claims.smuggling to ours
      - expect ann.load_limit == 2
      - ann.absences.in_prison.come_back()
      - expect ann.present
  - name: a bad roll in prison is a trauma, and with no wanted level it may be a beating
    answers: [Cold, yes]
    dice: [3]
    steps:
      - let ours = new crew(tier=1, wanted=2)
      - let ann = new character()
      - incarcerate()
      - incarcerate(ann)
      - incarcerate(ann)
      - expect ann.has(traumas.cold) and ann.harms.injury.level == severe
