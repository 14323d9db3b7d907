"""Whether a watched page calls for its errand, and when it is polite to look again."""

import hashlib
import re
import unicodedata
from datetime import timedelta

from policies.plain import Plain
from policies.schedule.triggers import PageWatch

LONGEST_BACK_OFF = timedelta(hours=6)
RESTLESS = 4

# Clocks and ages move by themselves. A slot's time has no seconds, so it is kept.
_TICKING = re.compile(
    r"\b\d{1,2}:\d\d:\d\d\b"
    r"|\b\d+ ?\w+ (?:ago|geleden|fa|atras)\b"
    r"|\b(?:ha|hace|vor|il y a) \d+ ?\w+"
)


class Seen(Plain):
    """All that is kept of a page."""

    digest: str
    """Empty when the next look is to be a fresh start, since the errand may itself have changed the page."""
    has_phrase: bool = False
    changes: int = 0
    """Looks in a row that each found other text."""


def see(watch: PageWatch, before: Seen | None, text: str) -> Seen:
    words = _plain(text)
    digest = hashlib.sha256(_TICKING.sub("", words).encode()).hexdigest()
    changes = 0 if before is None or before.digest == digest else before.changes + bool(before.digest)
    return Seen(digest=digest, has_phrase=bool(watch.phrase) and _holds(words, watch.phrase or ""), changes=changes)


def calls_for_errand(watch: PageWatch, before: Seen | None, now: Seen) -> bool:
    """A phrase that is there at the first look counts. Its absence does not, since it may be misspelt."""
    if watch.phrase is None:
        return before is not None and now.changes > before.changes and not is_restless(watch, now)
    had_phrase = before is not None and before.has_phrase
    return had_phrase and not now.has_phrase if watch.gone else now.has_phrase and not had_phrase


def is_restless(watch: PageWatch, now: Seen) -> bool:
    return watch.phrase is None and now.changes >= RESTLESS


def rest(watch: PageWatch, failures: int, luck: float, asked: timedelta = timedelta()) -> timedelta:
    """Each failure doubles the wait, and a site that `asked` for longer gets it. `luck`, 0 to 1, spreads the visits."""
    usual = timedelta(minutes=watch.minutes)
    backed_off = min(usual * (1 << min(failures, 10)), max(usual, LONGEST_BACK_OFF))
    return max(backed_off, min(asked, timedelta(days=1))) * (1 + luck / 10)


def _holds(words: str, phrase: str) -> bool:
    """Whole words only, so that "available" is not found in "unavailable". Some scripts put no space between words."""
    edge = r"[0-9a-zα-ωа-я]"
    wanted = _plain(phrase)
    start = f"(?<!{edge})" if re.match(edge, wanted[:1]) else ""
    end = f"(?!{edge})" if re.match(edge, wanted[-1:]) else ""
    return re.search(start + re.escape(wanted) + end, words) is not None


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())
