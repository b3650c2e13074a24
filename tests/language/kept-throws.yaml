format: 1
id: kept_throws

sheets:
  player:
    fields:
      hand: {type: throw or none, default: none}
      pool: {type: dice, default: 3d6}
procedures:
  choose:
    params: {first_try: throw}
    steps:
      - {ask: staying, from: first_try.faces, count: 0..5, default: "[]"}
      - return again(first_try, keep=staying)
examples:
  - name: a name makes no difference to what a throw equals
    dice: [4, 4, 4]
    steps:
      - let hand = throw(1d6, name="skill dice")
      - expect hand == throw(1d6) and [hand] - [throw(1d6, name="gear dice")] == []
  - name: a throw has its faces, highest first
    dice: [2, 6, 1, 6, 3]
    steps:
      - let hand = throw(5d6)
      - expect hand.faces == [6, 6, 3, 2, 1] and hand.total == 18 and hand.highest == 6 and hand.lowest == 1
      - expect "${hand}" == "6, 6, 3, 2, 1"
  - name: one die is thrown again for each face that is listed
    dice: [2, 2, 6, 5, 1, 4]
    steps:
      - let hand = throw(3d6)
      - let later = again(hand, [2])
      - expect later.faces == [6, 5, 2] and hand.faces == [6, 2, 2]
      - expect again(later, later.faces where it < 6).faces == [6, 4, 1]
  - name: or for each that is not kept
    dice: [2, 2, 6, 5, 1]
    steps:
      - let hand = throw(3d6)
      - expect again(hand, keep=[2]).faces == [5, 2, 1]
      - expect again(hand, keep=hand.faces) == hand and again(hand, []) == hand
  - name: equal faces can be chosen
    dice: [4, 1, 4, 4, 2, 6, 3, 5]
    answers: ["4, 4"]
    steps: expect choose(throw(5d6)).faces == [6, 5, 4, 4, 3]
  - name: no dice
    dice: []
    steps:
      - let hand = throw(0d6)
      - expect [hand.total, hand.highest, hand.lowest] == [0, 0, 0] and again(hand, []).faces == []
  - name: dice that are thrown again still explode, but none is dropped
    dice: [1, 2, 3, 6, 1, 2]
    steps:
      - let hand = throw(3d6!!kh2)
      - expect hand.faces == [3, 2] and again(hand, keep=[]).faces == [8, 1]
  - name: any kind of die, and any count
    dice: [-1, 1, 0]
    steps:
      - let count = 2
      - expect again(throw((count)dF), [-1]).faces == [1, 0]
  - name: a dice value is thrown, and the throw is stored
    dice: [1, 5, 3, 4]
    steps:
      - let ann = new player()
      - ann.hand = throw(ann.pool)
      - let hand = ann.hand
      - require: hand != none
      - ann.hand = again(hand, [hand.lowest])
      - expect "${ann.hand}" == "5, 4, 3"
