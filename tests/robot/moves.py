"""The moves that the robot picks among. Each does what one button of the page does, or a few in a row."""

from . import canaries, house_rules, mapping, preparing
from .client import GUEST, REFEREE
from .fights import Fights
from .forms import can_send, is_typeable
from .hands import fields, holdings
from .history import reopen
from .pressing import press, remove, step
from .questions import retake, see_through

_MOST_SHEETS = 12  # more would only slow every page down
_NAMES = ["Ann", "Bo", "Cy"]
WEIGHTS = {
    "procedure": 18,
    "action": 14,
    "player": 10,
    "fight": 14,
    "try_an_entry": 12,
    "ready_made": 2,
    "new_sheet": 2,
    "give": 2,
    "take_away": 1,
    "correct": 4,
    "remove_a_sheet": 1.2,
    "end_fights": 2,
    "undo": 2,
    "redo": 1,
    "clock": 2,
    "watch": 1,
    "real_dice": 5,
    "seat": 1,
    "join": 0.4,
    "own_character": 1,
    "out_of_turn": 2,
    "adjust": 2,
    "ambush": 2,
    "hide": 1.5,
    "note": 1.2,
    "talk": 1.2,
    "put": 2,
    "drag": 2,
    "aim": 1.5,
    "lay_out": 0.6,
    "paint": 0.8,
    "fog": 1.5,
    "underlay": 0.8,
    "odds": 0.25,
    "search": 0.4,
    "trace": 0.2,
    "forecast": 0.2,
    "plant": 2,
    "absurdity": 2,
    "reopen": 0.1,
    "change_an_option": 0.1,
    "try_a_pack": 0.03,
    "copy_an_entry": 0.02,
}
_ELSEWHERE = {move.__name__: move for move in (*house_rules.MOVES, *mapping.MOVES, *preparing.MOVES)}
# Kinds of move that others lead to.
PARTS = [
    *("answer as referee", "answer as player", "type an answer", "take back an answer", "cancel"),
    *("throw as referee", "throw as player", "start a fight", "take a turn", "end a fight", "remove a fight"),
    *("fight again", "undo everything", "cancel as player", "go back", "retake a throw", "choose several"),
    "drag in a turn",
]


