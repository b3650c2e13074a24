format: 1
id: cards
title: Questions about cards and pools

include: [deck]

types:
  suit: [clubs, diamonds, hearts, spades]
  card: {fields: {rank: int, suit: suit}}

sheets:
  dealer:
    fields:
      cards: {type: list of int, default: 0..51}
      hand: {type: list of int, default: []}

roster:
  pack:
    sheet: deck
    cards: [
      AC, 2C, 3C, 4C, 5C, 6C, 7C, 8C, 9C, TC, JC, QC, KC, AD, 2D, 3D, 4D, 5D, 6D, 7D, 8D, 9D, TD, JD, QD, KD,
      AH, 2H, 3H, 4H, 5H, 6H, 7H, 8H, 9H, TH, JH, QH, KH, AS, 2S, 3S, 4S, 5S, 6S, 7S, 8S, 9S, TS, JS, QS, KS,
      red joker, black joker]

procedures:
  whole_deck:
    value: (card(rank=r, suit=s) for r in 1..13 for s in suit)
  is_ace:
    params: {card: int}
    value: card % 13 == 0
  joker_in_five:
    value: any("joker" in pack.draw() for i in 1..5)
  sixes:
    steps:
      - let dice = (face if face in [1, 6] else 1d6 for face in faces(12d6))
      - return len(dice where it == 6)
  sixes_kept:
    steps:
      - let dice = throw(12d6)
      - let pushed = again(dice, keep=dice.faces where it == 1 or it == 6)
      - return len(pushed.faces where it == 6)
  sixes_in_a_loop:
    steps:
      - let dice = [] as list of int
      - for: i
        in: 1..12
        do:
          - let face = 1d6
          - if: face != 1 and face != 6
            then: face = 1d6
          - dice += [face]
      - return len(dice where it == 6)
  sixes_in_place:
    steps:
      - let dice = faces(12d6)
      - for: i
        in: 0..11
        do:
          - if: dice[i] != 1 and dice[i] != 6
            then: dice[i] = 1d6
      - return len(dice where it == 6)
  pair:
    steps:
      - let hand = draw(whole_deck(), 5)
      - return any(a != b and a.rank == b.rank for a in hand for b in hand)
  most_of_a_rank:
    steps:
      - let counts = [] as mapping of int to int
      - for: each
        in: draw(whole_deck(), 5)
        do: counts[each.rank] += 1
      - return max(counts.values)
  aces_on_top:
    steps:
      - let table = new dealer()
      - table.cards = shuffle(table.cards)
      - return len(table.cards[:3] where is_ace(it))
  pair_on_top:
    steps:
      - let table = new dealer()
      - table.cards = shuffle(table.cards)
      - return len(unique(c % 13 for c in table.cards[:5])) < 5
  aces_in_hand:
    steps:
      - let table = new dealer()
      - table.cards = shuffle(table.cards)
      - table.hand = table.cards[:5]
      - table.cards -= table.hand
      - return len(table.hand where is_ace(it))
  dealt_flush:
    steps:
      - let table = new dealer()
      - table.cards = shuffle(table.cards)
      - for: i
        in: 1..5
        do: ["table.hand += [table.cards[0]]", "table.cards = table.cards[1:]"]
      - return len(unique(c % 4 for c in table.hand)) == 1
  first_ace:
    steps:
      - let dealt = 0
      - for: each
        in: shuffle(0..51)
        do:
          - dealt += 1
          - {if: is_ace(each), then: break}
      - return dealt
  aces_in_two_hands:
    steps:
      - let cards = whole_deck()
      - let mine = draw(cards, 5)
      - let yours = draw(cards - mine, 5)
      - return any(mine where it.rank == 1) and any(yours where it.rank == 1)
  ace_after_a_reshuffle:
    steps:
      - let table = new dealer()
      - table.cards = shuffle(table.cards)
      - let top = is_ace(table.cards[0])
      - table.cards = shuffle(table.cards[1:])
      - return top and is_ace(table.cards[0])
