format: 1
id: symbol_dice

dice:
  boost:
    sides: [blank, blank, success, success + advantage, 2 advantage, advantage]
  setback:
    sides: [blank, blank, failure, failure, threat, threat]
    cancels: {failure: success, threat: advantage}
  mastery:
    name: Gold
    sides: [2 successes, triumph + success, advantage + advantage]
sheets:
  hero:
    fields:
      last: {type: symbols, default: {triumph: 1}}
procedures:
  succeeds:
    params: {result: symbols}
    value: result.success > 0
examples:
  - name: a side is given by its number
    dice: [4, 5]
    steps:
      - let result = roll_symbols(boost=2)
      - expect [result.success, result.advantage, result.failure, result.triumph] == [1, 3, 0, 0] and succeeds(result)
  - name: symbols cancel one for one, whichever side has more
    dice: [4, 5, 3, 4, 5]
    steps: expect roll_symbols(boost=2, setback=3) == symbols(failure=1, advantage=2)
  - name: dice are thrown in the order written, and a plural is the same symbol
    dice: [3, 1, 2, 3]
    steps:
      - let skill = 3
      - expect roll_symbols(setback=1, boost=0, mastery=skill) == symbols(success=2, triumph=1, advantage=2)
  - name: a result is stored
    dice: [6]
    steps:
      - let ann = new hero()
      - expect ann.last.triumph == 1
      - ann.last = roll_symbols(setback=1)
      - expect ann.last == symbols(threat=1)
