"""Moves that run no rule, and so can be made while a question is open: talk, notes, and hiding sheets."""

from rulewright.campaign.hiding import can_be_hidden

from .canaries import canary
from .client import REFEREE
from .hands import holdings

_TALK = ["2d6+1", "d20 to spot it", "4dF", "<b>x</b> ${y}", "龍"]
_MISTAKES = ["1d0", "1d6 / 0"]


def talk(hands):
    """What is private is for the referee and the seat that said it, and the rest is for all."""
    random, everyone = hands.random, [REFEREE, *hands.players]
    who, is_private = random.choice(everyone), random.random() < 0.6
    word = canary(random, "text") if is_private else f"aloud{hands.moves}x"
    if is_private:
        hands.ledger.whispers[word] = hands.client.tokens.get(who)
    words = random.choice(["", random.choice([*_TALK, *_MISTAKES])])
    with hands.wild(words in _MISTAKES):
        if hands.send(who, "talk", text=f"{words} {word}".lstrip(), private=is_private):
            return False
    for hearer in everyone:
        if word not in str(hands.view(hearer)["log"]) and (hearer in (REFEREE, who) or not is_private):
            hands.found("talk", "it does not reach all whom it is for", f"{hands.last}, to {hearer}")
    return True


def note(hands):
    random = hands.random
    if not (handles := _saved(hands)):
        return False
    sheet = hands.select(random.choice(handles))
    card = random.choice([sheet, sheet, *holdings(sheet)[:2]])
    if f"row {card['handle']}" not in hands.client.records():
        return False
    players = {who: sheet["handle"] in own and _is_listed(hands, who, sheet) for who, own in hands.players.items()}
    who = random.choice([REFEREE, *players]) if card is sheet else REFEREE
    text = canary(random, "text") if random.random() < 0.85 else ""
    hands.ledger.notes[text] = card["handle"]
    if who and not players[who]:
        hands.forbid("seats", "a player writes on another's sheet", who, "note", of=card["handle"], text=text)
    elif (
        hands.insist(who, "note", of=card["handle"], text=text) and hands.client.notes().get(card["handle"], "") != text
    ):
        hands.found("history", "a note is not kept", hands.last)
    for reader in players:
        hands.view(reader, sheet["handle"])
    return True


def hide(hands):
    """Hides or reveals one. Those who are played or are fighting cannot be hidden."""
    kinds = {kind.about.label for kind in hands.reach.rules.sheets.values() if can_be_hidden(kind)}
    fighting = [fight["order"] for fight in hands.page["fights"] if not fight["over"]]
    able = set(_saved(hands)).difference(*hands.players.values(), *fighting)
    if not (sheets := [sheet for sheet in hands.page["sheets"] if sheet["handle"] in able and sheet["kind"] in kinds]):
        return False
    sheet = hands.random.choice(sheets)
    return set_hidden(hands, [sheet["handle"]], not sheet["hidden"])


def set_hidden(hands, handles, hidden):
    if not hidden:
        hands.ledger.reveal(handles)
    if not (handles and hands.insist(REFEREE, "hide", of=handles, hidden=hidden)):
        return False
    if not hands.page["question"] and any(
        s["hidden"] != hidden for s in hands.page["sheets"] if s["handle"] in handles
    ):
        hands.found("secret", "a sheet is not hidden or revealed as asked", hands.last)
    return True


def _is_listed(hands, who, sheet):
    """A sheet of a secret kind is kept even from one who is seated at it."""
    return any(each["handle"] == sheet["handle"] for each in hands.view(who)["sheets"])


def _saved(hands):
    """Not those that an open step is still making."""
    records = hands.client.records()
    return [handle for handle in hands.handles if f"row {handle}" in records]


MOVES = (talk, note, hide)
