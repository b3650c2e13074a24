"""Whatever state the cache is in, and whoever else uses it, it changes no result."""

import errno
import os
import subprocess
import sys
from fractions import Fraction

import pytest

import rulewright
from rulewright import compiler
from rulewright.base import cache

GAME = "format: 1\nid: game\ntables: {loot: {roll: 1d4, gives: int, rows: {1-3: 2, 4: 5}}}\n"
OTHER = GAME.replace("4: 5", "4: 6")
SCRIPT = "import sys, rulewright; input(); print(rulewright.load(sys.argv[1]).run('1 + loot()', dice=[4]).result)"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEWRIGHT_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def path(tmp_path, folder):
    (tmp_path / "game.yaml").write_text(GAME)
    return tmp_path / "game.yaml"


def best_loot(path):
    """It is the same in all three uses."""
    rules = rulewright.load(path)
    best = rules.run("loot()", dice=[4]).result
    assert dict(rules.odds("loot()")) == {2: Fraction(3, 4), best: Fraction(1, 4)}
    assert set(rules.simulate("loot()", runs=100, seed=0)) == {2, best}
    return best


def in_new_processes(path, count=1, first=""):
    """They start together, and each needs the parser's tables as well as the rules."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    processes = [subprocess.Popen([sys.executable, "-c", first + SCRIPT, path], **pipes) for _ in range(count)]
    for process in processes:
        os.write(process.stdin.fileno(), b"\n")
    return [int(process.communicate(timeout=120)[0]) for process in processes]


@pytest.fixture
def forged(path, monkeypatch):
    """A file with a true checksum that holds other rules, as somebody who shares the folder could write."""
    fingerprint = compiler.files.fingerprint(str(path))
    path.write_text(OTHER)
    with monkeypatch.context() as patch:
        patch.setattr(compiler.files, "digest", lambda *_: fingerprint)
        rulewright.load(path)
    path.write_text(GAME)
    assert best_loot(path) == 6, "the forgery must be one that would be believed"
    return type(path)(cache._path(compiler._key(str(path), ())))


@pytest.mark.parametrize(
    "damage",
    [lambda b: b"", lambda b: b[: len(b) // 2], lambda b: b[:-9] + b"x" * 9, lambda b: b + b"x", lambda b: b[::-1]],
    ids=["emptied", "halved", "changed", "lengthened", "reversed"],
)
def test_a_damaged_file_is_not_used(path, forged, damage):
    forged.write_bytes(damage(forged.read_bytes()))
    assert best_loot(path) == best_loot(path) == 5


def test_files_that_change_places_are_not_used(path, folder):
    assert in_new_processes(path) == [6]
    rules, parser = folder.iterdir()
    contents = rules.read_bytes(), parser.read_bytes()
    parser.write_bytes(contents[0])
    rules.write_bytes(contents[1])
    assert in_new_processes(path) == [6]


def test_another_engines_file_is_not_used(path, forged, monkeypatch):
    monkeypatch.setattr(cache, "_engine", lambda: "another")
    assert best_loot(path) == 5


def test_another_users_file_is_not_used(path, forged, monkeypatch):
    monkeypatch.setattr(os, "getuid", lambda: path.stat().st_uid + 1)
    assert best_loot(path) == 5


@pytest.mark.parametrize("mode", [0o620, 0o602], ids=oct)
def test_a_file_that_others_can_write_is_not_used(path, forged, mode):
    forged.chmod(mode)
    assert best_loot(path) == 5
    assert forged.stat().st_mode & 0o077 == 0  # nor can they read a referee's secrets in the new one


@pytest.mark.parametrize("thing", ["link", "pipe", "folder"])
def test_what_is_not_a_plain_file_is_not_used(path, forged, thing):
    moved = forged.rename(path.with_name("elsewhere"))
    before = moved.read_bytes()
    {"link": lambda: forged.symlink_to(moved), "pipe": lambda: os.mkfifo(forged), "folder": forged.mkdir}[thing]()
    assert best_loot(path) == 5
    assert moved.read_bytes() == before


@pytest.mark.parametrize("is_stale", [False, True], ids=["empty", "stale"])
def test_a_read_only_cache(path, folder, monkeypatch, is_stale):
    """A folder's mode does not stop root, so writing is also refused as a read-only disk would refuse it."""
    folder.mkdir()
    if is_stale:
        path.write_text(OTHER)
        assert best_loot(path) == 6
        path.write_text(GAME)
    before, refused, opened = {file: file.read_bytes() for file in folder.iterdir()}, [], os.open

    def read_only(file, flags, *mode):
        if flags & os.O_WRONLY:
            refused.append(file)
            raise OSError(errno.EROFS, "Read-only file system")
        return opened(file, flags, *mode)

    folder.chmod(0o500)
    with monkeypatch.context() as patch:
        patch.setattr(os, "open", read_only)
        assert best_loot(path) == 5
    folder.chmod(0o700)
    assert refused
    assert {file: file.read_bytes() for file in folder.iterdir()} == before


def test_a_full_disk(path, folder):
    assert in_new_processes(path, first="import resource as r; r.setrlimit(r.RLIMIT_FSIZE, (100, 100)); ") == [6]
    assert not list(folder.iterdir())


def test_a_cache_that_cannot_be_made(path, folder):
    folder.write_text("a file is in the way")
    assert best_loot(path) == 5


@pytest.mark.parametrize("umask", [0o000, 0o022], ids=oct)
def test_what_is_kept_is_private_whatever_the_umask(path, folder, umask):
    assert in_new_processes(path, first=f"import os; os.umask({umask}); ") == [6]
    assert [file.stat().st_mode & 0o777 for file in (folder, *folder.iterdir())] == [0o700, 0o600, 0o600]


def test_unless_it_is_moved_the_cache_is_in_the_users_own_folder(path, tmp_path, monkeypatch):
    monkeypatch.delenv("RULEWRIGHT_CACHE")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "caches"))
    assert best_loot(path) == 5
    assert list((tmp_path / "caches" / "rulewright").iterdir())


def test_a_user_with_no_home(path, tmp_path, monkeypatch):
    for name in ("RULEWRIGHT_CACHE", "XDG_CACHE_HOME", "HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("pwd.getpwuid", {}.__getitem__)
    monkeypatch.chdir(tmp_path)
    assert best_loot(path) == 5


def test_several_processes_may_fill_one_cache_at_once(path, folder):
    assert in_new_processes(path, 3) == [6] * 3
    assert best_loot(path) == 5
    assert not list(folder.glob("*.*"))  # no draft is left


def test_an_edit_of_the_same_size_and_time_is_seen(path):
    assert best_loot(path) == 5
    before = path.stat()
    path.write_text(OTHER)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert best_loot(path) == 6


def test_options_and_packs_are_not_kept_with_the_rules(path):
    path.write_text(GAME.replace("4: 5", "4: options.best") + "options: {best: {default: 5}}")
    pack = path.with_name("pack.yaml")
    pack.write_text("format: 1\nid: pack\nextends: game.yaml\noptions: {best: {patch: true, default: 7}}")
    for _ in range(2):
        loaded = rulewright.load(path, options={"best": 6}), rulewright.load(path, [pack]), rulewright.load(path)
        assert [rules.run("loot(4)").result for rules in loaded] == [6, 7, 5]
