format: 1
id: columns

procedures:
  scalars:
    steps:
      - let a = 1 + oops  # error[unknown-name] at 21
      - "let b = 1 + oops"  # error[unknown-name] at 22
      - 'let c = 1 + oops'  # error[unknown-name] at 22
      - "let e = \"\u00e9\t\" + oops"  # error[unknown-name] at 33
      - 'let f = "it''s" + oops'  # error[unknown-name] at 28
      - let größe = "🎲" + oops  # error[unknown-name] at 27
      - let g = "a ${1 + oops} b"  # error[unknown-name] at 26
      - let h = "\"a\" ${oops}"  # error[unknown-name] at 26
      - say: $${fine} and ${oops} and ${again}  # error[unknown-name] at 29, error[unknown-name] at 41
      - {say: "one, ${oops}"}  # error[unknown-name] at 23
      - let i = 1 +
          2 + oops  # error[unknown-name] at 15
      - "let j = 1 +
          2 + oops"  # error[unknown-name] at 15
      - |
        let k = 1 +
            2 + oops
# above: error[unknown-name] at 17
      - say: >-
          folded
          text

          goes ${oops} on
# above: error[unknown-name] at 18
      - say: |2
            indented ${oops}
# above: error[unknown-name] at 24
      - &shared let m = oops  # error[unknown-name] at 25
  again:
    steps:
      - *shared
