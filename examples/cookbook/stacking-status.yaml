format: 1
id: stacking-status
title: A stacking status

clock:
  units:
    round: 1

sheets:
  creature:
    fields:
      speed: {type: int, default: 6, min: 0}

catalogs:
  statuses:
    held_by: creature
    entries:
      chilled:
        stack: separate
        modifies:
          - field: speed
            add: -1

examples:
  - name: each chill counts, and wears off in its own time
    steps:
      - let hero = new creature()
      - grant statuses.chilled to hero for 3 rounds
      - wait 1 round
      - grant statuses.chilled to hero for 3 rounds
      - expect hero.speed == 4
      - wait 2 rounds
      - expect hero.speed == 5
      - wait 1 round
      - expect hero.speed == 6
