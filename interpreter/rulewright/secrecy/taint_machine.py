"""The machine that instrumented code runs on. It taints secrets and throws, and notes who may hear each line."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from rulewright.base import limits
from rulewright.dice.sources import Source
from rulewright.model import functions as fn
from rulewright.model import types as t
from rulewright.model.layout import KIND, Ref
from rulewright.model.rules import Rules, Secrecy
from rulewright.model.types import TypeKind
from rulewright.runtime.format import spell
from rulewright.runtime.machine import Machine
from rulewright.secrecy import audiences, taints
from rulewright.secrecy.audiences import Audience, both, includes, of_secret, sheet_of
from rulewright.secrecy.taints import MaybeTaint, Taint, derived


class Frame(NamedTuple):
    """A rule in progress. `own` is its audience apart from the rules around it, and `throws` counts those before it."""

    key: fn.Key | None  # None for the step itself
    audience: Audience
    own: Audience
    sheet: Ref | None
    throws: int
    owner: Ref | None = None  # the sheet or holding whose rule it is
    thrower: Ref | None = None  # the sheet whose throws these are
    rows: int = 0  # how many there were before it
    thrower_taint: MaybeTaint = None  # of the choice of that sheet


class Heard(NamedTuple):
    """Who may hear a line. Its `taint` masks parts of its `words`, or hides all of a line that has none."""

    audience: Audience
    words: str | None = None
    taint: MaybeTaint = None
    is_aloud: bool = False  # nothing in it is masked, though a hidden sheet still keeps it back
    frames: Sequence[Frame] = ()  # of a throw: the rules that it was made in


class Asked(NamedTuple):
    words: MaybeTaint
    offered: MaybeTaint
    default: MaybeTaint
    menu: MaybeTaint
    has_default: bool


class TaintMachine(Machine):
    """Tainted code calls its methods by name."""

    is_whole = True  # whether its rows have the secret sheets and holdings

    def __init__(self, rules: Rules, source: Source) -> None:
        super().__init__(rules, source)
        self.frames = [Frame(None, True, True, None, 0)]
        self.heard: dict[int, Heard] = {}  # by the place of its note in the trace
        self.throws = 0
        self.withheld: dict[Audience, int] = {}  # dice that turned out to give a secret away
        self.asked = Asked(None, None, None, None, True)
        self.refused = Heard(False)
        self.consulted: dict[Audience, int] = {}  # how many answers came before their secrets were last read
        self.gathering: list[Taint] = []  # of the closures in progress
        self.outermost: set[fn.Key] = set()  # the rules that the step itself has called
        self.makers: dict[int, list[Frame]] = {}  # for each new row, the finished rules that it was made in

    def makers_of(self, ref: Ref) -> list[Frame]:
        """The rules that were in progress when a new row was made."""
        return [*self.makers.get(ref, ()), *(frame for frame in self.frames if frame.rows <= ref)]

    def audience(self, taint: MaybeTaint) -> Audience:
        """As things stand: a later step may yet make a secret of its dice."""
        audience = taint.audience if taint else True
        for few, dice in self.withheld.items():
            audience = both(audience, few) if taint and taint.dice & dice else audience
        return audience

    def withhold(self, dice: int, audience: Audience) -> None:
        if dice and audience is not True:
            self.withheld[audience] = self.withheld.get(audience, 0) | dice

    # Where secrets come from

    def consult(self, audience: Audience, aware: Audience = True) -> MaybeTaint:
        """Every secret that the rules read passes through here."""
        for taint in self.gathering:
            taint.audience, taint.aware = both(taint.audience, audience), both(taint.aware, aware)
        if audience is True:
            return None
        self.consulted[audience] = self.answered
        return Taint(audience, aware)

    def field(self, value: Any, taint: MaybeTaint, ref: Ref, word: str) -> MaybeTaint:
        audience = audiences.of_field(self, ref, word)
        if not (secret := self.consult(audience, audience is True or audiences.aware_of(self, ref))):
            return taint
        type = self.rules.kinds[self.rows[ref][KIND]].fields[word].type
        secret.aimed = taints.may_point(type)
        return derived(value, taint, secret)

    def column(self, value: Any, taint: MaybeTaint, entry: int, word: str) -> MaybeTaint:
        is_secret = self.rules.kinds[entry].fields[word].about.secret or not audiences.of_words(self, entry, t.ENTRY)
        return derived(value, taint, self.consult(not is_secret))

    def modified(self, value: Any, taint: MaybeTaint, ref: Ref, secret: Secrecy) -> MaybeTaint:
        """Whether or not the secret entry is held, or the mask itself would show that it is."""
        return derived(value, taint, Taint(of_secret(secret, sheet_of(self, ref))))

    def concealed(self, value: Any, taint: MaybeTaint, secret: Secrecy) -> MaybeTaint:
        audience = of_secret(secret, self.frames[-1].sheet)
        self._keep(taint, audience)
        return derived(value, taint, self.consult(audience))

    def named(self, value: Any, taint: MaybeTaint, type: t.Type) -> MaybeTaint:
        audience = audiences.of_words(self, value, type)
        if audience is True:
            return taint
        secret = Taint(audience, audiences.aware_of(self, value))
        secret.aimed = type.required.kind in (TypeKind.SHEET, TypeKind.HOLDING)  # or its words would not inherit it
        return derived(value, taint, secret)

    def enter(
        self,
        key: fn.Key,
        secret: Secrecy,
        owner: Ref | None,
        steering: MaybeTaint,
        choice: MaybeTaint,
        *sheets: Ref | None,
    ) -> None:
        """`sheets` are what a procedure was given for its parameters that take one, and `choice` is their taint."""
        outer = self.frames[-1]
        sheet = sheet_of(self, owner) if owner else outer.sheet
        own = both(of_secret(secret, sheet), not owner or audiences.of_row(self, owner))
        if owner and isinstance(key, fn.Default):
            own = audiences.of_field(self, owner, key.name)
        self.consult(own)
        audience = both(both(outer.audience, own), steering.audience if steering else True)
        thrower, chosen = (
            (sheet, choice) if isinstance(key, fn.Action | fn.Trigger) else (outer.thrower, outer.thrower_taint)
        )
        if given := [Ref(each) for each in sheets if isinstance(each, int)]:  # not none, nor left to its default
            thrower, chosen = next(filter(self.is_someone, given), given[0]), choice
        if outer.key is None:
            self.outermost.add(key)
        self.frames.append(Frame(key, audience, own, sheet, self.throws, owner, thrower, len(self.rows), chosen))

    def choosing(self, is_secret: bool, *sheets: MaybeTaint) -> MaybeTaint:
        """Of the sheets that a rule is given, or is run for."""
        return Taint(False) if is_secret else taints.tested(*sheets)

    def is_someone(self, sheet: Ref) -> bool:
        """Whether it is more than a fight, the world, or the rules' books."""
        kind = self.rules.kinds[self.rows[sheet][KIND]]
        return kind.about.shown and not kind.fight and kind is not self.rules.sheets.get("world")

    def leave(self, value: Any, taint: MaybeTaint, gives_a_secret: bool) -> MaybeTaint:
        frame = self.frames.pop()
        if frame.rows < len(self.rows):
            for ref in range(frame.rows, len(self.rows)):
                self.makers.setdefault(ref, []).append(frame)
        own = frame.own
        return derived(value, taint, Taint(own)) if gives_a_secret and own is not True else taint

    def closure(self, function: Callable[..., Any], count: int, taint: Taint) -> Callable[..., Any]:
        """For the runtime, which knows no taints. All that the function reads goes into `taint`, even if it refuses."""

        def call(*args: Any) -> Any:
            depth = len(self.frames)
            self.gathering.append(taint)
            try:
                value, own = function(*args, *[None] * (count + len(args)))
            finally:
                del self.gathering[-1], self.frames[depth:]
            if own:
                taint.audience, taint.dice = both(taint.audience, own.audience), taint.dice | own.dice
                taint.aware = both(taint.aware, own.aware)
            return value

        return call

    def gatherer(self, *sources: MaybeTaint) -> Taint:
        return derived(None, *sources) or Taint()

    # Where they go

    def stored(self, value: Any, taint: MaybeTaint, ref: Ref, word: str) -> None:
        if taint:
            audience = audiences.of_field(self, ref, word)
            if self.frames[-1].audience is True and not includes(taint.audience, audience):
                if audience is True and type(value) is int:  # with the dice, the secret could be worked out from it
                    self.withhold(taint.ingredients, taint.audience)
                self._release(taint, audience)
            else:
                self._keep(taint, audience)

    def _keep(self, taint: MaybeTaint, audience: Audience) -> None:
        """A secret that is only adjusted, as by a blow, does not make the blow a secret."""
        if taint and not includes(audience, taint.audience):
            self.withhold(taint.dice, audience)

    def _release(self, taint: Taint, audience: Audience) -> None:
        """It can be read on a sheet now, and so can the one unknown of a sum."""
        if audience is True or taint.audience is False:
            taint.audience, taint.aware, taint.words = audience, True, ()
            taint.dice = taint.ingredients = 0
        unknown = [term for term in taint.terms if not includes(term.audience, audience)]
        if len(unknown) == 1 and unknown[0] in taint.solvable:
            self._release(unknown[0], audience)

    # What is said

    def composed(self, pieces: Sequence[str | t.Type], values: Sequence[Any], *given: MaybeTaint) -> MaybeTaint:
        types = [piece for piece in pieces if not isinstance(piece, str)]
        own = (
            None if taint and taints.points(type) and not taint.aimed else taint
            for taint, type in zip(given, types, strict=True)
        )
        gaps = list(map(self.named, values, own, types))
        if whole := derived(None, *gaps):
            steps, filled = self.steps, zip(values, types, gaps, strict=True)
            words = iter([(spell(self, value, type), taint) for value, type, taint in filled])
            whole.words = [(piece, None) if isinstance(piece, str) else next(words) for piece in pieces]
            self.steps = steps
        return whole

    def throwing(self, depth: int, pool: MaybeTaint) -> MaybeTaint:
        """The dice of a typed step itself are the referee's."""
        taint = derived(None, Taint(self.frames[-1].audience), pool)
        if taint and len(self.trace) <= limits.TRACE_LINES:
            bit, self.throws = 1 << self.throws, self.throws + 1
            taint.dice, taint.ingredients = taint.dice | bit, taint.ingredients | bit
        self.heard[len(self.trace)] = Heard(depth > 0, None, derived(None, taint), frames=tuple(self.frames))
        return taint

    def may_be_secret(self, taint: MaybeTaint) -> bool:
        """Now or later, since a step may yet make a secret of the dice that it came of."""
        return bool(taint and (taint.audience is not True or taint.dice))

    def saying(self, words: str, taint: MaybeTaint, secret: Secrecy) -> None:
        """With `secret: false`, it is said aloud whatever went into it."""
        self._hear(of_secret(secret, self.frames[-1].sheet), words, taint)
        if secret is Secrecy.ALOUD:
            self.heard[len(self.trace)] = self.heard[len(self.trace)]._replace(is_aloud=True)

    def acting(self, index: int, owner: Ref) -> None:
        name = audiences.public_name(self, sheet_of(self, owner))
        self._hear(True, f"{name} uses {spell(self, (owner, index), t.ACTION)}")

    def holding(self, ref: Ref, verb: str) -> None:
        name = audiences.public_name(self, sheet_of(self, ref))
        opening, own = f"{name} {verb} ", self.rules.kinds[self.rows[ref][KIND]].named_by
        taint = self.composed((opening, t.HOLDING), (ref,), None) if own and own.about.secret else None
        self._hear(audiences.of_row(self, ref), opening + spell(self, ref, t.HOLDING), taint)

    def drawing(self, name: str, taint: Taint) -> None:
        """Hidden wherever a secret sheet could be on it, or its absence would show that one is."""
        drawn, secrets = self.rules.maps[name], audiences.secrets_of(self.rules)
        terrain = audiences.of_words(self, tuple(drawn.legend.values()), t.list_of(drawn.gives))
        has_secrets = self.is_whole and (secrets.kinds or secrets.roster or self.hidden)
        is_open = terrain is True and not (drawn.about.secret or has_secrets)
        self.heard[len(self.trace)] = Heard(is_open and self.frames[-1].audience, None, taint)

    def asking(
        self,
        secret: Secrecy,
        words: MaybeTaint,
        offered: MaybeTaint,
        default: MaybeTaint,
        menu: MaybeTaint,
        has_default: bool,
    ) -> MaybeTaint:
        """Gives what the answer will come of."""
        self.asked = Asked(words, offered, default, menu, has_default)
        is_given = self.answered < len(self.answers) and self.answers[self.answered] is not None
        return taints.tested(offered, None if is_given else default, Taint(False) if secret else None)

    def refusing(self, words: str, taint: MaybeTaint) -> None:
        self.refused = Heard(self.frames[-1].own, words, taint)

    def _hear(self, audience: Audience, words: str, taint: MaybeTaint = None) -> None:
        self.heard[len(self.trace)] = Heard(both(self.frames[-1].audience, audience), words, taint)
