"""A page's side of the `wait` request, and a view that shares and keeps nothing, to hold it to."""

import json
from contextlib import ExitStack, contextmanager
from unittest import mock


def as_sent(data):
    return json.loads(json.dumps(data))


@contextmanager
def afresh(campaign):
    """Meanwhile every job is run for its own viewer, on a new census, with the whole log and the open step replayed."""

    def for_each(view, job, sheets, *arguments):
        return [job(view, sheet, *arguments) for sheet in sheets]

    def for_one(view, job, sheet, *arguments):
        return job(view, sheet, *arguments)

    with ExitStack() as stack, campaign.reading() as state:
        for patch in (
            mock.patch("rulewright.table.sheets.for_each", for_each),
            mock.patch("rulewright.table.sheets.for_one", for_one),
            mock.patch("rulewright.table.map.for_each", for_each),
            mock.patch.object(state, "memo", mock.Mock()),
            mock.patch.object(state, "_census", None),
            mock.patch.multiple(campaign._journal, waiting=None, asking=None),
            mock.patch.object(campaign, "abridged_log", campaign.log),
        ):
            stack.enter_context(patch)
        yield
