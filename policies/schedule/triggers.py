"""What can start an errand."""

import re
from datetime import time
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, AwareDatetime, Field, NaiveDatetime, model_validator

from policies.messages import message
from policies.plain import Plain

POLITE_MINUTES = 5


def _known_zone(name: str) -> str:
    try:
        ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise ValueError(message("“{name}” is not a time zone. Write one like Europe/Lisbon.", name=name)) from None
    return name


Zone = Annotated[str, AfterValidator(_known_zone)]


class OnTheClock(Plain):
    zone: Zone | None = None
    """None follows the computer's clock wherever it travels."""


class Once(OnTheClock):
    type: Literal["once"] = "once"
    at: NaiveDatetime


class Weekly(OnTheClock):
    type: Literal["weekly"] = "weekly"
    days: tuple[Annotated[int, Field(ge=0, le=6)], ...]
    """Monday is 0."""
    at: time

    @model_validator(mode="after")
    def _has_a_day(self) -> Self:
        if not self.days:
            raise ValueError(message("Choose at least one day of the week."))
        return self


class Monthly(OnTheClock):
    type: Literal["monthly"] = "monthly"
    day: int
    """A month that is too short uses its last day."""
    at: time

    @model_validator(mode="after")
    def _is_a_day(self) -> Self:
        if not 1 <= self.day <= 31:
            raise ValueError(message("The day of the month must be from 1 to 31."))
        return self


class Hourly(Plain):
    """Counts real hours, so no change of the clocks affects it."""

    type: Literal["hourly"] = "hourly"
    hours: int
    since: AwareDatetime

    @model_validator(mode="after")
    def _is_sensible(self) -> Self:
        if not 1 <= self.hours <= 168:
            raise ValueError(message("The number of hours must be from 1 to 168."))
        return self


class FileLands(Plain):
    type: Literal["file"] = "file"
    folder: str
    endings: tuple[str, ...] = ()
    """Such as "pdf". With none, any file counts."""


class PageWatch(Plain):
    type: Literal["page"] = "page"
    url: str
    phrase: str | None = None
    """With none, any change of the visible text counts."""
    gone: bool = False
    """Wait for the phrase to go away, as with "Sold out"."""
    minutes: int = 15
    again: bool = False
    """Keep watching after the errand has succeeded."""

    @model_validator(mode="after")
    def _is_watchable(self) -> Self:
        address = urlsplit(self.url)
        if address.scheme not in ("http", "https") or not address.hostname:
            raise ValueError(message("The page to watch needs a web address, such as https://example.org/slots."))
        if not POLITE_MINUTES <= self.minutes <= 7 * 24 * 60:
            raise ValueError(
                message(
                    "Handrail looks at a page at most every {minutes} minutes, and at least weekly.",
                    minutes=POLITE_MINUTES,
                )
            )
        if (self.gone or self.phrase is not None) and not (self.phrase or "").strip():
            raise ValueError(message("Type the words to watch for."))
        return self


def _sender(text: str) -> str:
    """As people copy it: with a name before it, or with only the part after the @."""
    sender = re.sub(r"^(.*<)?(mailto:|\*?@)?|>$", "", text.strip().lower())
    if sender and not re.fullmatch(r"([^\s@]+@)?[\w-]+(\.[\w-]+)+", sender):
        raise ValueError(message("Write the sender like desk@example.org, or like example.org for anyone there."))
    return sender


class MailArrives(Plain):
    type: Literal["mail"] = "mail"
    mailbox: str
    sender: Annotated[str, AfterValidator(_sender)] = ""
    folder: str = "INBOX"

    @model_validator(mode="after")
    def _is_narrow(self) -> Self:
        if not self.sender and self.folder.upper() == "INBOX":
            raise ValueError(message("Name a sender or a folder. Otherwise every mail would start the errand."))
        return self


class Webhook(Plain):
    type: Literal["webhook"] = "webhook"


Timed = Once | Weekly | Monthly | Hourly
Trigger = Annotated[Timed | FileLands | PageWatch | MailArrives | Webhook, Field(discriminator="type")]
