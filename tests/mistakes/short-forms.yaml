format: 1
id: short-forms

types:
  effect: limited < standard < great
  quality: poor < standard < fine
  colour: red | green
  backwards: high > low  # error[syntax] at 19
  loot: {fields: {gold: int}, ordered: true}  # error[not-allowed] at 40
events:
  damage:
    fields: {amount: int, target: creature}
  dawn: {}
sheets:
  creature:
    fields: {might: int, colour: colour, effect: effect}
    triggers:
      - {when: holder is amount of damage, steps: return}  # error[unknown-field] at 26
      - {when: holder dawn, steps: return}  # error[unknown-field] at 23
      - {when: damage to holder, steps: return}  # error[unknown-event] at 16
  door:
    triggers:
      - {when: holder is target of damage, steps: return}  # warning[never-equal] at 26
catalogs:
  tools:
    fields: {effect: effect}
    defaults:
      actions:
        boast: {only_if: self.effect > limited, steps: return}
    entries:
      pick: {effect: standard + 1}  # error[no-order] at 22
procedures:
  both:
    value: 1  # error[not-allowed] at 12
    steps: return 2
  lists:
    params: {foes: list of creature}
    steps:
      - let a = foes where might > 1  # error[unknown-name] at 28
      - let b = all(foes where it.might > 1)  # error[wrong-type] at 21
      - let c = len(foes by it.might)  # error[syntax] at 17
      - let e = (x for x in foes where it.might > 1)  # error[unknown-name] at 40
  alike:
    params: {foes: list of creature, hero: creature}
    value: foes where hero.might > 1  # error[same-for-all] at 23
  orders:
    params: {hero: creature}
    steps:
      - let a = hero.colour > red  # error[no-order] at 17
      - let b = hero.colour + 1  # error[wrong-type] at 17
      - let c = hero.effect > fine  # error[no-order] at 17
      - let e = standard + 1  # error[no-order] at 17
      - let f = hero.effect * 2  # error[wrong-type] at 17
