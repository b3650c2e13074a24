"""Writing a file whole or not at all, and never over another by accident."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from rulewright.problems import Error, Place, Problem


def write_file(path: str, content: str | bytes, force: bool | None = False, sources: Iterable[str] = ()) -> None:
    """Text is written as UTF-8. Not even `force` overwrites one of the `sources` that it was made from."""
    if os.path.exists(path):
        if not os.path.isfile(path):
            raise _refusal("unwritable-file", f'"{path}" is not an ordinary file', path, "name a file to write")
        if any(os.path.exists(source) and os.path.samefile(source, path) for source in sources):
            raise _refusal("file-exists", f'"{path}" is being read, so it cannot be written', path, "use another name")
    with drafting(path, force) as draft, open(draft, "wb") as stream:
        stream.write(content.encode() if isinstance(content, str) else content)
        stream.flush()
        os.fsync(stream.fileno())


@contextmanager
def drafting(path: str, force: bool | None = None) -> Iterator[str]:
    """Gives an empty file to fill, which then takes the name `path`. `force` is None where there is no such flag."""
    target = os.path.realpath(path)
    draft = os.path.join(os.path.dirname(target), f".{os.urandom(6).hex()}.part")
    try:
        if not force and os.path.lexists(path):
            raise FileExistsError
        open(draft, "xb").close()
        yield draft
        if force:
            with suppress(FileNotFoundError):
                shutil.copymode(target, draft)
            os.replace(draft, target)
        else:
            _take_free_name(draft, path)
    except FileExistsError:
        hint = "use another name" + ("" if force is None else ", or add --force to overwrite it")
        raise _refusal("file-exists", f'"{path}" already exists', path, hint) from None
    except OSError as error:
        summary = f'cannot write "{path}": {(error.strerror or "no reason given").lower()}'
        hint = "check that the folder exists, is yours and has room"
        raise _refusal("unwritable-file", summary, path, hint) from None
    finally:
        with suppress(OSError):
            os.remove(draft)


def _take_free_name(draft: str, path: str) -> None:
    """Of two writers, only one can succeed."""
    try:
        os.link(draft, path)
    except FileExistsError:
        raise
    except OSError:  # a memory stick may have no links
        open(path, "xb").close()
        os.replace(draft, path)


def _refusal(code: str, summary: str, path: str, hint: str) -> Error:
    return Error([Problem(code, summary, Place(path), hint)])
