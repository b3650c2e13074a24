format: 1
title: Decks of cards
text: Decks of cards to draw from, each with a discard pile.

sheets:
  deck:
    fields:
      name: {type: text, default: Deck}
      cards: {type: list of text, text: Every card that it has.}
      drawn: {type: list of text, default: [], text: Cards that are in somebody's hand or on the table.}
      discards: {type: list of text, default: []}
    derived:
      pile: cards - drawn - discards
    display:
      bars:
        Cards: {value: len(pile), max: len(cards)}
    actions:
      draw:
        text: Takes a card at random. If the pile is empty, the discards are shuffled back in first.
        requires:
          - if: len(self.cards - self.drawn) > 0
            else: Every card of ${self.name} has been drawn.
        gives: text
        steps:
          - if: len(self.pile) == 0
            then: self.reshuffle()
          - let card = pick(self.pile)
          - self.drawn += [card]
          - say: "The card is: ${card}."
          - return card
      discard:
        text: Puts a card that was drawn on the discard pile.
        params:
          card: {type: text, from: self.drawn, text: "Which card?"}
        steps:
          - self.drawn -= [card]
          - self.discards += [card]
      reshuffle:
        text: Shuffles the discards back into the pile.
        steps: self.discards = []

procedures:
  make_deck:
    group: Cards
    text: Puts a shuffled deck on the table.
    params: {name: text, cards: list of text}
    steps:
      - require: len(cards) > 0
        else: A deck needs at least one card.
      - return new deck(name=name, cards=cards)
