format: 1
id: deck
title: A deck of cards

include: [deck]

roster:
  omens: {sheet: deck, name: Omens, cards: [sun, moon, star, tower, fool]}

procedures:
  sees_the_sun:
    value: ("sun" in [omens.draw(), omens.draw()])

examples:
  - name: no card comes twice until it is discarded
    steps:
      - expect len(unique(omens.draw() for each in 1..5)) == 5
      - omens.discard("sun")
      - expect omens.draw() == "sun"
  - name: the sun may be the second card
    dice: [2, 1]
    steps:
      - expect sees_the_sun()
