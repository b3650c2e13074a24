"""Small rulesets about cards and pools, few enough in their ways to fall that brute force can play them all.

Odds take a shortcut only while no step rules it out, so these are short, and many steps are near misses.
"""

import json
from random import Random


def _for(items, *steps, name="c"):
    return {"for": name, "in": items, "do": list(steps)}


def _if(test, *steps):
    return {"if": test, "then": list(steps)}


DECKS = ["[1, 2, 3, 4]", "[4, 1, 3, 1]", "[2, 2, 4, 4]", "(x for x in 1..4)", "[3, 1d2, 4]"]
DEALS = [
    *("hand = draw(deck, 2)", "hand = shuffle(deck)[:2]", "hand = shuffle(deck)[1:3]", "hand = draw(deck, 1d2)"),
    *("hand = [pick(deck), pick(deck)]", "hand = faces(2d3)", "hand = faces(3d2kh2)", "hand = (1d3 for i in 1..2)"),
    *("hand = sorted(1d3 for i in 1..2)", "hand = throw(2d3).faces", "hand = [take(), take()]"),
    "hand = [1d2, 1d3 + 1, pick(deck)]",
    ["let a = 1d2", "let b = 1d3 if 1d2 == 1 else 4", "a += 1", "let d = 1d2", "hand = [a, d, b]"],
    ["deck = shuffle(deck)", "hand = deck[:2]"],
    ["deck = shuffle(deck)", "hand = [deck[-1], deck[0]]", "deck = deck[1:]"],
    ["box.cards = shuffle(deck)", "hand = box.cards[:2]"],
    ["box.cards = shuffle(deck)", "hand = [top(box), top(box)]"],
    ["hand = draw(deck, 2)", "deck -= hand"],
    ["deck = shuffle(deck)", "hand = deck[1:3]", "deck -= hand"],
    ["box.cards = [1, 2, 3, 4]", "box.cards = shuffle(box.cards)", "hand = box.cards[:2]", "box.cards -= hand[1:]"],
]
STEPS = [
    *("hand += [pick(deck)]", "hand += draw(deck - hand, 1)", "hand += draw(built() - hand, 1)", "hand -= [1]"),
    *("hand += draw([1, 2, 3, 4] - hand, 1)", "hand += [take()]", "hand = reversed(hand)", "hand = unique(hand)"),
    *("hand = sorted(hand)", "hand = shuffle(hand)", "hand = hand[1:]", "hand += [1d3]", "hand += shuffle(deck)[:1]"),
    *("hand = (c if odd(c) else 1d3 for c in hand)", "hand = hand where it > 1", "hand = (c + 1 for c in hand)"),
    *("hand += box.cards[:1]", "box.cards = shuffle(box.cards)", "box.cards += hand", "box = copy(box)"),
    *("hand += deck[:1]", "deck = shuffle(deck)", "n += pick(deck) % 2", "n = 1d3", "hand += [n]"),
    *("hand = held(cards=hand, size=n).cards", "hand = [hand, deck][1d2 - 1]", "hand = sorted(hand by it % 2)"),
    *("world.pile -= hand", "box.cards = [3, 1]", "hand += (deck - [1])[:1]", "hand += (deck - box.cards[:1])[:1]"),
    {"require": "not any(hand where it == 4)"},
    _if("len(hand) > 0", "give_back(hand[0])"),
    _if("len(hand) > 0", "hand[0] = 1d2"),
    _if("len(hand) > 0 and odd(hand[0])", "n += 1"),
    _for("hand", "n = n * 2 + c % 2"),
    _for("hand", "n = c % 2"),
    _for("hand", _if("odd(c)", "n += 1d2")),
    _for("hand", _if("odd(c)", "break"), "n += 1"),
    _for("hand", _if("odd(c)", "n = 1", "break")),
    _for("hand", _if("c == 1", "n = 1"), _if("c == 2", "n = 2")),
    _for("hand", _if("c == 1", "n = 1"), _if("c == 2", "break")),
    _for("hand", _if("c == 1", "n += 1"), _if("c == 2", "n = n * 2")),
    _for("hand", _if("c > n", "n = c")),
    _for("hand", _if("c > n", "n += 1")),
    _for("hand", _if("c == 3", "return 'three'")),
    _for("hand", _if("c == 3", "return 'three'"), _if("c == 1", "return 'one'")),
    _for("hand", "box.cards = [c]"),
    _for("hand", "counts[c % 2] += 1"),
    _for("hand", "counts[c % 2] += 1", "n += counts[0]"),
    _for("hand", "counts[c % 2] += counts[0] + 1"),
    _for("hand", "slots[c % 2] += c"),
    _for("hand", "slots[c % 2] += 1", "slots[0] = 0"),
    _for("hand", _if("odd(c)", "deck += [c]")),
    _for("0..len(hand) - 1", _if("odd(hand[i])", "hand[i] = 1d3"), name="i"),
    _for("1..len(hand)", _if("hand[i - 1] == 1", "hand[i - 1] = 1d2", "n += hand[i - 1] % 2"), name="i"),
    _for("0..len(hand) - 2", _if("odd(hand[i])", "hand[i] = 1d2"), name="i"),
    _for("0..len(hand) - 1", "n += i * (hand[i] % 2)", name="i"),
    _for("0..len(hand) - 1", _if("odd(hand[i])", "break"), "hand[i] = 1", name="i"),
]
READINGS = [
    *("len(hand where odd(it))", "any(hand where it == 1)", "all(c > 1 for c in hand)", "1 in hand", "n in hand"),
    *("len(unique(hand))", "len(unique(c % 2 for c in hand))", "sum(hand)", "max(c % 3 for c in hand + [1])"),
    *("max(hand + [0] by it % 2)", "first(hand where it > 1)", "first(c % 2 for c in hand)", "hand", "sorted(hand)"),
    *("any(a != b and a % 2 == b % 2 for a in hand for b in hand)", "len(deck - hand)", "hand == deck[:2]"),
    *("sorted(c % 2 for c in hand)", "(c > 2 for c in hand)", "len(hand - [2, 3])", "pick(deck) in hand", "n"),
    *("len(box.cards[:2] where odd(it))", "len(unique(hand + box.cards[:1]))", "len(world.pile - hand)", "box.best"),
    *("len(hand where it > n)", "odd(sorted(hand + [2])[0])", "len(hand where face(it).low)", "1d3 in hand"),
    "len(unique(f.low for f in draw((face(c) for c in deck), 2)))",
    "any(odd(h[0]) for h in shuffle([shuffle([1, 2]), [4]])[:1])",
]
FIXED = """
format: 1
id: generated
types:
  held: {fields: {cards: list of int, size: int}}
  faced: {fields: {low: bool, pips: int}}
sheets:
  world:
    fields:
      pile: {type: list of int, default: [1, 2, 3, 4]}
      out: {type: list of int, default: []}
  case:
    fields:
      cards: {type: list of int, default: [2, 1]}
    derived:
      best: len(cards[:1] where it > 2)
procedures:
  odd: {params: {card: int}, value: card % 2 == 1}
  face: {params: {card: int}, value: "faced(low=card < 3, pips=card)"}
  built: {value: (x for x in 1..3)}
  take:
    steps:
      - require: len(world.pile - world.out) > 0
      - let card = pick(world.pile - world.out)
      - world.out += [card]
      - return card
  give_back:
    params: {card: {type: int, from: world.out}}
    steps: world.out -= [card]
  top:
    params: {box: case}
    steps:
      - let card = box.cards[0]
      - box.cards = box.cards[1:]
      - return card
"""


def ruleset(seed, questions):
    """Its procedures are `q0`, `q1` and so on."""
    random = Random(seed)
    return FIXED + "".join(f"  q{number}: {json.dumps(_question(random))}\n" for number in range(questions))


def _question(random):
    dealing = random.choice(DEALS)
    steps = [f"let deck = {random.choice(DECKS)}", "let hand = [] as list of int", "let n = 0", "let box = new case()"]
    steps += ["let counts = [] as mapping of int to int", "let slots = [0, 0]"]
    steps += dealing if isinstance(dealing, list) else [dealing]
    steps += random.sample(STEPS, random.choice([0, 1, 1, 2]))
    readings = [f"let r{at} = {each}" for at, each in enumerate(random.sample(READINGS, random.choice([1, 1, 2])))]
    if "counts[" in json.dumps(steps):
        readings[0] = f"let r0 = {random.choice(['counts', 'counts.keys', 'sorted(counts.values)', 'counts[1]'])}"
    words = " ".join(f"${{r{at}}}" for at in range(len(readings)))
    return {"gives": "text", "steps": [*steps, *readings, f'return "${{n}} ${{slots}} {words}"']}