class Robot:
    """`lessons` are the procedures and entries that this game is to try before others, since other games try those.

    A move gives False if there was no way to make it.
    """

    def __init__(self, hands, lessons):
        self.hands, self.random, self.lessons = hands, hands.random, lessons
        self.fights, kinds = Fights(hands), hands.reach.rules.kinds
        self.with_actions = {".".join(kind.type.path) for kind in kinds if kind.actions}
        self.acting = {k.about.label for k in kinds if k.actions and not k.fight and k.about.id != "world"}
        self.with_secrets = {kind.about.label for kind in kinds if any(f.about.secret for f in kind.fields.values())}

    def begin(self, with_a_fight):
        for _ in range(3):
            self.make(self.random.choice(["ready_made", "ready_made", "new_sheet", "create"]))
        self.make("seat")
        self.make("seat")
        for _ in range(8 if with_a_fight else 0):
            if ("move", "take a turn") not in self.hands.reach.reached:
                self.fight(eagerness=1)

    def move(self):
        actors = [handle for handle in self.hands.handles if handle not in self.fights.sheets()]
        if len(actors) > _MOST_SHEETS:
            self.make("remove_a_sheet")
        self.make(*self.random.choices(list(WEIGHTS), WEIGHTS.values()))
        if self.hands.players and self.random.random() < 0.3:
            self.hands.view(self.random.choice(list(self.hands.players)), self._any_sheet(), last=8)

    def make(self, name):
        if (_ELSEWHERE[name](self.hands) if name in _ELSEWHERE else getattr(self, name)()) is not False:
            self.hands.reach.add("move", name.replace("_", " "))

    # Playing

    def procedure(self, request="act"):
        offers = [offer for offer in self.hands.page["procedures"] if request == "act" or offer["odds"]]
        return self._press(REFEREE, offers, request)

    def create(self):
        """Rolls up someone, if a procedure's name suggests that."""
        return self._press(REFEREE, [offer for offer in self.hands.page["procedures"] if "create" in offer["id"]])

    def action(self):
        return bool(self.hands.handles) and self._press(REFEREE, self.hands.select(self._any_sheet())["offers"])

    def player(self, request="act"):
        if not self.hands.players:
            return False
        who, sheets = self.random.choice(list(self.hands.players.items()))
        page = self.hands.view(who, self.random.choice(sheets or [None]))
        offers = page["procedures"] + (page["sheet"] or {}).get("offers", [])
        return self._press(who, [offer for offer in offers if request == "act" or offer["odds"]], request)

    def odds(self):
        return self.random.choice([self.procedure, self.player])("odds")

    def fight(self, eagerness=0.3):
        """Takes a turn. If no fight is going on, it may start one, but much can be done only in peace."""
        fights = self.fights
        if not fights.starter:
            return False
        if not (going_on := fights.going_on()):
            if self.random.random() > eagerness:
                return False
            if len(able := fights.standing()) < 2:
                return self.random.choice([self.ready_made, self.new_sheet])()
            self._take_sides(fighters := self.random.sample(able, self.random.randint(2, min(4, len(able)))))
            if fights.start(fighters):
                return self.end_fights()
        return bool(going_on := going_on or fights.going_on()) and not fights.turn(self.random.choice(going_on))

    def forecast(self):
        return bool(self.fights.starter) and self.fights.forecast()

    def end_fights(self):
        return bool(self.fights.starter) and self.fights.end_all()

    def out_of_turn(self):
        return self.fights.out_of_turn()

    def own_character(self):
        """Once it is made, it is that player's, and in plain sight."""
        hands = self.hands
        if not hands.players:
            return False
        who, start, known = self.random.choice(list(hands.players)), hands.position, hands.handles
        if not self._press(who, hands.view(who)["creators"]):
            return False
        made = [sheet for sheet in hands.page["sheets"] if sheet["handle"] not in known]
        if made and hands.position > start and not any(s["player"] == who and not s["hidden"] for s in made):
            hands.found("seats", "a player does not get the character that they made", str(made))
        return True

    def drag(self):
        """Outside a turn's question, it is the sheet's own move with that cell."""
        hands = self.hands
        who = self.random.choice(list(hands.players) or [REFEREE])
        if not (pieces := [piece for piece in (hands.view(who)["map"] or {}).get("pieces", ()) if piece["move"]]):
            return False
        piece = self.random.choice(pieces)
        offers = hands.view(who, piece["handle"])["sheet"]["offers"]
        if not any(offer["id"] == piece["move"] and offer["of"] == piece["handle"] for offer in offers):
            return False
        if not (form := hands.look(who, "form", name=piece["move"], of=piece["handle"])):
            return False
        arguments = {form["params"][0]["id"]: mapping.destination(hands, who, piece)}
        return not step(hands, who, "act", name=piece["move"], of=piece["handle"], arguments=arguments)

    def try_an_entry(self):
        """Gives something that has actions, and presses each. One that is not available may be so in a fight."""
        hands, fights = self.hands, self.fights
        if not (entry := self._any_entry(first := self._any_sheet(), lambda entry: entry["id"] in self.with_actions)):
            return False
        for holder in self._holders_like(first):
            had = {offer["of"] for offer in hands.select(holder)["offers"]}
            if self._grant(holder, entry):  # it may be only for some, such as a spell for one class
                break
        else:
            return False

        def new_offers():
            offers = hands.select(holder)["offers"] if holder in hands.handles else []
            return [offer for offer in offers if offer["of"] not in had]

        is_barred = any(offer["unavailable"] for offer in new_offers())
        if is_barred and fights.starter and not fights.going_on() and holder in (able := fights.standing()):
            for foe in [each for each in able if each != holder][-1:]:
                fights.start([holder, foe])
        for _ in new_offers():
            self._press(REFEREE, new_offers())

    def real_dice(self):
        """Some tick the box for one move, and may then take back a throw of it."""
        hands, everyone = self.hands, [REFEREE, *self.hands.players]
        for who in self.random.sample(everyone, self.random.randint(1, len(everyone))):
            hands.insist(who, "dice", physical=True)
            hands.ticks.add(who)
        start = hands.position
        self.make(self.random.choice(["procedure", "action", "player", "player", "fight"]))
        before = hands.client.records()
        if hands.position > start and self.random.random() < 0.5 and retake(hands, _throws_in_the_log):
            see_through(hands, before=before)
        for who in everyone:
            if who in hands.ticks:
                hands.insist(who, "dice", physical=False)
        hands.ticks.clear()

    def absurdity(self):
        with self.hands.aside(is_wild=True):
            self.make(
                self.random.choice(["procedure", "action", "player", "correct", "new_sheet", "give", "fight", "adjust"])
            )

    # Editing

    def ready_made(self):
        roster = self.hands.look(REFEREE, "makeable")["roster"]
        return bool(roster) and self._add("do", step=self.hands.freshest(roster, lambda each: each["name"])["step"])

    def new_sheet(self):
        kinds = [kind for kind in self.hands.look(REFEREE, "makeable")["kinds"] if _can_fill(kind)]
        if not kinds:
            return False
        declared = self.hands.reach.rules.sheets
        kind = self.random.choices(kinds, [4 if declared[kind["id"]].actions else 1 for kind in kinds])[0]
        return self._add("make", id=kind["id"], values=self.hands.typist.fill(kind["params"]))

    def give(self):
        entry = self._any_entry(holder := self._any_sheet(), lambda entry: True)
        return bool(entry) and self._grant(holder, entry)

    def take_away(self):
        held = holdings(self.hands.select(self._any_sheet())) if self.hands.handles else []
        return bool(held) and not step(self.hands, REFEREE, "do", step=self.random.choice(held)["removal"])

    def adjust(self):
        hands = self.hands
        bars = [(sheet["handle"], bar) for sheet in hands.page["sheets"] for bar in sheet["bars"]]
        ways = [
            (of, bar["name"], sign) for of, bar in bars for sign in (-1, 1) if bar["damage" if sign < 0 else "healing"]
        ]
        if not ways:
            return False
        (of, bar, sign), amount = self.random.choice(ways), hands.typist.value({"kind": "int"})
        return not step(hands, REFEREE, "adjust", of=of, bar=bar, change=sign * max(1, abs(amount)))

    def put(self):
        hands = self.hands
        if not (pieces := [piece for piece in (hands.page["map"] or {}).get("pieces", ()) if piece["puttable"]]):
            return False
        cell = self.random.choice(hands.typist.cells)
        return not step(hands, REFEREE, "put", of=self.random.choice(pieces)["handle"], cell=cell)

    def lay_out(self):
        maps = self.hands.look(REFEREE, "maps")["maps"] if self.hands.page["can_lay_out"] else []
        return bool(maps) and not step(self.hands, REFEREE, "lay_out", map=self.random.choice(maps)["id"])

    def remove_a_sheet(self):
        handles = [handle for handle in self.hands.handles if handle != "world"]
        return bool(handles) and not remove(self.hands, self.random.choice(handles))

    def correct(self):
        if not (found := self._any_stored(self.hands.handles, lambda field: True)):
            return False
        where, stored = found
        return not step(self.hands, REFEREE, "correct", **where, value=self._other_than(stored))

    def plant(self):
        """Changes a secret, which must change nothing for the players who may not know it. Then they play on a bit."""
        hands = self.hands
        handles = [sheet["handle"] for sheet in hands.page["sheets"] if sheet["kind"] in self.with_secrets]
        if not (found := self._any_stored(handles or hands.handles, lambda field: field["secret"])):
            return False
        return self._change_unseen(*found)

    def ambush(self):
        """The same for the name of a hidden sheet, and then for any other of its fields."""
        hands = self.hands
        if not hands.ledger.hidden:
            preparing.hide(hands)
        if not (hidden := sorted(hands.ledger.hidden.difference(*hands.players.values()))):
            return False
        sheet = self.random.choice(hidden)
        for is_wanted in (lambda field: field["id"] == "name", lambda field: field["id"] != "name"):
            if sheet in hands.ledger.hidden and (found := self._any_stored([sheet], is_wanted)):
                self._change_unseen(*found, is_hidden=True)
        return True

    def _change_unseen(self, where, stored, is_hidden=False):
        hands, sheet = self.hands, self.hands.page["sheet"]["handle"]
        kind, others = stored["type"]["kind"], [(who, own) for who, own in hands.players.items() if sheet not in own]
        views = [(who, handle) for who, own in others[:1] for handle in [sheet, *own[:1]]]

        def change():
            before, start = [hands.view(*view) for view in views], hands.position
            evident, planted = _evident(hands.page, sheet, is_hidden), canaries.canary(self.random, kind)
            if planted and is_hidden:
                hands.ledger.plant(sheet, where["of"], planted)
            step(hands, REFEREE, "correct", **where, value=planted or self._other_than(stored))
            trace = hands.client.campaign.log(1)[0]["trace"] if hands.position > start else []
            is_quiet = not any(line["kind"] == "trigger" for line in trace)  # what the rules do about it is the game
            if is_quiet and _evident(hands.page, sheet, is_hidden) == evident:
                for view, page in zip(views, before, strict=True):
                    if told := canaries.tells(page, hands.view(*view)):
                        hands.found("secret", f"changing {where['field']} shows", f"to {view[0]}, {told}")

        if kind != "int":
            return change()
        with hands.aside(is_wild=True):  # no game is meant to be played with such a figure
            change()
            hands.typist.is_wild = True
            for name in self.random.choices(["player", "action"], k=2):
                self.make(name)
                for view in views[:1]:
                    hands.view(*view)

    # The table's own controls

    def undo(self):
        for _ in range(self.random.choice([1, 1, 2, 4])):
            if not self.hands.page["undoable"]:
                return False
            self.hands.send(REFEREE, "undo")
        if self.random.random() < 0.5:
            self.make("redo")

    def redo(self):
        return self.hands.page["redoable"] and not self.hands.send(REFEREE, "redo")

    def clock(self):
        steps = [period["step"] for period in self.hands.page["clock"]["periods"]]
        wait = f"wait {self.hands.typist.sensible('duration')}"
        return not step(self.hands, REFEREE, "do", step=self.random.choice([*steps, *[wait] * (1 + len(steps))]))

    def watch(self):
        hands, client = self.hands, self.hands.client

        def tick():
            client.seconds += self.random.choice([0.5, 1, 3])
            with client.guarded():
                client.campaign.tick()  # the table's own tick would keep an error's words and lose its code

        if not hands.page["clock"]["running"]:
            hands.send(REFEREE, "watch", running=True, unit=hands.typist.unit(), seconds=self.random.choice([1, 2.5]))
        for _ in range(self.random.randint(1, 2)):
            hands.move("the watch ticks", tick)
        if self.random.random() < 0.6:
            hands.send(REFEREE, "watch", running=False)

    def seat(self):
        hands, name = self.hands, self.random.choice(_NAMES)
        if name in hands.players and self.random.random() < 0.2:
            return not hands.send(REFEREE, "unseat", name=name)
        sheets = [self._any_sheet() for _ in range(self.random.randint(1, 2))] if hands.handles else []
        request = "reseat" if name in hands.players else "seat"
        hands.ledger.reveal(sheets)
        return hands.insist(REFEREE, request, name=name, sheets=list(dict.fromkeys(sheets)))

    def join(self):
        hands, name = self.hands, self.random.choice(_NAMES)
        hands.insist(REFEREE, "reinvite")
        hands.look(GUEST, "state")
        if name in hands.players:
            return hands.forbid("seats", "a guest takes another's name", GUEST, "join", name=name.upper())
        return hands.insist(GUEST, "join", name=name)

    def search(self):
        labels = [kind.about.label for kind in self.hands.reach.rules.kinds]
        words = self.random.choice(["", "secret", "canary", "roll", "(", self.random.choice(labels or [""])])
        self.hands.look(self.random.choice([REFEREE, *self.hands.players]), "rules", words=words)

    def trace(self):
        numbers = [entry["number"] for entry in self.hands.page["log"] if entry.get("traced")]
        return bool(numbers) and bool(self.hands.look(REFEREE, "trace", number=numbers[-1]))

    def reopen(self):
        reopen(self.hands)

    # Choosing

    def _press(self, who, offers, request="act"):
        if not (offers := [offer for offer in offers if not offer.get("unavailable")]):
            return False
        offer = self.hands.freshest(offers, lambda offer: offer["name"], self._weight)
        failed = press(self.hands, who, offer["id"], offer["of"], request=request)
        if offer["of"] and not failed and request == "act":
            self.hands.reach.add("action", offer["name"].casefold())
        return not failed

    def _add(self, request, **values):
        """One that can act starts hidden, unless it is in a fight. Mostly it is then revealed, to be played with."""
        hands, known = self.hands, self.hands.handles
        failed = step(hands, REFEREE, request, **values)
        made = [sheet for sheet in hands.page["sheets"] if sheet["handle"] not in known]
        for sheet in made:
            if sheet["kind"] in self.acting and not (sheet["hidden"] or sheet["handle"] in hands.ledger.ever_seen):
                hands.found("secret", "a new sheet is not hidden", f"{sheet['handle']}, after {request} {values}")
        if made and self.random.random() < 0.7:
            preparing.set_hidden(hands, [sheet["handle"] for sheet in made if sheet["hidden"]], False)
        return not failed

    def _any_entry(self, holder, is_wanted):
        if not (holder and self.hands.select(holder)["grantable"]):
            return None
        entries = self.hands.look(REFEREE, "grantable", of=holder)["entries"]
        entries = [entry for entry in entries if is_wanted(entry) and _can_fill(entry)]
        return self.hands.freshest(entries, lambda entry: entry["id"], self._weight) if entries else None

    def _holders_like(self, first):
        """That sheet, a few others of its kind, and then ready-made ones that are brought in for the purpose."""
        hands, kind = self.hands, self.hands.select(first)["kind"]

        def alike():
            return [sheet["handle"] for sheet in hands.page["sheets"] if sheet["kind"] == kind]

        yield from dict.fromkeys([first, *self.random.sample(alike(), min(3, len(alike())))])
        for _ in range(3):
            known = alike()
            self.ready_made()
            yield from (handle for handle in alike() if handle not in known)

    def _grant(self, holder, entry):
        time = self.hands.typist.value({"kind": "duration"}) if self.random.random() < 0.2 else None
        values = self.hands.typist.fill(entry["params"])
        return not step(self.hands, REFEREE, "grant", of=holder, id=entry["id"], values=values, time=time)

    def _weight(self, thing):
        return (40 if thing["id"] in self.lessons else 1) * (6 if thing.get("group") else 1)

    def _any_sheet(self):
        """Those that can act are listed first."""
        handles = self.hands.handles
        return self.random.choices(handles, [0.8**place for place in range(len(handles))])[0] if handles else None

    def _any_stored(self, handles, is_wanted):
        if not handles:
            return None
        sheet = self.hands.select(self.random.choice(handles))
        places = [
            {"of": owner["handle"], "field": field["id"]}
            for owner in [sheet, *self.random.sample(holdings(sheet), min(1, len(holdings(sheet))))]
            for field in fields(owner)
            if field["role"] == "stored" and is_wanted(field)
        ]
        where = places and self.random.choice(places)
        stored = where and self.hands.look(REFEREE, "stored", **where)
        return (where, stored) if stored and _can_fill({"params": [stored | {"required": True}]}) else None

    def _other_than(self, stored):
        return self.hands.typist.value(stored["type"], stored["value"])

    def _take_sides(self, fighters):
        """Where the fighters are one list, their sheets say who is on which side."""
        sheet = self.hands.select(fighters[-1])
        if any(field["id"] == "side" and field["role"] == "stored" for field in fields(sheet)):
            where = {"of": sheet["handle"], "field": "side"}
            stored = self.hands.look(REFEREE, "stored", **where)
            step(self.hands, REFEREE, "correct", **where, value=self._other_than(stored))


def _evident(page, sheet, is_hidden):
    """What everyone can tell, whatever secrets go into it: how the fights stand, and whether a known sheet is down."""
    return page["fights"], [each["down"] for each in page["sheets"] if each["handle"] == sheet and not is_hidden]


def _throws_in_the_log(page):
    return [throw for item in page["log"] for throw in item.get("throws", ())]


def _can_fill(thing):
    return can_send(thing["params"]) and all(is_typeable(param["type"]) for param in thing["params"])
