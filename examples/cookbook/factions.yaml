format: 1
id: factions
title: Standing with each faction

types:
  faction: bluecoats | crows | red_sashes

sheets:
  crew:
    fields:
      name: text
      standing: {type: mapping of faction to int, default: {bluecoats: -1}}
    derived:
      enemies: faction where standing[it] <= -2

procedures:
  job:
    params: {gang: crew, patron: faction, victim: faction}
    steps:
      - gang.standing[patron] = min(3, gang.standing[patron] + 1)
      - gang.standing[victim] = max(-3, gang.standing[victim] - 2)
      - return gang.standing

roster:
  ravens: {sheet: crew, name: The Ravens}

examples:
  - name: a job makes a friend and an enemy
    steps:
      - job(ravens, patron=crows, victim=bluecoats)
      - expect ravens.standing == [crows to 1, bluecoats to -3]
      - expect ravens.standing[red_sashes] == 0 and ravens.enemies == [bluecoats]
