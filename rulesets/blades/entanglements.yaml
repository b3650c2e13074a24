types:
  entanglement: [arrest, cooperation, demonic_notice, flipped, gang_trouble, interrogation, questioning, reprisals, rivals,
                 show_of_force, unquiet_dead, the_usual_suspects]

tables:
  entanglements:
    text: By the highest of the wanted level's dice, and then by the crew's heat.
    source: Entanglements
    gives: list of entanglement
    across: [0-3, 4-5, 6+]
    rows:
      1-3: [[gang_trouble, the_usual_suspects], [gang_trouble, questioning], [flipped, interrogation]]
      4-5: [[rivals, unquiet_dead], [reprisals, unquiet_dead], [demonic_notice, show_of_force]]
      6: [[cooperation], [show_of_force], [arrest]]
  entanglement_names:
    source: Entanglements
    shown: false
    rows: {arrest: Arrest, cooperation: Cooperation, demonic_notice: Demonic Notice, flipped: Flipped,
           gang_trouble: Gang Trouble, interrogation: Interrogation, questioning: Questioning, reprisals: Reprisals,
           rivals: Rivals, show_of_force: Show of Force, unquiet_dead: Unquiet Dead, the_usual_suspects: The Usual Suspects}

procedures:
  entangle:
    name: Roll an entanglement
    group: The crew
    text: Ending a score does this for you.
    source: Entanglements
    steps:
      - let ours = the_crew()
      - let possible = entanglements(throw_pool(ours.wanted).highest, ours.heat)
      - let chosen = possible[0]
      - if: len(possible) > 1
        then:
          - {ask: picked, text: "Which entanglement is it?", from: possible, default: "possible[-1]"}
          - chosen = picked
      - play_entanglement(chosen)

  play_entanglement:
    name: Choose an entanglement
    group: The crew
    source: Entanglements
    params:
      which: {name: Entanglement, type: entanglement}
    steps:
      - let ours = the_crew()
      - say: The entanglement is ${entanglement_names(which)}.
      - match: which
        cases:
          arrest: face_arrest(ours)
          cooperation: face_cooperation(ours)
          demonic_notice:
            - if: not buys_off("A demon comes with an offer, and the crew could hide from it.", rep=3)
              then:
                - say: The crew must take the demon's offer, or find another way.
          flipped:
            - say: A rival turns a contact, patron or client, who now answers to another faction.
          gang_trouble:
            - if: not buys_off("A cohort's flaws have made trouble.", rep=ours.tier_now + 1)
              then:
                - say: The crew must make an example of someone, or face reprisals.
          interrogation: face_interrogation()
          questioning:
            - if: not buys_off("The police pull in one of the crew's people.", coin=2)
              then: add_heat(max(0, full - keeps_quiet()))
          reprisals:
            - let enemy = name_a_faction("Which enemy strikes back?", "The Watch", every(faction) where it.status < 0)
            - if: not buys_off("${enemy.name} wants amends.", coin=enemy.tier_now, rep=enemy.tier_now)
              then:
                - say: The crew must put up with ${enemy.name}, or fight back.
          rivals:
            - let rival = name_a_faction("Which neutral faction leans on the crew?", "The Eels", every(faction) where it.status == 0)
            - if: not (buys_off("${rival.name} makes threats.", coin=rival.tier_now)
                or buys_off("The crew could back down instead.", rep=rival.tier_now))
              then: change_status(rival, -1)
          show_of_force: face_show_of_force(ours)
          unquiet_dead:
            - say: A ghost has fixed on the crew. Deal with it, or acquire an occultist as an asset and roll their quality.
          the_usual_suspects:
            - if: not buys_off("The police pull in a friend or a purveyor.", coin=1)
              then:
                - match: keeps_quiet()
                  cases:
                    bad: add_heat(2)
                    partial:
                      - say: They say nothing, and take level 2 harm for it.

  keeps_quiet:
    name: Questioning
    source: Questioning
    gives: result
    steps:
      - {ask: grit, text: "How many dice do they have to keep quiet? Most people have 2.", from: 0..4, default: 2}
      - let outcome = action_result(grit)
      - say: They get ${result_in_words(outcome)}.
      - return outcome

  face_arrest:
    source: Arrest
    params: {ours: crew}
    steps:
      - if: buys_off("The police come in force, ${gang_size(ours.wanted)} or more.", coin=ours.wanted + 3)
        then: return
      - {ask: hands_over, text: "Does the crew hand someone over, rather than run?", by: ours, default: true}
      - if: hands_over
        then: add_heat(-ours.heat)
        else:
          - say: The crew must evade capture.

  face_cooperation:
    source: Cooperation
    params: {ours: crew}
    steps:
      - let allies = every(faction) where it.status >= 3
      - if: len(allies) == 0
        then:
          - say: The crew has no ally to ask it a favor, and is left in peace.
          - return
      - {ask: ally, text: "Which ally asks a favor?", from: allies, default: "allies[0]"}
      - {ask: agrees, text: "Does the crew do ${ally.name} the favor?", by: ours, default: true}
      - if: not agrees and not buys_off("${ally.name} is let down.", rep=ally.tier_now)
        then: change_status(ally, -1)

  face_interrogation:
    source: Interrogation
    steps:
      - let at_large = scoundrels() where it.present
      - if: len(at_large) == 0 or buys_off("The police pull in one of the scoundrels.", coin=3)
        then: return
      - {ask: who, text: "Who is interrogated?", from: at_large, default: "at_large[0]"}
      - suffer(who, harm, 2)
      - add_heat(soften(who, threat="talking, for 3 heat", level=3, usual=resolve).level)

  face_show_of_force:
    source: Show of force
    params: {ours: crew}
    steps:
      - let enemy = name_a_faction("Which enemy moves on the crew's holdings?", "The Watch", every(faction) where it.status < 0)
      - say: ${enemy.name} makes a show of force.
      - if: len(ours.claims) == 0
        then:
          - reduce_hold(ours)
          - return
      - ask: given
        text: Which claim does the crew give up to ${enemy.name}? To give none is war.
        from: ours.claims + [none]
        by: ours
        default: ours.claims[0]
      - if: given == none
        then: change_status(enemy, -6)
        else: revoke given

