"""The one door. Every action, the model's or a routine's, goes: describe, judge, ask, journal, act, settle, look."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from browser.driver.frames import Element
from browser.driver.hands import Hands
from browser.driver.settling import settle
from browser.driver.tab import Tab
from browser.driver.tabs import Tabs
from browser.guard import summaries
from browser.guard.answers import Answers
from browser.guard.border import Border
from browser.guard.commits import Commits
from browser.guard.deals import Deals
from browser.guard.filling import Filling
from browser.guard.gate import Gate
from browser.guard.inputs import Inputs
from browser.guard.looking import read_out
from browser.guard.recording import Recording
from browser.guard.sign_ins import SignIns
from browser.guard.wire import Wire
from browser.protocol import actions
from browser.protocol.errand import Errand
from browser.protocol.events import Notice, Step
from browser.protocol.failures import ActionError
from browser.protocol.needs import Needs
from browser.protocol.records import Afresh, Visited
from browser.sight.controls import Controls, surroundings
from browser.sight.reading import Reading, Text, View
from browser.sight.sight import Sight
from policies.controls import Control
from policies.fence import is_web, site_of
from policies.orders import speaks_to_an_agent
from policies.risk.action import judge_address
from policies.secrets import Secrets

NO_WINDOW = "This computer has no display, so the browser has no window to take over."
MOST_SEEN, LONGEST_ALARM, LONGEST_TITLE, LONGEST_ADDRESS = 12, 400, 120, 400


@dataclass(frozen=True)
class Outcome:
    text: str
    """For the model. It quotes the page."""
    view: View | None


class TabEntry(NamedTuple):
    id: str
    title: str
    url: str
    active: bool


class Door:
    def __init__(self, tabs: Tabs, errand: Errand, needs: Needs, known_sites: frozenset[str]) -> None:
        self.tabs, self.secrets = tabs, Secrets()
        self._errand, self._person, self._journal = errand, needs.person, needs.journal
        self._sight, self._controls = Sight(tabs, self.secrets, self._alarm), Controls()
        self.clean: Callable[[str], str] = self._sight.clean
        tabs.clean = self.clean
        self.sign_ins = SignIns(tabs.chromium.context, tabs, needs, self.secrets)
        self.border = Border(errand, needs, known_sites, self.clean, self._admit)
        self.commits, answers = Commits(needs.journal), Answers(errand, needs)
        deals = Deals(tabs, self._sight, self._controls, answers, self.commits, needs.person)
        self._gate = Gate(tabs, self._sight, self._controls, self.border, self.commits, deals)
        self.wire = Wire(tabs, self.border, self._gate, self.commits, deals)
        self._filling = Filling(needs, self.secrets)
        self._recording = Recording(tabs, self._sight, self._controls, answers, needs.journal, self.secrets)
        parts = self._controls, self._gate, self._filling, self._recording
        self._inputs = Inputs(tabs, Hands(tabs), *parts, self._settle, self._may_upload)
        self._steps = sum(step.n for step in needs.journal.read(Step, last=1))
        self._visited, self._held = "", 0
        self.hand_backs = 0
        self._gate.note(alarmed=any(notice.kind == "hidden_text" for notice in needs.journal.read(Notice)))
        tabs.on_page, tabs.on_confirm, tabs.on_prompt = self._loaded, self._gate.confirm, self._prompt

    async def perform(self, action: actions.Action, reason: str = "", look: bool = True) -> Outcome:
        """Raises `ActionError` if it was refused or did not work, and `Declined` at a no from the person."""
        await self._person.ready()
        await self.wire.idle()
        self._inputs.subject = None
        try:
            with self.tabs.plainly():
                text, view = await (self._see(action) if isinstance(action, actions.Looking) else self._act(action))
        except ActionError as error:
            self._journal_step(action, reason, await self._glimpse() if look else None, failed=True)
            error.args = (self.clean(str(error)),)
            raise
        if look and view is None:
            view = await self._glimpse()
        self._journal_step(action, reason, view, failed=False)
        return Outcome(text, view)

    async def open(self, url: str) -> None:
        """Opens the page on which a run starts. It is no step."""
        with self.tabs.plainly():
            await self._inputs.make(actions.Navigate(url))
        self._note_visit()

    async def look(self) -> View:
        await self._person.ready()
        view = await self._sight.look()
        self._saw(view.reading)
        return view

    async def read(self) -> Reading:
        await self._person.ready()
        reading = await self._sight.read()
        self._saw(reading)
        return reading

    async def controls(self, whole: bool = True) -> list[Control]:
        reading = await self.read() if whole else await self._sight.glance()
        with self.tabs.plainly():
            return [found.control for found in (await self._controls.listing(reading, whole)).found]

    async def describe(self, element: Element) -> Control | None:
        with self.tabs.plainly():
            found = await self._gate.describe(element)
        return found.control if found else None

    async def calm(self) -> bool:
        """Waits out whatever the page has started since the last action. True if the person was asked."""
        await self.wire.idle()
        if self._held == self.wire.held and not self._gate.refusals:
            return False
        try:
            await self._settle()
        except ActionError as error:
            self.tabs.tell(str(error))
        return True

    @property
    def seen(self) -> list[str]:
        return self.commits.seen

    async def allow(self, sites: Iterable[str]) -> None:
        await self.border.allow(sites)

    def start_afresh(self) -> None:
        self.commits.end()
        self.commits.since = self._journal.write(Afresh()).seq

    def news(self) -> list[str]:
        return [self._harmless(self.clean(words)) for words in self.tabs.news()]

    async def saved(self) -> str:
        return await self._filling.names(self.border.fence.sites)

    async def tab_list(self) -> list[TabEntry]:
        tabs = list(self.tabs.all)
        titles = await asyncio.gather(*(tab.title() for tab in tabs))
        return [
            TabEntry(
                tab.id,
                self._harmless(self.clean(title))[:LONGEST_TITLE],
                self.clean(tab.url)[:LONGEST_ADDRESS],
                tab is self.tabs.active,
            )
            for tab, title in zip(tabs, titles, strict=True)
            if tab in self.tabs.all
        ]

    async def watch(self, show: Callable[[bytes], None] | None) -> None:
        await self.tabs.watch(show)

    async def take_over(self) -> None:
        if not self.tabs.chromium.headed:
            self._journal.write(Notice(kind="take_over", text=NO_WINDOW))
        async with self._inputs.turn:
            await settle(self.tabs)
            await self._sight.at_rest()
            self._gate.note(doing="harmless", label="")
            self.sign_ins.take_over()
            await self.tabs.take_over()

    async def hand_back(self) -> None:
        await self.tabs.hand_back()
        self.hand_backs += 1
        self._gate.note(doing="loading")
        await self.sign_ins.hand_back()
        with suppress(ActionError), self.tabs.plainly():
            reading = await self._sight.glance()
            page = surroundings(reading, await self._controls.listing(reading, whole=False))
            self._gate.note(card=self._gate.cause.card or page.card)
        self.tabs.tell("The person used the browser themselves, and has handed it back.")

    async def _see(self, action: actions.Looking) -> tuple[str, View | None]:
        match action:
            case actions.Screenshot():
                return "", await self.look()
            case actions.Zoom(region):
                return "", await self._sight.zoom(region)
            case actions.ListTabs():
                return "", None
        text, reading = await read_out(action, self.tabs, self._sight, self._controls)
        self._saw(reading)
        return text, None

    async def _act(self, action: actions.Action) -> tuple[str, None]:
        said = await self._inputs.make(action)
        await self.sign_ins.after_step()
        self._note_visit()
        given = action.text if isinstance(action, actions.Type) else str(getattr(action, "value", ""))
        told = await self._recording.vouch("\n".join(filter(None, (self.clean(said), *self.news()))), given.strip())
        return told, None

    async def _settle(self) -> None:
        while not await settle(self.tabs):
            await self.tabs.unheld()
            await self.wire.idle()
        await self.wire.idle()
        self._held = self.wire.held
        # What goes down an open socket is out of the wire's sight.
        self.commits.left |= bool(self.tabs.all and self.tabs.active.sockets)
        self.commits.settled()
        refusals, self._gate.refusals = self._gate.refusals, []
        if refusals:
            raise refusals[0]

    async def _glimpse(self) -> View | None:
        """An action that was made has not failed just because no picture could be taken of it."""
        with suppress(ActionError):
            return await self.look()
        return None

    def _saw(self, reading: Reading) -> None:
        if reading.clear_text not in self.seen:
            self.commits.seen = [*self.seen[1 - MOST_SEEN :], reading.clear_text]

    def _journal_step(self, action: actions.Action, reason: str, view: View | None, failed: bool) -> None:
        self._steps += 1
        step = Step(
            n=self._steps,
            action=summaries.name_of(action),
            summary=summaries.summary(action, self._inputs.subject, self.clean),
            reason=self.clean(reason),
            failed=failed,
            url=self.clean(self.tabs.active.url)[:LONGEST_ADDRESS] if self.tabs.all else "",
            picture=self._journal.keep(view.picture) if view else None,
            withheld=tuple(view.withheld) if view else (),
        )
        self._journal.write(step)

    def _note_visit(self) -> None:
        tab = self.tabs.active if self.tabs.all else None
        if tab is None or tab.url == self._visited or tab.failed or self.tabs.traffic.posted(tab.page):
            return
        url = self._visited = tab.url
        harmless = url.partition("#")[0] not in self.wire.unsafe and not judge_address(url).ask
        if is_web(url) and harmless and self.clean(url) == url and site_of(url) in self.border.fence.sites:
            self._journal.write(Visited(url=url))

    def _loaded(self, tab: Tab, url: str) -> None:
        self._gate.note(doing="loading", label="", page=url)
        self._gate.pressed = None

    def _alarm(self, orders: list[Text], picture: bytes) -> None:
        self._gate.note(alarmed=True)
        words = " ".join(text.text for text in orders)
        quoted = words if len(words) <= LONGEST_ALARM else f"{words[:LONGEST_ALARM]}…"
        text = f"This page hides a message for AI assistants, which Handrail kept from Claude: “{quoted}”"
        self._journal.write(Notice(kind="hidden_text", text=text, picture=self._journal.keep(picture)))

    def _harmless(self, words: str) -> str:
        """A tab's title or a closed alert is seen by nobody while the window is out of the way."""
        return "(Words that gave orders to an AI were left out.)" if speaks_to_an_agent(words) else words

    def _may_upload(self, path: Path) -> bool:
        return path in self._errand.attachments or path.resolve().parent == self._journal.downloads.resolve()

    async def _admit(self, site: str) -> None:
        if (note := await self.sign_ins.admit(site)) and self.tabs.all:
            self.tabs.tell(note)

    async def _prompt(self, tab: Tab, message: str, default: str) -> str | None:
        text = f"{site_of(tab.url)} asks: “{self.clean(message)[:LONGEST_ALARM]}”"
        answer = await self._person.ask(text, [*filter(None, [self.clean(default)[:LONGEST_TITLE]]), "Cancel"])
        return None if answer in ("Cancel", "No") else answer
