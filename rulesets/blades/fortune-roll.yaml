tables:
  information:
    text: How much is learned. That a bad result and a partial one are both limited, before any bonus, is a ruling.
    source: Fortune Roll; Gathering Information
    gives: effect_level
    rows: {bad: limited, partial: limited, full: standard, critical: great}

procedures:
  fortune_roll:
    group: The score
    text: Leaves something to chance, by any trait's rating, or by 1 die for sheer luck.
    source: Fortune Roll
    params:
      trait: {type: int, from: 0..8, default: 1, text: "How many dice does the trait give?"}
      advantages: {type: int, from: 0..6, default: 0}
      disadvantages: {type: int, from: 0..6, default: 0}
    gives: result
    value: action_result(trait + advantages - disadvantages)

  gather_information:
    source: Gathering Information
    params: {who: character, rating: action_rating}
    gives: effect_level
    steps:
      - let bonus = boons_for(who, [rating, gathering])
      - let learned = information(action_result(who[rating] + bonus.dice) + bonus.levels) + bonus.effect
      - say: ${who.name} gathers information, with ${learned} effect.
      - return learned

examples:
  - name: each advantage adds a die, and each disadvantage takes one
    dice: [1, 2, 4]
    steps: expect fortune_roll(2, advantages=2, disadvantages=1) == partial
  - name: a Scout learns more of where a target is
    answers: [Scout]
    dice: [6]
    steps:
      - let ann = new character(hunt=1)
      - grant abilities.scout to ann
      - expect ann.gather(hunt) == great
