format: 1
id: dice_faults

dice:
  boost: {sides: [blank, success]}
procedures:
  same: {params: {die: dice}, gives: dice, value: die}
examples:
  - name: dice with no parts
    steps: let x = same(4d6kh3).sides  # fault[bad-dice] at 33
  - name: two kinds of die
    steps: let x = altered(1d6 + 1d4, count=2)  # fault[bad-dice] at 20
  - name: off the ladder
    steps: let x = stepped(d20, 1)  # fault[bad-dice] at 20
  - name: no such die
    steps: let x = altered(d6, sides=0)  # fault[bad-dice] at 20
  - name: a bonus cannot be kept
    steps: let x = throw(same(2d6 + 1))  # fault[bad-dice] at 20
  - name: a face that is there only once
    dice: [1, 2]
    steps: let x = again(throw(2d6), [1, 1])  # fault[bad-dice] at 20
  - name: keeping what is not there
    dice: [1, 2]
    steps: let x = again(throw(2d6), keep=[6])  # fault[bad-dice] at 20
  - name: fewer than no dice
    steps: let x = roll_symbols(boost=1d1 - 2)  # fault[bad-dice] at 20
  - name: a side that the die lacks
    dice: [3]
    steps: let x = roll_symbols(boost=1)  # fault[bad-dice] at 20
