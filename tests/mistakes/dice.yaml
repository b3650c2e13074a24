format: 1
id: dice_mistakes

dice:
  boost:
    sides: [success, advantage, threat, failure]
    cancels: {failure: success}
  slip:
    sides: [advantge]  # warning[similar-name] at 13
  empty: {sides: []}  # error[bad-dice] at 3
  twice:
    sides: [threat]
    cancels: {threat: success}  # error[bad-dice] at 23
  itself:
    sides: [threat]
    cancels: {threat: threat}  # error[bad-dice] at 23
  stranger:
    sides: [threat]
    cancels: {despair: threat}  # error[unknown-name] at 15
procedures:
  kept:
    params: {cup: throw, die: dice}
    steps:
      - let a = throw(2d6 + 1)  # error[wrong-type] at 23
      - let b = throw(5d10cs>=8)  # error[wrong-type] at 23
      - let c = again(cup)  # error[bad-arguments] at 17
      - let e = again(5d6, [1])  # error[wrong-type] at 23
      - let f = again(cup, 1)  # error[wrong-type] at 28
      - let g = again(cup, kept=[1])  # error[unknown-parameter] at 28
      - let h = cup.sum  # error[unknown-field] at 21
      - let i = cup > 7  # error[wrong-type] at 17
      - let j = die.faces  # error[unknown-field] at 21
      - let k = altered(die, side=8)  # error[unknown-parameter] at 30
      - let l = stepped(die, true)  # error[wrong-type] at 30
      - let m = 1d8 == die  # error[wrong-type] at 17
      - let n = roll_symbols(bost=1)  # error[unknown-parameter] at 30
      - let o = roll_symbols()  # error[bad-arguments] at 17
      - let p = roll_symbols(boost=-1)  # error[bad-dice] at 17
      - let q = roll_symbols(boost=1).triumph  # error[unknown-field] at 39
      - ask: r  # error[wrong-type] at 9
        type: throw
      - ask: size
        from: [d8, d10]  # warning[thrown-choices] at 15
      - ask: better
        from: [1d6, 1d6]
      - ask: meant
        type: int
        from: [d8, d10]
