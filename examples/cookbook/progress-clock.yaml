format: 1
id: progress-clock
title: A progress clock

include: [clocks]

sheets:
  world:
    fields:
      guards: {type: int, default: 2}
    triggers:
      - when: clock_filled
        if: event.clock == alarm
        steps:
          - guards += 4
          - say: Now there are ${guards} guards.

roster:
  alarm: {sheet: clock, name: The alarm, segments: 6}

examples:
  - name: a clock fills, and no further, and then the guards come
    steps:
      - expect not tick(alarm, 5)
      - expect world.guards == 2
      - expect tick(alarm, 3)
      - expect alarm.filled == 6
      - expect world.guards == 6
