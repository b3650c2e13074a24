"""Requests about maps: painting them, hiding their cells, and the pictures under them."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from rulewright.campaign.painted_maps import Painting, is_painted, painting_in
from rulewright.campaign.player_view import PlayerView, refusal
from rulewright.model.rules import Map
from rulewright.table.map import exposure, layable, layer, map_in_use
from rulewright.table.messages import MapList, PictureFile
from rulewright.table.performing import must_wait
from rulewright.table.request import Handler, Request

_LONGEST_NAME = 80


def maps(request: Request) -> MapList:
    with request.seeing() as view:
        abouts = (drawn.about for drawn in layable(view))
        return {"maps": [{"id": each.id, "name": each.label, "painted": is_painted(each.id)} for each in abouts]}


def paint(request: Request) -> None:
    word, name = request("id", str | None), " ".join(request("name").split())
    if not (0 < len(name) <= _LONGEST_NAME):
        raise refusal(f"a map needs a name, of at most {_LONGEST_NAME} letters")
    with request.campaign.together(), request.seeing() as view:
        if request.campaign.question:
            raise must_wait(request, view)
        in_use, keeper = map_in_use(view), layer(view)
        if word is None and not keeper:
            raise refusal("this game has no way to lay out another map")
        if word is not None and not (is_painted(word) and word in view.rules.maps):
            raise refusal("there is no such painted map", "save this as a new one")
        model = word or _in_use(view).about.id
        like = painting_in(view.state.records, model)["like"] if is_painted(model) else model
        painting: Painting = {
            "name": name,
            "like": like,
            "rows": request("rows", list),
            "heights": request("heights", list),
        }
        request.campaign.maps.paint(
            word, painting, view.state.handles[keeper] if keeper else None, in_use.about.id if in_use else None
        )


def fog(request: Request) -> None:
    with _changing(request) as (_, drawn):
        request.campaign.maps.set_fog(drawn.about.id, request("rows", list))


def underlay(request: Request) -> None:
    file = request("file", bytes)
    size = request.memory.pictures.vetted_size(request("name"), file)
    with _changing(request) as (view, drawn):
        is_staggered = view.grid_shape == "hex" and len(drawn.rows) > 1
        width = len(drawn.rows[0]) + (0.5 if is_staggered else 0)
        request.campaign.maps.lay_picture(drawn.about.id, file, size, width)


def align(request: Request) -> None:
    x, y, width = (request(key, int | float) for key in ("x", "y", "width"))
    with _changing(request) as (_, drawn):
        request.campaign.maps.align_picture(drawn.about.id, x, y, width)


def remove_picture(request: Request) -> None:
    with _changing(request) as (_, drawn):
        request.campaign.maps.remove_picture(drawn.about.id)


def picture(request: Request) -> PictureFile:
    with request.seeing_so_far() as view:
        if not (wanted := exposure(view)):
            raise refusal("this map has no picture")
    return {"image": request.memory.pictures.drawn(wanted, request.campaign.maps.picture), "media_type": "image/webp"}


@contextmanager
def _changing(request: Request) -> Iterator[tuple[PlayerView, Map]]:
    """The map that the page shows, which a step that is still asking may have laid out."""
    with request.campaign.together(), request.seeing_so_far() as view:
        yield view, _in_use(view)


def _in_use(view: PlayerView) -> Map:
    if not (drawn := map_in_use(view)):
        raise refusal("no map is in use", "lay one out first")
    return drawn


FOR_EVERYONE: tuple[Handler, ...] = (picture,)
FOR_REFEREE: tuple[Handler, ...] = (maps, paint, fog, underlay, align, remove_picture)
