"""Finds the calendars among a page's texts, and gives each of their numbers its whole date. In doubt it gives none."""

import calendar
import re
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import groupby
from typing import NamedTuple

from policies.dates import month_named
from policies.geometry import Box
from policies.page_days import days_named, weekdays_of

FEWEST_DAYS, FEWEST_OF_A_MONTH = 5, 20
LOOKED_AHEAD = 6
"""Other numbers may stand between two days: a week's, a price, the places left."""
FURTHEST_HEADING = 220


class Piece(NamedTuple):
    """One text on show, or what a field holds."""

    text: str
    box: Box
    node: int = 0
    pressable: bool = False
    grid: int = 0
    """The same for the bare numbers of one box."""
    hint: str = ""
    """For a bare number: what the markup around it calls it."""
    off: bool = False
    chosen: bool = False


class Cell(NamedTuple):
    day: date
    outside: bool
    """It only fills a corner of another month's grid."""
    of_a_month: bool
    """As against a strip of a week or two."""
    off: bool


def cells_in(pieces: Sequence[Piece], today: date) -> dict[int, Cell]:
    """By the place of each day's number among the pieces."""
    numbers = [place for place, piece in enumerate(pieces) if piece.grid and 0 < int(piece.text) < 32]
    cells: dict[int, Cell] = {}
    for _, places in groupby(sorted(numbers, key=lambda place: pieces[place].grid), lambda place: pieces[place].grid):
        run = _longest_run(pieces, list(places))
        if len(run) >= FEWEST_DAYS:
            cells |= _dated(pieces, run, today)
    return cells


def _longest_run(pieces: Sequence[Piece], places: list[int]) -> list[int]:
    numbers = [int(pieces[place].text) for place in places]
    runs: dict[int, list[int]] = {}
    for at in reversed(range(len(places))):
        ahead = range(at + 1, min(at + 1 + LOOKED_AHEAD, len(places)))
        # A calendar may leave out Sundays, or whole weekends.
        fitting = (
            other
            for gap in (1, 2, 3)
            for other in ahead
            if numbers[other] == numbers[at] + gap or (numbers[other] == gap and numbers[at] >= 26)
            if numbers[other + 1 : other + 2] != [numbers[other]]
        )
        runs[at] = [places[at], *runs.get(next(fitting, -1), [])]
    return max(runs.values(), key=len, default=[])


def _dated(pieces: Sequence[Piece], run: list[int], today: date) -> dict[int, Cell]:
    months: list[list[int]] = [[]]
    for place in run:
        if months[-1] and int(pieces[place].text) < int(pieces[months[-1][-1]].text):
            months.append([])
        months[-1].append(place)
    main, of_a_month = max(months, key=len), len(run) >= FEWEST_OF_A_MONTH
    if not (first := _by_hints(pieces, main, today) or _by_heading(pieces, run, months, today)):
        return {}
    some_press = any(pieces[place].pressable for place in run)
    cells = {}
    for later, places in enumerate(months, -months.index(main)):
        outside = of_a_month and len(places) < FEWEST_OF_A_MONTH and places is not main
        for place in places:
            piece = pieces[place]
            day = _month_after(first, later) + timedelta(int(piece.text) - 1)
            cells[place] = Cell(day, outside, of_a_month, piece.off or (some_press and not piece.pressable))
    return cells


def _month_after(first: date, months: int) -> date:
    year, month = divmod(first.year * 12 + first.month - 1 + months, 12)
    return date(year, month + 1, 1)


def _by_hints(pieces: Sequence[Piece], places: list[int], today: date) -> date | None:
    """The first of the month, if the markup gives several days their whole dates."""
    firsts = [
        day.replace(day=1)
        for place in places
        for named in days_named(pieces[place].hint, today)[:1]
        for day in named.readings
        if day.day == int(pieces[place].text) and str(day.year) in pieces[place].hint
    ]
    return firsts[0] if len(firsts) > 1 and len(set(firsts)) == 1 else None


