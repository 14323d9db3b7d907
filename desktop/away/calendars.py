"""Adding and fetching the person's calendars. Every call blocks, and a failure raises `AwayError`."""

import re
import time
from datetime import date, timedelta
from itertools import count
from pathlib import Path

import httpx2

from desktop.away.busy_times import Busy, busy_in
from desktop.away.failures import AwayError, unreachable
from desktop.system.clock import local_now
from desktop.vault.connections import Connection
from desktop.vault.vault import KeyringVault
from policies.fence import host_of, is_web
from policies.messages import message, plural
from policies.secret_fields import is_protected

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
    def require_tls(request: httpx2.Request) -> None:
        if not is_protected(str(request.url)):
            raise AwayError(message("A calendar's address must start with https or webcal."))

    data, deadline, host = bytearray(), time.monotonic() + PATIENCE, host_of(address)
    try:
        client = httpx2.Client(timeout=PATIENCE, follow_redirects=True, event_hooks={"request": [require_tls]})
        with client, client.stream("GET", address) as answer:
            if not answer.is_success:
                raise AwayError(
                    message("{server} does not give the calendar. Its address may have changed.", server=host)
                )
            for part in answer.iter_bytes():
                data += part
                if len(data) > LARGEST:
                    raise AwayError(TOO_LARGE)
                if time.monotonic() > deadline:
                    raise TimeoutError
    except (httpx2.HTTPError, httpx2.InvalidURL, OSError) as error:
        raise unreachable(host, error) from None
    return bytes(data)
