"""The outcomes of the throws that `ir/passes/cards/` writes, with one card standing for all that are like it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from functools import cache, partial
from math import comb
from typing import Any

from rulewright.base import limits
from rulewright.base.problems import Error, Fault
from rulewright.dice.distribution import distribution
from rulewright.dice.faces import all_faces, face_count
from rulewright.dice.hands import count_hands, hands
from rulewright.dice.pool import Die, Pool
from rulewright.dice.sources import Given
from rulewright.engines.exact.canonicalise import State
from rulewright.engines.exact.compiled import Compiled
from rulewright.engines.exact.effort import Effort
from rulewright.engines.exact.explorer import CUT, Block, Weighed
from rulewright.engines.exact.sightings import Finder
from rulewright.ir.passes.cards.dealing import Deal, Way
from rulewright.ir.passes.cards.groups import Group
from rulewright.runtime.cards import Hidden, as_bag, face_down
from rulewright.runtime.machine import Machine

Cards = tuple[Any, ...]
_MOST_FACES = 10_000
_BYTES_PER_HIDDEN = 130


class Stock:
    """The cards of a shuffle that are `left` to be turned up. Its `number` tells it from others in the same state."""

    def __init__(self, cards: Group, number: int, left: Cards, effort: Effort) -> None:
        self.cards, self.number, self.left, self._effort = cards, number, left, effort
        self._hidden: dict[int, Hidden] = {}
        effort.memory += 500 + 8 * len(left)

    def at(self, position: int) -> Hidden:
        if position not in self._hidden:
            self._hidden[position] = Hidden(self, position)
            self._effort.memory += _BYTES_PER_HIDDEN
        return self._hidden[position]


class Dealer:
    def __init__(self, compiled: Compiled, cutoff: Fraction, effort: Effort) -> None:
        self.compiled, self.cutoff, self.effort = compiled, cutoff, effort
        self._machine = Machine(compiled.rules, Given(()))
        self._finder, self._read = cache(partial(Finder, compiled)), cache(self._views)
        self._stock = cache(partial(Stock, effort=effort))
        for cards in compiled.dealt.cards:
            cards.has_merged = False

    def begin(self, state: State, known: dict[Any, Weighed]) -> tuple[Weighed, Block]:
        """The outcomes of the state's throw, and what takes each. Those that hold in any state become `known`."""
        (deal, subject, *count), block = state[:2]
        try:
            if deal.way is Way.TURN_UP:
                return self._turned_up(face_down(subject), state), partial(self._resumed, block)
            if deal.way is Way.SHUFFLE:
                return self._shuffled(deal.cards, subject, count[0], state), block
            if deal.way is Way.DICE:
                weighed = self._thrown(deal, subject)
            else:
                outcomes, total = self._drawn(deal.cards, subject, count[0] if count else 1, state)
                weighed = outcomes if count else [(hand[0], weight) for hand, weight in outcomes], total, {}
        except Fault as fault:
            raise Error([fault.at(deal.place or self.compiled.place)]) from None
        if deal.cards.is_seen or not deal.cards.is_compared:
            known[state[0]] = weighed
            self.effort.memory += 300 + len(weighed[0]) * (150 + 8 * sum(count))
        return weighed, block

    def _views(self, cards: Group, card: Any) -> Hashable:
        compiled, self._machine.steps = self.compiled, limits.STEPS.most
        self.effort.work += 10 + 5 * len(cards.views)
        self.effort.memory += 300
        try:
            return tuple([compiled.linker.namespace[compiled.names[key]](self._machine, card) for key in cards.views])
        except (Fault, LookupError, TypeError, ValueError, AttributeError):  # the rules may never ask it of this card
            return None, None, card, cards

    def _drawn(self, cards: Group, deck: Cards, count: int, state: State) -> tuple[list[tuple[Cards, int]], int]:
        kinds = self._kinds(cards, as_bag(deck), count, state)
        most = self.effort.most_states
        if count > 1 and count_hands([*map(len, kinds)], count, most) > most:
            raise limits.STATES.fault(f"{count} cards out of {len(deck)} make too many hands that the rules tell apart")
        found = [((kind[0],), len(kind)) for kind in kinds] if count == 1 else hands(kinds, count)
        self.effort.work += len(deck) * 5 + len(found) * (5 + count)
        return [(as_bag(hand), weight) for hand, weight in found] if count > 1 else found, comb(len(deck), count)

    def _kinds(self, cards: Group, deck: Cards, count: int, state: State) -> list[list[Any]]:
        """Sorts a deck into lists of cards that can stand for each other."""
        keys: Sequence[Hashable] = deck if cards.is_seen else [self._read(cards, card) for card in deck]
        if cards.is_compared and not cards.is_seen:
            seen, copies = self._finder(cards).sightings(state, with_constants=True), Counter(deck)
            # A hand with two copies of a card is not like a hand with two cards that are alike.
            keys = [
                (key, seen.standing(card), copies[card], (card,) if count > 1 < copies[card] else ())
                for key, card in zip(keys, deck, strict=True)
            ]
            cards.has_merged |= len(set(keys)) < len(copies)
            self.effort.work += 200 + len(deck) * (10 + sum(map(len, seen.bags[:20])) // 8)
        kinds: dict[Hashable, list[Any]] = {}
        for key, card in zip(keys, deck, strict=True):
            kinds.setdefault(key, []).append(card)
        return list(kinds.values())

    def _thrown(self, deal: Deal, pool: Pool) -> Weighed:
        firsts: dict[Hashable, int] = {}

        @cache
        def alike(face: int) -> int:
            return firsts.setdefault(self._read(deal.cards, face), face)

        is_list = pool.reading == "faces"
        if is_list and not (deal.is_ordered or pool.modifiers) and face_count(pool.die) <= _MOST_FACES:
            faces = tuple(map(alike, all_faces(pool.die)))
            pool = pool._replace(die=Die(len(faces), faces))
        outcomes, total, cut = distribution(pool, self.cutoff)
        lumps = Counter[Any]()
        for value, weight in outcomes:
            lumps[(tuple if deal.is_ordered else as_bag)(map(alike, value)) if is_list else alike(value)] += weight
        self.effort.work += len(outcomes) * (15 + total.bit_length() // 20 + (pool.size if is_list else 0))
        return list(lumps.items()), total, {CUT: cut} if cut else {}

    def _shuffled(self, cards: Group, deck: Cards, count: int, state: State) -> Weighed:
        taken = {hidden.stock.number for hidden in face_down(state)}
        stock = self._stock(cards, min(set(range(len(taken) + 1)) - taken), as_bag(deck))
        self.effort.work += 50 + len(deck) * 4
        return [(tuple(map(stock.at, range(count))), 1)], 1, {}

    def _turned_up(self, wanted: list[Hidden], state: State) -> Weighed:
        """Turns up the first card, with any others that could change places with it, since those make a hand."""
        stock, turned = wanted[0].stock, wanted[:1]
        if len(wanted) > 1:
            standing = self._finder(stock.cards).sightings(state, with_constants=False).standing
            first = standing(wanted[0])
            turned = [card for card in dict.fromkeys(wanted) if card.stock is stock and standing(card) == first]
        staying = [card for card in {*face_down(state[1:])}.difference(turned) if card.stock is stock]
        outcomes, total = self._drawn(stock.cards, stock.left, len(turned), state)
        self.effort.work += 100 + len(outcomes) * (60 + 5 * len(staying))
        return [((turned, hand, staying), weight) for hand, weight in outcomes], total, {}

    def _resumed(self, block: Block, machine: Machine, stack: Any, outcome: Any, *names: Any) -> Any:
        turned, hand, staying = outcome
        changes = dict(zip(turned, hand, strict=True))
        if staying:
            old = staying[0].stock
            left = list(old.left)
            for card in hand:
                left.remove(card)
            at = self._stock(old.cards, old.number, tuple(left)).at
            changes |= {card: at(card.position) for card in staying}
        stack, names, machine.rows[:] = _replaced((stack, names, tuple(machine.rows)), changes.get)
        return block(machine, stack, None, *names)


def _replaced(values: Cards, get: Callable[[Any, Any], Any]) -> Cards:
    return tuple([get(v, v) if type(v) is Hidden else _replaced(v, get) if type(v) is tuple else v for v in values])
