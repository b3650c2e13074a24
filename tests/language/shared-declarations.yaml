format: 1
id: shared-declarations
text: One piece of YAML may declare fields for several things, by an anchor or by "based_on".

sheets:
  knight:
    fields: &vitals
      luck: {type: int, default: 1d4, max: 3}
  squire:
    fields: *vitals

catalogs:
  gifts:
    held_by: knight
    entries:
      purse:
        state:
          coins: {type: list of int, default: [1]}
      chest:
        based_on: purse
        state:
          coins: {type: list of int, default: [2, 3]}

examples:
  - name: each sheet has the default and the bound
    dice: [4, 4]
    steps:
      - expect new knight().luck == 3
      - expect new squire().luck == 3
  - name: an entry and the one that it is based on keep their own defaults
    dice: [1]
    steps:
      - let hero = new knight()
      - let purse = grant gifts.purse to hero
      - let chest = grant gifts.chest to hero
      - expect purse.coins == [1]
      - expect chest.coins == [2, 3]
  - name: quoted text may hold quoted text inside its braces
    steps:
      - expect "a ${"stone wall" if 1 < 2 else "door"}" == "a stone wall"
