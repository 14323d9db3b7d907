"""Printing: words for people, or one JSON object a line."""

import re
import sys
from collections.abc import Mapping, Sequence
from typing import Annotated, NoReturn

import typer
from pydantic_core import to_json

Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line, and nothing else.")]
_CONTROL_CODES = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_LINE_BREAKS = re.compile("[\x85\u2028\u2029]")


def plain(text: str) -> str:
    """A page's words must not move the cursor or repaint the terminal."""
    return _CONTROL_CODES.sub("", text)


def show(json: bool, data: Mapping[str, object], words: str) -> None:
    if json:
        print(_LINE_BREAKS.sub(lambda found: f"\\u{ord(found[0]):04x}", to_json(data).decode()), flush=True)
    elif words:
        print(plain(words), flush=True)


def table(json: bool, rows: Sequence[Mapping[str, object]], empty: str) -> None:
    if json:
        for row in rows:
            show(json, row, "")
    elif not rows:
        print(empty)
    else:
        from rich.console import Console
        from rich.table import Table
        from rich.text import Text

        grid = Table(*(name.replace("_", " ").capitalize() for name in rows[0]), box=None)
        for row in rows:
            grid.add_row(*(Text(plain("" if value is None else str(value))) for value in row.values()))
        Console().print(grid)


def complain(words: str) -> None:
    print(plain(words), file=sys.stderr)


def fail(words: str, code: int = 1) -> NoReturn:
    complain(words)
    raise typer.Exit(code)
