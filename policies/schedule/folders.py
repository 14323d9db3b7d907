"""Which files in a watched folder are new."""

from collections.abc import Mapping

Listing = Mapping[str, tuple[int, int]]
"""The size and modification time of each file, by name."""

_UNFINISHED = (".crdownload", ".download", ".part", ".partial", ".tmp", ".temp", ".swp", ".opdownload", "~")
_SYSTEM = ("thumbs.db", "desktop.ini")


def is_wanted(name: str, endings: tuple[str, ...]) -> bool:
    name = name.casefold()
    if name.startswith((".", "~$")) or name.endswith(_UNFINISHED) or name in _SYSTEM:
        return False
    return not endings or name.endswith(tuple("." + ending.casefold().lstrip("*.") for ending in endings))


def still_known(known: Listing, now: Listing) -> dict[str, tuple[int, int]]:
    """A file that was edited or renamed has not landed again. One that was taken away is forgotten."""
    gone = {mark for name, mark in known.items() if name not in now}
    return {name: mark for name, mark in now.items() if name in known or mark in gone}


def landed(known: Listing, before: Listing, now: Listing) -> list[str]:
    """New files, oldest first, that did not change between two looks and so have been written in full."""
    new = [name for name, mark in now.items() if name not in known and mark[0] > 0 and before.get(name) == mark]
    return sorted(new, key=lambda name: (now[name][1], name))
