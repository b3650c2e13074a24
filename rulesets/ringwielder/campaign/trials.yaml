catalogs:
  statuses:
    entries:
      retired:
        based_on: defeated
        text: Found guilty, and never again a Ringwielder.
        source: Section 43
      wronged:
        shown: false
        text: Was harmed by a character, who has paid for it in this sequence.
        source: Section 54
        stack: separate
        state:
          culprit: character

tables:
  kill_table:
    text: Whether a Ringwielder may kill.
    source: Section 54-2
    columns:
      situation: text
      allowed: text
    rows:
      1: [A creature attacks, Only as a last resort]
      2: [A dangerous creature attacks, Only as a last resort]
      3: [Food is needed, 'At need, and nothing intelligent']
      4: [A pelt is needed against the cold, 'At need, and nothing intelligent']
      5: [A man attacks, Never]
      6: [A man attacks with a deadly weapon, Only as a last resort]
      7: [A robber attacks in an alley, Only as a last resort]
      8: [Twenty-five soldiers attack, Only as a last resort]
      9: ['A horror attacks, with your abilities at 2 and no power left', 'Perhaps, if things are truly desperate']
      10: ['The same, but it is plainly sentient', Only when sure of being in the right]
      11: [A known murderer stands before you, Only if he attacks]
      12: [A known murderer fights you, Only if he cannot be taken alive]
      13: [A known murderer fights to kill, At need]
      14: [A murderer has just killed one of the group, 'Yes']

procedures:
  answer_for_harm:
    text: Harming an innocent, or a friend who is not a foe just now, costs credits once in a sequence for each victim.
    source: Section 54
    origin: ruling
    params:
      culprit: creature or none
      victim: creature
    steps:
      - if: culprit == none or culprit is not character or culprit == victim
        then: return
      - let blameless = victim.innocent or (victim.friendly and culprit.friendly and victim not in culprit.foes)
      - if: blameless and culprit in every(character) and not any(victim.statuses where it is statuses.wronged and it.culprit == culprit)
        then:
          - grant statuses.wronged(culprit=culprit) to victim for 1 sequence
          - award_credits(culprit, harming_an_innocent)

  answer_for_killing:
    text: Killing an intelligent innocent brings a trial before the other players.
    source: Section 43
    params:
      culprit: creature or none
      victim: creature
    steps:
      - if: culprit != none and culprit is character and victim.innocent and (victim is character or sentient in victim.kinds) and culprit in every(character)
        then: hold_trial(culprit, (every(character) where it.has(statuses.playing)), murder=true)

  hold_trial:
    text: The other players vote, and it takes more than half to convict. With no jury, a murderer retires at once.
    source: Section 43
    origin: ruling
    params:
      accused: character
      party: list of character
      murder: {type: bool, default: false}
    gives: bool
    steps:
      - let jury = party - [accused]
      - let against = 0
      - for: juror
        in: jury
        do:
          - ask: guilty
            text: Does ${juror.name} find ${accused.name} guilty?
            type: bool
            by: juror
            default: murder
          - against += 1 if guilty else 0
      - let convicted = against > len(jury) / 2 or (murder and len(jury) == 0)
      - say: ${accused.name} is found ${"guilty" if convicted else "not guilty"}.
      - if: convicted
        then: grant statuses.retired to accused
      - return convicted

examples:
  - name: a split jury acquits, and a majority retires the character
    answers: [true, false, true, true]
    steps:
      - let party = (new character() for each in 1..3)
      - expect not hold_trial(party[0], party)
      - expect hold_trial(party[0], party)
      - refused: start_sequence(party)
        because: retired
  - name: harming an innocent costs credits once, and killing one ends a career
    dice: [5]
    steps:
      - let hero = new character(credits=500)
      - let farmer = new monster(score=10, kinds=[sentient], innocent=true)
      - hurt(hero, farmer, 3)
      - hurt(hero, farmer, 3)
      - expect hero.credits == 400 and hero.standing
      - hurt(hero, farmer, 4, weapon, lethal=true)
      - expect hero.has(statuses.retired) and not hero.standing
  - name: hitting a companion costs credits too
    dice: [2]
    steps:
      - let hero = new character(credits=500)
      - hurt(hero, new character(), 1)
      - expect hero.credits == 460
  - name: beating an innocent earns nothing
    dice: [50, 50, 6, 5]
    steps:
      - let hero = new character(credits=500)
      - expect fight([hero], [new monster(score=5, innocent=true)]) == won
      - expect hero.credits == 400
  - name: an unarmed man may never be killed
    steps:
      - expect kill_table(5).allowed == "Never"
  - name: a double that has blinked out answers for nothing
    steps:
      - let hero = new character()
      - let twin = new character()
      - grant statuses.double(original=hero) to twin for 1 turn
      - wait 1 turn
      - hero.innocent = true
      - hurt(twin, hero, 10)
      - expect not hero.alive and not hero.has(statuses.wronged)
