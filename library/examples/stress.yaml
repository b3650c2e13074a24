format: 1
id: stress-example
include: [stress]

catalogs:
  stress:
    patch: true
    held_by: character
    entries:
      body: {}
      mind: {}

sheets:
  character:
    fields:
      name: text
      scars: {type: int, default: 0}
    display:
      bars:
        Body:
          value: self.stress.body.unmarked
          max: self.stress.body.boxes
          damage: mark_stress(self.stress.body, amount)
          healing: clear_stress(self.stress.body, amount)
    triggers:
      - when: holder is who of stress_filled
        steps: self.scars += event.over

roster:
  ada: {sheet: character, name: Ada, stress: [body(boxes=4), mind]}

examples:
  - name: what does not fit is left over
    steps:
      - expect mark_stress(ada.stress.body, 3) == 0 and ada.scars == 0
      - expect mark_stress(ada.stress.body, 3) == 2 and ada.scars == 2
      - expect ada.stress.body.marked == 4 and ada.stress.mind.unmarked == 3
      - expect clear_stress(ada.stress.body, 1) == 0
      - expect clear_stress(ada.stress.body, 5) == 2
  - name: a player marks and clears boxes
    steps:
      - ada.stress.mind.mark(2)
      - expect ada.stress.mind.marked == 2
      - ada.stress.mind.clear()
      - expect ada.stress.mind.marked == 0
  - name: stress is never less than 0
    steps:
      - refused: mark_stress(ada.stress.body, -1)
        because: less than 0
      - refused: clear_stress(ada.stress.body, -1)
        because: less than 0
