"""`python -m desktop.packaging.trial PROGRAM` makes every check, each in a data folder of its own."""

import sys
import time
import traceback
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from desktop.packaging.trial import errands, libraries
from desktop.packaging.trial.installed import Installed

CHECKS = {
    "Every module loads": libraries.load_modules,
    "A PDF is read": libraries.read_pdf,
    "A HEIC photo is read": libraries.read_heic,
    "A calendar is kept in the keyring and expanded": libraries.expand_calendar,
    "An assistant is given the tools": libraries.list_tools,
    "The service answers a partner": libraries.meet_partner,
    "The practice errand is done in a terminal": errands.in_a_terminal,
    "The practice errand is done by the window's service and a worker": errands.behind_the_window,
}


def main(
    program: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="The one that people start.")],
    bundle: Annotated[Path | None, typer.Option(exists=True, help="An .mcpb, for the assistant to start.")] = None,
) -> None:
    failed = False
    for claim, check in CHECKS.items():
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            installed, began = Installed(program.absolute(), Path(folder), bundle), time.monotonic()
            try:
                check(installed)
                print(f"ok      {claim} ({time.monotonic() - began:.0f} s)", flush=True)
            except Exception:
                failed = True
                print(f"FAILED  {claim}\n{traceback.format_exc()}{installed.logs()}", flush=True)
    sys.exit(failed)


if __name__ == "__main__":
    typer.run(main)
