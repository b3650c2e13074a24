"""The apostrophe that keeps a spreadsheet from taking the text of a CSV cell for a formula, a date or a number."""

from __future__ import annotations

import re

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?"
_RISKY = (
    r"(?is)'*+(?:[\t\r\n].*|\s*+(?!-[0-9]+(?:\.[0-9]+)?\Z)[-=+@＝＋－＠].*"  # a formula, but not a negative number
    r"|[0-9]+(?: ?[-/:] ?[0-9]+)+(?: [0-9:]+)?|[0-9]+\.[0-9]+\.[0-9]+|[0-9]+ [0-9]+/[0-9]+|[0-9]+ [ap]m?"
    rf"|[0-9]+[-/ ]?{_MONTH}(?:[-/ ][0-9]+)?|{_MONTH}[-/ ]?[0-9]+(?:,? [0-9]+)?"
    r"|0[0-9]+|[0-9]+e[0-9]+)"  # 00 would become 0
)


def guarded(text: str) -> str:
    return f"'{text}" if re.fullmatch(_RISKY, text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and (text[1:2] == "-" or re.fullmatch(_RISKY, text)) else text
