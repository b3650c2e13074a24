procedures:
  initiative_order:
    source: Combat Turns
    params:
      fighters: list of creature
    gives: list of creature
    steps:
      - let order = [] as list of creature
      - for: score
        in: reversed(sorted(unique(x.initiative for x in fighters)))
        do: order += roll_off(fighters where it.initiative == score)
      - return order

  roll_off:
    text: Tied fighters throw 2d6, and the highest goes first.
    source: Combat Turns
    params:
      tied: list of creature
    gives: list of creature
    steps:
      - if: len(tied) <= 1
        then: return tied
      - let throws = parting_throws(len(tied))
      - say: "The tie is rolled off: ${('${tied[n].name} throws ${throws[n]}' for n in 0..len(tied) - 1)}."
      - let order = [] as list of creature
      - for: throw
        in: reversed(sorted(unique(throws)))
        do: order += roll_off(tied[n] for n in 0..len(tied) - 1 if throws[n] == throw)
      - return order

examples:
  - name: the highest Mental plus Physical goes first, and ties roll off until they part
    dice: [3, 4, 5, 2, 1, 2, 6, 6]
    steps:
      - expect initiative_order([brigand, malkar, roster.bard]) == [roster.bard, malkar, brigand]
  - name: it takes two to roll off
    steps:
      - expect roll_off([]) == []
      - refused: parting_throws(1)
        because: two fighters
