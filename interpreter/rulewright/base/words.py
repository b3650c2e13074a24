"""Small things that any text for people may need."""

from rulewright.base.problems import inert


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def length(text: str) -> int:
    """The columns that text takes once it is printed."""
    text = inert(text)
    if text.isascii():
        return len(text)
    from wcwidth import width as cells

    return cells(text, control_codes="ignore")
