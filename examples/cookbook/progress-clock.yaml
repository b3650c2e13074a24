format: 1
id: progress-clock
title: A progress clock

sheets:
  countdown:
    fields:
      name: text
      segments: {type: int, default: 4}
      filled: {type: int, default: 0, min: 0, max: segments}
    derived:
      full: filled == segments

procedures:
  tick:
    params:
      dial: countdown
      ticks: {type: int, default: 1}
    steps:
      - dial.filled += ticks
      - say: ${dial.name} stands at ${dial.filled} of ${dial.segments}.
      - return dial.full

roster:
  alarm: {sheet: countdown, name: The alarm, segments: 6}

examples:
  - name: a clock fills, and no further
    steps:
      - expect not tick(alarm, 5)
      - expect tick(alarm, 3)
      - expect alarm.filled == 6
