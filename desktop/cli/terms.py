"""The options that give a yes in advance, shared by `run` and `schedule add`."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import Annotated

import typer

from desktop.cli.output import fail
from desktop.language.refusals import plain_refusals


class Per(StrEnum):
    day = "day"
    week = "week"
    month = "month"


def _option(name: str, about: str, metavar: str | None = None) -> object:
    return typer.Option(name, help=about, metavar=metavar, show_default=False)


UpTo = Annotated[str | None, _option("--up-to", "Say yes in advance, up to this sum (€15) or if “free”.", "SUM")]
Site = Annotated[
    str | None, _option("--on-site", "The one site where that yes holds. By default, the errand's.", "SITE")
]
Until = Annotated[str | None, _option("--until", "The last day of that yes, such as 2027-03-14 or friday.", "DATE")]
Naming = Annotated[str | None, _option("--naming", "Only if the page's item or date has these words.", "WORDS")]
Card = Annotated[bool, _option("--with-card", "That yes also covers filling in a saved card.")]
Changes = Annotated[bool, _option("--with-changes", "That yes also covers changing and cancelling.")]
Times = Annotated[int | None, _option("--times", "How many times that yes may be used.", "N")]
Period = Annotated[Per | None, _option("--per", "Count --times afresh each day, week or month.")]
InTotal = Annotated[str | None, _option("--in-total", "The most that all its uses together may cost.", "SUM")]


@contextmanager
def usage_errors() -> Iterator[None]:
    try:
        with plain_refusals():
            yield
    except ValueError as error:
        fail(str(error), 2)
