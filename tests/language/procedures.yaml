format: 1
id: procedures

procedures:
  span:
    params:
      low: int
      high: {type: int, default: low + 1d6}
    steps: return high - low
  factorial:
    params: {n: int}
    gives: int
    steps: return 1 if n <= 1 else n * factorial(n - 1)
  small:
    params:
      most: int
      n: {type: int, from: 1..most}
    steps: return n
  lowered:
    params: {n: int}
    steps:
      - n -= 1
      - return n
  first_even:
    params: {xs: list of int}
    steps:
      - for: x
        in: xs
        do:
          - if: x % 2 == 0
            then: return x
      - return none
  outcome:
    params: {n: int}
    gives: won | lost
    steps: return won if n > 0 else lost
  sum:
    params: {words: text}
    steps: return "ours"
examples:
  - name: a default reads earlier parameters, and throws only when needed
    dice: [4]
    steps: expect span(10) == 4 and span(high=7, low=2) == 5
  - name: named arguments are worked out as written
    dice: [6, 1]
    steps: expect span(high=1d6, low=1d6) == 5
  - name: recursion
    steps: expect factorial(20) == 2432902008176640000
  - name: from lists what is accepted
    steps:
      - expect small(3, 3) == 3
      - refused: small(3, 4)
  - name: a parameter is the procedure's own
    steps:
      - let n = 5
      - expect lowered(n) == 4 and n == 5
  - name: what it gives
    steps:
      - expect first_even([1, 4, 6]) == 4 and first_even([]) == none and outcome(0) == lost
  - name: the ruleset's names hide the built-in ones
    steps: expect sum("x") == "ours"
