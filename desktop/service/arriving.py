"""Schedules that a mail or a webhook starts. What arrived is attached to the run, as outside text."""

from datetime import datetime, timedelta
from itertools import islice

from desktop.service.schedule_words import due_at
from desktop.service.starting import FREE, Starter
from desktop.store.arrivals import Arrival, Arrivals
from desktop.store.schedules import Schedule
from desktop.store.troubles import troubles
from policies.file_names import safe_name
from policies.mail.letters import Letter
from policies.schedule.floods import DAY_SECONDS, MOST_USD, most_runs
from policies.schedule.triggers import MailArrives

MOST_ATTACHMENTS = 20


async def attend_arrivals(starter: Starter, schedule: Schedule, now: datetime) -> None:
    arrivals = Arrivals(starter.store)
    if (waiting := arrivals.waiting(schedule.id)) is None:
        trouble = troubles(starter.store).get(schedule.id)
        starter.hold(schedule, "connection", now, trouble) if trouble else starter.note(schedule, FREE)
    elif _has_had_its_day(starter, schedule, now, waiting[1]):
        starter.hold(schedule, "flood", now)
    elif obstacle := await starter.obstacle(schedule, now):
        starter.hold(schedule, obstacle, now)
    elif arrival := arrivals.get(schedule.id, waiting[0]):
        by_mail = isinstance(schedule.trigger, MailArrives)
        content = _mail(arrival) if by_mail else {"webhook.txt": arrival.body} if arrival.body else {}
        starter.start(schedule, now, {}, run=arrival.run, content=content, vouched=arrival.vouched if by_mail else None)


def _mail(arrival: Arrival) -> dict[str, bytes]:
    letter = Letter(arrival.body or b"")
    files = {"message.eml": letter.data}
    for place, (name, data) in enumerate(islice(letter.attachments(), MOST_ATTACHMENTS), 1):
        name = safe_name(name)
        files[f"{place}-{name}" if name.casefold() in map(str.casefold, files) else name] = data
    return files


def _has_had_its_day(starter: Starter, schedule: Schedule, now: datetime, vouched: bool) -> bool:
    recent = starter.schedules.history(schedule.id, 100, runs_only=True)
    today = (each.run for each in recent if each.run and due_at(each) > now - timedelta(seconds=DAY_SECONDS))
    alike = [run for run in map(starter.store.run, today) if run and (run.errand.vouched is not False) == vouched]
    return len(alike) >= most_runs(vouched) or sum(run.cost_usd for run in alike) >= MOST_USD
