format: 1
id: keep_three
title: Keeping three dice of five

procedures:
  hand:
    gives: throw
    steps:
      - let cup = throw(5d6)
      - ask: kept
        text: Which three do you keep?
        from: cup.faces
        count: 3
        default: cup.faces[:3]
      - return again(cup, keep=kept)

examples:
  - name: the highest three stay, unless the player says otherwise
    dice: [2, 5, 1, 5, 4, 6, 1]
    steps: expect hand().faces == [6, 5, 5, 4, 1]
  - name: equal faces are chosen by naming each
    dice: [2, 5, 2, 5, 2, 2, 3]
    answers: ["2, 2, 2"]
    steps: expect hand().faces == [3, 2, 2, 2, 2]
