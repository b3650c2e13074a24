format: 1
id: short-forms

types:
  effect: limited < standard < great
  quality: poor < standard < fine
  colour: red | green
  backwards: high > low  # error[syntax]
  loot: {fields: {gold: int}, ordered: true}  # error[not-allowed]
events:
  damage:
    fields: {amount: int, target: creature}
  dawn: {}
sheets:
  creature:
    fields: {might: int, colour: colour, effect: effect}
    triggers:
      - {when: holder is amount of damage, steps: return}  # error[unknown-field]
      - {when: holder dawn, steps: return}  # error[unknown-field]
      - {when: damage to holder, steps: return}  # error[unknown-event]
  door:
    triggers:
      - {when: holder is target of damage, steps: return}  # warning[never-equal]
procedures:
  both:
    value: 1  # error[not-allowed]
    steps: return 2
  lists:
    params: {foes: list of creature}
    steps:
      - let a = foes where might > 1  # error[unknown-name]
      - let b = all(foes where it.might > 1)  # error[wrong-type]
      - let c = len(foes by it.might)  # error[syntax]
      - let e = (x for x in foes where it.might > 1)  # error[unknown-name]
  orders:
    params: {hero: creature}
    steps:
      - let a = hero.colour > red  # error[no-order]
      - let b = hero.colour + 1  # error[wrong-type]
      - let c = hero.effect > fine  # error[no-order]
      - let e = standard + 1  # error[no-order]
      - let f = hero.effect * 2  # error[wrong-type]
