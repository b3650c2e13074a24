# A name "d" cannot be followed by a bracket, since that begins a die.
format: 1
id: named_like_dice

procedures:
  D: {params: {n: int}, value: n}
  top:
    steps:
      - let one_faced = d[4] + d(6)
      - let d = shuffle([1, 2, 3])
      - let others = d[1, 2] + 2d[1] + d(6) + len(d)
      - let called = D(6)  # warning[read-as-dice] at 22
      - return d[0]  # warning[read-as-dice] at 16
