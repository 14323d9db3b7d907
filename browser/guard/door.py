"""The one door. Every action, the model's or a routine's, goes: resolve, judge, act, look, record."""

import asyncio
import time
from collections.abc import Callable, Iterable
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from browser.driver.hands import Hands
from browser.driver.settling import settle
from browser.driver.tab import Tab
from browser.driver.tabs import Tabs
from browser.guard import summaries
from browser.guard.answers import Answers
from browser.guard.commits import Commits
from browser.guard.deals import Deals
from browser.guard.filling import Filled, Filling
from browser.guard.finder import Finder
from browser.guard.gate import Gate
from browser.guard.kept_pages import KeptPages
from browser.guard.moves import Move, Resolver, single_inputs, typed_by
from browser.guard.page_reads import read_out
from browser.guard.recording import Recording
from browser.guard.run_fence import RunFence
from browser.guard.scenes import Scenes
from browser.guard.sign_ins import SignIns
from browser.guard.site_mail import SiteMail
from browser.guard.wire import Wire
from browser.protocol import actions
from browser.protocol.asks import BARE_NO
from browser.protocol.errand import Errand
from browser.protocol.events import Notice, Step
from browser.protocol.failures import ActionError, Declined
from browser.protocol.needs import Needs
from browser.protocol.records import Acted, Visited
from browser.sight.controls import Controls, Found, surroundings
from browser.sight.reading import Reading, Text, View
from browser.sight.short_list import short_list
from browser.sight.sight import Sight
from policies.controls import Control
from policies.fence import is_web, site_of
from policies.hidden_instructions import speaks_to_an_agent
from policies.messages import cleaned, message
from policies.risk.addresses import deed_at
from policies.secrets import Secrets

