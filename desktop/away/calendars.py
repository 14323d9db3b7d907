"""Adding and fetching the person's calendars. Every call blocks, and a failure raises `AwayError`."""

import re
from datetime import date, timedelta
from itertools import count
from pathlib import Path
from string import punctuation
from urllib.parse import quote
from urllib.request import Request

from desktop.away.busy_times import Busy, busy_in
from desktop.away.failures import AwayError
from desktop.away.web import fetching
from desktop.system.clock import local_now
from desktop.vault.connections import Connection
from desktop.vault.vault import KeyringVault
from policies.fence import host_of, is_web
from policies.messages import message, plural

PATIENCE, LARGEST = 30, 30 * 1024 * 1024
TOO_LARGE = message("The calendar is larger than 30 MB, which is more than Handrail takes.")


def add_calendar(vault: KeyringVault, place: str, name: str = "") -> Connection:
    """Its address is a secret, since whoever has it can read the calendar."""
    if not (place := re.sub(r"^webcals?://", "https://", place.strip().strip('"'), flags=re.IGNORECASE)):
        raise AwayError(message("Paste the calendar's address, or choose its file."))
    place = place if is_web(place) else str(Path(place).expanduser().absolute())
    vault.find_keyring()
    _coming_week(place)
    known = {vault.calendars.secrets(each)["place"]: each.name for each in vault.calendars.all()}
    stem = name.strip() or (host_of(place) if is_web(place) else Path(place).name)
    free = (each for n in count(1) if (each := stem if n == 1 else f"{stem} ({n})") not in known.values())
    vault.calendars.save(calendar := Connection(name=known.get(place) or next(free)), place=place)
    return calendar


def try_calendar(vault: KeyringVault, calendar: Connection) -> str:
    found = len(_coming_week(vault.calendars.secrets(calendar)["place"]))
    return plural(
        "It works: you are busy {count} time in the coming week.",
        "It works: you are busy {count} times in the coming week.",
        found,
    )


def busy_at(place: str, first: date, last: date) -> list[Busy]:
    zone = local_now().tzinfo
    assert zone
    return busy_in(_download(place) if is_web(place) else _read(Path(place)), first, last, zone)


def _coming_week(place: str) -> list[Busy]:
    return busy_at(place, today := local_now().date(), today + timedelta(days=6))


def _read(file: Path) -> bytes:
    try:
        if file.stat().st_size > LARGEST:
            raise AwayError(TOO_LARGE)
        return file.read_bytes()
    except OSError:
        raise AwayError(message("The calendar's file cannot be opened.")) from None


def _download(address: str) -> bytes:
    words = message("{server} does not give the calendar. Its address may have changed.", server=host_of(address))
    with fetching(Request(quote(address, safe=punctuation)), PATIENCE, lambda _: AwayError(words)) as answer:
        data = answer.read(LARGEST + 1)
    if len(data) > LARGEST:
        raise AwayError(TOO_LARGE)
    return data
