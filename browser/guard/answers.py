"""The answers that a run puts in forms, and where each came from."""

from urllib.parse import urlsplit

from browser.guard.wishes import own_words
from browser.protocol.errand import Errand
from browser.protocol.events import Cost
from browser.protocol.history import latest_answers
from browser.protocol.needs import Needs
from browser.protocol.records import Entered
from browser.sight.controls import Found
from policies import answers
from policies.answers import TICKED, UNTICKED
from policies.controls import FIELDS, Control
from policies.deal import Entry, Source

LONGEST = 2000


class Answers:
    def __init__(self, errand: Errand, needs: Needs) -> None:
        self._errand, self._needs = errand, needs

    def given(self, after: int) -> tuple[Entry, ...]:
        return latest_answers(self._needs.journal, after, last=600)

    async def record(self, control: Control, value: str, url: str, source: Source | None = None) -> None:
        """Something that Handrail entered itself."""
        if entry := _entry(control, value, url):
            source = source or await self._source(control, entry)
            self._needs.journal.write(Entered(entry=entry.model_copy(update={"source": source})))

    async def record_form(self, fields: list[Found], url: str, after: int) -> None:
        """What a form holds as it is sent, including what the site filled in and what a calendar wrote."""
        known = {(entry.page, entry.label): entry.value for entry in self.given(after)}
        for control in (found.control for found in fields if found.control.role in FIELDS):
            value = control.value if control.checked is None else TICKED if control.checked else UNTICKED
            unread = not control.label and not control.near
            if value is None or unread or control.disabled or not (entry := _entry(control, value, url)):
                continue
            before = known.get((entry.page, entry.label))
            blank = (
                value == UNTICKED or not any(map(str.isalnum, value)) or (value == "0" and control.role != "textbox")
            )
            if entry.value != before and not (before is None and blank):
                await self.record(control, value, url, "site" if control.untouched or before else None)

    async def _source(self, control: Control, entry: Entry) -> Source:
        details = (value for own in (await self._needs.vault.details()).values() for value in own.values())
        words = control.label if entry.value in (TICKED, UNTICKED) else entry.value
        if self._errand.kind != "agent" and not self._needs.journal.read(Cost, last=1):
            return "you"  # A routine only repeats what the person saved.
        return answers.source_of(words, own_words(self._errand, self._needs.journal), details)


def extras(entries: tuple[Entry, ...]) -> tuple[str, ...]:
    return tuple(e.label for e in entries if e.source == "site" and e.value == TICKED)


def _entry(control: Control, value: str, url: str) -> Entry | None:
    label = control.label or control.near[:80] or control.group or "A field with no label"
    if control.role in ("radio", "option"):
        if value != TICKED:
            return None
        label, value = control.group or "Choice", label
    elif control.near and (control.unseen or control.repeated):
        label = f"{control.near[:80]}: {label}" if control.label else label
    return Entry(label=label, value=value[:LONGEST], source="model", page=urlsplit(url).path)
