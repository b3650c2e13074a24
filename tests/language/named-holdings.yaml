format: 1
id: named-holdings

sheets:
  thing:
    fields:
      name: {type: text, default: Barn}
catalogs:
  aspects:
    named_by: name
    state:
      name: text
      invokes: {type: int, default: 0}
    entries:
      aspect:
        actions:
          invoke: {tags: [scene], steps: self.invokes += 1}
      boost: {stack: refresh}
      rumour: {stack: separate}
  marks:
    entries:
      plain: {name: Plain mark}
      debt:
        named_by: owed
        state:
          owed: {type: text, default: A favour}
      grudge:
        named_by: about
        stack: separate
        state:
          about: {type: text, default: "${holder}'s grudge"}
      old_debt: {based_on: debt}
  books:
    fields:
      named_by: {type: list of text, default: []}
    entries:
      atlas: {named_by: [Ann, Bob]}
roster:
  inn: {sheet: thing, aspects: [aspect(name="Cosy"), aspect(name="Loud")]}

examples:
  - name: a holding goes by its own name, and follows a change to it
    steps:
      - let fire = grant aspects.aspect(name="On Fire") to new thing()
      - expect fire.name == "On Fire" and "${fire}" == "On Fire" and fire.entry.name == "aspect"
      - fire.name = "Ashes"
      - expect "${fire.holder.aspects}; ${fire.invoke}" == "Ashes; Ashes" + ":" + " invoke"
  - name: only the same entry with the same name is refused
    steps:
      - grant aspects.boost(name="Cosy") to inn
      - refused: grant aspects.aspect(name="Cosy") to inn
        because: cannot gain Cosy
      - expect "${inn.aspects}" == "Cosy, Loud, Cosy" and can_grant(aspects.aspect, inn)
  - name: only a namesake is renewed, even if the entry is not known until then
    steps:
      - let barn = new thing()
      - for: kind
        in: "[aspects.boost, aspects.rumour]"
        do:
          - grant kind(name="Up", invokes=1) to barn
          - grant kind(name="Down", invokes=2) to barn
          - grant kind(name="Down", invokes=3) to barn
      - expect (each.invokes for each in barn.aspects) == [1, 3, 1, 2, 3]
  - name: one entry may be named, by any part of its state
    steps:
      - let barn = new thing()
      - for: kind
        in: marks
        do: grant kind to barn
      - grant marks.debt(owed="") to barn
      - expect (mark.name for mark in barn.marks) == ["Plain mark", "A favour", "Barn's grudge", "A favour", "debt"]
      - {refused: grant marks.debt to barn, because: already held}
  - name: an answer picks a holding or its action by its name
    answers: [loud, Loud]
    steps:
      - {ask: chosen, from: inn.aspects}
      - {ask: move, from: "actions(inn, scene)"}
      - use(move)
      - expect chosen == inn.aspects[1] and chosen.invokes == 1
  - name: a field called named_by is only a field
    steps: expect books.atlas.named_by == ["Ann", "Bob"]
