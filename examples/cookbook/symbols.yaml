format: 1
id: cancelling
title: Successes and advantages that cancel

dice:
  boost:
    sides: [blank, blank, success, success + advantage, 2 advantage, advantage]
  setback:
    sides: [blank, blank, failure, failure, threat, threat]
    cancels: {failure: success, threat: advantage}

procedures:
  attempt:
    params: {skill: int, difficulty: int}
    gives: fails | succeeds | shines
    steps:
      - let left = roll_symbols(boost=skill, setback=difficulty)
      - if: left.success == 0
        then: return fails
      - return shines if left.advantage > 0 else succeeds

examples:
  - name: a failure cancels a success
    dice: [4, 1, 3]
    steps: expect attempt(2, 1) == fails
  - name: a threat cancels an advantage
    dice: [4, 1, 5, 4, 5, 5]
    steps: expect attempt(2, 1) == succeeds and attempt(2, 1) == shines
