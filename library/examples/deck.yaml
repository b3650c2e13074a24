format: 1
id: deck-example
include: [deck]

roster:
  omens: {sheet: deck, name: Omens, cards: [Sun, Moon, Moon]}

examples:
  - name: a card that is drawn or discarded is out of the pile
    dice: [2, 1]
    steps:
      - expect omens.draw() == "Moon"
      - omens.discard("Moon")
      - expect omens.draw() == "Sun"
      - expect omens.pile == ["Moon"] and omens.drawn == ["Sun"] and omens.discards == ["Moon"]
  - name: an empty pile takes the discards back, but not the cards in hand
    steps:
      - let coins = make_deck("Coins", ["Heads", "Tails"])
      - coins.draw()
      - coins.draw()
      - refused: coins.draw()
        because: has been drawn
      - coins.discard("Tails")
      - expect coins.draw() == "Tails" and coins.discards == []
  - name: a deck needs cards
    steps:
      - refused: make_deck("Nothing", [])
        because: at least one card
