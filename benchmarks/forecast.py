"""How soon "How will this go?" answers for the srd5 fight, and what it costs play. Usage: python benchmarks/forecast.py

It goes through the real server, with an empty cache to begin with. A move is a correction of a sheet, or its undoing,
and then the referee's new state. Moves are timed beside a forecast of their own, for which nothing is cached.
"""

from __future__ import annotations

import json
import os
import statistics
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from itertools import count, takewhile
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from rulewright import Campaign
from rulewright.web.lobby import Lobby
from rulewright.web.server import Server
from table import Page

TARGET = 2  # seconds to the first answer
QUIET_MOVES, BETWEEN_MOVES = 40, 0.05


@contextmanager
def refereeing(path: Path) -> Iterator[Page]:
    with closing(Lobby(str(path))) as lobby:
        server = Server(lobby)
        thread = threading.Thread(target=server.serve_until_stopped)
        thread.start()
        try:
            yield Page(urlsplit(server.link).netloc, lobby.token)
        finally:
            server.should_exit = True
            thread.join()


def forecast(page: Page, order: dict[str, Any]) -> str:
    start, first = time.perf_counter(), ""
    ticket, news = json.loads(page.post("forecast", **order)), {"serial": 0, "counting": True}
    while news["counting"]:
        news = json.loads(page.post("follow_forecast", **ticket, serial=news["serial"]))
        seconds = time.perf_counter() - start
        if news["problem"]:
            raise SystemExit(news["problem"])
        if news["figures"] and not first:
            verdict = f"{TARGET} s: {'met' if seconds < TARGET else 'MISSED'}"
            first = f"first answer in {seconds:.2f} s ({verdict}), {news['figures']['caption'].lower()}"
    return f"{first}; last in {seconds:.1f} s, {news['figures']['caption'].lower()}"


def moves(page: Page, goes_on: Callable[[int], bool]) -> str:
    times = []
    for _ in takewhile(goes_on, count(0, 2)):
        for request, values in (("do", {"step": "brannoc.hit_points -= 1"}), ("undo", {})):
            time.sleep(BETWEEN_MOVES)
            start = time.perf_counter()
            page.post(request, **values)
            page.take(page.by_patch())
            times.append(1000 * (time.perf_counter() - start))
    return f"{statistics.median(times):.0f} ms, and the slowest of {len(times)} took {max(times):.0f} ms"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["RULEWRIGHT_CACHE"] = os.path.join(folder, "cache")
        with Campaign.new(path := Path(folder, "fight.campaign"), "srd5") as campaign:
            campaign.do("let heroes = [brannoc, pell, odile, ysolde]")
            campaign.do("let foes = spawn(goblin_warrior, 3) + [ogre, dire_wolf]", seed=1)
        with refereeing(path) as page:
            handles = [sheet["handle"] for sheet in page.state["sheets"] if sheet["side"]]
            start = {"name": "start_fight", "arguments": {"heroes": handles[:4], "enemies": handles[4:]}}
            print(f"Before the fight, cold: {forecast(page, start)}")
            print(f"Before the fight, cached: {forecast(page, start)}")
            page.post("do", step="start_fight(heroes, foes)")
            print(f"During it, cold: {forecast(page, {'fight': 'world'})}")
            moves(page, lambda made: made < 2)  # which compiles them
            print(f"During it, cached: {forecast(page, {'fight': 'world'})}")
            print(f"A move, with no forecast: {moves(page, lambda made: made < QUIET_MOVES)}")
            os.environ["RULEWRIGHT_CACHE"] = os.path.join(folder, "another cache")
            with ThreadPoolExecutor(1) as pool:
                running = pool.submit(forecast, page, {"fight": "world"})
                print(f"A move, while one runs: {moves(page, lambda _: not running.done())}")
                running.result()


if __name__ == "__main__":
    main()
