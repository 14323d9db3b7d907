"""Schedules that watch a page. No model is called, and the browser is closed between looks."""

import random
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime, timedelta
from pathlib import Path

from desktop.runs import commands
from desktop.runs.page_look import PageLook
from desktop.runs.socket_events import Looked
from desktop.runs.worker_link import ask_once
from desktop.service.starting import FREE, Starter, held
from desktop.store.schedules import Schedule
from policies.fence import site_of
from policies.messages import message
from policies.schedule.pages import calls_for_errand, is_restless, rest, see
from policies.schedule.triggers import PageWatch

BETWEEN_VISITS = timedelta(minutes=1)
FAILED_LOOKS = 8


BROKEN = PageLook(problem=message("Something went wrong inside Handrail."))
Look = Callable[[str], Awaitable[PageLook]]


async def look_in_worker(home: Path, url: str) -> PageLook:
    looked = await ask_once(home, "serve", commands.Look(url=url), Looked)
    return PageLook(looked.text, looked.problem, looked.wait) if looked else BROKEN


class PageWatcher:
    def __init__(self, starter: Starter, look: Look) -> None:
        self._starter, self._look = starter, look
        self._looking = False
        self._visited: dict[str, datetime] = {}

    async def attend(self, schedule: Schedule, watch: PageWatch, now: datetime) -> None:
        here, now = now.tzinfo, now.astimezone(UTC)
        if not _is_time(schedule, watch, now):
            return
        if obstacle := await self._starter.obstacle(schedule, now):
            self._starter.note(schedule, held(schedule, obstacle, now) | {"look_at": now + BETWEEN_VISITS})
            return
        site = site_of(watch.url)
        if self._looking or (site in self._visited and abs(now - self._visited[site]) < BETWEEN_VISITS):
            return
        self._looking, self._visited[site] = True, now
        try:
            look = await self._look(watch.url)
        except Exception:
            # Whatever broke, the site must not be visited again at every tick.
            self._failed(schedule, watch, BROKEN, now)
            raise
        finally:
            self._looking = False
        if look.problem:
            self._failed(schedule, watch, look, now)
        else:
            self._judge(schedule, watch, look, now.astimezone(here))

    def _judge(self, schedule: Schedule, watch: PageWatch, look: PageLook, now: datetime) -> None:
        seen = see(watch, schedule.seen, look.text)
        looked = FREE | {
            "seen": seen,
            "look_at": now.astimezone(UTC) + rest(watch, 0, random.random()),
            "failed_looks": 0,
        }
        if calls_for_errand(watch, schedule.seen, seen):
            self._starter.start(schedule, now, looked)
        else:
            self._starter.note(schedule, looked | {"paused": "restless" if is_restless(watch, seen) else None})

    def _failed(self, schedule: Schedule, watch: PageWatch, look: PageLook, now: datetime) -> None:
        failures = schedule.failed_looks + 1
        changes = {
            "failed_looks": failures,
            "look_at": now + rest(watch, failures, random.random(), look.wait),
            "paused": "unreadable" if failures >= FAILED_LOOKS else None,
        }
        self._starter.note(schedule, held(schedule, "page", now, look.problem or "") | changes)


def _is_time(schedule: Schedule, watch: PageWatch, now: datetime) -> bool:
    """A look that is planned further ahead than any rest was planned by a clock that has since been set back."""
    longest = rest(watch, FAILED_LOOKS, 1, timedelta.max)
    return schedule.look_at is None or not timedelta() < schedule.look_at - now <= longest
