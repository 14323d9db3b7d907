"""What a control means by where it stands: the day that it is for, the count that it changes, the page it turns."""

import re
from bisect import bisect
from collections.abc import Sequence
from datetime import date
from itertools import accumulate
from typing import NamedTuple

from policies.calendars import Cell, Piece, cells_in
from policies.controls import Control, Meaning, Relation
from policies.dates import month_named
from policies.geometry import Box
from policies.moments import times_in
from policies.page_days import day_called, days_named, settled
from policies.risk.labels import commit_named
from policies.words.vocabulary import says

PLUS, MINUS = "+＋⊕", "-−–—⊖"
FORWARD, BACK = "›>→▶►❯⟩»", "‹<←◀◄❮⟨«"
COUNT = re.compile(r"(\d{1,3})(?: [^\W\d]+)?")
MOST_BESIDE_A_COUNT = 8
FURTHEST_PAGER = 200


class Span(NamedTuple):
    """The pieces inside the control, or inside one of the boxes around it."""

    first: int
    end: int
    kind: str = ""
    """ "row", "cell" or neither."""


def may_mean_more(control: Control, screen: Sequence[str], today: date) -> bool:
    """Most presses are plainly nothing of this, and need not be looked into. `screen` has the texts on show."""
    if control.twin or control.in_calendar or _sign(control) or _way(control) or not control.label:
        return True
    words = f"{control.label} {control.near} {control.group}"
    return any(map(str.isdigit, words)) and (bool(times_in(words)) or _shows_a_day(screen, today))


def _shows_a_day(screen: Sequence[str], today: date) -> bool:
    alone = (text.strip() for text in screen if len(text.strip()) < 12)
    return any(re.fullmatch(r"\d\d?", text) or day_called(text, today) for text in alone) or bool(
        days_named(" ".join(screen), today)
    )


