types:
  scale: one_d6 | one_d100 | one_d20 | three_d6 | one_d10 | one_d12
  fudge_level: terrible | poor | mediocre | fair | good | great | superb

tables:
  translations:
    text: The same ability in P.L.U.S. dice and in other games. The dice also serve as a score on 1d6.
    source: Conversions, Translations
    columns:
      dice: int
      one_d100: int
      one_d20: int
      three_d6: int
      one_d10: int
      one_d12: int
      fudge: fudge_level
    rows:
      1: [1, 5, 1, 3, 1, 1, terrible]
      2: [1, 10, 2, 3, 1, 2, terrible]
      3: [1, 15, 3, 4, 2, 2, terrible]
      4: [1, 20, 4, 4, 2, 3, terrible]
      5: [2, 25, 5, 5, 3, 3, mediocre]
      6: [2, 30, 6, 5, 3, 4, mediocre]
      7: [2, 35, 7, 6, 4, 4, mediocre]
      8: [2, 40, 8, 7, 4, 5, mediocre]
      9: [3, 45, 9, 8, 5, 5, fair]
      10: [3, 50, 10, 9, 5, 6, fair]
      11: [3, 55, 11, 10, 6, 6, fair]
      12: [4, 60, 12, 11, 6, 7, good]
      13: [4, 65, 13, 12, 7, 7, good]
      14: [4, 70, 14, 13, 7, 8, good]
      15: [5, 75, 15, 14, 8, 8, great]
      16: [5, 80, 16, 15, 8, 9, great]
      17: [5, 85, 17, 16, 9, 9, great]
      18: [6, 90, 18, 17, 9, 10, superb]
      19: [6, 95, 19, 18, 10, 11, superb]
      20: [6, 100, 20, 18, 10, 12, superb]

procedures:
  to_plus:
    text: >-
      The dice for another game's score. A score between two rows takes the higher row, and a score on
      several rows takes the first.
    source: Conversions, Translations
    origin: ruling
    params:
      scale: scale
      score: int
    steps:
      - let lowest = 3 if scale == three_d6 else 1
      - let highest = max(score_on(row, scale) for row in translations)
      - require: score in lowest..highest
        else: Scores on that scale run from ${lowest} to ${highest}.
      - return min(row.dice for row in translations if score_on(row, scale) >= score)

  from_plus:
    text: The scores in another game that a rating stands for.
    source: Conversions, Translations
    params:
      dice: {type: int, from: 1..6}
      scale: scale
    value: unique(score_on(row, scale) for row in translations if row.dice == dice)

  to_fudge:
    text: The FUDGE level of a rating.
    source: Conversions, Translations
    params:
      dice: {type: int, from: 1..6}
    value: translations(dice=dice).fudge

  from_fudge:
    text: The dice for a FUDGE level.
    source: Conversions, Translations
    params:
      level: fudge_level
    steps:
      - if: level == poor
        then: return dice_for_poor()
      - return translations(fudge=level).dice

  dice_for_poor:
    text: The chart skips FUDGE's Poor.
    source: Conversions, Translations
    origin: ruling
    steps:
      - say: The chart has no Poor, so it is taken as Terrible.
      - return 1

  score_on:
    text: Reads one scale off a row of the chart.
    source: Conversions, Translations
    params:
      row: translations
      scale: scale
    steps:
      - match: scale
        cases:
          one_d100: return row.one_d100
          one_d20: return row.one_d20
          three_d6: return row.three_d6
          one_d10: return row.one_d10
          one_d12: return row.one_d12
      - return row.dice

examples:
  - name: 65 on d100 is 4 dice
    steps:
      - expect to_plus(one_d100, 65) == 4
      - let row = translations(one_d100=65)
      - expect [row.one_d20, row.three_d6, row.one_d10, row.one_d12] == [13, 12, 7, 7]
      - expect to_fudge(4) == good
  - name: a score on two ratings takes the lower, and d100 rounds up to a row
    steps:
      - expect (to_plus(one_d10, score) for score in [6, 9]) == [3, 5]
      - expect (to_plus(one_d12, score) for score in [3, 5, 8]) == [1, 2, 4]
      - expect (to_plus(one_d100, score) for score in [1, 20, 21]) == [1, 1, 2]
      - refused: to_plus(three_d6, 2)
        because: from 3 to 18
  - name: a rating converts to several scores
    steps:
      - expect from_plus(4, one_d20) == [12, 13, 14]
      - expect from_plus(6, three_d6) == [17, 18]
      - expect from_plus(3, one_d6) == [3]
  - name: FUDGE levels convert, Poor too
    steps:
      - expect from_fudge(great) == 5
      - expect from_fudge(poor) == 1
