format: 1
id: clocks-example
include: [clocks]

sheets:
  world:
    fields:
      alarms: {type: int, default: 0}
    triggers:
      - when: clock_filled
        steps: self.alarms += 1

procedures:
  start_clock:
    patch: true
    params:
      segments: {from: [4, 6, 8]}

examples:
  - name: a clock fills once, and no further
    steps:
      - let guards = start_clock("The guards wake", 6)
      - expect not tick(guards, 5) and world.alarms == 0
      - expect tick(guards, 3) and guards.filled == 6
      - tick(guards)
      - expect world.alarms == 1
  - name: a clock can be wound back, as far as empty
    steps:
      - let guards = start_clock("The guards wake")
      - tick(guards, 4)
      - expect not tick(guards, -9) and guards.filled == 0
