format: 1
id: periods

clock:
  periods: [turn ends with fight, fight ends with session, session]
sheets:
  creature:
    actions:
      sneak: {uses: 1 per any turn, steps: return}
      dodge: {uses: 1 per 5 turns, steps: return}
      pray: {uses: 1 per session, steps: return}
roster:
  ann: {sheet: creature}
  bob: {sheet: creature}
  cyd: {sheet: creature}
catalogs:
  statuses:
    held_by: creature
    entries:
      marked: {stack: separate}
      echoing:
        triggers:
          - {when: lost, steps: grant statuses.marked to holder for 1 fight}
examples:
  - name: the next turn is one that has yet to start
    steps:
      - start turn for ann
      - grant statuses.marked to bob until next turn of ann ends
      - end turn for ann
      - start turn for bob
      - end turn for bob
      - start turn for ann
      - expect bob.has(statuses.marked)
      - end turn for ann
      - expect not bob.has(statuses.marked)
  - name: a use comes back when anybody's turn ends
    steps:
      - ann.sneak()
      - start turn for bob
      - expect uses_left(ann.sneak) == 0
      - end turn for bob
      - expect uses_left(ann.sneak) == 1
  - name: or when anybody's fight ends, and so that turn
    steps:
      - ann.sneak()
      - end fight for bob
      - expect uses_left(ann.sneak) == 1
  - name: what is counted in turns ends with the fight
    steps:
      - grant statuses.marked to ann for 9 turns
      - grant statuses.marked to ann until turn starts
      - grant statuses.marked to ann until next turn of bob ends
      - let longer = grant statuses.marked to ann for 2 fights
      - let endless = grant statuses.marked to ann
      - ann.sneak()
      - ann.dodge()
      - ann.pray()
      - start fight
      - expect len(ann.statuses) == 5
      - end fight
      - expect ann.statuses == [longer, endless]
      - expect [uses_left(ann.sneak), uses_left(ann.dodge), uses_left(ann.pray)] == [1, 1, 0]
  - name: for one sheet, it ends its holdings and those that count its turns
    steps:
      - grant statuses.marked to ann for 2 turns of cyd
      - grant statuses.marked to bob for 2 turns of ann
      - grant statuses.marked to cyd for 2 turns
      - end fight for ann
      - expect (len(each.statuses) for each in roster) == [0, 0, 1]
  - name: it goes all the way down
    steps:
      - grant statuses.marked to ann for 9 turns
      - grant statuses.marked to ann for 9 fights
      - end session
      - expect ann.statuses == []
  - name: what is granted as a period ends belongs to the next
    steps:
      - grant statuses.echoing to ann for 9 turns
      - end fight
      - expect ann.has(statuses.marked)
