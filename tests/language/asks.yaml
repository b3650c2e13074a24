format: 1
id: asks

clock:
  units: {round: 1, minute: 10 rounds}
sheets:
  creature:
    fields: {name: text}
catalogs:
  powers:
    held_by: creature
    entries:
      claws: {}
      tough_hide: {name: Rhino Skin}
procedures:
  stance:
    steps:
      - ask: stance
        text: Well?
        from: [fight, flee, give up]
        default: flee
      - return stance
  power:
    steps:
      - {ask: chosen, from: powers}
      - return chosen
examples:
  - name: answers in turn, then the default
    answers: [fight, 3, Give Up]
    steps: expect (stance() for n in 1..4) == [fight, "give up", "give up", flee]
  - name: by id, name or position
    answers: [tough_hide, Rhino Skin, 1]
    steps: expect (power().id for n in 1..3) == ["tough_hide", "tough_hide", "claws"]
  - name: among sheets
    answers: [Bat]
    steps:
      - let foes = [new creature(name="Rat"), new creature(name="Bat")]
      - ask: target
        from: foes
        by: foes[0]
        default: foes[0]
      - expect target == foes[1]
  - name: among numbers an answer is the number
    answers: [2]
    steps:
      - {ask: n, from: 2..5}
      - expect n == 2
  - name: typed answers
    answers: [-3, 1/2, no, 007, 2 minutes, none, "1, 2"]
    steps:
      - {ask: a, type: int}
      - {ask: b, type: number}
      - {ask: c, type: bool}
      - {ask: e, type: text}
      - {ask: f, type: duration}
      - {ask: g, type: int or none}
      - {ask: h, type: list of int}
      - expect a == -3 and b == 0.5 and not c and e == "007" and f == 20 rounds and g == none and h == [1, 2]
  - name: a default throws only when it is taken
    answers: [9]
    dice: [4]
    steps:
      - {ask: a, type: int, default: 1d6}
      - {ask: b, type: int, default: 1d6}
      - expect [a, b] == [9, 4]
  - name: nothing to choose from is a refusal
    steps:
      - refused:
          - {ask: target, from: every(creature)}
        because: nothing to choose
