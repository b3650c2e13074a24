format: 1
id: dice

procedures:
  twice:
    params: {throw: dice}
    steps: return roll(throw) + roll(throw)
  with_bonus:
    params: {throw: dice, bonus: int}
    gives: dice
    steps: return throw + bonus
examples:
  - name: the kinds of die
    dice: [1, 2, 6, 20, 100, -1, 0, 1, 1, 5]
    steps:
      - expect [3d6, D20, d%, 4dF, d[2,3,3,4,4,5], 0d6] == [9, 20, 100, 1, 5, 0]
  - name: digits
    dice: [3, 5, 1, 2, 6, 17]
    steps: expect [d66, d666, d(66)] == [35, 126, 17]
  - name: computed numbers, thrown left to right
    dice: [2, 4, 5, 7, 1, 6, 3]
    steps:
      - let n = 3
      - expect (1d4)d6 == 9 and 1d(n + 4) == 7 and (n)d6kh(n - 1) == 9
  - name: keep and drop
    dice: [1, 4, 6, 1, 4, 6, 1, 4, 6, 1, 4, 6, 1, 4, 6, 1, 4, 6]
    steps: expect [3d6kh, 3d6kl2, 3d6dh, 3d6dl, 3d6dldh, 3d6kh9] == [6, 5, 5, 10, 4, 11]
  - name: rerolls come after all the dice
    dice: [1, 5, 2, 6, 1, 3, 1]
    steps: expect 2d6rr<5 == 11 and 2d6ro1 == 4
  - name: explosions
    dice: [6, 2, 6, 1, 6, 2, 3, 6, 2, 3]
    steps: expect 2d6! == 15 and faces(2d6!) == [6, 3, 2] and faces(2d6!!) == [9, 2]
  - name: modifiers apply as written
    dice: [6, 6, 2, 6, 6, 2, 3]
    steps: expect 2d6kh1! == 8 and 2d6!kh1 == 6
  - name: counting and comparing
    dice: [8, 7, 10, 3, 4, 3, 2, 2]
    steps: expect 3d10cs>=8 == 2 and 2d6 >= 7 and not 1d6!=3 and 2d6cs2 == 2
  - name: faces are highest first
    dice: [2, 6, 1, 4]
    steps: expect faces(4d6kh3) == [6, 4, 2]
  - name: a dice value waits for roll, and is thrown afresh
    dice: [1, 2, 3, 4]
    steps:
      - expect twice(1d6 * 10) == 30
      - expect twice(with_bonus(1d4, 100)) == 207
      - expect twice(5) == 10
  - name: a dice value keeps the names that it read
    dice: [1, 2]
    steps:
      - let n = 2
      - let throw = (n)d6 as dice
      - n = 5
      - expect roll(throw) == 3
  - name: an average throws nothing
    dice: []
    steps: expect average(2d6 + 1) == 8 and average(2d20kh1) == 553/40
  - name: only the branch taken throws
    dice: [3, 5]
    steps:
      - expect (1d4 if 1d6 > 3 else 1d8) == 5
      - expect true or 1d6 > 0
      - expect not (false and 1d6 > 0)
  - name: given dice go on from a seed
    dice: [6]
    seed: 1
    steps: expect 1d6 == 6 and 100d6 in 100..600
