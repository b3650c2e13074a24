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

examples:
  - name: Universe Points may be lost as well as won
    steps:
      - gain_universe_points(100)
      - gain_universe_points(-150)
      - expect universe.points == -50
