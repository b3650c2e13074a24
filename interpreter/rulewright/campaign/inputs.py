"""A command with all that has been given for it. Playing these again gives the same step again."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Any, NamedTuple
from zlib import crc32

from rulewright.campaign.creating import hand
from rulewright.campaign.saved import Command, OpenPrompt, Reply


class Inputs(NamedTuple):
    """It is what an open question saves. The first release saved only the members that have no default.

    Once `dice` run out, `then` says what happens: "throw" from the seed, "ask" for them, or "fail". A die of None is
    thrown from the seed. `stops` has how many dice and answers there were each time that it stopped to ask.
    `thrown` has each die that came from the seed with its face, so that no other generator can throw it afresh.
    """

    order: Command
    actor: str | None
    seed: int
    dice: list[int | None]
    then: str
    answers: list[str | None]
    attended: bool
    stops: list[list[int]]
    thrown: list[list[Any]]
    hands: list[str | None] | None = None  # at a table, the only sheets whose throws are asked for; None is the referee
    starter: str | None = None  # the name of the player who began it
    replies: Sequence[Reply] = ()
    committed: bool = False  # whether it has gone too far for its starter to cancel
    asked_at: int = 0  # the campaign's revision when it stopped
    retaken: bool = False  # whether a throw of it has been taken back
    ahead: Sequence[Reply] = ()  # that throw and the replies after it, until it is given again
    reopened: int = 0  # the number of the finished action that it was
    hides: bool = False  # whether the sheets that it makes start hidden
    revealed: Sequence[str] = ()  # the hidden sheets that it has shown in a fight so far

    def cut(self, dice: int, answers: int) -> Inputs:
        """With only the first so many dice and answers."""
        stops = [[min(dice, stop[0]), min(answers, stop[1])] for stop in self.stops]
        replies = [
            each for each in self.replies if (each["at"][0] < dice if each["faces"] else each["at"][1] < answers)
        ]
        return self._replace(
            dice=self.dice[:dice], answers=self.answers[:answers], stops=stops, replies=replies, ahead=()
        )

    def backed(self) -> Inputs:
        """Without the last thing that was given."""
        return self.cut(*self.stops[-1])._replace(stops=self.stops[:-1])

    def extended(self, faces: list[int | None], answers: list[str | None], attended: bool = True) -> Inputs:
        stops = [*self.stops, [len(self.dice), len(self.answers)]] if answers or faces else self.stops
        inputs = self._replace(dice=self.dice + faces, answers=self.answers + answers, stops=stops, attended=attended)
        return inputs if attended else inputs._replace(then="throw")

    def noting(
        self, question: OpenPrompt, faces: list[int | None], answers: list[str | None], by: str | None
    ) -> Inputs:
        """Keeps who is about to give what for the question. What is given ahead of later ones is not a reply."""
        reply: Reply = {"to": fingerprint(question), "by": by, "at": [len(self.dice), len(self.answers)], "faces": []}
        if question["kind"] == "throw" and faces:
            rule = f" for {purpose}" if (purpose := question.get("purpose", question["rule"])) else ""
            whose = f"{question['name']}: " if question.get("name") else ""
            throw = question.get("plainly", question["throw"])
            reply["faces"], reply["throw"] = faces[: question["count"]], f"{whose}{throw}{rule}"
            whose_hand = hand(question["player"]) if "player" in question else question["for"]
            reply["hand"] = whose_hand if question["shown"] else None
        elif question["kind"] == "ask" and answers:
            reply["answer"] = answers[0]
        else:
            return self
        committed = self.committed or self.retaken or bool(faces) or by != self.starter
        return self._replace(replies=[*self.replies, reply], committed=committed)


def fingerprint(question: OpenPrompt) -> int:
    """The same for two questions if a reply to one will do for the other."""
    keys = ("text", "whose", "choices", "handles", "by", "several")
    return crc32(json.dumps([question.get(key) for key in keys]).encode())


def read_inputs(saved: Any) -> Inputs:
    """Raises what `journal.MISSHAPEN` lists, if it is damaged."""
    inputs = Inputs(**saved)
    if not (isinstance(inputs.seed, int) and isinstance(inputs.dice, list) and isinstance(inputs.answers, list)):
        raise ValueError("its open question cannot be read")
    return inputs._replace(
        stops=[[int(dice), int(answers)] for dice, answers in inputs.stops],
        thrown=[[str(die), int(face)] for die, face in inputs.thrown],
        hands=None if inputs.hands is None else list(inputs.hands),
        replies=list(map(_read_reply, inputs.replies)),
        ahead=list(map(_read_reply, inputs.ahead)),
        revealed=list(map(str, inputs.revealed)),
        asked_at=int(inputs.asked_at),
        reopened=int(inputs.reopened),
    )


def _read_reply(saved: Any) -> Reply:
    reply: Reply = saved
    match saved:
        case {"to": int(), "by": str() | None, "at": [int(), int()]}:
            match saved:
                case {"faces": [], "answer": str() | None} | {"faces": [_, *_], "throw": str(), "hand": str() | None}:
                    return reply
    raise ValueError("its open question cannot be read")
