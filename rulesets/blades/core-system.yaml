types:
  result: bad < partial < full < critical

procedures:
  throw_pool:
    name: Dice pool
    shown: false
    text: Throws that many d6. With none to throw, it takes the worse of two.
    source: Rolling the Dice
    params: {dice: int}
    gives: throw
    steps:
      - require: dice <= 30
        else: A pool can have at most 30 dice.
      - return throw((dice)d6) if dice > 0 else throw(2d6kl1)

  result_of:
    source: Rolling the Dice
    params: {pool: throw}
    gives: result
    steps:
      - if: len(pool.faces where it == 6) >= 2
        then: return critical
      - return full if pool.highest == 6 else partial if pool.highest >= 4 else bad

  result_in_words:
    source: Rolling the Dice
    params: {outcome: result}
    value: '[bad to "a bad outcome", partial to "a partial success", full to "a full success", critical to "a critical"][outcome]'

  action_result:
    shown: false
    text: What a pool of that many dice comes to.
    source: Rolling the Dice
    params: {dice: int}
    gives: result
    value: result_of(throw_pool(dice))

examples:
  - name: the highest die counts, and two sixes are a critical
    dice: [3, 1,  4, 2,  5, 5,  6, 5,  6, 6]
    steps: expect (action_result(2) for each in 1..5) == [bad, partial, partial, full, critical]
  - name: with no dice the lower of two counts, and is never a critical
    dice: [6, 3,  6, 6]
    steps:
      - expect action_result(0) == bad and action_result(-1) == full
      - refused: action_result(31)
        because: at most 30
