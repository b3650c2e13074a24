"""Starts fights and takes their turns. Every fight can be ended, and then its fighters and players are free."""

import re
from contextlib import suppress

from . import blame
from .client import REFEREE, Failed
from .pressing import press, remove, step

_BUSY = re.compile(r"already|going on|still|in a fight|in an encounter")
_WAITING = re.compile(r"a fight is on|not your turn")


class Fights:
    """All that it knows of a game's fights is what the tracker shows."""

    def __init__(self, hands):
        self.hands, self.starter = hands, next((offer["id"] for offer in hands.page["starters"]), None)

    def sheets(self):
        return [fight["handle"] for fight in self.hands.page["fights"]]

    def going_on(self):
        return [fight["handle"] for fight in self.hands.page["fights"] if not fight["over"]]

    def fighters(self):
        return [choice["value"] for choice in self._sides()[0]["type"]["item"]["choices"]]

    def start(self, fighters):
        failed = press(self.hands, REFEREE, self.starter, given=self._drawn_up(fighters))
        if not failed:
            self.hands.reach.add("move", "start a fight")
        return failed

    def forecast(self):
        """Up to its first answer, for a fight that is on or one that could start. It is none of a player's business."""
        hands = self.hands
        if on := [fight["handle"] for fight in hands.page["fights"] if fight["may_forecast"]]:
            order = {"fight": hands.random.choice(on)}
        elif len(able := self.standing()[:4]) > 1 and self._form()["forecast"]:
            order = {"name": self.starter, "arguments": self._drawn_up(able)}
        else:
            return False
        hands.look(REFEREE, "show_prospects", to="everyone")
        before = hands.client.records(), [hands.view(who) for who in hands.players]
        if not (ticket := hands.look(REFEREE, "forecast", **order)):
            hands.found("offered move refused", "forecast", str(order))
            return True
        news = {"serial": 0, "counting": True}
        while news and news["counting"] and not news["serial"]:
            news = hands.look(REFEREE, "follow_forecast", **ticket, serial=0)
        if news and "went wrong" in news["problem"]:
            hands.found("internal error", "the trial fights stopped short", str(order))
        for who in hands.players:
            for request in ("forecast", "follow_forecast", "stop_forecast"):
                with suppress(Failed):
                    hands.client.call(who, request, {**order, **ticket, "serial": 0})
                    hands.found("secret", "a player is served a forecast", request)
        hands.look(REFEREE, "stop_forecast", **ticket)
        if before != (hands.client.records(), [hands.view(who) for who in hands.players]):
            hands.found("secret", "a forecast changes the game or a player's page", str(order))
        return True

    def turn(self, handle, may_cancel=True):
        """Often it is the player's own press, if the turn is theirs alone."""
        hands, acting = self.hands, self._panel(handle)["acting"]
        theirs = [who for who, own in hands.players.items() if acting and {*acting} <= {*own}]
        who = hands.random.choice([REFEREE, *theirs])
        if who and not any(fight["may_turn"] for fight in hands.view(who)["fights"]):
            who = REFEREE  # the fight may be a secret
        if not (failed := step(hands, who, "turn", may_cancel, fight=handle)):
            hands.reach.add("move", "take a turn")
        return failed

    def out_of_turn(self):
        """A player presses what their page has greyed out, or takes another's turn."""
        hands = self.hands
        players = [(who, own) for who, own in hands.players.items() if own]
        if not (players and self.going_on()):
            return False
        fight, (who, own) = self._panel(hands.random.choice(self.going_on())), hands.random.choice(players)
        sheet, acting = hands.random.choice(own), fight["acting"]
        with hands.aside():
            if not (acting and {*acting} <= {*own}):
                hands.forbid("fight", "a player takes another's turn", who, "turn", fight=fight["handle"])
            if fight["asks"] or (acting and sheet in fight["order"] and sheet not in acting):
                offers = (hands.view(who, sheet)["sheet"] or {}).get("offers", [])
                for offer in hands.random.sample(offers, min(2, len(offers))):
                    pressed = {"name": offer["id"], "of": offer["of"], "arguments": {}}
                    hands.forbid("fight", "a player acts out of turn", who, "act", **pressed)
        return True

    def end_all(self):
        hands, was_fighting = self.hands, bool(self.going_on())
        if not all(self._end(handle) for handle in self.sheets()):
            return
        if was_fighting:
            hands.reach.add("move", "end a fight")
            for who, own in hands.players.items() if not self.going_on() else ():
                offers = (hands.view(who, own[0])["sheet"] or {}).get("offers", []) if own else []
                if any(_WAITING.search(offer["unavailable"] or "") for offer in offers):
                    hands.found("fight", "players still wait when it has ended", hands.last)
        self._fight_again()

    def _end(self, handle):
        """At once, after some turns, after removing fighters, or by removing its sheet. Gives whether that worked."""
        hands = self.hands
        if not self._panel(handle):
            return True
        if hands.random.random() < 0.15 and hands.select(handle)["removal"]:
            hands.reach.add("move", "remove a fight")
            return self._must(remove(hands, handle), "its sheet cannot be removed")
        for _ in range(hands.random.choice([0, 1, 3, 8])):
            if handle in self.going_on() and self.turn(handle, may_cancel=False):
                break
        if handle in self.going_on() and hands.random.random() < 0.2:
            while handle in self.going_on() and (order := self._panel(handle)["order"]):
                if not self._must(remove(hands, hands.random.choice(order)), "a fighter cannot be removed"):
                    return False
            if handle in self.going_on():
                hands.found("fight", "it goes on with nobody in it", handle)
        if self._panel(handle) and not self._must(
            step(hands, REFEREE, "end", False, fight=handle), "it cannot be ended"
        ):
            return False
        if handle in self.going_on():
            hands.found("fight", "it goes on after it was ended", handle)
        return handle not in self.going_on()

    def _fight_again(self):
        """The rules may have other reasons to refuse, such as a wall between the two."""
        hands = self.hands
        able = self.standing()
        for pair in zip(able[::2], [*able[1::2], *able[:1]], strict=False) if len(able) > 1 else ():
            with hands.aside():
                failed = self.start(list(pair))
            if failed and _BUSY.search(failed.message):
                hands.found("fight", "its fighters cannot fight again", f"{pair}: {failed.message}")
            elif not failed:
                hands.reach.add("move", "fight again")

    def standing(self):
        down = {sheet["handle"] for sheet in self.hands.page["sheets"] if sheet["down"]}
        return [each for each in self.fighters() if each not in down]

    def _must(self, failed, otherwise):
        if failed:
            cause = blame.where(failed.problem) if failed.problem else "an internal error"
            self.hands.found("fight", f"{otherwise}: {cause}", f"{self.hands.last}\n{failed.problem or failed}")
        return not failed

    def _drawn_up(self, fighters):
        """The first of them against the last, with the rest on either side."""
        sides = [side["id"] for side in self._sides()]
        cut = self.hands.random.randint(1, len(fighters) - 1)
        parts = [fighters] if len(sides) == 1 else [fighters[:cut], fighters[cut:]]
        return dict(zip(sides, parts, strict=True))

    def _form(self):
        return self.hands.look(REFEREE, "form", name=self.starter, of=None)

    def _sides(self):
        return [param for param in self._form()["params"] if param["required"] and "item" in param["type"]]

    def _panel(self, handle):
        return next((fight for fight in self.hands.page["fights"] if fight["handle"] == handle), None)
