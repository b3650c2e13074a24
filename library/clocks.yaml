format: 1
title: Progress clocks
text: Clocks that are named in play, and fill up segment by segment.

sheets:
  clock:
    fields:
      name: {type: text, default: Clock}
      segments: {type: int, default: 4, min: 1}
      filled: {type: int, default: 0, min: 0, max: segments}
    derived:
      full: filled == segments
    display:
      bars:
        Filled:
          value: filled
          max: segments
          fills: true
          mark: tick(self, amount)
          clear: tick(self, -amount)

events:
  clock_filled:
    text: The last segment of a clock has just been filled.
    fields: {clock: clock}

procedures:
  start_clock:
    group: Clocks
    text: Puts an empty clock on the table.
    params:
      name: {type: text, text: "What is it counting towards?"}
      segments: {type: int, default: 4}
    steps:
      - require: segments >= 1
        else: A clock needs at least one segment.
      - say: "A clock of ${segments} starts: ${name}."
      - return new clock(name=name, segments=segments)

  tick:
    name: Tick a clock
    group: Clocks
    text: Fills segments, or empties them if the number is below 0. Gives whether the clock is full.
    params:
      clock: clock
      ticks: {type: int, default: 1}
    gives: bool
    steps:
      - let was_full = clock.full
      - clock.filled += ticks
      - say: ${clock.name} stands at ${clock.filled} of ${clock.segments}.
      - if: clock.full and not was_full
        then:
          - say: ${clock.name} is full.
          - emit clock_filled(clock=clock)
      - return clock.full
