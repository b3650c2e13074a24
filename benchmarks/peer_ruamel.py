"""Loads a ruleset's files with ruamel's round-trip loader, and does nothing else."""

import sys
from pathlib import Path

from ruamel.yaml import YAML

for path in Path(sys.argv[1]).rglob("*.yaml"):
    YAML().load(path)
