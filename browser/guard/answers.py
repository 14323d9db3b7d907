"""The answers that a run puts in forms, where each came from, and which of them an approval shows."""

from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import urlsplit

from browser.guard.own_words import own_words
from browser.protocol.errand import Errand
from browser.protocol.needs import Needs
from browser.protocol.records import Carried, Entered, after
from browser.sight.controls import Found
from policies import answers
from policies.answers import TICKED, UNTICKED
from policies.controls import FIELDS, Control
from policies.deal import UNLABELLED, Entry, Source
from policies.fence import site_of
from policies.messages import has_id
from policies.risk.forms import purpose


class Draft(NamedTuple):
    """An answer that Handrail entered on this page, and that no press has sent on."""

    entry: Entry
    form: tuple[str, int] | None
    """Its form element, if it has one."""
    aside: bool
    """It is part of a search or a sign-in."""


class Answers:
    def __init__(self, errand: Errand, needs: Needs) -> None:
        self._errand, self._needs = errand, needs
        self._drafts: dict[str, Draft] = {}
        self._counted = False
        """A plus or a minus was pressed on this page, so a number that nobody typed is not the site's."""

    def page_loaded(self) -> None:
        self._drafts.clear()
        self._counted = False

    async def record(self, found: Found, value: str, url: str, source: Source | None = None) -> None:
        """Something that Handrail entered itself."""
        control = found.control
        if entry := answers.entry_of(control, value, urlsplit(url).path):
            earlier = self._drafts.get(entry.field)
            # A placeholder names its field only while that is empty.
            label = earlier.entry.label if earlier and has_id(entry.label, UNLABELLED) else entry.label
            entry = entry.model_copy(update={"label": label, "source": source or "model"})
            entry = entry if source else await self._sourced(control, entry)
            aside = control.role == "searchbox" or bool(control.form and purpose(control.form) in ("search", "sign_in"))
            self._drafts[entry.field] = Draft(entry, _real_form(found), aside)
            self._needs.journal.write(Entered(entry=entry))

    async def pick(self, control: Control, url: str) -> None:
        """A press that may have chosen a day, an hour or a person."""
        self._counted |= bool(control.meaning and control.meaning.adds)
        if entry := answers.pick_of(control, urlsplit(url).path):
            self.carry([await self._sourced(control, entry)], url)

    def carry(self, entries: Iterable[Entry], url: str) -> None:
        if entries := tuple(entries):
            self._needs.journal.write(Carried(site=site_of(url), entries=entries))

    def start_anew(self, url: str) -> None:
        """The flow was left, and what it had been told goes with no later commit."""
        if (carried := self._needs.journal.state.carried) and not carried[-1].anew:
            self._needs.journal.write(Carried(site=site_of(url), anew=True))

    def carried(self, url: str, since: int) -> list[Entry]:
        entries: list[Entry] = []
        for carried in after(self._needs.journal.state.carried, since):
            if carried.site == site_of(url):
                entries = [] if carried.anew else [*entries, *carried.entries]
        return entries

    async def on_page(self, pressed: Found | None, fields: list[Found], url: str) -> list[Entry]:
        """What goes with a press: what `fields` hold, and what was entered beside them in no other form."""
        form = _real_form(pressed) if pressed else None
        controls = [found.control for found in fields if found.control.role in FIELDS]
        held = [await self._held(control, url) for control in controls]
        entries = {entry.field: entry for entry in held if entry}
        for key, draft in self._drafts.items():
            if not draft.aside and (draft.form is None or form in (None, draft.form)):
                entries.setdefault(key, draft.entry)
        # Out of the page's order, one person's answer would read as another's.
        places = {answers.field_of(control): place for place, control in enumerate(controls)}
        return sorted(entries.values(), key=lambda entry: places.get(entry.field, len(controls)))

    async def _held(self, control: Control, url: str) -> Entry | None:
        """A blank has an empty value, which voids what an earlier visit to the page carried."""
        value = control.value if control.checked is None else TICKED if control.checked else UNTICKED
        menu = control.role == "combobox" and not (control.input_type or control.caption)
        unread = control.untouched and (menu or not (control.label or control.caption or control.near))
        if (
            value is None
            or unread
            or control.disabled
            or not (entry := answers.entry_of(control, value, urlsplit(url).path))
        ):
            return None
        if draft := self._drafts.get(entry.field):
            same = answers.is_respelled(draft.entry.value, entry.value)
            source, file = (draft.entry.source, draft.entry.file) if same else ("site", "")
            label = draft.entry.label if has_id(entry.label, UNLABELLED) else entry.label
            return entry.model_copy(update={"source": source, "file": file, "label": label})
        if value == UNTICKED or not any(map(str.isalnum, value)) or (value == "0" and control.role != "textbox"):
            return entry.model_copy(update={"value": ""})
        untouched = control.untouched and not (self._counted and value.isdecimal() and len(value) < 3)
        return entry.model_copy(update={"source": "site"}) if untouched else await self._sourced(control, entry)

    async def _sourced(self, control: Control, entry: Entry) -> Entry:
        source = await self._source(control, entry)
        texts = [(read.name, read.text) for read in self._needs.journal.state.files_read]
        if source == "model" and (file := answers.file_with(entry.value, texts)):
            return entry.model_copy(update={"source": "file", "file": file})
        return entry.model_copy(update={"source": source})

    async def _source(self, control: Control, entry: Entry) -> Source:
        details = (value for own in (await self._needs.vault.details()).values() for value in own.values())
        words = control.label if entry.value in (TICKED, UNTICKED) else entry.value
        if self._errand.repeats_the_person and not self._needs.journal.state.used_model:
            return "you"  # A routine only repeats what the person saved.
        return answers.source_of(words, own_words(self._errand, self._needs.journal), details)


def _real_form(found: Found) -> tuple[str, int] | None:
    return found.form if found.control.form and found.control.form.real else None
