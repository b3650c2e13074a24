format: 1
id: small_choices
title: Small choices

sheets:
  player:
    fields:
      name: {type: text, default: ""}
      coins: {type: int, default: 0}
      hidden_die: {type: int, default: 0, secret: true}

catalogs:
  gear:
    held_by: player
    fields: {bonus: {type: int, default: 0}}
    entries:
      stick: {bonus: 1}
      sword: {bonus: 3}

roster:
  ann: {sheet: player, name: Ann}
  bo: {sheet: player, name: Bo}

procedures:
  gamble:
    params:
      who: {type: player, default: ann}
      safe: {type: int, default: 3}
    steps:
      - {ask: bet, from: [stay, risk], by: who, default: stay}
      - return safe if bet == stay else 1d12

  both_gamble:
    params: {one: player, other: player}
    value: gamble(one) + gamble(other)

  call_it:
    text: The coin is thrown after the call.
    steps:
      - {ask: call, from: [1, 2], default: 1}
      - return right if call == 1d2 else wrong
    gives: right | wrong

  guess:
    steps:
      - ann.hidden_die = 1d6
      - {ask: number, from: 1..6, by: bo, default: 1}
      - return number == ann.hidden_die

  keep_two:
    text: Keep two dice of three, and score their sum.
    steps:
      - let shown = faces(3d4)
      - {ask: kept, from: shown, count: 2, default: "shown[:2]"}
      - return sum(kept)

  card_or_three:
    text: Look at a card, and then take it or a 3.
    steps:
      - let hand = draw(1..6, 2)
      - {ask: takes, type: bool, default: false}
      - return hand[0] if takes else 3

  equip:
    steps:
      - {ask: item, type: gear, default: stick}
      - grant item to ann
      - return sum(each.bonus for each in ann.gear)

  richer:
    steps:
      - ann.coins = 1d6
      - bo.coins = 1d6
      - {ask: who, type: player, default: ann}
      - return who.coins

  decline:
    steps:
      - {ask: gift, type: int or none, from: [1, 2], default: 1}
      - return 5 if gift == none else gift

  arrange:
    steps:
      - {ask: digits, from: [1, 2, 3], count: 2, ordered: true, default: [1, 2]}
      - return digits[0] * 10 + digits[1]

  buy:
    steps:
      - ann.coins = 1d3
      - {ask: price, from: 1..3, by: ann, default: 1}
      - require: price <= ann.coins
      - return -price

  name_a_number:
    steps:
      - {ask: number, type: int, default: 2}
      - return number + gamble()

  undecided:
    steps:
      - {ask: high, type: bool}
      - return 1d6 if high else 1

  dither:
    text: Waiting loses nothing, but never wins.
    gives: bool
    steps:
      - let tries = 0
      - while: true
        do:
          - tries += 1
          - {ask: move, text: "Try ${tries}: now?", from: [linger, leap], default: linger}
          - if: move == leap
            then: return 1d4 > 1

  double_up:
    text: Each throw adds 1, but a 1 loses all. There is no last state.
    gives: int
    steps:
      - let pot = 0
      - while: true
        do:
          - {ask: more, type: bool, default: false}
          - if: not more
            then: return pot
          - if: 1d4 == 1
            then: return 0
          - pot += 1

  pump:
    steps:
      - let pot = 0
      - while: true
        do:
          - {ask: more, type: bool, default: false}
          - {if: not more, then: return pot}
          - pot += 1

  spoil:
    text: Spoiling never scores more, but it gets most of the bad runs refused.
    steps:
      - {if: 1d2 == 1, then: return 10}
      - {ask: spoils, type: bool, default: false}
      - require: not spoils or 1d4 == 1
      - return 1 if spoils else 2
