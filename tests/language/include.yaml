format: 1
id: include
include: [clocks, clocks, usage-dice, slots]

sheets:
  pc: {fields: {name: {type: text, default: Ada}}}
  clock:
    fields:
      segments: {patch: true, default: 8}
      owner: {type: pc or none, default: none}
catalogs:
  supplies:
    entries:
      oil: {usage_die: 8}
procedures:
  runs_low:
    replace: true
    params: {face: int}
    value: face == 8
  take_gear: {remove: true}

examples:
  - name: an included sheet gains a field, and has another patched
    steps:
      - let alarm = new clock(owner=new pc())
      - expect not tick(alarm, 7) and tick(alarm) and alarm.owner != none
  - name: included rules call what replaces their own
    dice: [1, 8]
    steps:
      - let lamp = grant supplies.oil to new pc()
      - lamp.use_some()
      - lamp.use_some()
      - expect lamp.sides == 6
