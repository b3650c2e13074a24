format: 1
id: usage-dice-example
include: [usage-dice]

catalogs:
  supplies:
    entries:
      torches: {}
      arrows: {usage_die: 20}

sheets:
  character:
    fields: {name: text}

roster:
  ada: {sheet: character, name: Ada, supplies: [torches, arrows]}

examples:
  - name: a 1 or a 2 shrinks the die, and after a d4 there is none
    dice: [3, 2, 1]
    steps:
      - let light = ada.supplies.torches
      - light.use_some()
      - expect light.sides == 6
      - light.use_some()
      - expect light.sides == 4 and light.die == "d4"
      - light.use_some()
      - expect not ada.has(supplies.torches)
  - name: restocking brings the die back
    dice: [1]
    steps:
      - let quiver = ada.supplies.arrows
      - refused: quiver.restock()
        because: not running low
      - quiver.use_some()
      - expect quiver.sides == 12
      - quiver.restock()
      - expect quiver.sides == 20
