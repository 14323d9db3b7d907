"""The one screen on which everything that Handrail may do without asking is seen and taken back."""

from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QHBoxLayout

from desktop.grants import grant_words
from desktop.language.formats import FORMATS, translated
from desktop.store.grants import Grants
from desktop.system.clock import local_now
from desktop.ui.kit import Section, Text, button, clear, column, row, tr
from desktop.ui.kit.layout import add
from desktop.ui.kit.refreshing import Refreshing
from desktop.ui.services import Services
from policies.grants import Grant, is_over


class Listed(NamedTuple):
    grant: Grant
    usage: str
    over: bool


def read(grants: Grants) -> list[Listed]:
    now = local_now()
    return [
        Listed(grant, grant_words.usage(grant, uses, now, FORMATS), is_over(grant, uses, now))
        for grant, uses in grants.all()
    ]


class Permissions(Section):
    def __init__(self, services: Services) -> None:
        self._list, problem = column(gap=10), Text(role="error")
        about = tr("Everything that Handrail may do without asking. Taking one back counts at once.")
        super().__init__(tr("What you have allowed"), about, self._list, problem)
        problem.hide()
        self._grants = Grants(services.store)
        self.refresh = Refreshing(self, partial(read, self._grants), self._draw, problem.say)

    def _draw(self, listed: list[Listed]) -> None:
        clear(self._list)
        headings = {
            "advance": tr("Yes in advance"),
            "sheet": tr("Approved spreadsheets"),
            "quiet": tr("Don’t ask again"),
            "site": tr("Allowed sites"),
        }
        for kind, heading in headings.items():
            if group := [each for each in listed if each.grant.type == kind and not each.over]:
                add(self._list, 2, Text(heading, "strong"), *map(self._entry, group))
        if all(each.over for each in listed):
            add(self._list, Text(tr("Nothing. Handrail asks you every time.")))
        if ended := [each.grant for each in listed if each.over]:
            words = Text(tr("Ended or used up: {count}").format(count=len(ended)), "muted")
            add(self._list, row(words, button(tr("Clear these"), lambda: self._revoke(ended), "quiet"), grow=words))

    def _entry(self, listed: Listed) -> QHBoxLayout:
        grant = listed.grant
        allows = grant_words.allows(grant, FORMATS)
        title = translated(grant.title)[:300]
        lines = [Text(title), Text(f"{allows} {listed.usage}", "muted")] if grant.holder else [Text(allows)]
        revoke = button(tr("Take back"), lambda: self._revoke([grant]))
        revoke.setAccessibleDescription(allows)
        words = column(*lines, gap=2)
        return row(words, revoke, gap=14, grow=words)

    def _revoke(self, grants: list[Grant]) -> None:
        revoke = self._grants.revoke
        self.refresh.after(lambda: [revoke(grant.id) for grant in grants])
