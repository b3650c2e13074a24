"""Writing a file whole or not at all, and never over another by accident."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterable
from contextlib import suppress

from rulewright.problems import Error, Place, Problem


def write_file(path: str, content: str | bytes, force: bool = False, sources: Iterable[str] = ()) -> None:
    """Text is written as UTF-8. Not even `force` overwrites one of the `sources` that it was made from."""
    if os.path.exists(path):
        if not os.path.isfile(path):
            raise _refusal("unwritable-file", f'"{path}" is not an ordinary file', path, "name a file to write")
        if any(os.path.exists(source) and os.path.samefile(source, path) for source in sources):
            raise _refusal("file-exists", f'"{path}" is being read, so it cannot be written', path, "use another name")
    target = os.path.realpath(path)
    draft = os.path.join(os.path.dirname(target), f".{os.urandom(6).hex()}.part")
    try:
        with open(draft, "xb") as stream:
            stream.write(content.encode() if isinstance(content, str) else content)
            stream.flush()
            os.fsync(stream.fileno())
        if not force:
            # Claiming the name first means that two writers cannot both succeed.
            open(path, "xb").close()
        elif os.path.exists(target):
            shutil.copymode(target, draft)
        os.replace(draft, target)
    except FileExistsError:
        hint = "use another name, or add --force to overwrite it"
        raise _refusal("file-exists", f'"{path}" already exists', path, hint) from None
    except OSError as error:
        summary = f'cannot write "{path}": {(error.strerror or "no reason given").lower()}'
        raise _refusal("unwritable-file", summary, path, "check that the folder exists, and is yours") from None
    finally:
        with suppress(OSError):
            os.remove(draft)


def _refusal(code: str, summary: str, path: str, hint: str) -> Error:
    return Error([Problem(code, summary, Place(path), hint)])
