format: 1
id: aspects
title: Aspects

sheets:
  thing:
    fields:
      name: text
    display:
      badges: [aspects]

catalogs:
  aspects:
    held_by: thing
    named_by: name
    state:
      name: text
      invokes: {type: int, default: 1}
    entries:
      aspect: {}

procedures:
  create_advantage:
    params: {target: thing, words: text}
    steps:
      - grant aspects.aspect(name=words) to target
  invoke:
    params: {target: thing}
    steps:
      - ask: chosen
        text: Which aspect of ${target.name}?
        from: target.aspects where it.invokes > 0
      - chosen.invokes -= 1
      - return 4dF + 2

roster:
  barn: {sheet: thing, name: Barn}

examples:
  - name: each aspect has its own name and its own free invoke
    answers: [Dark]
    dice: [1, 0, 0, 0]
    steps:
      - create_advantage(barn, "On Fire")
      - create_advantage(barn, "Dark")
      - refused: create_advantage(barn, "Dark")
        because: already held
      - expect invoke(barn) == 3
      - expect (each.invokes for each in barn.aspects) == [1, 0]
