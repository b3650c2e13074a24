"""Looks for canaries in all that players are sent, by the ruleset's `secret`s and never by the engine's filters.

A canary is a word that starts with "canary", a figure of seven digits or more, or the name of a secret kind, entry or
procedure. The robot plants words and figures in secret fields, and vault.yaml has them in every secret place.
It also plants them in hidden sheets, notes and private talk, and its ledger says who may know each of those.
"""

import json
import re

from rulewright.campaign.creating import player_of

from . import fog
from .client import GUEST
from .hands import difference

_WORD, _FIGURE = re.compile(r"canary[a-z0-9]*", re.I), re.compile(r"(?<![\w./])[0-9]{7,}(?![\w/])")
_NOT_OF_THE_GAME = re.compile(
    r'"(when|p|share|x|y|width|height)": [0-9.e-]+|"(key|id)": "[0-9a-f]{16,}"|"token": "[^"]*"|"heights": \[[^]]*\]'
)
_CLOCK = re.compile(r'"clock": \{"now": "[^"]*"')  # open to all, and a few weeks in seconds have seven digits


class Eavesdropper:
    def __init__(self, rules, ledger, found):
        self.rules, self.ledger, self.found, self.client = rules, ledger, found, None
        self.told = set()  # each player with the canaries that they have a right to
        things = [*rules.kinds, *rules.procedures.values(), *rules.tables.values()]
        names = {thing.about.label for thing in things if thing.about.secret == "true"}
        names -= {thing.about.label for thing in [*things, *rules.actions] if thing.about.secret != "true"}
        self.names = sorted(names - {field.about.label for kind in rules.kinds for field in kind.fields.values()})

    def __call__(self, who, request, reply):
        if who != GUEST and (shown := fog.shown(self.ledger, who, request, reply)):
            self.found("secret", f"{request} shows a hidden cell in {shown[0]}", f"{who} is sent: {shown[1]}")
        if request == "picture":
            return
        sent = _CLOCK.sub("", _NOT_OF_THE_GAME.sub("", json.dumps(reply)))
        leaks = [name for name in self.names if json.dumps(name) in sent]
        leaks += [json.dumps(handle) for handle in self.ledger.hidden_from(who) if json.dumps(handle) in sent]
        leaks += [word for word in _WORD.findall(sent) if not self._may_know(who, word.lower(), _words)]
        leaks += [figure for figure in _FIGURE.findall(sent)[:1] if not self._may_know(who, "figure", _figures)]
        for leak in leaks[:1]:
            at = sent.find(leak)
            key = re.findall(r'"(\w+)": ', sent[:at])[-1:]
            self.found("secret", " ".join([request, *key]), f"{who} is sent: {sent[max(0, at - 150) : at + 80]}")

    def _may_know(self, who, canary, find):
        """What a rule stores in an open field, or says with `secret: false`, is no secret any more.

        Whatever is worked out from a figure is a figure too, so they all count as one canary.
        """
        if canary in self.ledger.whispers:
            return self.ledger.whispers[canary] == self.client.tokens.get(who, "")
        if canary in self.ledger.notes:
            row = json.loads(self.client.records().get(f"row {self.ledger.notes[canary]}", "{}"))
            return row.get("holder", self.ledger.notes[canary]) in self.ledger.own(who)
        if (who, canary) not in self.told and canary not in self.ledger.revealed:
            hidden = set()
            for is_open, text in self._everything(who):
                if is_open:
                    self.told |= {(who, each) for each in find(text)}
                else:
                    hidden |= find(text)
            return (who, canary) in self.told or (canary == "figure" and not hidden)
        return True

    def _everything(self, who):
        """Every value ever stored, and every line that is for all, each with whether this player may read it."""
        campaign = self.client.campaign
        saved, draft, question = campaign.export(), campaign.draft(), campaign.question
        own = next((seat["sheets"] for seat in campaign.setting("players", []) if seat["name"] == who), [])
        own = [*own, *question.get("made", ())] if question and player_of(question["order"]) == who else own
        records = [(key, side) for entry in saved["history"] for key, pair in entry["changes"].items() for side in pair]
        records += [(key, json.loads(text or "null")) for key, text in (draft.changes({}) if draft else {}).items()]
        rows = [(key[4:], row) for key, row in [*saved["things"].items(), *records] if key.startswith("row ") and row]
        rostered = [(word, handle) for key, row in records if key == "roster" and row for word, handle in row.items()]
        unseen = {handle for word, handle in rostered if self.rules.roster[word][0].secret and handle not in own}
        for handle, row in rows:
            is_own = row.get("holder", handle) in own
            if any(_hides(kind.about, is_own) for kind in self._kinds(row)):
                unseen.add(handle)
        for handle, row in rows:
            holder, fields = row.get("holder", handle), self._kinds(row)[-1].fields
            for word, value in row.get("fields", {}).items():
                is_secret = {handle, holder} & unseen or _hides(fields[word].about, holder in own)
                yield not (is_secret or value in self.ledger.planted.get(handle, ())), json.dumps(value)
        for done in [*saved["history"], *filter(None, [question])]:
            yield from ((True, line["text"]) for line in done["trace"] if line.get("secret") == "false")

    def _kinds(self, row):
        """Its own kind comes last, after its catalog or the kinds that it extends."""
        rules = self.rules
        if "sheet" in row:
            return [rules.sheets[word] for word in rules.sheets[row["sheet"]].type.path]
        catalog, _, entry = row["entry"].partition(".")
        return [rules.catalogs[catalog], rules.kinds[rules.catalogs[catalog].entries[entry]]]


def canary(random, kind):
    return {"text": f"canary{random.randrange(10**5)}x", "int": random.randrange(8 * 10**6, 9 * 10**6)}.get(kind)


def tells(before, after):
    """How a player's page differs, other than by old entries leaving its log. Any action ends the offer to retake."""
    before, after = (page | {"log": [item | {"throws": []} for item in page["log"]]} for page in (before, after))
    kept = before["log"][len(before["log"]) - len(after["log"]) :] if after["log"] else []
    return difference(before | {"log": kept, "version": 0, "earlier": 0}, after | {"version": 0, "earlier": 0})


def _hides(about, is_own):
    return about.secret == "true" or (about.secret == "owner" and not is_own)


def _words(text):
    return {word.lower() for word in _WORD.findall(text)}


def _figures(text):
    return {"figure"} if _FIGURE.search(text) else set()
