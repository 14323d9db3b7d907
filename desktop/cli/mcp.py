"""`handrail mcp`."""

import asyncio
from typing import Annotated

import typer

from desktop.store.log import start_log
from desktop.store.store import Store
from desktop.system.assistant_setup import lines_to_paste


def mcp(
    terminal_answers: Annotated[
        bool, typer.Option("--terminal-answers", help="Let a yes from a terminal count for its runs.")
    ] = False,
    setup: Annotated[
        bool, typer.Option("--setup", help="Print the lines to paste into an assistant's settings.")
    ] = False,
) -> None:
    if setup:
        return print(lines_to_paste())
    from desktop.assistant.server import serve

    start_log((store := Store()).home, "mcp")
    return asyncio.run(serve(store, terminal_answers))
