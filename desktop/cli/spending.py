"""`handrail spending`: what Claude has cost, and the monthly cap."""

import re
from typing import Annotated

import typer

from browser.routines.values import number_readings
from desktop.cli.output import Json, dollars, fail, show
from desktop.grants.spending import Month, cap_on, months
from desktop.language.formats import FORMATS, tr, translated
from desktop.store.store import Store
from desktop.system.clock import local_now
from policies.messages import message

AROUND_A_CAP = re.compile(r"(?:US ?)?\$|USD|dollars?|d[oó]lar(?:es)?|(?:/|\ba\b|\bper\b) ?mo(?:nth)?\b", re.IGNORECASE)


def spending(
    cap: Annotated[str | None, typer.Option(metavar="USD", help="Set the most to spend in a calendar month.")] = None,
    no_cap: Annotated[bool, typer.Option("--no-cap", help="Remove every monthly cap.")] = False,
    json: Json = False,
) -> None:
    """Show what Claude has cost, by month and errand."""
    if cap is not None and no_cap:
        fail(message("Give either --cap or --no-cap."), 2)
    usd = None if cap is None else _read_cap(cap)
    store = Store()
    if cap is not None or no_cap:
        store.save_settings(monthly_cap_usd=usd, cap_unattended=not no_cap)
    this, *earlier = months(store, local_now())
    settings = store.settings()
    _show(this, settings.monthly_cap_usd, json, cap_on(settings, unattended=True))
    for month in earlier:
        _show(month, None, json)


def _read_cap(text: str) -> float:
    """Dollars are written with a point, which settles “$1,000”. “1.000” could still be one or a thousand."""
    found = number_readings(AROUND_A_CAP.sub("", text).strip())
    amounts = {float(found["."])} if "," in text and "." in found else set(map(float, found.values()))
    if len(amounts) != 1 or not 0 < min(amounts) < 1e12:
        fail(message("The cap must be a number of dollars above zero, such as 20."), 2)
    return amounts.pop()


def _show(month: Month, cap: float | None, json: bool, unattended_cap: float | None = None) -> None:
    errands = [item._asdict() for item in month.items]
    spent = tr("{spent} of {cap}").format(spent=dollars(month.usd), cap=dollars(cap)) if cap else dollars(month.usd)
    lines = [f"{FORMATS.month(month.first_day)}: {spent}"]
    for item in month.items:
        runs = " " + tr("({count} runs)").format(count=item.runs) if item.runs > 1 else ""
        task = translated(item.task) if item.task else tr("Deleted errands")
        lines.append(f"  {dollars(item.usd):>8}  {' '.join(task.split())}{runs}")
    if unattended_cap and not cap:
        lines.append(
            "  " + tr("What starts by itself may spend {limit} a month.").format(limit=dollars(unattended_cap))
        )
    data = {"month": f"{month.first_day:%Y-%m}", "usd": month.usd, "cap_usd": cap, "errands": errands}
    show(json, data | {"unattended_cap_usd": unattended_cap}, "\n".join(lines))
