format: 1
id: deck
title: A deck of cards

types:
  card: sun | moon | star | tower | fool

sheets:
  world:
    fields:
      deck: {type: list of card, default: []}

procedures:
  deal:
    gives: card
    steps:
      - if: len(world.deck) == 0
        then: world.deck = card
      - let dealt = pick(world.deck)
      - world.deck -= [dealt]
      - return dealt

examples:
  - name: no card comes twice until the deck is used up
    steps:
      - expect len(unique(deal() for each in 1..5)) == 5
      - deal()
      - expect len(world.deck) == 4
