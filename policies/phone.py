"""What a paired phone is told of a deal, and when its yes counts."""

import re
from collections.abc import Iterable
from datetime import datetime

from policies.answers import PICK
from policies.deal import Deal, Entry, Money
from policies.grants import EVERYDAY, Asker, Grant, covers
from policies.messages import message
from policies.plain import Plain

OWN = ("you", "details", "vault", "site")


class PhoneLimit(Plain):
    up_to: Money | None = None
    """None allows only what is free."""


def objection(deal: Deal, limit: PhoneLimit | None, alarmed: bool, now: datetime) -> str | None:
    """Why it needs the computer, which can show the page and the answers. The words hold none of the page's."""
    if limit is None:
        return message("This phone can only say no.")
    if deal.kind not in EVERYDAY or deal.maybe_sent or deal.cautions or deal.changed or alarmed:
        return message("This needs a closer look.")
    if any(entry.source not in OWN for entry in deal.answers):
        return message("It has an answer that you have not given yourself.")
    each = limit.up_to if deal.total else None
    grant = Grant(site=deal.site, holder="phone", each=each, ends=datetime.max.replace(tzinfo=now.tzinfo))
    if covers(grant, deal, Asker("phone"), (), now).fits:
        return None
    return message("Its price is not plainly within this phone's limit.")


def without_answers(words: str, entries: Iterable[Entry]) -> str:
    """A page often repeats a name in its heading."""
    given = {entry.value for entry in entries if not entry.field.startswith(PICK)}
    for value in sorted((value for value in given if len(value) > 2), key=len, reverse=True):
        words = re.sub(r"\s+".join(map(re.escape, value.split())), "…", words, flags=re.IGNORECASE)
    return words