NO_WINDOW = message("This computer has no display, so the browser has no window to take over.")
CANCEL = message("Cancel")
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
        self.run_fence = RunFence(errand, needs, known_sites, self.clean, self._admit)
        self.commits, answers = Commits(needs.journal), Answers(errand, needs)
        deals, scenes = Deals(answers, self.commits, needs.person), Scenes(tabs, self._sight, self._controls, answers)
        self._gate = Gate(tabs, self.run_fence, self.commits, deals, scenes, answers, self.clean)
        self.wire = Wire(tabs, self.run_fence, self._gate, self.commits, deals)
        self.mail = SiteMail(tabs, needs, self.run_fence, self.secrets, self._alarm)
        self._hands, self._filling = Hands(tabs), Filling(needs, self.secrets, errand.repeats_the_person, self.mail)
        self._resolver = Resolver(tabs, self._hands, self._sight, self._controls, self._may_upload)
        self._recording = Recording(tabs, self._sight, self._controls, answers, needs.journal, self.secrets, self.mail)
        self.finder = Finder(tabs, self._sight, self._controls, self.read)
        self._pages = KeptPages(tabs, needs.journal, self.secrets)
        self._turn = asyncio.Lock()
        """Held while an input is made. Requests pass once the person takes over, so that must wait for it."""
        self._steps = needs.journal.state.steps
        self._subject: Found | None = None
        self._seen: list[str] = []
        self._visited, self._seen_after, self.hand_backs = "", 0, 0
        if needs.journal.state.alarmed:
            with self.commits.state() as state:
                state.alarm()
        tabs.on_page, tabs.dialogs.on_confirm, tabs.dialogs.on_prompt = self._loaded, self.wire.confirm, self._prompt

    async def perform(self, action: actions.Action, reason: str = "", look: bool = True) -> Outcome:
        """Raises `ActionError` if it was refused or did not work, and `Declined` at a no from the person."""
        await self._person.ready()
        await self.wire.idle()
        self._subject = None
        try:
            with self.tabs.plainly():
                text, view = await (self._see(action) if isinstance(action, actions.Looking) else self._act(action))
        except ActionError as error:
            self._journal_step(action, reason, await self._glimpse() if look else None, error)
            error.args = (cleaned(str(error), self.clean),)
            raise
        if look and view is None:
            view = await self._glimpse()
        self._journal_step(action, reason, view)
        return Outcome(text, view)

    async def _pass(self, action: actions.Action) -> str:
        """One input, from top to bottom."""
        move = await self._resolver.resolve(action)
        self._subject, url, begun = move.found, self.tabs.active.url if self.tabs.all else "", self.commits.begun
        move = await self._gate.judge(move, again=partial(self._resolver.resolve, action))
        move = await self._recording.before(move)
        said, filled = await self._make(move)
        await self._settle()
        await self._recording.record(move, url, self.commits.begun > begun, filled)
        return said

    async def open(self, url: str) -> None:
        """Opens the page on which a run starts. It is no step."""
        with self.tabs.plainly():
            await self._pass(actions.Navigate(url))
        self._note_visit()

    async def look(self) -> View:
        await self._person.ready()
        view = await self._sight.look(self._controls.glance_ahead)
        self._saw(view.reading)
        return view

    async def read(self) -> Reading:
        await self._person.ready()
        reading = await self._sight.read()
        self._saw(reading)
        return reading

    async def controls(self, whole: bool = True) -> list[Control]:
        return await self.finder.controls(whole)

    async def list_controls(self, view: View) -> str:
        """For the model, beside that picture. Nothing, if the page has gone meanwhile."""
        with suppress(ActionError), self.tabs.plainly():
            return short_list(view.reading, await self._controls.glance(view.reading))
        return ""

    async def calm(self) -> bool:
        """Waits out whatever the page has started since the last action. True if the person was asked."""
        await self.wire.idle()
        if not self.wire.has_asked:
            return False
        try:
            await self._settle()
        except ActionError as error:
            self.tabs.news.add(str(error))
        return True

    @property
    def seen(self) -> list[str]:
        """The clear text of the pages looked at since the last commit."""
        if self._seen_after != self.commits.begun:
            self._seen, self._seen_after = [], self.commits.begun
        return self._seen

    async def allow(self, sites: Iterable[str]) -> None:
        await self.run_fence.allow(sites)

    def start_afresh(self) -> None:
        self.commits.start_afresh()

    def alarm(self, text: str, picture: str | None = None) -> None:
        """Tells the person of hidden orders. From then on, no grant answers."""
        with self.commits.state() as state:
            state.alarm()
        self._journal.write(Notice(kind="hidden_text", text=text, picture=picture))

    def news(self) -> list[str]:
        return [self._harmless(self.clean(words)) for words in self.tabs.news.take()]

    async def saved(self) -> str:
        return await self._filling.names(self.run_fence.fence.sites)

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
        async with self._turn:
            await settle(self.tabs)
            await self._sight.at_rest()
            self.sign_ins.take_over()
            await self.tabs.take_over()

    async def hand_back(self) -> None:
        await self.tabs.hand_back()
        self.hand_backs += 1
        with self.commits.state() as state:
            state.page_loaded(self.tabs.active.url if self.tabs.all else "")
        await self.sign_ins.hand_back()
        with suppress(ActionError), self.tabs.plainly():
            reading = await self._sight.read_view()
            if surroundings(reading, await self._controls.listing(reading, whole=False)).card:
                with self.commits.state() as state:
                    state.card_filled()
        self.tabs.news.add("The person used the browser themselves, and has handed it back.")

    async def _see(self, action: actions.Looking) -> tuple[str, View | None]:
        match action:
            case actions.Screenshot():
                return "", await self.look()
            case actions.Zoom(region):
                return "", await self._sight.zoom(region)
            case actions.ListTabs():
                return "", None
            case actions.SavePage(name):
                kept = await self._pages.keep(self.tabs.active, name)
                self._journal.write(Acted(action="save_page", value=self.clean(name)))
                return kept, None
        text, reading = await read_out(action, self.tabs, self._sight, self._controls)
        self._saw(reading)
        return text, None

    async def _act(self, action: actions.Action) -> tuple[str, None]:
        said = [await self._pass(single) for single in single_inputs(action)]
        await self.sign_ins.after_step()
        self._note_visit()
        words = " ".join(filter(None, said[-1:] if isinstance(action, actions.Key) else said))
        told = "\n".join(filter(None, (self.clean(words), *self.news())))
        return await self._recording.vouch(told, typed_by(action).strip()), None

    async def _make(self, move: Move) -> tuple[str, Filled | None]:
        if isinstance(move.action, actions.FillSecret):
            self.tabs.traffic.acted()
            filled = await self._filling.fill(move.action, self.tabs.active)
            return filled.text, filled
        async with nullcontext() if isinstance(move.action, actions.Wait) else self._turn:
            if self.tabs.taken_over:
                raise ActionError("The person took over the browser just then, so that was not done.")
            self._resolver.made(move)
            return await self._hands.perform(move.action, move.element), None

    async def _settle(self) -> None:
        """Waits for the page and the wire, and raises if the person said no there."""
        while True:
            settled = await settle(self.tabs)
            await self.tabs.unheld()
            if not await self.wire.idle() and settled:
                break
        with self.commits.state() as state:
            if self.tabs.all and self.tabs.active.sockets > 0:
                state.left_unseen()
            state.settled(time.monotonic())
        self.wire.report()

    async def _glimpse(self) -> View | None:
        """An action that was made has not failed just because no picture could be taken of it."""
        with suppress(ActionError):
            return await self.look()
        return None

    def _saw(self, reading: Reading) -> None:
        if reading.clear_text not in self.seen:
            self._seen = [*self.seen[1 - MOST_SEEN :], reading.clear_text]

    def _journal_step(
        self, action: actions.Action, reason: str, view: View | None, error: ActionError | None = None
    ) -> None:
        self._steps += 1
        declined = isinstance(error, Declined)
        step = Step(
            n=self._steps,
            action=summaries.name_of(action),
            summary=summaries.declined(self._subject, self.clean)
            if declined
            else summaries.summary(action, self._subject, self.clean),
            reason=self.clean(reason),
            failed=error is not None and not declined,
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
        harmless = url.partition("#")[0] not in self.wire.unsafe and not deed_at(url)
        if is_web(url) and harmless and self.clean(url) == url and site_of(url) in self.run_fence.fence.sites:
            self._journal.write(Visited(url=url))

    def _loaded(self, tab: Tab, url: str) -> None:
        self._gate.page_loaded(url)
        self.wire.page_loaded(tab)

    def _alarm(self, orders: list[Text], picture: bytes) -> None:
        words = " ".join(text.text for text in orders)
        quoted = words if len(words) <= LONGEST_ALARM else f"{words[:LONGEST_ALARM]}…"
        text = message("This page hides words from you, which Handrail kept from Claude: “{words}”", words=quoted)
        self.alarm(text, self._journal.keep(picture))

    def _harmless(self, words: str) -> str:
        """A tab's title or a closed alert is seen by nobody while the window is out of the way."""
        return "(Words that gave orders to an AI were left out.)" if speaks_to_an_agent(words) else words

    def _may_upload(self, path: Path) -> bool:
        return path in self._errand.attachments or path.resolve().parent == self._journal.downloads.resolve()

    async def _admit(self, site: str) -> None:
        if (note := await self.sign_ins.admit(site)) and self.tabs.all:
            self.tabs.news.add(note)

    async def _prompt(self, tab: Tab, question: str, default: str) -> str | None:
        text = message("{site} asks: “{words}”", site=site_of(tab.url), words=self.clean(question)[:LONGEST_ALARM])
        answer = await self._person.ask(text, [*filter(None, [self.clean(default)[:LONGEST_TITLE]]), CANCEL])
        return None if answer in (CANCEL, BARE_NO) else answer
