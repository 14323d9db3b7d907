"""The second check. Every request of the browser, and every message on a socket, stops here."""

import asyncio
import itertools
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from playwright.async_api import Error

from browser.driver.connections import Connections, Key, until
from browser.driver.frames import Script
from browser.driver.tab import Tab
from browser.driver.tabs import Tabs
from browser.driver.traffic import SUBMITTING
from browser.guard.commits import Commits
from browser.guard.deals import Deals
from browser.guard.gate import Gate
from browser.guard.paused import Paused, Reissues
from browser.guard.run_fence import RunFence
from browser.protocol.failures import ActionError
from policies.commit_state import Decision
from policies.fence import is_private, is_web, site_of
from policies.risk.request_body import Request

SOCKETS = Script(__file__, "sockets.js")
NO_ANSWER = "The site has not answered what was sent. It may still have arrived: check before sending it again."


class Wire:
    def __init__(self, tabs: Tabs, run_fence: RunFence, gate: Gate, commits: Commits, deals: Deals) -> None:
        self._tabs, self._run_fence, self._gate, self._commits, self._turn = tabs, run_fence, gate, commits, deals.turn
        self._cdp, self._reissues = tabs.chromium.cdp, Reissues(tabs)
        self._connections, self._one_commit = Connections(tabs.chromium.context, self._cdp), asyncio.Lock()
        self._paused: dict[str, Paused] = {}
        self._leaving: dict[str, Key] = {}
        """The commits' requests that are being waited for."""
        self._unsure: set[str] = set()
        """Those that could not be given a fresh connection."""
        self._tasks: set[asyncio.Task[Any]] = set()
        self._waited_for: set[asyncio.Task[Any]] = set()
        self._refusals: list[ActionError] = []
        self._refused_sites: set[str] = set()
        self._messages = itertools.count()
        self._closed = self._asked = False
        self._broken: Exception | None = None
        self.unsafe: set[str] = set()
        """Addresses that committed when they were opened."""

    async def start(self) -> None:
        context = self._tabs.chromium.context
        await context.expose_binding("handrailSocket", self._message)
        await context.add_init_script(SOCKETS.source)
        self._cdp.on("Fetch.requestPaused", self._arrived)
        await self._cdp.send("Fetch.enable", {"handleAuthRequests": True})

    def page_loaded(self, tab: Tab) -> None:
        self._connections.forget(tab.page)

    async def idle(self) -> bool:
        """Returns once nothing is held, and no script's commit is on its way. True if it had to wait."""
        waited = False
        while self._waited_for or self._unanswered():
            waited = True
            if self._waited_for:
                await asyncio.wait(self._waited_for)
            else:
                await self._await_answers()
        if self._broken:
            raise self._broken
        return waited

    @property
    def has_asked(self) -> bool:
        """Since `report` was last called."""
        return self._asked

    def report(self) -> None:
        """Raises the first no that the person gave to a request or a box, and that the agent has not heard of."""
        refusals, self._refusals, self._asked = self._refusals, [], False
        self._refused_sites.clear()
        if refusals:
            raise refusals[0]

    async def confirm(self, tab: Tab, message: str) -> bool:
        """A site's own box stops the page as a held request does."""
        try:
            await self._gate.confirm(tab, message)
        except ActionError as no:
            self._refusals.append(no)
            self._asked = True
            return False
        return True

    async def close(self) -> None:
        """From here on every request fails, a leaving page's beacons too."""
        self._closed = True
        held = list(self._paused.values())
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, *(paused.fail() for paused in held), return_exceptions=True)

    def _arrived(self, event: dict[str, Any]) -> None:
        self._track(asyncio.create_task(self._attend(Paused(self._cdp, event))))

    def _track(self, task: asyncio.Task[Any]) -> None:
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(self._waited_for.discard)

    def _break(self, error: Exception) -> None:
        if not isinstance(error, ActionError | Error):
            self._broken = error

    async def _attend(self, paused: Paused) -> None:
        self._paused[paused.id] = paused
        try:
            if paused.is_answered:
                await self._answered(paused)
            elif self._closed or self._broken:
                await paused.fail()
            elif not self._reissues.takes(paused):
                await self._decide(paused)
        except Exception as error:
            await paused.fail()
            self._break(error)
        finally:
            if self._paused.get(paused.id) is paused:
                del self._paused[paused.id]

    async def _decide(self, paused: Paused) -> None:
        request = paused.request
        paused.top = request.resource == "Document" and await self._is_tab(paused.frame)
        if self._tabs.taken_over:
            with self._commits.state() as state:
                decision = state.sent_by_person(paused.id, request)
        elif not is_web(request.url):
            return await (paused.fail() if paused.top or request.url.startswith("file:") else paused.release())
        elif self._is_closed_off(paused):
            return await paused.fail()
        elif self._leaves_the_fence(paused):
            return await self._hold(paused, at_the_fence=True)
        elif (decision := self._rule(paused.id, request, paused.redirected)).do == "hold":
            return await self._hold(paused)
        return await self._obey(decision, paused, paused)

    def _rule(self, id: str, request: Request, redirected: str | None = None) -> Decision:
        with self._commits.state() as state:
            return state.request(id, request, time.monotonic(), redirected)

    async def _hold(self, paused: Paused, at_the_fence: bool = False) -> None:
        """A page freezes while its navigation is paused, so that is failed now and reissued after a yes."""
        tab = self._reissues.tab_for(paused)
        async with self._asking(paused.id, stop=paused if tab else None):
            if at_the_fence:
                await self._pass_the_fence(paused.request)
            decision = await self._ask(paused.id, paused.request, paused.redirected)
            going = await self._reissues.again(tab, paused) if tab and decision.do != "fail" else paused
            return await self._obey(decision, going, paused)

    async def _pass_the_fence(self, request: Request) -> None:
        if site_of(request.url) in self._refused_sites:
            raise ActionError
        try:
            await self._run_fence.require(request.url, to_write=not request.reads)
        except ActionError as no:
            self._refusals.append(no)
            self._refused_sites.add(site_of(request.url))
            raise

    @asynccontextmanager
    async def _asking(self, id: str, stop: Paused | None = None) -> AsyncIterator[None]:
        self._wait_for_this()
        self._asked = True
        with self._tabs.holding():
            try:
                if stop:
                    await stop.fail()
                async with self._turn:
                    yield
            except ActionError:
                with self._commits.state() as state:
                    state.dropped(id)
                raise

    async def _ask(self, id: str, request: Request, redirected: str | None = None) -> Decision:
        if (decision := self._rule(id, request, redirected)).do != "hold":
            return decision
        try:
            await self._gate.held(id, request, decision)
        except ActionError as no:
            self._refusals.append(no)
            raise
        with self._commits.state() as state:
            return state.released(id, request, decision.verdict, time.monotonic())

    async def _obey(self, decision: Decision, going: Paused, first: Paused) -> None:
        """`going` is the `first` request itself, or its reissue."""
        like = None if going is first else first
        if decision.do == "fail":
            return await going.fail()
        if decision.do == "pass":
            await self._connections.free()
            return await going.release(like=like)
        self._wait_for_this()
        self.unsafe |= {first.request.url} if first.request.reads else set()
        with self._commits.state() as state:
            state.renamed(first.id, going.id)
        async with self._one_commit:
            await until(lambda: not self._unanswered(), SUBMITTING)
            async with self._connections.fresh(
                lambda: {paused.key for paused in (*self._paused.values(), going)}
            ) as fresh:
                self._leaving[going.id] = going.key
                self._unsure |= set() if fresh else {going.id}
                return await going.release(watch=True, like=like)

    async def _answered(self, paused: Paused) -> None:
        self._leaving.pop(paused.id, None)
        self._connections.answered()
        try:
            with self._commits.state() as state:
                state.response(paused.id, paused.event.get("responseStatusCode"), sure=paused.id not in self._unsure)
        finally:
            await paused.release()

    def _unanswered(self) -> bool:
        """A request that the page gave up has no answer, and is no longer under way."""
        under_way = self._connections.under_way() if self._leaving else set()
        self._leaving = {id: key for id, key in self._leaving.items() if key in under_way}
        return bool(self._leaving)

    async def _await_answers(self) -> None:
        await until(lambda: bool(self._waited_for) or not self._unanswered(), SUBMITTING)
        if not self._waited_for and self._unanswered():
            self._leaving.clear()
            self._tabs.news.add(NO_ANSWER)

    async def _message(self, source: dict[str, Any], url: str, message: str | None) -> bool:
        """Whether it may be sent. With no message, the page has opened a socket that will be asked about."""
        if message is None:
            self._tabs.showing(source["page"]).sockets -= 1
            return False
        task = asyncio.create_task(self._judge_message(Request.on_a_socket(str(url), str(message))))
        self._track(task)
        await asyncio.wait([task])
        return not task.cancelled() and task.result()

    async def _judge_message(self, request: Request) -> bool:
        id = f"message-{next(self._messages)}"
        try:
            if self._closed or self._broken or self._tabs.taken_over:
                return self._tabs.taken_over
            if (decision := self._rule(id, request)).do == "hold":
                async with self._asking(id):
                    decision = await self._ask(id, request)
            # A socket gives no answer to one message.
            with self._commits.state() as state:
                state.response(id, 200)
        except Exception as error:
            self._break(error)
            return False
        return decision.do != "fail"

    def _wait_for_this(self) -> None:
        task = asyncio.current_task()
        assert task
        self._waited_for.add(task)

    def _is_closed_off(self, paused: Paused) -> bool:
        url = paused.request.url
        reason = is_private(url) and self._run_fence.fence.closed(url)
        if reason and paused.top:
            self._tabs.news.add(f"A page was not opened. {reason}.")
        return bool(reason)

    def _leaves_the_fence(self, paused: Paused) -> bool:
        request, permit, cause = paused.request, self._commits.permit, self._commits.cause
        if permit and permit.travels:
            return False
        if paused.top:
            way = self._run_fence.judge(request.url, cause.from_results).way
            return way == "ask" or (way == "look" and not request.reads)
        written_by_input = not request.reads and cause.doing != "nothing"
        on_its_page = written_by_input and request.resource != "Ping" and site_of(request.url) == site_of(cause.page)
        return on_its_page and self._run_fence.judge(request.url).way != "open"

    async def _is_tab(self, frame: str) -> bool:
        if any(tab.knows(frame) for tab in self._tabs.all):
            return any(tab.main_frame == frame for tab in self._tabs.all)
        with suppress(Error):
            targets = (await self._cdp.send("Target.getTargets"))["targetInfos"]
            return any(target["targetId"] == frame and target["type"] == "page" for target in targets)
        return True
