"""Finds the rows that look like corrections of rows that were sent."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from desktop.sheets.rows import Row
from desktop.store.ledger import Sent, SentRow

MOST_SHARING = 2
"""What more rows than this have in common, such as an office's e-mail address, tells nobody apart."""


class Correction(NamedTuple):
    shared: str
    """The value by which the row was known."""
    of: list[SentRow]


def corrections(rows: Sequence[Row], sent: Sent) -> dict[int, Correction]:
    """By row number.

    A sent row that still stands in the sheet has not been corrected: the same person may well be there twice.
    """
    entries = [sent.find(row.identity) for row in rows]
    standing = {entry.id for entry in entries if entry}
    if all(entry.id in standing for entry in sent.rows):
        return {}
    holders = defaultdict(list)
    # What is the same for all rows is so for the first. Sent with another such value, a row was another booking.
    for entry in (each for each in sent.rows if not rows[0].identity.differs_from(each)):
        for trait in (entry.traits or "").split():
            holders[trait].append(entry)
    shared = [{trait: value for trait, value in row.traits().items() if trait in holders} for row in rows]
    sharing = Counter(trait for traits in shared for trait in traits)
    found: dict[int, Correction] = {}
    for row, known, traits in zip(rows, entries, shared, strict=True):
        for trait, value in () if known or row.problem else traits.items():
            if max(sharing[trait], len(holders[trait])) <= MOST_SHARING:
                gone = [each for each in holders[trait] if each.id not in standing and not _keyed_apart(row, each)]
                if gone:
                    found.setdefault(row.number, Correction(value, [])).of.extend(gone)
    return found


def _keyed_apart(row: Row, entry: SentRow) -> bool:
    return bool(row.identity.key) and entry.key_column == row.identity.key_column
