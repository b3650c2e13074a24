format: 1
id: lists

examples:
  - name: items and slices
    steps:
      - let xs = [5, 6, 7, 8]
      - expect [xs[0], xs[-1], xs[1 + 1]] == [5, 8, 7]
      - expect [xs[1:3], xs[:1], xs[2:], xs[-2:], xs[3:99], xs[3:1]] == [[6, 7], [5], [7, 8], [7, 8], [8], []]
  - name: joining and taking away leave the original
    steps:
      - let xs = [1, 2, 1, 3]
      - let ys = xs
      - ys += [4]
      - ys -= [1, 9]
      - expect ys == [2, 1, 3, 4] and xs == [1, 2, 1, 3]
  - name: a range is a list
    steps:
      - expect sum(3..5) == 12 and len(5..3) == 0 and (3..5)[-1] == 5
      - expect (1..100000000000000000000)[-2] == 99999999999999999999
      - expect reversed(1..3) == [3, 2, 1] and (1..2) + [9] == [1, 2, 9] and 1..3 == [1, 2, 3]
  - name: functions
    steps:
      - let xs = [3, 1, 3, 2]
      - expect [sum(xs), product(xs), len(xs), min(xs), max(xs)] == [9, 18, 4, 1, 3]
      - expect sorted(xs) == [1, 2, 3, 3] and unique(xs) == [3, 1, 2] and first(xs) == 3
      - expect any(x > 2 for x in xs) and not all([true, false])
      - expect sorted(["b", "a"]) == ["a", "b"]
  - name: empty lists
    steps:
      - let xs = [] as list of int
      - expect sum(xs) == 0 and product(xs) == 1 and first(xs) == none
      - expect all(x > 0 for x in xs) and not any(x > 0 for x in xs) and shuffle(xs) == []
  - name: for and if may repeat
    steps:
      - expect (x * 10 + y for x in 1..3 if x != 2 for y in 1..x if y != 2 if true) == [11, 31, 33]
      - expect (sum(y for y in 1..x) for x in 1..3) == [1, 3, 6]
  - name: keys keep ties as they were
    steps:
      - let xs = [21, 12, 11, 22]
      - expect sorted(x for x in xs by x % 10) == [21, 11, 12, 22]
      - expect sorted(x for x in xs by [x % 10, -x]) == [21, 11, 22, 12]
      - expect min(x for x in xs by x % 10) == 21 and max(x for x in xs by x % 10) == 12
  - name: dice in a list and in a key are thrown once for each item
    dice: [1, 2, 3, 6, 2, 4]
    steps:
      - expect (x * 1d6 for x in 1..3) == [1, 4, 9]
      - expect sorted(x for x in 1..3 by 1d6) == [2, 3, 1]
  - name: any and all stop at the item that settles them
    dice: [1, 6, 1]
    steps: expect any(1d6 == 6 for x in 1..9) and not all(1d6 == 6 for x in 1..9)
  - name: picking from what is left
    dice: [2, 3, 3]
    steps:
      - expect pick(["a", "b", "c"]) == "b"
      - expect draw(1..4, 2) == [3, 4]
  - name: a shuffle loses nothing
    steps: expect sorted(shuffle([3, 1, 2, 1])) == [1, 1, 2, 3]
