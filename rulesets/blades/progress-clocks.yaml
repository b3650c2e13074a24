# The clocks themselves come from the library.
tables:
  progress:
    text: The segments that a project, a treatment or a faction's scheme gains, and the heat that is shed.
    source: Downtime activities; NPC & faction downtime
    gives: int
    rows: {bad: 1, partial: 2, full: 3, critical: 5}

procedures:
  start_clock:
    patch: true
    name: Start a clock
    text: 4 segments suit a complex obstacle, 6 a harder one, and 8 a daunting one or a long-term project.
    source: Progress clocks
    params:
      segments: {type: int, from: [4, 6, 8, 10, 12]}

  open_clocks:
    source: Progress clocks
    value: every(clock) where not it.full

examples:
  - name: a full clock is no longer on offer
    steps:
      - let alert = start_clock("Alert")
      - expect not tick(alert, 3) and open_clocks() == [alert]
      - expect tick(alert, 3) and open_clocks() == []