def _by_heading(pieces: Sequence[Piece], run: list[int], months: list[list[int]], today: date) -> date | None:
    """The first of the longest month in the run, by the nearest heading that its layout bears out."""
    main, boxes = max(months, key=len), [pieces[place].box for place in run]
    left, right = min(box.x for box in boxes), max(box.x + box.width for box in boxes)
    top = min(box.y for box in boxes)

    def distance(box: Box) -> float:
        return top - box.y + 3 * max(left - 40 - box.centre.x, box.centre.x - right - 40, 0)

    near = [place for place, piece in enumerate(pieces) if piece.box.y < top and distance(piece.box) < FURTHEST_HEADING]
    # "mar." is a Tuesday, and not March.
    headings = (place for place in near if not weekdays_of(pieces[place].text))
    for place in sorted(headings, key=lambda place: distance(pieces[place].box)):
        for first in _months_named(pieces, place, near, today):
            # The heading of a week that spans two months may name either.
            meant = (
                [first]
                if len(run) >= FEWEST_OF_A_MONTH
                else [_month_after(first, by) for by in range(1 - len(months), len(months))]
            )
            fitting = [each for each in meant if _fits(pieces, run, main, each)]
            if len(fitting) == 1:
                return fitting[0]
    return None


def _months_named(pieces: Sequence[Piece], place: int, near: list[int], today: date) -> Iterator[date]:
    words, box = re.findall(r"[^\W\d]+|\d+", pieces[place].text), pieces[place].box
    figures = re.fullmatch(r"(20\d\d)\D{1,2}(\d\d?)\D?|(\d\d?)[./-](20\d\d)", pieces[place].text)
    months = [int(figures[2] or figures[3])] if figures else [month for word in words if (month := month_named(word))]
    if len(words) > 8 or not months or months[0] > 12 or not months[0]:
        return
    beside = sorted(
        (each for each in near if abs(pieces[each].box.centre.y - box.centre.y) < box.height),
        key=lambda each: abs(each - place),
    )
    years = [year for each in beside for year in re.findall(r"\b20\d\d", pieces[each].text)]
    if years:
        # "28 Dec – 3 Jan 2027" gives only its last year.
        last = len(months) > 1 and len(re.findall(r"\b20\d\d", pieces[place].text)) == 1
        yield date(int(years[0]), months[-1] if last else months[0], 1)
    else:
        year = today.year + (months[0] < today.month)
        yield from (date(each, months[0], 1) for each in (year, year + 1, year - 1))


def _fits(pieces: Sequence[Piece], run: list[int], main: list[int], first: date) -> bool:
    """Seats and page numbers count up too, but do not fall on their weekdays."""
    length = calendar.monthrange(first.year, first.month)[1]
    last = int(pieces[main[-1]].text)
    if last > length or (len(main) >= 28 and last < length):
        return False
    days = {place: first.replace(day=int(pieces[place].text)) for place in main}
    named = [(days[place], weekdays) for place in main if (weekdays := _weekdays_at(pieces, place, run[0]))]
    if len(named) * 2 > len(main):
        return all(day.weekday() in weekdays for day, weekdays in named)
    width = max(pieces[place].box.width for place in main)
    lefts = {day.weekday(): pieces[place].box.centre.x for place, day in days.items()}
    in_columns = all(abs(pieces[place].box.centre.x - lefts[day.weekday()]) < width for place, day in days.items())
    starts_on = min(lefts, key=lambda weekday: lefts[weekday])
    return len(main) >= FEWEST_OF_A_MONTH and in_columns and starts_on in (calendar.MONDAY, calendar.SUNDAY)


def _weekdays_at(pieces: Sequence[Piece], place: int, first: int) -> frozenset[int]:
    """Those that the word above the number, or above its column, can mean."""
    centre = pieces[place].box.centre
    for piece in (*pieces[place - 1 : place + 2], *pieces[max(first - 10, 0) : first]):
        if abs(piece.box.centre.x - centre.x) < 12 and (weekdays := weekdays_of(piece.text)):
            return weekdays
    return frozenset()