class Arrangement:
    def __init__(self, pieces: Sequence[Piece], today: date) -> None:
        self.pieces, self._today = pieces, today
        self.cells = cells_in(pieces, today)
        self._days = self._named() | {place: cell.day for place, cell in self.cells.items()}
        self._places = sorted(self._days)

    @property
    def shown(self) -> set[date]:
        """The days on show: those of its calendars, if it has any."""
        return {cell.day for cell in self.cells.values() if not cell.outside} or set(self._days.values())

    def cells_of(self, day: date) -> list[tuple[Piece, Cell]]:
        return [
            (self.pieces[place], cell) for place, cell in self.cells.items() if cell.day == day and not cell.outside
        ]

    def meaning(self, control: Control, spans: Sequence[Span]) -> Meaning | None:
        """`spans` begin with the control's own."""
        if (sign := _sign(control)) and (counter := self._counter(spans)) is not None:
            count = COUNT.fullmatch(self.pieces[counter].text)
            return Meaning(adds=sign, count=int(count[1]) if count else 0, counter=self.pieces[counter].node)
        if (rank := self._pager_rank(control, spans[0])) and not self._inside(spans[0]):
            return Meaning(turns=_way(control) or self._way_by_month(control), rank=rank)
        day, relation = self._day(control, spans)
        return Meaning(day=day, relation=relation) if day else None

    def _named(self) -> dict[int, date]:
        """A date may be split over several pieces, so they are read as one text."""
        texts = ["|" if place in self.cells else piece.text for place, piece in enumerate(self.pieces)]
        starts = list(accumulate((len(text) + 1 for text in texts), initial=0))
        found = {
            place: day for place, text in enumerate(texts) if len(text) < 12 and (day := day_called(text, self._today))
        }
        # A calendar's own "Today" button heads nothing.
        found = {place: day for place, day in found.items() if not self.pieces[place].pressable}
        for named, day in reversed(settled(days_named(" ".join(texts), self._today))):
            found[bisect(starts, named.start) - 1] = day
        return found

    def _inside(self, span: Span) -> list[int]:
        return self._places[bisect(self._places, span.first - 1) : bisect(self._places, span.end - 1)]

    def _day(self, control: Control, spans: Sequence[Span]) -> tuple[date | None, Relation]:
        for level, span in enumerate(spans):
            if not (places := self._inside(span)):
                continue
            cells = [place for place in places if place in self.cells]
            if len(cells) == 1:
                outside = self.cells[cells[0]].outside and level > 0
                return self._days[cells[0]], "outside" if outside else "in_cell" if level else "cell"
            in_a_row = level == 0 or span.kind == "row"
            if in_a_row and not cells and len({self._days[place] for place in places}) <= 2:
                return self._days[places[0]], "row"
            return self._headed(control, spans, places), "heading"
        return None, "heading"

    def _headed(self, control: Control, spans: Sequence[Span], places: list[int]) -> date | None:
        """The day above a slot. Days that can be pressed choose what is listed, and head none of it."""
        if not (control.twin or times_in(f"{control.label} {control.near}")) or control.box is None:
            return None
        in_a_table = any(span.kind == "cell" for span in spans)
        heads = [place for place in places if not (place in self.cells and self.cells[place].of_a_month)]
        heads = [place for place in heads if in_a_table or not self.pieces[place].pressable]
        above = [place for place in heads if place < spans[0].end]
        if not above or self._days[above[-1]] < self._today:
            return None
        last, centre = self.pieces[above[-1]].box, control.box.centre
        columns = [place for place in above if abs(self.pieces[place].box.y - last.y) < last.height / 2]
        return self._days[min(columns, key=lambda place: abs(self.pieces[place].box.centre.x - centre.x))]

    def _counter(self, spans: Sequence[Span]) -> int | None:
        for span in spans[1:]:
            if span.end - span.first > MOST_BESIDE_A_COUNT:
                break
            if counts := [at for at in range(span.first, span.end) if COUNT.fullmatch(self.pieces[at].text)]:
                bare = [at for at in counts if self.pieces[at].text.isdigit()] or counts
                return bare[0] if len(bare) == 1 else None
        return None

    def _pager_rank(self, control: Control, span: Span) -> int:
        """How surely it turns the pages of the days on show. A form's own "Next" gets 0."""
        words, places = f"{control.label} {control.name}", [place for place in self._places if place in self.cells]
        places = places or self._places
        if not (places and control.box and (_way(control) or self._way_by_month(control))) or commit_named(
            control.label
        ):
            return 0
        if _gap(control.box, [self.pieces[place].box for place in places]) > FURTHEST_PAGER:
            return 0
        if says(f"{words} {control.hint}", "years"):
            return 0
        if says(words, "period") or self._way_by_month(control):
            return 4
        if says(control.label, "more_days"):
            return int(span.first > places[-1] and not self.cells and not control.twin)
        if not any(map(str.isalpha, words)):
            return 2 if set(control.label) & set("»«") or len(control.label) == 2 else 3
        heads_them = control.box.y < min(self.pieces[place].box.y for place in places)
        posts = control.submits and control.form is not None and control.form.method == "post"
        marked = says(control.hint, "later", "earlier")
        return 2 * (not posts and ((heads_them and (marked or self._is_one_of_a_pair(control))) or control.unseen))

    def _is_one_of_a_pair(self, control: Control) -> bool:
        level = control.box.centre.y if control.box else 0
        beside = (piece.text for piece in self.pieces if abs(piece.box.centre.y - level) < piece.box.height)
        return any(says(words, "earlier" if _way(control) > 0 else "later") for words in beside)

    def _way_by_month(self, control: Control) -> int:
        """For a link such as "February 2027", beside January's calendar."""
        words = re.findall(r"[^\W\d]+", control.label)
        if len(words) != 1 or not (month := month_named(words[0])) or not self.cells:
            return 0
        first, last = min(self.shown), max(self.shown)
        return 1 if month == last.month % 12 + 1 else -1 if month % 12 + 1 == first.month else 0


def _sign(control: Control) -> int:
    label = control.label.strip()
    words = f"{control.name} {label}" if any(map(str.isalnum, label)) else f"{control.name} {control.hint}"
    if len(label) == 1 and label in PLUS + MINUS:
        return 1 if label in PLUS else -1
    adds = says(words, "one_more") and (control.unseen or not label or says(label, "one_more"))
    return int(adds) - int(says(words, "one_less")) if len(label.split()) <= 4 else 0


def _way(control: Control) -> int:
    label = control.label
    if len(label.split()) > 5:
        return 0
    for words in (label, control.name, "" if any(map(str.isalpha, label)) and not control.unseen else control.hint):
        later = says(words, "later") or bool(set(words) & set(FORWARD)) or (words is label and says(words, "more_days"))
        if way := int(later) - int(says(words, "earlier") or bool(set(words) & set(BACK))):
            return way
    return 0


def _gap(box: Box, others: Sequence[Box]) -> float:
    """From the box to the smallest one around all the others."""
    across = max(
        min(each.x for each in others) - box.x - box.width, box.x - max(each.x + each.width for each in others)
    )
    down = max(
        min(each.y for each in others) - box.y - box.height, box.y - max(each.y + each.height for each in others)
    )
    return max(across / 3, down, 0)
