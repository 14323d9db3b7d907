"""A schedule, in sentences."""

from datetime import UTC, datetime
from typing import Literal, NamedTuple
from zoneinfo import ZoneInfo

from desktop.language.formats import Formats
from desktop.service.schedule_editing import is_finished, next_run
from desktop.store.schedules import Firing, Schedule
from policies.schedule.triggers import (
    FileLands,
    Hourly,
    MailArrives,
    Monthly,
    Once,
    PageWatch,
    Trigger,
    Webhook,
    Weekly,
)


class ScheduleStatus(NamedTuple):
    state: Literal["on", "held", "paused", "trouble", "finished"]
    words: str


def when(trigger: Trigger, formats: Formats) -> str:
    tr = formats.tr
    match trigger:
        case Hourly():
            return tr("Every hour") if trigger.hours == 1 else tr("Every {count} hours").format(count=trigger.hours)
        case FileLands(endings=()):
            return tr("When a file lands in {folder}").format(folder=trigger.folder)
        case FileLands():
            words = tr("When a file ({kinds}) lands in {folder}")
            return words.format(kinds=", ".join(trigger.endings), folder=trigger.folder)
        case PageWatch():
            return _watch(trigger, formats)
        case MailArrives(sender=""):
            return tr("When a mail arrives in “{folder}”").format(folder=trigger.folder)
        case MailArrives(folder="INBOX"):
            return tr("When a mail arrives from {sender}").format(sender=trigger.sender)
        case MailArrives():
            return tr("When a mail from {sender} arrives in “{folder}”").format(
                sender=trigger.sender, folder=trigger.folder
            )
        case Webhook():
            return tr("When another program calls")
    words = _on_the_clock(trigger, formats)
    return f"{words} ({ZoneInfo(trigger.zone).key})" if trigger.zone else words


def status(schedule: Schedule, now: datetime, all_paused: bool, formats: Formats) -> ScheduleStatus:
    tr = formats.tr
    if is_finished(schedule, now):
        return ScheduleStatus("finished", tr("It will not start again."))
    if schedule.paused not in (None, "person"):
        return ScheduleStatus("trouble", trouble(schedule, formats))
    if schedule.paused or all_paused:
        return ScheduleStatus("paused", tr("It will not start until you turn it back on."))
    if schedule.held:
        return ScheduleStatus("held", trouble(schedule, formats))
    if upcoming := next_run(schedule, now):
        return ScheduleStatus("on", tr("Next: {when}").format(when=formats.moment(upcoming)))
    if schedule.look_at:
        return ScheduleStatus("on", tr("Next look: {when}").format(when=formats.moment(schedule.look_at)))
    return ScheduleStatus("on", tr("Watching."))


def trouble(schedule: Schedule, formats: Formats) -> str:
    """Why it paused itself, or what it is waiting for."""
    tr = formats.tr
    words = {
        "failing": tr("It paused itself, because it did not work three times in a row. Last time: {detail}"),
        "attachment": tr("It paused itself, because the attached file “{detail}” is gone."),
        "unreadable": tr("It paused itself, because the page could not be read for a long time. {detail}"),
        "restless": tr("It paused itself, because the page is different every time. Give it words to watch for."),
        "offline": tr("Waiting for the internet."),
        "busy": tr("Waiting for its last errand to end."),
        "cap": tr("This month’s spending limit is used up. You can raise it in Settings."),
        "connection": tr("{detail} Handrail keeps trying."),
        "flood": tr("It has reached its limit for one day, so the rest waits."),
        "folder": tr("The folder cannot be opened. Handrail keeps trying."),
        "page": tr("The last look failed, and Handrail will try again later. {detail}"),
    }
    return (
        words.get(schedule.paused or schedule.held or "", "").format(detail=formats.translated(schedule.detail)).strip()
    )


def skip(firing: Firing, formats: Formats) -> str:
    tr = formats.tr
    why = {
        "missed": tr("Handrail was not running"),
        "asleep": tr("the computer was asleep"),
        "offline": tr("there was no internet"),
        "busy": tr("the last errand had not ended"),
        "paused": tr("it was paused"),
        "cap": tr("the month’s spending limit was used up"),
        "flood": tr("too many mails came in one day"),
        "large": tr("the mail was larger than 25 MB"),
        "passed": tr("the day that it was meant for had passed"),
    }[firing.skipped or "missed"]
    words = tr("Skipped, because {reason}.") if firing.times == 1 else tr("Skipped {count} times, because {reason}.")
    return words.format(count=firing.times, reason=why)


def due_at(firing: Firing) -> datetime:
    return firing.due if firing.due.tzinfo else firing.due.replace(tzinfo=UTC)


def _on_the_clock(trigger: Once | Weekly | Monthly, formats: Formats) -> str:
    tr = formats.tr
    match trigger:
        case Once():
            return tr("On {day} at {time}").format(
                day=formats.day(trigger.at.date()), time=formats.clock(trigger.at.time())
            )
        case Monthly(day=31):
            return tr("On the last day of every month at {time}").format(time=formats.clock(trigger.at))
        case Monthly():
            return tr("On day {day} of every month at {time}").format(day=trigger.day, time=formats.clock(trigger.at))
    words = tr("Every day at {time}") if len(set(trigger.days)) == 7 else tr("Every {days} at {time}")
    return words.format(days=", ".join(map(formats.weekday, trigger.days)), time=formats.clock(trigger.at))


def _watch(watch: PageWatch, formats: Formats) -> str:
    tr = formats.tr
    if watch.phrase is None:
        return tr("When the text of {page} changes").format(page=watch.url)
    words = tr("When “{words}” is gone from {page}") if watch.gone else tr("When “{words}” appears on {page}")
    return words.format(words=watch.phrase, page=watch.url)
