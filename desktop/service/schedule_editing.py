"""What the person can do to a schedule. Bad input raises ValueError, in words for them."""

from datetime import UTC, datetime
from pathlib import Path

from browser.protocol.errand import Errand
from desktop.runs.commands import Start
from desktop.runs.errand_limits import excess
from desktop.service.folder_watch import list_files
from desktop.service.starting import FREE, is_running, on_watched_page
from desktop.service.timed import pass_over
from desktop.store.arrivals import Arrivals, MailPlace
from desktop.store.schedules import Firing, Schedule, Schedules
from desktop.store.store import Store, new_run_id
from desktop.vault.vault import KeyringVault
from policies.fence import is_web
from policies.grants import Grant
from policies.messages import message
from policies.schedule.folders import Listing
from policies.schedule.timing import begin, upcoming
from policies.schedule.triggers import FileLands, MailArrives, Once, Timed, Webhook


def save(store: Store, draft: Schedule, grant: Grant | None, now: datetime) -> Schedule:
    """Adds a schedule, or changes the one with this id. Only a changed trigger starts afresh."""
    schedules = Schedules(store)
    draft = draft.model_copy(update={"errand": _checked(draft.errand)})
    if draft.exact and not isinstance(draft.trigger, Timed):
        raise ValueError(message("Only an errand that starts at a set time can be timed to the minute."))
    old = schedules.get(draft.id)
    if old and old.trigger == draft.trigger:
        _require_in_time(grant, old, now)
        choices = {"errand": draft.errand, "exact": draft.exact, "catch_up": draft.catch_up}
        saved = schedules.change(draft.id, lambda current: current.model_copy(update=choices), grant=grant)
        return saved or draft
    files = _already_there(store, draft.trigger) if isinstance(draft.trigger, FileLands) else {}
    state: dict[str, object] = {"cursor": _first_cursor(draft, now), "judged_from": _last_entry(schedules, draft.id)}
    if old:
        state |= {"open_run": old.open_run, "paused": "person" if old.paused == "person" else None}
    schedule = draft.model_copy(update=state)
    _require_in_time(grant, schedule, now)
    place = _connect(store, schedule)
    schedules.save(schedule, grant, files)
    if place:
        Arrivals(store).move(place)
    return schedule


def remove(store: Store, schedule: str) -> None:
    KeyringVault(store).hooks.remove(schedule)
    Schedules(store).remove(schedule)


def pause(store: Store, schedule: str) -> Schedule | None:
    return Schedules(store).change(schedule, lambda current: current.model_copy(update=FREE | {"paused": "person"}))


def resume(store: Store, schedule_id: str, now: datetime) -> Schedule | None:
    """Runs that fell in the pause are skipped. Files that landed in it still get their turn."""
    schedules = Schedules(store)
    while (schedule := schedules.get(schedule_id)) and schedule.paused:
        fresh = FREE | {"paused": None, "open_run": None, "failed_looks": 0, "look_at": None, "seen": None}
        fresh["judged_from"] = _last_entry(schedules, schedule_id)
        if schedule.paused == "person":
            fresh |= {"open_run": schedule.open_run, "seen": schedule.seen}
        skips: list[Firing] = []
        if isinstance(schedule.trigger, Timed):
            fresh["cursor"], skips = pass_over(schedule, schedule.trigger, now, "paused")
        schedules.advance(schedule, fresh, skips)
    return schedule


def pause_all(store: Store, paused: bool, now: datetime) -> None:
    """What fell in the pause is skipped, also if Handrail was not running at the time."""
    schedules = Schedules(store)
    if not paused and store.settings().schedules_paused:
        for schedule in schedules.all():
            if isinstance(schedule.trigger, Timed) and not schedule.paused:
                cursor, skips = pass_over(schedule, schedule.trigger, now, "paused")
                schedules.advance(schedule, {"cursor": cursor}, skips)
    store.save_settings(schedules_paused=paused)


def next_run(schedule: Schedule, now: datetime) -> datetime | None:
    """None for one that waits for a file or a page, or has no time left."""
    if not isinstance(schedule.trigger, Timed) or schedule.cursor is None:
        return None
    return upcoming(schedule.trigger, schedule.cursor, now.tzinfo or UTC)


def is_finished(schedule: Schedule, now: datetime) -> bool:
    return schedule.paused == "finished" or (isinstance(schedule.trigger, Once) and next_run(schedule, now) is None)


def _connect(store: Store, schedule: Schedule) -> MailPlace | None:
    vault = KeyringVault(store)
    if isinstance(schedule.trigger, Webhook):
        from desktop.service.webhook import open_hook

        open_hook(store, vault, schedule.id)
        return None
    vault.hooks.remove(schedule.id)
    if isinstance(schedule.trigger, MailArrives):
        from desktop.service.mail_watch import starting_place

        return starting_place(vault, schedule.id, schedule.trigger)
    return None


def _checked(errand: Errand) -> Errand:
    if not errand.task.strip():
        raise ValueError(message("Say what you would like done, such as “Book Tuesday's 7 pm yoga class”."))
    if errand.start and not is_web(errand.start):
        raise ValueError(message("The page to start on needs a web address, such as https://example.org."))
    if problem := excess(errand):
        raise ValueError(problem)
    attachments = tuple(path.absolute() for path in errand.attachments)
    return errand.model_copy(update={"attachments": attachments, "not_before": None, "due": None})


def _require_in_time(grant: Grant | None, schedule: Schedule, now: datetime) -> None:
    if grant and grant.ends and (first := next_run(schedule, now)) and grant.ends <= first:
        raise ValueError(message("Your yes in advance would end before the errand next runs. Choose a later end date."))


def _first_cursor(draft: Schedule, now: datetime) -> datetime | None:
    if not isinstance(draft.trigger, Timed):
        return None
    here = now.tzinfo or UTC
    cursor = begin(draft.trigger, now, here)
    if upcoming(draft.trigger, cursor, here) is None:
        raise ValueError(message("That time has already passed. Choose one in the future."))
    return cursor


def _already_there(store: Store, trigger: FileLands) -> Listing:
    folder = Path(trigger.folder)
    if not folder.is_absolute():
        raise ValueError(message("Choose the folder to watch."))
    if folder.resolve().is_relative_to(store.home.resolve()):
        raise ValueError(message("That folder holds Handrail's own records. Choose another one."))
    try:
        return list_files(trigger)
    except OSError:
        raise ValueError(
            message("The folder “{folder}” cannot be opened. Check that it exists.", folder=folder)
        ) from None


def _last_entry(schedules: Schedules, schedule: str) -> int:
    return sum(entry.id or 0 for entry in schedules.history(schedule, 1))


def run_now(store: Store, id: str, now: datetime) -> Start:
    """One run out of turn, as the schedule would start it, with its yes in advance. The caller sends the command."""
    schedules = Schedules(store)
    schedule = schedules.get(id)
    if schedule is None:
        raise ValueError(message("That schedule has been deleted."))
    if isinstance(schedule.trigger, FileLands):
        raise ValueError(message("This schedule needs a file. Put one in its folder."))
    if isinstance(schedule.trigger, MailArrives):
        raise ValueError(message("This schedule needs a mail."))
    if is_running(store, schedule):
        raise ValueError(message("That errand is running already."))
    run = new_run_id()
    schedules.advance(schedule, {}, [Firing(due=now.astimezone(UTC), run=run)])
    return Start(run=run, errand=on_watched_page(schedule).model_copy(update={"schedule": id, "due": now}))
