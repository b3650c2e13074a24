"""Checks a list of 10,000 powers against the largest game ("ours"), or only loads those rows as YAML ("ruamel").

It prints the seconds taken, imports included, and the number of rows that were found sound.
"""

import json
import random
import sys
import tempfile
import time
from pathlib import Path

ROWS = 10_000


def rows():
    rng = random.Random(1)

    def word():
        return "".join(rng.choice("bcdfghklmnprstvz") + rng.choice("aeiou") for _ in range(3)).title()

    for n in range(ROWS):
        boost = {"uses": "once per sequence", "lasts": f"{n % 30 + 1} minutes", "raises": "ST", "by": n % 5 + 1}
        attack = {"uses": "hourly", "damage": f"{n % 4 + 1}d6", **({} if n % 10 else {"requires": "Ape"})}
        yield {"name": f"{word()} {word()}", "number": 101 + n, **(boost if n % 2 else attack), "text": "Some words."}


def ours(folder):
    columns = ("name", "number", "uses", "lasts", "raises", "by", "damage", "requires", "text")
    lines = [columns, *([str(row.get(column, "")) for column in columns] for row in rows())]
    path = folder / "powers.csv"
    path.write_text("\n".join(map(",".join, lines)), encoding="utf-8")
    start = time.perf_counter()
    from rulewright import check_list

    errors = [problem for problem in check_list(path, "ringwielder", "powers") if problem.severity == "error"]
    return time.perf_counter() - start, ROWS - len(errors)


def ruamel(folder):
    path = folder / "powers.yaml"
    items = ("- " + "\n  ".join(f"{key}: {value}" for key, value in row.items()) for row in rows())
    path.write_text("\n".join(items), encoding="utf-8")
    start = time.perf_counter()
    from ruamel.yaml import YAML

    loaded = YAML().load(path)
    return time.perf_counter() - start, len(loaded)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        print(json.dumps({"ours": ours, "ruamel": ruamel}[sys.argv[1]](Path(name))))
