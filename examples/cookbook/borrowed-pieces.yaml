format: 1
id: borrowed-pieces
include: [clocks, stress]

catalogs:
  stress:
    entries:
      nerve: {}

sheets:
  burglar:
    fields: {name: text}

procedures:
  sneak:
    params: {who: burglar, alarm: clock}
    steps:
      - if: 1d6 <= 3
        then: tick(alarm, 1 + mark_stress(who.stress.nerve, 2))

roster:
  wren: {sheet: burglar, name: Wren, stress: [nerve]}
  guards: {sheet: clock, name: The alarm, segments: 6}

examples:
  - name: stress that does not fit hurries the alarm
    dice: [1, 6, 3]
    steps:
      - for: try
        in: 1..3
        do: sneak(wren, guards)
      - expect guards.filled == 3
