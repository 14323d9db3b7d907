"""Printing: words for people, in their language, or one JSON object a line, in English."""

import re
import sys
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Annotated, NoReturn

import typer
from pydantic_core import to_json

from desktop.language.catalogues import spoken, terminal_languages
from desktop.language.formats import FORMATS, tr, translated
from desktop.store.appearance import appearance
from desktop.store.home import data_folder
from policies.messages import Amount

Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line, and nothing else.")]
_CONTROL_CODES = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_LINE_BREAKS = re.compile("[\x85\u2028\u2029]")


def use_language(arguments: Sequence[str]) -> None:
    """That of Settings, or else the system's. With --json, complaints on standard error stay English too."""
    if "--json" not in arguments:
        language = spoken(appearance(data_folder()).language, terminal_languages())
        if language != "en":
            FORMATS.speak(language)


def is_yes(typed: str) -> bool:
    """English is always understood."""
    return typed.casefold() in ("y", "yes", tr("y"), tr("yes"))


def dollars(usd: float) -> str:
    return f"${usd:.2f}" if FORMATS.plain else FORMATS.money(Amount(Decimal(usd), "USD"))


def plain(text: str) -> str:
    """A page's words must not move the cursor or repaint the terminal."""
    return _CONTROL_CODES.sub("", translated(text))


def show(json: bool, data: Mapping[str, object], words: str) -> None:
    if json:
        print(_LINE_BREAKS.sub(lambda found: f"\\u{ord(found[0]):04x}", to_json(data).decode()), flush=True)
    elif words:
        print(plain(words), flush=True)


def table(json: bool, rows: Sequence[Mapping[str, object]], empty: str, **headings: str) -> None:
    """A column with no heading given is headed by its key."""
    if json:
        for row in rows:
            show(json, row, "")
    elif not rows:
        print(plain(empty))
    else:
        from rich.console import Console
        from rich.table import Table
        from rich.text import Text

        grid = Table(*(plain(headings.get(key) or key.replace("_", " ").capitalize()) for key in rows[0]), box=None)
        for row in rows:
            grid.add_row(*(Text(_cell(value)) for value in row.values()))
        Console().print(grid)


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return tr("True") if value else tr("False")
    return plain("" if value is None else str(value))


def complain(words: str) -> None:
    print(plain(words), file=sys.stderr)


def fail(words: str, code: int = 1) -> NoReturn:
    complain(words)
    raise typer.Exit(code)
