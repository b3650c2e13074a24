"""The page around the chapters: its title, its contents, its style and its search."""

from __future__ import annotations

from base64 import b64encode
from hashlib import sha256
from importlib.resources import files
from typing import NamedTuple

from rulewright.exchange.book.markup import Html, some, tag

_MEANINGS = {
    "ruling": "decided where the book is silent or unclear",
    "restored": "taken from another copy of the book",
    "secret": "for the referee's eyes",
}


class Chapter(NamedTuple):
    id: str
    title: str
    body: Html


def whole(title: str, text: str, credit: str, chapters: list[Chapter]) -> str:
    style, script = (files(__package__).joinpath(name).read_text("utf-8") for name in ("book.css", "book.js"))
    # The browser will run nothing but our own script, and fetch nothing.
    digest = b64encode(sha256(script.encode()).digest()).decode()
    policy = f"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{digest}'"
    sections = [tag("section", tag("h2", c.title), c.body, id=c.id) for c in chapters]
    legend = [
        tag("span", tag(f"span.mark.{mark}", mark), f" {meaning} ")
        for mark, meaning in _MEANINGS.items()
        if any(f'class="mark {mark}"' in section for section in sections)
    ]
    header = tag("header", tag("h1", title), some("p", text), some("p.credit", credit), some("p.facts", *legend))
    nav = tag(
        "nav",
        Html('<input id="search" type="search" placeholder="Search" aria-label="Search">'),
        tag("ul", *(tag("li", tag("a", c.title, href=f"#{c.id}")) for c in chapters)),
        Html('<label><input id="unfold" type="checkbox"> Unfold all rules</label>'),
    )
    nothing = Html('<p id="nothing" role="status" hidden>Nothing here has those words.</p>')
    return "\n".join(
        [
            '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
            f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            tag("title", title),
            f"<style>{style}</style>\n</head>\n<body>",
            nav,
            tag("main", header, nothing, *sections),
            f"<script>{script}</script>\n</body>\n</html>\n",
        ]
    )
