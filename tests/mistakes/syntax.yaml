format: 1
id: syntax

procedures:
  expressions:
    steps:
      - let a = 1 +  # error[syntax] at 19
      - let b = (1 + 2  # error[syntax] at 17
      - let c = 1 + 2)  # error[syntax] at 22
      - let e = true && false  # error[syntax] at 22
      - let f = 1 < 2 < 3  # error[syntax] at 23
      - let g = 2 ^ 3  # error[syntax] at 19
      - let h = "open  # error[syntax] at 17
      - let i = 1,000  # error[syntax] at 18
      - let j = (x for x in 1..3 by x)  # error[syntax] at 37
      - let k = a + b + c + e + f + g + h + i + j
      - if: 1 = 1  # error[syntax] at 15
        then: return
  dice:
    steps:
      - let a = 4d6k3  # error[ambiguous-dice] at 20
      - let b = 2d6r1  # error[ambiguous-dice] at 20
      - let c = 2d6x10  # error[ambiguous-dice] at 20
      - let e = 1d6!>5  # error[ambiguous-dice] at 20
      - let f = 4d6rr  # error[syntax] at 20
      - let g = 4d6cs>3kh  # error[syntax] at 24
      - let h = 4d6minutes  # error[syntax] at 20
      - let i = 4d6 kh3  # error[unknown-unit] at 21
  sizes:
    params:
      n: list int  # error[syntax] at 15
    steps:
      - let a = 1000000000000000000000000000000000000000000000000000000000000000000000000000000  # error[limit-number] at 17
      - let b = (((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((1)))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))  # error[limit-nesting] at 81
