"""Each folder of tests/frozen holds what users of one released format have. Never edit one: add another."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.parametrize("folder", sorted(Path(__file__).with_name("frozen").iterdir()), ids=lambda path: path.name)
def test_what_was_stored_and_written_for_a_release_still_works(folder, tmp_path):
    shutil.copytree(folder, tmp_path, dirs_exist_ok=True)
    finished = subprocess.run([sys.executable, "script.py"], cwd=tmp_path, capture_output=True, text=True)
    assert finished.returncode == 0, finished.stderr
