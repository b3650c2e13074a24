format: 1
id: mappings

types:
  faction: bluecoats | crows
  stat: gold | gems
  purse: {fields: {gold: int, gems: int}}
sheets:
  crew:
    fields:
      standing: {type: mapping of faction to int, default: {}}
      typo: {type: mapping of faction to int, default: {crws: 1}}  # error[unknown-member] at 57
      board: {type: map of int, default: {crows: 1}}  # error[wrong-type] at 42
      half: mapping of int  # error[syntax] at 26
      keyed: mapping of purse to int  # error[wrong-type] at 25
      purses: list of purse
      ground: map of int
    derived:
      twice: standing + standing
procedures:
  reading:
    params: {c: crew}
    steps:
      - let one = c.standing.crows  # error[unknown-field] at 30
      - let two = c.standing[1]  # error[wrong-type] at 30
      - let three = sum(c.standing)  # error[wrong-type] at 25
      - let four = c.standing + 1  # error[wrong-type] at 20
      - let five = [crows to 1, crows to 2]  # error[repeated-key] at 33
      - let six = [crows to 1, bluecoats]  # error[syntax] at 41
      - let seven = c.ground[crows]  # error[wrong-type] at 30
  changing:
    params: {c: crew, given: purse, which: stat}
    steps:
      - c.standing[crows] = "a"  # error[wrong-type] at 29
      - c.twice[crows] += 1  # error[cannot-change] at 9
      - c.standing.values[0] = 1  # error[cannot-change] at 9
      - c.purses[0][which] = 1  # error[cannot-change] at 9
      - given.gold -= 1  # error[cannot-change] at 9
      - for: each
        in: c.purses
        do: each.gold = 0  # error[cannot-change] at 13
      - let word = "abc"
      - word[0] = "x"  # error[cannot-change] at 9
      - let tally = []
      - tally[crows] = 1  # error[wrong-type] at 9
