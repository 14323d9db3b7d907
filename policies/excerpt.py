"""Which of a page's lines are about the control that is pressed: its row, its dialog, or the order's summary.

The boxes around the control are its *rings*, counted outward from 0. A line's ring is the first that holds it.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from policies.amounts import amounts_in
from policies.dates import days_in
from policies.deal import UNDOING
from policies.risk.labels import commit_kind, commit_named
from policies.words.vocabulary import fold, only, says

MOST_LINES, LONGEST = 14, 200
FURTHEST = 1000


class Line(NamedTuple):
    text: str
    """Its columns are set apart by tabs."""
    heading: bool = False
    ring: int = 0
    aside: bool = False
    """It stands in a side panel."""
    steady: str | None = None
    """If some of its words were seen changing by themselves: the others."""


class Rings(NamedTuple):
    """The rings that have a meaning of their own."""

    dialog: int | None = None
    row: int | None = None
    """It has a neighbour with the same control."""
    entry: int | None = None
    """A row of a table or a list, with no such neighbour."""
    card: int | None = None
    """A box that is styled like its neighbours."""
    form: int | None = None
    main: int | None = None


@dataclass(frozen=True)
class Excerpt:
    lines: tuple[Line, ...] = ()
    sort: Literal["row", "dialog", "page"] = "page"
    around: tuple[Line, ...] = ()
    """The rest of the page's own content. Small print there may still hold terms."""
    label_moves: bool = False
    """The control's own words were seen changing by themselves."""

    @property
    def shown(self) -> list[Line]:
        """No more than a person takes in: headings, sums and dates first, and then what is nearest."""
        total = max((place for place, line in enumerate(self.lines) if _is_total(line)), default=None)

        def rank(place: int) -> tuple[int, int, int]:
            line = self.lines[place]
            title = line.heading and (place == 0 or "?" in line.text or is_a_title(line.text))
            far = 0 if title else line.ring if total is None else abs(total - place)
            if title or amounts_in(line.text) or days_in(line.text):
                return 0, far, -place
            return 3 if line.heading else 1 if far <= 3 else 2, far, -place

        return [self.lines[place] for place in sorted(sorted(range(len(self.lines)), key=rank)[:MOST_LINES])]

    def opened_by(self, opener: "Excerpt") -> "Excerpt":
        """A dialog that only asks "Are you sure?" is about the row or the summary that opened it."""
        earlier = tuple(line for line in opener.shown if line.text not in {own.text for own in self.lines})
        return replace(
            self, lines=(*earlier, *self.lines), sort="row" if opener.sort == "row" else self.sort, around=opener.around
        )


def excerpt_of(lines: Sequence[Line], rings: Rings, label: str) -> Excerpt:
    """`lines` are those outside the site's header, footer and menus."""
    lines = [line._replace(text=line.text[: 2 * LONGEST]) for line in lines]
    settles = commit_named(label) in ("pay", "final", "submit", "change")
    rows = (rings.row, None if settles else rings.entry, rings.card if commit_kind(label) in UNDOING else None)
    for row in rows:
        if row is not None and row < (rings.dialog or FURTHEST) and (own := _within(lines, row)):
            return Excerpt(own, "row")
    if rings.dialog is not None:
        return Excerpt(_within(lines, rings.dialog), "dialog")
    main = _without_side_panels(lines, rings)
    totals = [line.ring for line in main if _is_total(line)]
    titles = [line.ring for line in main if line.heading and is_a_title(line.text)]
    reach = max(rings.form or 0, min(totals, default=0), min(titles, default=rings.main or FURTHEST))
    return Excerpt(_within(main, reach), "page", tuple(line for line in main if line.ring > reach))


def is_a_title(heading: str) -> bool:
    """Whether it could name a thing, as "Checkout" and "Delivery address" do not."""
    words = re.sub(r"\d+", " ", heading)
    speaks = "?" in heading or commit_named(heading) or says(heading, "form_section", "review", "passing")
    return not speaks and bool(fold(words)) and not only(words, "page_title", "basket", "next", "booking", "again")


def tidy(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= LONGEST else text[: LONGEST - 1] + "…"


def spelled(text: str) -> str:
    """A line as a person is shown it."""
    return tidy(re.sub(r"\s*\t\s*", " · ", text.replace(":\t", ": ").strip()))


def _within(lines: Sequence[Line], ring: int) -> tuple[Line, ...]:
    return tuple(line for line in lines if line.ring <= ring)


def _is_total(line: Line) -> bool:
    return len(line.text) < 120 and says(line.text, "total", "grand_total") and not says(line.text, "part_total")


def _without_side_panels(lines: Sequence[Line], rings: Rings) -> list[Line]:
    """A side panel counts only where it gives the total or the title that the rest of the page lacks."""
    top = next((place for place, line in enumerate(lines) if line.heading), 0)
    # A basket above the first heading is the header's, whatever its markup.
    lines = [
        line for at, line in enumerate(lines) if at >= top or not (says(line.text, "basket") and amounts_in(line.text))
    ]
    main, aside = ([line for line in lines if line.aside == side] for side in (False, True))
    if not any(amounts_in(line.text) for line in main) and any(map(_is_total, aside)):
        # One that calls itself a basket is another purchase, unless this page is its checkout.
        checkout = any(line.heading and says(line.text, "checking_out") for line in main)
        return lines if checkout or not any(says(line.text, "basket") for line in aside) else main
    inside = all(line.ring <= (rings.main or -1) and not amounts_in(line.text) for line in aside)
    named = any(days_in(line.text) or (line.heading and is_a_title(line.text)) for line in main)
    return lines if inside and not named else main
