"""Says why a line could not be read, from the text alone, so that no parser token reaches the user."""

import re

from rulewright.frontend.syntax.nodes import Misread

_WORD = re.compile(r"\w+|[-+*/<>=!&|^]+|\S")
_BRACKETS = re.compile(r'"(?:\\.|[^"\\])*"|[()\[\]]')
_HINTS = {
    "=": 'compare with "=="; a step such as "x = 1" must stand on its own line',
    "&&": 'write "and"',
    "&": 'write "and"',
    "||": 'write "or"',
    "|": 'write "or"',
    "!": 'write "not"; an exploding "!" touches its dice, as in 1d6!',
    "=>": 'write ">="',
    "=<": 'write "<="',
    "<>": 'write "!="',
    "^": "multiply instead; there is no power sign",
    "**": "multiply instead; there is no power sign",
    "//": 'write "floor(a / b)"',
    "by": 'sort or choose by a key as in "sorted(foes by it.speed)"',
    "where": 'put it in brackets with its list and its test, as in "(foes where it.standing)"',
    "as": 'it goes only at the end of a "let", as in "let pool = [d6, d8] as list of dice"',
    "*=": 'write it out, as in "x = x * 2"',
    "/=": 'write it out, as in "x = floor(x / 2)"',
    "$": '"${…}" belongs in text; here, write the expression bare, and join texts with "+"',
    "#": "a comment goes after a space, outside any quotes",
    ",": "a list needs [brackets], and a number has no commas",
    '"': "close the quotes",
    "for": 'a list made from another goes in round brackets of its own: "(x.f for x in xs)"',
    "{": 'inside an expression, a mapping is written "[a to 1, b to 2]", and a record "loot(gold=5)"',
    "?": 'write "a if condition else b"',
    "%": 'for a chance, write "d100 <= 75"',
    **dict.fromkeys(("<", "<=", ">", ">=", "=="), 'join two comparisons with "and", or write "x in 1..5"'),
}
_FORMS = {
    "let": "let NAME = VALUE",
    "grant": "grant ENTRY to SHEET, then perhaps: for 1 hour, for 1 turn, until turn starts, until next turn ends",
    "revoke": "revoke HOLDING, or: revoke ENTRY from SHEET",
    "remove": "remove SHEET; for a holding, revoke ENTRY from SHEET; for an item, LIST -= [ITEM]",
    "emit": "emit EVENT(field=value)",
    "end": "end PERIOD, or: end PERIOD for SHEET",
    "start": "start PERIOD, or: start PERIOD for SHEET",
    "wait": "wait 10 minutes",
    "say": '"say: words", with a colon',
    "if": '"if: CONDITION", with "then:" on the next line',
    "while": '"while: CONDITION", with "do:" on the next line',
    "for": '"for: NAME", with "in:" and "do:" on the next lines',
    "require": '"require: CONDITION", with "else:" on the next line',
}
# Mistakes that show in the text before the word that does not fit.
_LEAD_INS = {
    r"\bnew +\w+": 'a new sheet needs brackets, even empty ones: "new KIND()"',
    r"\broster": '"roster of KIND" is a type; to go through it, name it under "types"',
    r"[0-9)] +x": 'multiply with "*"',
    r"\b[0-9]+[dD]": 'dice have no spaces, and need their sides, as in "2d6"',
}
_MAPPING = 'a mapping is in brackets, with "to" in each of its items: "[a to 1, b to 2]"'
_MAPPING_TYPE = re.compile(r"(?i)\b(?:mapping\b|dict|map\b(?! +of +\w+ +or\b))|^\w+ +to\b")
_WANTED = {
    "type": 'a type looks like "int", "list of text", "creature or none" or "won | lost"',
    "pair": 'each item of a mapping is "KEY to VALUE"',
    "uses": 'a limit looks like "1 per fight", "twice per hour" or "10 minutes per session"',
}


def explain(text: str, offset: int, start: str) -> Misread:
    words = text.split(maxsplit=1)
    if not words:
        return Misread(0, 1, "nothing is written here", _WANTED.get(start, "write a value, or remove the line"))
    form = _WANTED.get(start) or (start == "step" and words[0] in _FORMS and f"write {_FORMS[words[0]]}") or ""
    offset -= text[max(offset - 1, 0) : offset + 1] in ("**", "//", "<>") and offset > 0
    word = _WORD.search(text, offset)
    lead_in = text[: word.start() if word else None].rstrip()[-100:]
    form = next((hint for shape, hint in _LEAD_INS.items() if re.search(f"{shape}$", lead_in)), form)
    if start == "type" and re.search("[|<]", text) and word and word[0].isalnum():
        form = 'a choice whose members have spaces is a list under "types", as in "mood: [very angry, calm]"'
        if "<" in text:
            form = 'members with spaces go in a list under "types": "grade: {members: [bad, very good], ordered: true}"'
    in_type = start == "type" or (start == "step" and " as " in lead_in)
    if in_type and _MAPPING_TYPE.search(text.rpartition(" as ")[2].strip()):
        form = 'write "mapping of KEY to VALUE", as in "mapping of text to int"'
    if word is None:
        return _cut_short(text, form)
    before = text[: word.start()]
    if word[0] in ")]" and not _still_open(before):
        return Misread(*word.span(), f'this "{word[0]}" closes nothing', "remove it, or open it earlier")
    hint = _HINTS.get(word[0], "") if not in_type else ""
    if word[0] in (":", "]", ",") and (opened := _still_open(before)) and text[opened[-1]] == "[":
        is_mapping = word[0] == ":" or " to " in text[opened[-1] : word.start()]
        hint = _MAPPING if is_mapping else hint
        if word[0] == ":" and (die := re.search(r"(?<![\w.])[dD]$", text[: opened[-1]])):
            hint = f'"{die[0]}[" always begins a die, so a list called "{die[0]}" needs another name'
    if word[0] in "<=>=" and not re.search(r"[<>]|[=!]=", before) and word[0] != "=":
        hint = ""
    if word[0] == "to" and not form:
        hint = f'{_MAPPING}; a range is written "1..5"'
    general = "an operator or a value is missing before it; words meant as text go in double quotes"
    return Misread(*word.span(), f'"{word[0]}" does not fit here', hint or form or general)


def _cut_short(text: str, form: str) -> Misread:
    if opened := _still_open(text):
        bracket = text[opened[-1]]
        closing = ")" if bracket == "(" else "]"
        hint = f'add "{closing}"; inside YAML\'s [ ] or {{ }}, quote a value that has a comma'
        return Misread(opened[-1], opened[-1] + 1, f'this "{bracket}" is never closed', hint)
    end = len(text.rstrip())
    if re.search(r"\bif\b", text) and not re.search(r"\belse\b", text):
        form = form or 'write "a if condition else b"'
    form = form or (_HINTS["%"] if text[end - 1] == "%" else "finish it, or remove what dangles")
    return Misread(end - 1, end, "this stops too soon", form)


def _still_open(text: str) -> list[int]:
    opened = []
    for bracket in _BRACKETS.finditer(text):
        if bracket[0] in "([":
            opened.append(bracket.start())
        elif bracket[0] in ")]" and opened:
            opened.pop()
    return opened
