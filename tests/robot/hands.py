"""What every move is made of: looking at the page, and sending a request whose error is judged."""

from collections import Counter
from contextlib import contextmanager

from . import blame
from .client import REFEREE, Failed
from .forms import Typist


class Blinded(Exception):
    """The page cannot be drawn, so this game cannot go on."""


class Hands:
    """`page` is the referee's state after the last move, and `moves` counts what was pressed."""

    def __init__(self, client, random, reach, ledger, found, tell):
        self.client, self.random, self.reach, self.found, self.tell = client, random, reach, found, tell
        self.typist, self.tried = Typist(random), Counter()
        self.moves, self.last = 0, ""
        self.ledger, self.ticks = ledger, set()  # who has ticked Real dice
        self.page = {"sheet": None}
        self.past = {}  # the game at each position in the history
        self.refresh()
        self.past[0] = self._present()

    def look(self, who, request, **values):
        """A request that changes nothing. Gives None if it fails."""
        try:
            return self.client.call(who, request, values)
        except Failed as failed:
            self.judge(failed, f"{request} {values}")
            return None

    def view(self, who, sheet=None, last=2):
        try:
            return self.client.call(who, "state", {"sheet": sheet, "last": last})
        except Failed as failed:
            if failed.problem:
                self.found("no page", blame.where(failed.problem), str(failed.problem))
            raise Blinded from None

    def refresh(self, sheet=None):
        self.page = self.view(REFEREE, sheet or (self.page["sheet"] or {}).get("handle"))
        self.typist.units = self.page["clock"]["units"]
        rows = (self.page["map"] or {}).get("rows", ())
        self.typist.cells = [(x, y) for y, row in enumerate(rows) for x in range(len(row))]
        self.ledger.follow(self.page)

    def select(self, handle):
        """Gives that sheet as the referee sees it."""
        if (self.page["sheet"] or {}).get("handle") != handle:
            self.refresh(handle)
        return self.page["sheet"]

    def send(self, who, request, file=None, **values):
        """One move. Gives how it failed, or None."""
        words = f"{who or 'referee'}: {request} {values}"
        return self.move(words, lambda: self.client.call(who, request, values, file))

    def insist(self, who, request, **values):
        """A move that the page offers, and that the rules have no say in. Gives whether it was made."""
        if (failed := self.send(who, request, **values)) and failed.problem:
            self.found("offered move refused", f"{request}: {blame.where(failed.problem)}", f"{self.last}\n{failed}")
        return not failed

    def forbid(self, kind, otherwise, who, request, **values):
        """A move that the table itself must refuse, and that must change nothing."""
        before, refusals = self.client.campaign.revision, []

        def attempt():
            try:
                self.client.call(who, request, values)
            except Failed as failed:
                if not (failed.problem and failed.problem.code == "not-allowed"):
                    raise
                refusals.append(failed)

        self.move(f"{who}: {request} {values}", attempt)
        if not refusals or self.client.campaign.revision != before:
            self.found(kind, otherwise, self.last)

    def move(self, words, make):
        self.moves, self.last, self.client.entropy = self.moves + 1, words, self.random.getrandbits(32)
        self.tell(f"{self.moves}. {words}")
        before, failure = self.position, None
        try:
            make()
        except Failed as failed:
            self.tell(f"   {failed.problem or failed}")
            self.judge(failure := failed, words)
        self.refresh()
        if self.position < before or words.startswith(("referee: undo", "referee: redo")):
            self._compare_with_the_past()
        else:
            self.past[self.position] = self._present()
            if self.position > before:
                self.reach.follow(self.client.campaign.log(1)[0]["trace"])
        return failure

    def judge(self, failed, words):
        if failed.problem and blame.is_fault(failed.problem, self.typist.typed, self.typist.is_wild):
            self.found("the rules' own fault", blame.where(failed.problem), f"{words}\n{failed.problem}")

    @property
    def position(self):
        return self.client.campaign.position[0]

    @property
    def handles(self):
        return [sheet["handle"] for sheet in self.page["sheets"]]

    @property
    def players(self):
        """Each one's sheets that are in the game."""
        present = self.handles
        return {seat["name"]: [each for each in seat["sheets"] if each in present] for seat in self.page["players"]}

    def freshest(self, things, name, weight=lambda _: 1):
        """One of them, and most likely one that this game has tried least."""
        thing = self.random.choices(things, [weight(each) / (1 + self.tried[name(each)]) ** 2 for each in things])[0]
        self.tried[name(thing)] += 1
        return thing

    @contextmanager
    def wild(self, is_wild):
        """What is typed inside is absurd, so it may be refused."""
        was_wild, self.typist.is_wild = self.typist.is_wild, is_wild or self.typist.is_wild
        yield
        self.typist.is_wild = was_wild

    @contextmanager
    def aside(self, is_wild=False):
        """What is done inside is taken back. So an absurd value that is accepted does not excuse later errors."""
        start = self.position
        with self.wild(is_wild):
            yield
            if self.page["question"]:
                self.send(REFEREE, "cancel")
            for _ in range(self.position - start):
                if self.position > start:
                    self.send(REFEREE, "undo")

    def _present(self):
        """While a question is open, the page shows what is not yet part of the game."""
        present, page = {"records": self.client.records(), "notes": self.client.notes()}, self.page
        hidden = [sheet["handle"] for sheet in page["sheets"] if sheet["hidden"]]
        return present if page["question"] else present | {"map": page["map"], "hidden": hidden}

    def _compare_with_the_past(self):
        present = self._present()
        past = self.past.setdefault(self.position, present)
        if differing := difference(present | past, past | present):
            self.found("history", "undo or redo gives another game", differing)


def fields(card):
    """Of a sheet or a holding."""
    return card["fields"] if "fields" in card else [field for part in card["sections"] for field in part["fields"]]


def holdings(sheet):
    return [holding for part in sheet["sections"] for holding in part["holdings"]]


def difference(one, other, path=""):
    """Where two pieces of JSON first differ, or nothing."""
    if one == other:
        return ""
    if isinstance(one, dict) and isinstance(other, dict):
        parts = (difference(one.get(key, ...), other.get(key, ...), f"{path}/{key}") for key in {**one, **other})
        return next(filter(None, parts))
    if isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        return difference(dict(enumerate(one)), dict(enumerate(other)), path)
    return f"{path}: {one!r:.300} became {other!r:.300}"
