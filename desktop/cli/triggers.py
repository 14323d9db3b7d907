"""The options that say when a schedule starts."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Annotated
from zoneinfo import ZoneInfo

from desktop.cli.errand_options import Many, Text, option
from desktop.vault.vault import KeyringVault
from policies.fence import web_address
from policies.messages import message
from policies.schedule.spoken import read_moment, read_repeat
from policies.schedule.triggers import FileLands, MailArrives, Once, OnTheClock, PageWatch, Trigger, Webhook


@dataclass(frozen=True)
class When:
    at: Annotated[Text, option("--at", "“friday 9:00” for once; with --every, the time of day.", "TIME")] = None
    every: Annotated[Text, option("--every", "daily, mon-fri, tuesday, “month on the 15th”, “6 hours”.", "REPEAT")] = (
        None
    )
    zone: Annotated[Text, option("--zone", "Keep to this time zone when the computer travels.", "ZONE")] = None
    exact: Annotated[bool, option("--exact", "To the minute: skip the queue, open the site and sign in ahead.")] = False
    no_catch_up: Annotated[bool, option("--no-catch-up", "Skip a missed run instead of running it late.")] = False
    folder: Annotated[Path | None, option("--folder", "Start when a file lands here, with it attached.", "FOLDER")] = (
        None
    )
    endings: Annotated[Many, option("--ending", "With --folder: only such files, as in pdf.", "ENDING")] = None
    watch: Annotated[Text, option("--watch", "Start when this page's visible text changes.", "URL")] = None
    appears: Annotated[Text, option("--appears", "With --watch: only when these words appear.", "WORDS")] = None
    gone: Annotated[Text, option("--gone", "With --watch: only when these words go away.", "WORDS")] = None
    minutes: Annotated[
        int | None, option("--minutes", "With --watch: between looks. 15 by default, 5 at least.", "N")
    ] = None
    again: Annotated[bool, option("--again", "With --watch: keep watching after the errand has worked.")] = False
    mail_from: Annotated[Text, option("--mail-from", "Start at a mail from this address or domain.", "SENDER")] = None
    mail_folder: Annotated[Text, option("--mail-folder", "Start at a mail in this folder.", "NAME")] = None
    mailbox: Annotated[Text, option("--mailbox", "Which mailbox, if several are connected.", "ADDRESS")] = None
    webhook: Annotated[bool, option("--webhook", "Start when a program on this computer calls.")] = False

    def trigger(self, now: datetime, vault: KeyringVault) -> Trigger:
        """An option that would have no effect is refused, since the person must have meant something by it."""
        timed = bool(self.at or self.every)
        by_mail = (self.mail_from, self.mail_folder, self.mailbox) != (None, None, None)
        if sum((timed, self.folder is not None, self.watch is not None, by_mail, self.webhook)) != 1:
            raise ValueError(
                message("Say when, in one way: --at or --every, --folder, --watch, --mail-from, or --webhook.")
            )
        if self.watch is None and (self.again or (self.appears, self.gone, self.minutes) != (None, None, None)):
            raise ValueError(message("--appears, --gone, --minutes and --again go with --watch."))
        if self.endings and self.folder is None:
            raise ValueError(message("--ending goes with --folder."))
        if self.zone and not timed:
            raise ValueError(message("--zone goes with --at or --every."))
        if self.webhook:
            return Webhook()
        if by_mail:
            from desktop.away.mailboxes import mailbox_called

            mailbox = mailbox_called(vault, self.mailbox).name
            return MailArrives(mailbox=mailbox, sender=self.mail_from or "", folder=self.mail_folder or "INBOX")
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
            raise ValueError(message("Give either --appears or --gone."))
        pace = {} if self.minutes is None else {"minutes": self.minutes}
        phrase = self.appears if self.gone is None else self.gone
        words = {"phrase": phrase, "gone": self.gone is not None}
        return PageWatch.model_validate({"url": web_address(address), "again": self.again, **words, **pace})
