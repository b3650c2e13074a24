"""How soon a move reaches 8 seats. Usage: python benchmarks/table.py [SHEETS ...]

A referee and seven players follow a fight through the real server, as their pages would, while the rest of the sheets
stand by. The moves are the fight's own: the next turn, the default answer to its question, or an undo if it is over.
The peer is the same server sending every seat its whole `state` after the same moves. Both must end in the same states.
"""

from __future__ import annotations

import json
import shutil
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from typing import Any, NamedTuple
from unittest import mock
from urllib.parse import urlsplit

from rulewright import Campaign
from rulewright.web.lobby import Lobby
from rulewright.web.patches import patched
from rulewright.web.server import Server

PLAYERS, FOES, MOVES, WARMING = 7, 7, 30, 5
TARGETS = {200: 100, 2000: 250}  # in milliseconds
SETTLING = 0.05  # seconds in which the waits reach the server, before a move is timed


def copies(campaign: Campaign, of: str, count: int) -> None:
    """A few hundred to a step, to keep within a step's limits."""
    for made in range(0, count, 500):
        campaign.do(f"len((copy({of}) for n in 1..{min(count - made, 500)}))")


def srd5(campaign: Campaign, crowd: int) -> None:
    campaign.do(f"let heroes = (copy([brannoc, pell, odile, ysolde][n % 4]) for n in 1..{PLAYERS})")
    campaign.do(f"let foes = spawn(ogre, {FOES})")
    copies(campaign, "goblin_warrior", crowd)
    campaign.do("start_fight(heroes, foes)", seed=1)


def ringwielder(campaign: Campaign, crowd: int) -> None:
    campaign.do("let hero = create_character()", seed=1)
    campaign.do(f"let heroes = [hero] + (copy(hero) for n in 2..{PLAYERS})")
    campaign.do(f"let foes = (copy(hero) for n in 1..{FOES})")
    copies(campaign, "hero", crowd)
    campaign.do("start_fight(heroes, foes, cornered=true)", seed=1)


class Page:
    """A reply is read only once the clock has stopped, since real pages do that on their own machines."""

    def __init__(self, address: str, token: str) -> None:
        self.address, self.token, self.state, self.stamp = address, token, None, None
        self.take(self.by_patch())

    def post(self, request: str, **values: object) -> bytes:
        with closing(HTTPConnection(self.address)) as connection:
            connection.request("POST", f"/api/{request}", json.dumps(values), {"Authorization": f"Bearer {self.token}"})
            response = connection.getresponse()
            if response.status != 200:
                sys.exit(f"{request}: {response.read().decode()}")
            return response.read()

    def by_patch(self, waits: bool = False) -> bytes:
        return self.post("wait", version=self.state["version"] if waits else None, have=self.stamp)

    def whole(self, waits: bool = False) -> bytes:
        if waits:
            self.post("wait", version=self.state["version"])
        return self.post("state")

    def take(self, data: bytes) -> None:
        reply = json.loads(data)
        self.state, self.stamp = (
            (patched(self.state, reply["patch"]), reply["stamp"]) if "patch" in reply else (reply, None)
        )


class Move(NamedTuple):
    milliseconds: float
    processor: float
    kilobytes: float


@contextmanager
def seated(path: Path) -> Iterator[list[Page]]:
    with closing(Lobby(str(path))) as lobby:
        server = Server(lobby)
        thread = threading.Thread(target=server.serve_until_stopped)
        thread.start()
        try:
            referee = Page(urlsplit(server.link).netloc, lobby.token)
            heroes = [sheet["handle"] for sheet in referee.state["sheets"] if sheet["handle"].startswith("character")]
            heroes = [handle for handle in heroes if handle in referee.state["fights"][0]["order"]]
            for number, handle in enumerate(heroes[:PLAYERS]):
                referee.post("seat", name=f"Player {number}", sheets=[handle])
            referee.take(referee.by_patch())
            yield [referee, *(Page(referee.address, seat["token"]) for seat in referee.state["players"])]
        finally:
            server.should_exit = True
            thread.join()


def moved(pages: list[Page], ask: Callable[..., bytes], pool: ThreadPoolExecutor) -> Move:
    """From the referee's press until the last seat has its reply. The mover asks once more, as their page does."""
    referee, state = pages[0], pages[0].state
    waits = [pool.submit(ask, page, True) for page in pages]
    time.sleep(SETTLING)
    start, processor = time.perf_counter(), time.process_time()
    if question := state["question"]:
        referee.post("answer", question=question["id"], value=None)
    elif state["fights"][0]["over"]:
        referee.post("undo")
    else:
        referee.post("turn", fight=state["fights"][0]["handle"])
    ask(referee)
    replies = [wait.result() for wait in waits]
    seconds, processor = time.perf_counter() - start, time.process_time() - processor
    for page, reply in zip(pages, replies, strict=True):
        page.take(reply)
    return Move(seconds * 1000, processor * 1000, sum(map(len, replies)) / len(pages) / 1000)


def played(path: Path, ask: Callable[..., bytes]) -> tuple[list[Move], list[Any]]:
    """Each step takes its seed from one generator, and the log's clock stands still, so both sides play alike."""
    seeds = Random(1)
    with (
        mock.patch("rulewright.campaign.session.Random", lambda: seeds),
        mock.patch("rulewright.campaign.journal.time", time=lambda: 0),
        seated(Path(shutil.copy(path, path.with_stem(ask.__name__)))) as pages,
        ThreadPoolExecutor(len(pages)) as pool,
    ):
        moves = [moved(pages, ask, pool) for _ in range(WARMING + MOVES)]
        return moves[WARMING:], [page.state | {"token": None, "players": None} for page in pages]


def main(*sizes: int) -> None:
    columns = "Game | Sheets | A move | Slowest in ten | CPU | To a seat | Whole states | To a seat | Target"
    print(f"| {columns} |\n" + "|---" * 9 + "|")
    for fill in (srd5, ringwielder):
        for size in sizes or TARGETS:
            with tempfile.TemporaryDirectory() as folder:
                with Campaign.new(path := Path(folder, "start.rw"), fill.__name__) as campaign:
                    fill(campaign, size - PLAYERS - FOES)
                (ours, states), (peer, wholes) = played(path, Page.by_patch), played(path, Page.whole)
            if states != wholes:
                sys.exit(f"{fill.__name__}: the patched states differ from the whole ones")
            usual, whole = (Move(*map(statistics.median, zip(*side, strict=True))) for side in (ours, peer))
            slow, most = statistics.quantiles([move.milliseconds for move in ours], n=10)[-1], TARGETS.get(size)
            target = f"{most} ms: {'met' if usual.milliseconds < most else 'MISSED'}" if most else ""
            print(
                f"| {fill.__name__} | {size:,} | {usual.milliseconds:.0f} ms | {slow:.0f} ms | {usual.processor:.0f} ms"
                f" | {usual.kilobytes:.1f} KB | {whole.milliseconds:.0f} ms | {whole.kilobytes:.0f} KB | {target} |",
                flush=True,
            )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
