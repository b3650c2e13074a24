sheets:
  referee:
    text: The Universe's tracking sheet.
    source: Sections 44, 45 and 69
    fields:
      name: {type: text, default: The Universe}
      points: {name: Universe Points, type: int, default: 0}
      points_won: {type: int, default: 0, text: Universe Points won or lost in this sequence.}
      hours_played: {name: Universe Time, type: number, default: 0}
      sequence_name: {type: text, default: A sequence}
      occurrences: {type: list of text, default: [], text: What has happened in this sequence.}
      began: {type: duration or none, default: none, text: 'When this sequence began, if one is being played.'}

roster:
  universe:
    sheet: referee
    source: Section 17

procedures:
  gain_universe_points:
    source: Section 44
    params:
      amount: int
    steps:
      - universe.points += amount
      - universe.points_won += amount
      - say: The Universe ${"gains" if amount >= 0 else "loses"} ${abs(amount)} Universe Points.

  note_occurrence:
    source: Section 69
    params:
      what: text
    steps:
      - universe.occurrences += [what]
      - say: ${what}

  catch_forgotten_damage:
    text: A player calls out a Universe who has played on without finishing a fight. Distracting the Universe voids it.
    source: Section 56
    params:
      caller: character
      battle: conflict
      distracted: {type: bool, default: false}
    steps:
      - if: not distracted
        then:
          - gain_universe_points(-150)
          - gain_credits(caller, 150)
          - for: hero
            in: battle.party
            do: hero.wounds = 0
      - finish_fight(battle)

examples:
  - name: forgotten damage costs the Universe 150, and is never taken
    dice: [1]
    steps:
      - let hero = new character(ST=15, SP=15)
      - let rat = new monster(score=3)
      - let battle = start_fight([hero], [rat])
      - hurt(rat, hero, 10)
      - hurt(hero, rat, 3)
      - catch_forgotten_damage(hero, battle)
      - expect [hero.ST, hero.credits, universe.points] == [15, 160, -150]
  - name: a distracted Universe computes the damage after all
    dice: [1]
    steps:
      - let hero = new character(ST=15, SP=15)
      - let rat = new monster(score=3)
      - let battle = start_fight([hero], [rat])
      - hurt(rat, hero, 10)
      - hurt(hero, rat, 3)
      - catch_forgotten_damage(hero, battle, distracted=true)
      - expect [hero.ST, hero.credits, universe.points] == [13, 10, 0]
  - name: Universe Points may be lost as well as won
    steps:
      - gain_universe_points(100)
      - gain_universe_points(-150)
      - expect universe.points == -50