examples:
  - name: at 6 heat a six is an arrest, which costs the wanted level + 3
    answers: [yes, no, yes]
    dice: [2, 6]
    steps:
      - let ours = new crew(wanted=2, heat=6, coin=5)
      - entangle()
      - expect ours.coin == 0
      - face_arrest(ours)
      - expect ours.heat == 6
      - face_arrest(ours)
      - expect ours.heat == 0
  - name: a crew that cannot pay takes heat when people talk
    dice: [1, 1,  3, 3,  4, 4,  5, 1,  2, 2]
    steps:
      - let ours = new crew(coin=0)
      - entangle()
      - expect ours.heat == 2
      - play_entanglement(the_usual_suspects)
      - play_entanglement(questioning)
      - expect ours.heat == 3
      - play_entanglement(questioning)
      - expect ours.heat == 5
  - name: an interrogation is level 2 harm and 3 heat, or 3 coin
    steps:
      - let ours = new crew(coin=3)
      - let ann = new character()
      - play_entanglement(interrogation)
      - play_entanglement(interrogation)
      - expect ours.coin == 0 and ours.heat == 3 and ann.harms.injury.level == moderate
  - name: trouble is bought off with rep and coin, until they run out
    steps:
      - let ours = new crew(tier=1, rep=7, coin=3)
      - let foe = new faction(tier=2)
      - let neutral = new faction(tier=1)
      - change_status(foe, -1)
      - let troubles = [demonic_notice, gang_trouble, reprisals, rivals, flipped, unquiet_dead] as list of entanglement
      - for: each
        in: troubles
        do: play_entanglement(each)
      - expect [ours.rep, ours.coin, neutral.status] == [0, 0, 0]
      - for: each
        in: troubles
        do: play_entanglement(each)
      - expect neutral.status == -1
  - name: refusing an ally costs status
    answers: [Lamps, no]
    steps:
      - new crew()
      - play_entanglement(cooperation)
      - let ally = create_faction("Lamps", 2)
      - change_status(ally, 3)
      - play_entanglement(cooperation)
      - expect ally.status == 2
  - name: a show of force means war, a claim, or else a hold
    answers: [Eels, none, Eels, Tavern]
    steps:
      - let ours = new crew()
      - change_status(create_faction("Eels"), -1)
      - grant claims.tavern to ours
      - play_entanglement(show_of_force)
      - expect ours.at_war
      - play_entanglement(show_of_force)
      - expect len(ours.claims) == 0 and ours.hold == strong
      - play_entanglement(show_of_force)
      - expect ours.hold == weak
