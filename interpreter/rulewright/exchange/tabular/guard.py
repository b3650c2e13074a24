"""The apostrophe that keeps a spreadsheet from taking the text of a CSV cell for a formula, a date or a number."""

from __future__ import annotations

import re

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?"
_DAY = r"(?:mon|tue|wed|thu|fri|sat|sun)(?:(?:s|nes|rs|ur)?day)?"
# A spreadsheet keeps these as they are: a number of up to 15 digits, and a list of whole numbers.
_SAFE = r"0|-?(?:[1-9][0-9]{0,14}|(?=.{3,16}\Z)(?:0|[1-9][0-9]*)\.[0-9]*[1-9])|[0-9]+(?:, [0-9]+)+"
_FORMULA = r"[\t\r\n].*|\s*+[-=+@＝＋－＠].*"
# Digits with nothing but the marks and words of dates, times and amounts: 1/2, Mar. 8, 5pm, 00, 9+, (5), 1e3.
_CONVERTED = rf"(?=[^0-9]*+[0-9])(?:[-+/:.,()%$€£¥ 0-9]|(?:{_MONTH}|{_DAY}|[ap]m?|[et])(?![a-z]))++"
_RISKY = rf"(?is)'*+(?!(?:{_SAFE})\Z)(?:{_FORMULA}|{_CONVERTED})"


def guarded(text: str) -> str:
    return f"'{text}" if re.fullmatch(_RISKY, text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and (text[1:2] == "-" or re.fullmatch(_RISKY, text)) else text
