"""A campaign as the page reaches it: requests and replies in JSON, with seeded throws and a clock of our own."""

import json
import random
import signal
import traceback
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest import mock

import rulewright
from rulewright.runtime.answers import Unanswered
from rulewright.table.guests import serve_guest
from rulewright.web.lobby import OF_THE_RULES
from rulewright.web.patches import difference, patched
from rulewright.web.sitting import Sitting

REFEREE = None  # in place of a player's name
GUEST = "a guest"  # who has the invitation, and no seat
PATIENCE = 60  # seconds of processor time for one request


class Hang(BaseException):
    """No handler in the engine may swallow it."""


class Failed(Exception):
    """A request got no reply. `problem` is the cause behind the page's `message`, or None for a crash."""

    def __init__(self, message, problem=None):
        super().__init__(message)
        self.message, self.problem = message, problem


class Client:
    """`found` takes each crash, and `overhear` everything that a player is sent."""

    def __init__(self, path, found, overhear):
        self.path, self.found, self.overhear = path, found, overhear
        self.entropy = 0  # the seed of any generator that the engine makes without one
        self.seconds = 0.0  # what the watch follows
        self.topic = None  # the declaration of the question that was last asked
        self.tokens, self.requests = {}, 0
        self._states = {}
        self.served = set()  # each request that got a reply, with whether it was the referee's

    def __enter__(self):
        seed, begin = random.Random.seed, Unanswered.__init__

        def seeded(generator, given=None, version=2):
            seed(generator, self.entropy if given is None else given, version)

        def noted(stop, question, topic, *rest):
            self.topic = topic[0]
            begin(stop, question, topic, *rest)

        with ExitStack() as stack:
            stack.enter_context(mock.patch.object(random.Random, "seed", seeded))
            stack.enter_context(mock.patch.object(Unanswered, "__init__", noted))
            # Talk finds its place in the log by the time of day.
            stack.enter_context(mock.patch("time.time", lambda: 1e9 + self.requests / 20))
            stack.callback(signal.signal, signal.SIGPROF, signal.signal(signal.SIGPROF, _hang))
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    def sit(self):
        self.sitting = Sitting(Path(self.path), 0)
        self.campaign, self.table = self._stack.enter_context(self.sitting.campaign), self.sitting.table
        self.campaign.timer = lambda: self.seconds

    def reopen(self):
        self.campaign.close()
        with self.guarded():
            self.sit()

    def call(self, who, request, values, file=None):
        self.requests += 1
        try:
            with self.guarded():
                reply = self._serve(who, request, json.loads(json.dumps(values)) | ({"file": file} if file else {}))
                reply = self._received(who, request, reply)
        except Failed as failed:
            if who is not REFEREE and failed.problem:
                self.overhear(who, request, {"error": failed.message})
            raise
        if who is not REFEREE:
            self.overhear(who, request, reply)
        self.served.add((request, who is REFEREE))
        if "players" in reply:
            self.tokens = {seat["name"]: seat["token"] for seat in reply["players"]}
        return reply

    def _serve(self, who, request, values):
        if who == GUEST:
            return serve_guest(self.campaign, request, values)
        if who is REFEREE and request in OF_THE_RULES:
            return OF_THE_RULES[request](self.sitting, values)
        viewer = self.table.viewer(self.table.token if who is REFEREE else self.tokens[who])
        return self.table.serve(viewer, request, values)

    def _received(self, who, request, reply):
        """A state goes as a patch on that seat's last one."""
        if request != "state":
            return reply if request == "picture" else _as_sent(reply)
        sent, had = self._states.get(who, (None, None))
        self._states[who] = reply, patched(had, _as_sent(difference(sent, reply)))
        return self._states[who][1]

    def records(self):
        """The game as it is saved."""
        with self.campaign.reading() as state:
            return dict(state.records)

    def notes(self):
        """As they are held in memory. A page shows only one sheet's."""
        with self.campaign.reading() as state:
            return dict(state.notes)

    @contextmanager
    def guarded(self):
        signal.setitimer(signal.ITIMER_PROF, PATIENCE)
        try:
            yield
        except rulewright.Error as error:
            raise Failed("\n".join(problem.message for problem in error.problems), _cause(error)) from None
        except (Exception, Hang) as error:
            frames = traceback.extract_tb(error.__traceback__)
            last = [frame for frame in frames if frame.filename.endswith(".py")][-1]
            where = "hang" if isinstance(error, Hang) else f"{type(error).__name__} in {Path(last.filename).name}"
            self.found("internal error", f"{where}, {last.name}", traceback.format_exc(limit=-3).strip())
            raise Failed(repr(error)) from None
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)


def _as_sent(data):
    return json.loads(json.dumps(data, allow_nan=False))


def _hang(*_):
    raise Hang


def _cause(error):
    """The table words every error as a refusal for its viewer, so the real code is on the error behind it."""
    while error.problems[0].code == "not-allowed" and isinstance(error.__context__, rulewright.Error):
        error = error.__context__
    return error.problems[0]
