format: 1
id: pushing
title: Pushing a roll

procedures:
  attempt:
    text: Any six succeeds. A failed roll may be pushed once, but its ones stay, and each then costs a point of strain.
    params:
      pool: {type: int, from: 1..12}
    gives: success | failure
    steps:
      - let pile = throw((pool)d6)
      - if: pile.highest < 6
        then:
          - ask: pushes
            text: Push the roll?
            default: true
          - if: pushes
            then:
              - pile = again(pile, pile.faces where it > 1)
              - say: That costs ${len(pile.faces where it == 1)} strain.
      - return success if pile.highest == 6 else failure

examples:
  - name: a six needs no push
    dice: [2, 6]
    steps: expect attempt(2) == success
  - name: a push leaves the ones
    dice: [1, 4, 3, 6, 2]
    steps: expect attempt(3) == success
  - name: a player may leave it
    dice: [1, 4, 3]
    answers: [no]
    steps: expect attempt(3) == failure
