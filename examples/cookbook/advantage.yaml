format: 1
id: advantage
title: Advantage

procedures:
  check:
    params:
      difficulty: int
      edge: {type: advantage | even | disadvantage, default: even}
    steps:
      - let die = 2d20kh1 if edge == advantage else 2d20kl1 if edge == disadvantage else 1d20
      - return die >= difficulty

examples:
  - name: advantage keeps the higher die, and disadvantage the lower
    dice: [4, 17, 4, 17]
    steps:
      - expect check(11, advantage)
      - expect not check(11, disadvantage)
