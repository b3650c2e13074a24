"""Files in the user's cache folder. One that is missing, damaged or unwritable only costs time."""

import os
import stat
from contextlib import suppress
from functools import cache
from hashlib import sha256

from rulewright.base.folders import PACKAGE, cache_folder, data_folder
from rulewright.base.version import VERSION

_DIGEST = 32
_FILES_ON_A_SHELF = 64


def recall(key: str, shelf: str = "") -> bytes | None:
    try:
        with open(_path(key, shelf), "rb", opener=_opener) as file:
            if not _is_private(os.fstat(file.fileno())):
                return None
            digest, content = file.read(_DIGEST), file.read()
    except OSError:
        return None
    return content if _digest(key, content) == digest else None


def keep(key: str, content: bytes, shelf: str = "") -> None:
    """Keys of which there is no end go on a `shelf`, where they share some files, and the newest takes each."""
    from rulewright.base.atomic_write import write_private

    with suppress(OSError):
        path = _path(key, shelf)
        os.makedirs(os.path.dirname(path), mode=0o700, exist_ok=True)
        write_private(path, _digest(key, content) + content)


def _opener(path: str, flags: int) -> int:
    """In a shared folder, a link could lead to any file of ours, and a pipe would never answer."""
    return os.open(path, flags | getattr(os, "O_NOFOLLOW", 0) | getattr(os, "O_NONBLOCK", 0))


def _is_private(status: os.stat_result) -> bool:
    """What we keep is unpickled, so it must be a file that only this user can have written."""
    is_own = not hasattr(os, "getuid") or (status.st_uid == os.getuid() and not status.st_mode & 0o022)
    return is_own and stat.S_ISREG(status.st_mode)


def _digest(key: str, content: bytes) -> bytes:
    hashed = sha256((_engine() + key).encode(errors="replace"))
    hashed.update(content)
    return hashed.digest()


def _path(key: str, shelf: str = "") -> str:
    """The engine is in the digest but not in the name, so a new engine overwrites the old one's files."""
    name = sha256((PACKAGE + key).encode(errors="replace")).hexdigest()[:40]
    return os.path.join(cache_folder(), f"{shelf}-{int(name, 16) % _FILES_ON_A_SHELF}" if shelf else name)


@cache
def _engine() -> str:
    """Installs from git differ without a new version number, so the files' own stamps count too."""
    stamps, folders = [], [PACKAGE, data_folder("grammar"), data_folder("schemas")]
    for folder in folders:
        for entry in list(os.scandir(folder)):
            if not entry.is_dir():
                stamps.append(entry.stat().st_mtime_ns)
            elif entry.name not in ("__pycache__", "data", "static"):
                folders.append(entry.path)
    return f"{VERSION} {sorted(stamps)}"
