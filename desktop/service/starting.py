"""What every kind of trigger shares: whether a run may start, starting it, and judging how it went."""

import shutil
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path

from browser.protocol.errand import Errand, first_address
from desktop.grants.spending import cap_reached
from desktop.runs.commands import Command, Start
from desktop.store.database import plain_failures
from desktop.store.endings import summary_of
from desktop.store.files import write_whole
from desktop.store.schedules import Changes, Firing, Hold, Schedule, Schedules
from desktop.store.store import Store, new_run_id
from policies.fence import site_of
from policies.schedule.folders import Listing
from policies.schedule.health import PATIENCE, SUCCESSES, keeps_failing
from policies.schedule.triggers import PageWatch

# A network that only a browser can get through must not hold an errand back for ever.
LONGEST_WAIT_FOR_NETWORK = timedelta(hours=24)
STARTING_SECONDS = 120
FREE: dict[str, object] = {"held": None, "held_since": None, "detail": ""}


class Starter:
    def __init__(
        self,
        store: Store,
        send: Callable[[Command], None],
        online: Callable[[str], Awaitable[bool]],
    ) -> None:
        self.store, self._send, self._online = store, send, online
        self.schedules = Schedules(store)
        self._sent_at: dict[str, float] = {}

    def note(
        self, schedule: Schedule, changes: Changes, firings: Sequence[Firing] = (), files: Listing | None = None
    ) -> Schedule | None:
        """Stores the changes, if there are any. None when the person changed the schedule meanwhile."""
        if not firings and files is None and schedule.model_copy(update=changes) == schedule:
            return schedule
        return self.schedules.advance(schedule, changes, firings, files)

    def hold(self, schedule: Schedule, why: Hold, now: datetime, detail: str = "") -> None:
        self.note(schedule, held(schedule, why, now, detail))

    async def obstacle(self, schedule: Schedule, now: datetime) -> Hold | None:
        run = self.store.run(schedule.open_run) if schedule.open_run else None
        status = run.status if run else "interrupted"
        if is_running(self.store, schedule) or (status == "interrupted" and self.is_starting(schedule)):
            return "busy"
        if schedule.errand.kind == "agent" and cap_reached(self.store, now, unattended=True):
            return "cap"
        if schedule.held == "offline" and now - (schedule.held_since or now) > LONGEST_WAIT_FOR_NETWORK:
            return None
        trigger = schedule.trigger
        address = trigger.url if isinstance(trigger, PageWatch) else first_address(schedule.errand)
        return None if address is None or await self._online(address) else "offline"

    def start(
        self,
        schedule: Schedule,
        due: datetime,
        changes: Changes,
        skips: Sequence[Firing] = (),
        late: bool = False,
        file: Path | None = None,
        files: Listing | None = None,
        run: str | None = None,
        content: Mapping[str, bytes] | None = None,
        vouched: bool | None = None,
    ) -> None:
        """The run is on record before it starts, so a crash can neither lose nor repeat it.

        `due` sets its days, and `content` holds files to attach, by name.
        """
        if missing := [path.name for path in schedule.errand.attachments if not path.is_file()]:
            self.note(schedule, FREE | {"paused": "attachment", "detail": missing[0]})
            return
        run = run or new_run_id()
        given = {self.store.folder(run) / "given" / name: data for name, data in (content or {}).items()}
        attachments = (*schedule.errand.attachments, *([file] if file else []), *given)
        timing = {"due": due, "not_before": due if schedule.exact else None}
        errand = on_watched_page(schedule)
        errand = errand.model_copy(
            update={"schedule": schedule.id, "attachments": attachments, "vouched": vouched, **timing}
        )
        # Deleting a run removes its folder, which tells it from one that never began.
        with plain_failures(self.store.home):
            self.store.folder(run).mkdir(parents=True, exist_ok=True)
            for path, data in given.items():
                write_whole(path, data)
        firing = Firing(due=due.astimezone(UTC), run=run, late=late)
        opened = {"open_run": run, "fired": errand, "restarts": 0}
        if self.note(schedule, {**FREE, **changes, **opened}, [*skips, firing], files):
            self.send(schedule, Start(run=run, errand=errand, urgent=schedule.exact))
        else:
            shutil.rmtree(self.store.folder(run))

    def send(self, schedule: Schedule, command: Command) -> None:
        self._sent_at[schedule.id] = time.monotonic()
        self._send(command)

    def review(self, schedule: Schedule) -> Schedule | None:
        """Pauses a schedule whose runs keep failing, and ends a watch that has caught what it waited for."""
        if schedule.open_run is None:
            return schedule
        run = self.store.run(schedule.open_run)
        if run is None:
            return schedule if self.is_starting(schedule) else self.note(schedule, {"open_run": None, "fired": None})
        status = run.status
        if status != "interrupted":
            self._sent_at.pop(schedule.id, None)
        if status == "running":
            return schedule
        changes: dict[str, object] = {}
        if status not in ("waiting", "interrupted"):
            changes |= {"open_run": None, "fired": None}
            if schedule.seen:
                changes["seen"] = schedule.seen.model_copy(update={"digest": ""})
        trigger = schedule.trigger
        if status in SUCCESSES and isinstance(trigger, PageWatch) and not trigger.again:
            changes |= FREE | {"paused": "finished"}
        elif schedule.paused is None and keeps_failing(self._statuses(schedule)):
            changes |= FREE | {"paused": "failing", "detail": summary_of(self.store, run)}
        return self.note(schedule, changes)

    def is_starting(self, schedule: Schedule) -> bool:
        """A worker takes some seconds to start and put the run on record."""
        sent_at = self._sent_at.get(schedule.id)
        return sent_at is not None and time.monotonic() - sent_at < STARTING_SECONDS

    def _statuses(self, schedule: Schedule) -> list[str]:
        latest = self.schedules.history(schedule.id, PATIENCE, runs_only=True)
        judged = [each.run for each in reversed(latest) if each.run and (each.id or 0) > schedule.judged_from]
        # Or three forged mails could pause it.
        return [run.status for run in map(self.store.run, judged) if run and run.errand.vouched is not False]


def is_running(store: Store, schedule: Schedule) -> bool:
    """Also a run that the person started out of turn."""
    return any(run.status == "running" and run.errand.schedule == schedule.id for run in store.unended_runs())


def held(schedule: Schedule, why: Hold, now: datetime, detail: str = "") -> dict[str, object]:
    since = schedule.held_since if schedule.held == why else now.astimezone(UTC)
    return {"held": why, "held_since": since, "detail": detail}


def on_watched_page(schedule: Schedule) -> Errand:
    """An errand that names no page of its own starts on the one that was watched."""
    errand, trigger = schedule.errand, schedule.trigger
    if not isinstance(trigger, PageWatch) or errand.kind != "agent":
        return errand
    allow = tuple(dict.fromkeys((*errand.allow, site_of(trigger.url))))
    return errand.model_copy(update={"start": errand.start or trigger.url, "allow": allow})
