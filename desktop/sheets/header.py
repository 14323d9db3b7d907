"""Finds a sheet's header, which may stand below a title and may take two rows."""

from collections import Counter
from collections.abc import Collection
from itertools import zip_longest
from typing import NamedTuple

from desktop.sheets.cells import Grid, Spanning
from policies.words.vocabulary import fold


class Header(NamedTuple):
    names: list[str]
    rows: range


class Stack(NamedTuple):
    """One column of two rows."""

    upper: str
    lower: str
    group: str
    """The upper heading that stands over this column and a neighbour, as "Address" does over "Street" and "City"."""

    @property
    def both(self) -> str:
        return f"{self.group or self.upper} {self.lower}".strip()


def heading(text: str) -> str:
    return fold(text.casefold()) or text.strip()


def find_header(top: Grid, wanted: Collection[str]) -> Header:
    """`wanted` are the headings to look for."""
    place = _likeliest(top, wanted)
    if place + 1 < len(top) and _goes_on(stacks := _stacks(top[place], top[place + 1]), wanted):
        return Header(_names(stacks, wanted), range(place, place + 2))
    if place and sum(map(bool, top[place - 1])) > 1:
        names = _names(_stacks(top[place - 1], top[place]), wanted)
        if _known(names, wanted) > _known(top[place], wanted) or _repeated(top[place]):
            return Header(names, range(place - 1, place + 1))
    return Header(top[place], range(place, place + 1))


def distinct(header: list[str]) -> tuple[str, ...]:
    names: dict[str, str] = {}
    for place, cell in enumerate(header, 1):
        name = plain = " ".join(cell.split()) or f"Column {place}"
        count = 1
        while heading(name) in names:
            name = f"{plain} {(count := count + 1)}"
        names[heading(name)] = name
    return tuple(names.values())


def _likeliest(top: Grid, wanted: Collection[str]) -> int:
    """The row with most of the wanted names, or else the first that is about as wide as the rest."""
    widths = [sum(map(bool, row)) for row in top]
    known = [_known(row, wanted) for row in top]
    if max(known):
        return max(range(len(top)), key=lambda place: (known[place], widths[place], -place))
    usual = sorted(widths)[len(widths) // 2]
    return next(place for place, width in enumerate(widths) if width >= usual or width > max(2, usual // 2))


def _known(row: list[str], wanted: Collection[str]) -> int:
    return len({heading(cell) for cell in row if heading(cell) in wanted})


def _repeated(row: list[str]) -> set[str]:
    return {name for name, count in Counter(map(heading, filter(None, row))).items() if count > 1}


def _stacks(upper: list[str], lower: list[str]) -> list[Stack]:
    pairs = list(zip_longest(upper, lower, fillvalue=""))
    stacks, group = [], ""
    for (above, below), (next_above, next_below) in zip(pairs, [*pairs[1:], ("", "")], strict=True):
        if above:
            group = above if isinstance(above, Spanning) or (below and next_below and not next_above) else ""
        stacks.append(Stack(above, "" if below == above else below, group))
    return stacks


def _goes_on(stacks: list[Stack], wanted: Collection[str]) -> bool:
    """Whether the lower row is more of the header. In doubt it is not, since a person's row would vanish."""
    below = [each for each in stacks if each.lower]
    if all(each.lower.startswith("(") and each.lower.endswith(")") for each in below):
        return bool(below)
    if any(not each.group and heading(each.upper) in wanted and heading(each.both) not in wanted for each in below):
        return False
    found = {heading(each.upper) for each in stacks}
    adds = any(name in wanted and name not in found for each in below for name in map(heading, (each.lower, each.both)))
    alone = [each for each in stacks if each.upper and not each.group]
    under_groups = all(each.group for each in below) and len(below) > 1
    is_merged = any(isinstance(each.upper, Spanning) for each in stacks)
    return adds or (under_groups and bool(alone) and (is_merged or any(heading(a.upper) in wanted for a in alone)))


def _names(stacks: list[Stack], wanted: Collection[str]) -> list[str]:
    """A heading that two groups share, such as "Name", takes its group's too."""
    repeated = _repeated([each.lower or each.upper for each in stacks])

    def name(stack: Stack) -> str:
        if not stack.lower:
            return stack.upper
        if heading(stack.both) in wanted or heading(stack.lower) in repeated:
            return stack.both
        is_a_hint = stack.lower.startswith("(") or (heading(stack.upper) in wanted and not stack.group)
        return stack.upper if stack.upper and is_a_hint and heading(stack.lower) not in wanted else stack.lower

    return [name(stack) for stack in stacks]
