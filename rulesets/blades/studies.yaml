studies:
  usual_pools:
    name: Pools of one to four dice
    text: A scoundrel does it at least half of the time, but is never safe, and a critical stays rare.
    origin: ruling
    call: action_result
    vary: dice=1..4
    wants:
      - {chance: result >= partial, from: 50%, to: 95%}
      - {chance: result == critical, to: 15%}

  price_of_resisting:
    name: What resisting costs
    text: With two dice, a scoundrel can afford to resist several times in a score.
    origin: ruling
    call: resistance_roll(wren, prowess)
    wants:
      - {mean: result, from: 1, to: 2}
