"""The options that say when a schedule starts."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Annotated
from zoneinfo import ZoneInfo

import typer

from policies.fence import web_address
from policies.schedule.spoken import read_moment, read_repeat
from policies.schedule.triggers import FileLands, Once, OnTheClock, PageWatch, Trigger


def _option(name: str, about: str, metavar: str | None = None) -> object:
    return typer.Option(name, help=about, metavar=metavar, show_default=False)


At = Annotated[str | None, _option("--at", "“friday 9:00” for once; with --every, the time of day.", "TIME")]
Every = Annotated[str | None, _option("--every", "day, weekday, “tue, thu”, “month on the 15th”, “6 hours”.", "REPEAT")]
Zone = Annotated[str | None, _option("--zone", "Keep to this time zone when the computer travels.", "ZONE")]
Exact = Annotated[bool, _option("--exact", "To the minute: skip the queue, open the site and sign in ahead.")]
NoCatchUp = Annotated[bool, _option("--no-catch-up", "Skip a missed run instead of running it late.")]
Folder = Annotated[Path | None, _option("--folder", "Start when a file lands here, with it attached.", "FOLDER")]
Endings = Annotated[list[str] | None, _option("--ending", "With --folder: only such files, as in pdf.", "ENDING")]
Watch = Annotated[str | None, _option("--watch", "Start when this page's visible text changes.", "URL")]
Appears = Annotated[str | None, _option("--appears", "With --watch: only when these words appear.", "WORDS")]
Gone = Annotated[str | None, _option("--gone", "With --watch: only when these words go away.", "WORDS")]
Minutes = Annotated[int | None, _option("--minutes", "With --watch: between looks. 15 by default, 5 at least.", "N")]
Again = Annotated[bool, _option("--again", "With --watch: keep watching after the errand has worked.")]


@dataclass(frozen=True)
class When:
    at: str | None
    every: str | None
    zone: str | None
    folder: Path | None
    endings: list[str] | None
    watch: str | None
    appears: str | None
    gone: str | None
    minutes: int | None
    again: bool

    def trigger(self, now: datetime) -> Trigger:
        """An option that would have no effect is refused, since the person must have meant something by it."""
        timed = bool(self.at or self.every)
        if sum((timed, self.folder is not None, self.watch is not None)) != 1:
            raise ValueError("Say when, in one way: --at or --every, --folder, or --watch.")
        if self.watch is None and (self.again or (self.appears, self.gone, self.minutes) != (None, None, None)):
            raise ValueError("--appears, --gone, --minutes and --again go with --watch.")
        if self.endings and self.folder is None:
            raise ValueError("--ending goes with --folder.")
        if self.zone and not timed:
            raise ValueError("--zone goes with --at or --every.")
        if self.folder is not None:
            return FileLands(folder=str(self.folder.expanduser().absolute()), endings=tuple(self.endings or ()))
        return self._timed(now) if self.watch is None else self._page(self.watch)

    def _timed(self, now: datetime) -> Trigger:
        zone = OnTheClock(zone=self.zone).zone
        there = now.astimezone(ZoneInfo(zone)) if zone else now
        if self.every:
            return read_repeat(self.every, self.at, there, zone)
        return Once(at=read_moment(self.at or "", there.replace(tzinfo=None)), zone=zone)

    def _page(self, address: str) -> PageWatch:
        if self.appears is not None and self.gone is not None:
            raise ValueError("Give either --appears or --gone.")
        pace = {} if self.minutes is None else {"minutes": self.minutes}
        phrase = self.appears if self.gone is None else self.gone
        words = {"phrase": phrase, "gone": self.gone is not None}
        return PageWatch.model_validate({"url": web_address(address), "again": self.again, **words, **pace})
