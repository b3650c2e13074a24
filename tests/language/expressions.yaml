format: 1
id: expressions

examples:
  - name: precedence
    steps:
      - expect 2 + 3 * 4 == 14 and 10 - 3 - 2 == 5 and 24 / 4 / 2 == 3 and -2 * -3 == 6
      - expect true or false and false
      - expect not 1 == 2 and not not true
      - expect (1 if false else 2 if false else 3) == 3
      - expect 4 in 1 + 1..2 * 2 and 5 not in 1..4
      - expect 7 − 2 × 3 == 1
  - name: fractions are exact
    steps:
      - expect 0.1 + 0.2 == 0.3 and 1/3 * 3 == 1 and 57.10 == 571/10
      - expect 7 % 3 == 1 and -7 % 3 == 2 and 7.5 % 2 == 1.5
  - name: rounding
    steps:
      - expect [round(2.5), round(-2.5), round(3.5), round(2.49), round(4)] == [3, -3, 4, 2, 4]
      - expect [floor(-7/2), ceil(-7/2), floor(7/2), ceil(7/2)] == [-4, -3, 3, 4]
      - expect [abs(-3), clamp(9, 1, 5), clamp(-9, 1, 5), min(3, 1, 2), max(1, 1.5)] == [3, 5, 1, 1, 1.5]
  - name: keywords are lower case, and step words are free as names
    steps:
      - let IN = 2
      - let end = 3
      - let wait = 4
      - let d20_bonus = 5
      - let größe = 6
      - end += 1
      - wait = wait + 1
      - expect IN + end + wait + d20_bonus + größe == 22
  - name: a local name hides a built-in one
    steps:
      - let max = 3
      - let now = max + 1
      - expect now == 4
  - name: or gives the right side for none
    steps:
      - let nothing = none as int or none
      - let zero = 0 as int or none
      - expect (nothing or 5) == 5 and (zero or 5) == 0 and (nothing or zero or 7) == 0
