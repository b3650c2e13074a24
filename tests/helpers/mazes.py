"""Small games of chance and choice, made at random, and solved by trying every policy. Nothing here uses the engine.

A maze is a list of rooms. Each has an owner (1, -1, or 0 for a die) and its exits: rooms, or the ends in `SCORES`.
"""

from fractions import Fraction
from itertools import product

SCORES = {-1: Fraction(3), -2: Fraction(-2), -3: Fraction(1), -4: Fraction(0)}
REFUSED = -5


def maze(random, refusing=False):
    count = random.randint(2, 6)
    ends = random.sample([*SCORES], random.randint(1, 3)) + [REFUSED] * refusing
    places = [*range(count), *range(count), *ends]
    return [
        (random.choice((0, 0, 1, 1, -1)), [random.choice(places) for _ in range(random.randint(2, 3))])
        for _ in range(count)
    ]


def endings(rooms, picks):
    """The chance of each end from room 0, by removing the rooms in turn. `picks` has an exit for each owned one."""
    moves = {"start": {0: Fraction(1)}}
    for room, (owner, exits) in enumerate(rooms):
        taken = [picks[room]] if owner else exits
        moves[room] = {to: Fraction(taken.count(to), len(taken)) for to in taken}
    for room in range(len(rooms)):
        onward = moves.pop(room)
        leaving = 1 - onward.pop(room, 0)
        for others in moves.values():
            through = others.pop(room, 0)
            for to, chance in onward.items() if through else ():
                others[to] = others.get(to, 0) + through * chance / leaving
    return moves["start"]


def score(rooms, picks):
    """Among the runs that are not refused. One that never ends scores 0."""
    ends = endings(rooms, picks)
    counted = 1 - ends.pop(REFUSED, 0)
    return sum(SCORES[end] * chance for end, chance in ends.items()) / counted if counted else None


def ahead(rooms, place):
    found, pending = set(), [place]
    while pending:
        if (place := pending.pop()) not in found:
            found.add(place)
            pending += rooms[place][1] if place >= 0 else []
    return found


def is_refused(rooms, place):
    """Whether nothing but a refusal can come of it."""
    return all(REFUSED in ahead(rooms, later) for later in ahead(rooms, place))


def policies(rooms, owner):
    own = {room: exits for room, (whose, exits) in enumerate(rooms) if whose == owner}
    allowed = [{to for to in exits if not is_refused(rooms, to)} or exits[:1] for exits in own.values()]
    return [dict(zip(own, picks, strict=True)) for picks in product(*allowed)]


def value(rooms):
    """With 1 raising the score and -1 lowering it. Going round by way of refusals for ever is one way never to end."""
    replies = policies(rooms, -1)
    return max(min(score(rooms, own | reply) or 0 for reply in replies) for own in policies(rooms, 1))


def as_ruleset(rooms):
    """Ann owns the rooms of 1, and Bo those of -1. The default is the first exit."""
    lines = [
        "sheets: {player: {fields: {room: {type: int, default: 0}}}}",
        "roster: {ann: {sheet: player}, bo: {sheet: player}}",
        "procedures:",
        "  choose:",
        "    params: {who: player, exits: list of int}",
        "    steps:",
        "      - {ask: door, text: 'Where to from ${ann.room}?', from: exits, by: who, default: 'exits[0]'}",
        "      - return door",
        "  walk:",
        "    gives: int",
        "    steps:",
        "      - while: ann.room >= 0",
        "        do:",
        "          - let room = ann.room",
    ]
    for room, (owner, exits) in enumerate(rooms):
        onward = f"choose({'ann' if owner > 0 else 'bo'}, {exits})" if owner else f"{exits}[1d{len(exits)} - 1]"
        lines.append(f"          - {{if: room == {room}, then: 'ann.room = {onward}'}}")
    lines.append(f"      - require: ann.room != {REFUSED}")
    lines.append(f"      - return {[int(each) for each in SCORES.values()]}[-1 - ann.room]")
    return "\n".join(lines) + "\n"
