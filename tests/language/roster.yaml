format: 1
id: roster

clock:
  units: {round: 1}
sheets:
  creature:
    fields:
      name: text
      might: {type: int, min: 0, default: 1d6}
      friend: {type: creature or none, default: none}
      sayings: {type: list of text, default: []}
catalogs:
  powers:
    held_by: creature
    entries:
      claws:
        requires: holder.might > 10
        triggers:
          - {when: gained, steps: holder.might += 100}
      drained:
        state: {amount: int}
        modifies:
          - {field: might, add: -self.amount}
        triggers:
          - {every: 1 round, steps: self.amount += 1}
roster:
  starchild:
    sheet: creature
    name: Star Child
    might: 15
    friend: rat
    sayings: [hello there, no]
    powers:
      - claws
      - drained(amount=1)
  rat: {sheet: creature, name: Rat, might: 2, friend: roster.starchild}
  stray: {sheet: creature, name: Stray}
examples:
  - name: a sheet joins when it is first named
    dice: [4]
    steps:
      - expect every(creature) == []
      - expect stray.might == 4 and roster.stray.might == 4
      - expect every(creature) == [stray]
  - name: its holdings are there already
    steps:
      - expect starchild.might == 14 and starchild.has(powers.claws)
      - expect starchild.sayings == ["hello there", "no"]
      - wait 2 rounds
      - expect starchild.might == 12
  - name: sheets may name each other
    steps:
      - expect starchild.friend == rat and rat.friend == starchild
  - name: copies are separate
    steps:
      - let pack = (copy(roster.rat) for n in 1..2)
      - pack[0].might = 9
      - expect [pack[1].might, rat.might] == [2, 2]
