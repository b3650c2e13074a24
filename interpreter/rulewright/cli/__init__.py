"""The command line. Each module of commands has a `register`; none holds logic that the API lacks."""

import sys
from collections.abc import Sequence


def main(argv: Sequence[str] | None = None) -> int:
    """Gives the exit code. The engine is imported here, so that Ctrl-C meanwhile is as quiet as it is later."""
    try:
        from rulewright.cli import entry
    except KeyboardInterrupt:
        print("\nStopped.", file=sys.stderr)
        return 130
    return entry.main(argv)
