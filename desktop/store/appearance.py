"""The theme, the language and the text size, read without the store, which is slow to import."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from desktop.store.database_file import is_hollow


class Appearance(NamedTuple):
    theme: str = "system"
    language: str = "system"
    text_size: int = 100


def appearance(home: Path) -> Appearance:
    """Whatever is wrong with the file is the store's to explain, once the window is up."""
    path = home / "handrail.db"
    address = path.absolute().as_uri() + "?mode=ro"
    try:
        if is_hollow(path):
            return Appearance()
        with closing(sqlite3.connect(address, uri=True, timeout=0.1)) as database:
            rows = database.execute("SELECT name, value FROM setting WHERE name IN ('theme', 'language', 'text_size')")
            stored = Appearance(**{name: json.loads(value) for name, value in rows})
            return Appearance(str(stored.theme), str(stored.language), int(stored.text_size))
    except (sqlite3.Error, OSError, ValueError, TypeError):
        return Appearance()
