"""The command line. Each module of commands has a `register`; none holds logic that the API lacks."""

from rulewright.cli.entry import main

__all__ = ["main"]
