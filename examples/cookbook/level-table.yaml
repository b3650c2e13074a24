format: 1
id: level-table
title: A level table

tables:
  levels:
    columns:
      level: int
      bonus: int
      rank: text
    rows:
      0-299: [1, 0, Novice]
      300-899: [2, 1, Adept]
      900+: [3, 3, Master]

sheets:
  hero:
    fields:
      experience: {type: int, default: 0, min: 0}
    derived:
      level: levels(experience).level
      bonus: levels(experience).bonus

examples:
  - name: the level follows the experience
    steps:
      - let ada = new hero(experience=299)
      - expect ada.level == 1
      - ada.experience += 1
      - expect ada.level == 2 and ada.bonus == 1
