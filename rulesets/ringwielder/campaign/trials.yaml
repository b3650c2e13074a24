catalogs:
  statuses:
    entries:
      retired:
        text: Found guilty, and never again a Ringwielder.
        source: Section 43
        modifies:
          - field: standing
            set: false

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
    text: Harming an innocent costs credits, and killing an intelligent one brings a trial.
    source: Sections 43 and 54
    params:
      hero: character
      victim: creature
      party: list of character
    steps:
      - award_credits(hero, harming_an_innocent)
      - if: not victim.alive and (victim is character or sentient in victim.kinds)
        then: hold_trial(hero, party, murder=true)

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
  - name: harming an innocent costs credits, and killing one ends a career
    dice: [5, 5]
    steps:
      - let hero = new character(credits=500)
      - let farmer = new creature(kinds=[sentient])
      - answer_for_harm(hero, farmer, [hero])
      - expect hero.credits == 400 and hero.standing
      - kill(farmer)
      - answer_for_harm(hero, farmer, [hero])
      - expect hero.has(statuses.retired) and not hero.standing
  - name: an unarmed man may never be killed
    steps:
      - expect kill_table(5).allowed == "Never"
