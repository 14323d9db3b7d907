"""The second check. Every request of the browser stops here, and a commit with no permit is held."""

import asyncio
import time
from contextlib import suppress
from typing import Any, Literal

from playwright.async_api import Error

from browser.driver.frames import Script
from browser.driver.tab import Tab
from browser.driver.tabs import Tabs
from browser.guard.border import Border
from browser.guard.commits import Commits
from browser.guard.deals import Deals
from browser.guard.gate import Gate
from browser.guard.paused import Paused
from browser.protocol.failures import ActionError, Declined
from policies.deal import Deal
from policies.fence import is_private, is_web, site_of
from policies.risk.request import judge_request, signature
from policies.risk.request_body import READS
from policies.risk.verdict import Verdict

REISSUE = Script(__file__, "reissue.js")
REISSUE_SECONDS = 10
NO_ANSWER = (502, 503, 504)
"""A gateway's errors, which say nothing of what the site behind it did."""
TO_THE_SITE = ("Document", "Fetch", "XHR")

Ruling = Literal["pass", "commit", "fail", "ask site", "ask"]


class Wire:
    def __init__(self, tabs: Tabs, border: Border, gate: Gate, commits: Commits, deals: Deals) -> None:
        self._tabs, self._border, self._gate, self._commits, self._deals = tabs, border, gate, commits, deals
        self._cdp = tabs.chromium.cdp
        self._paused: dict[str, Paused] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._questions: set[asyncio.Task[None]] = set()
        self._one_at_a_time = asyncio.Lock()
        self._reissued: dict[tuple[str, str, str], asyncio.Future[Paused]] = {}
        self._closed = False
        self.broken: Exception | None = None
        self.held = 0
        """How many requests have been stopped for a question."""
        self.unsafe: set[str] = set()
        """Addresses that committed when they were opened."""

    async def start(self) -> None:
        self._cdp.on("Fetch.requestPaused", self._arrived)
        await self._cdp.send("Fetch.enable", {"handleAuthRequests": True})

    async def idle(self) -> None:
        """Returns once nothing is held."""
        while self._questions:
            await asyncio.wait(self._questions)
        if self.broken:
            raise self.broken

    async def close(self) -> None:
        """From here on every request fails, a leaving page's beacons too."""
        self._closed = True
        held = list(self._paused.values())
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, *(paused.fail() for paused in held), return_exceptions=True)

    def _arrived(self, event: dict[str, Any]) -> None:
        task = asyncio.create_task(self._attend(Paused(self._cdp, event)))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(self._questions.discard)

    async def _attend(self, paused: Paused) -> None:
        self._paused[paused.id] = paused
        try:
            if "responseStatusCode" in paused.event or "responseErrorReason" in paused.event:
                await self._answered(paused)
            elif self._closed or self.broken:
                await paused.fail()
            elif waiting := self._reissued.pop((paused.frame, paused.request.method, paused.request.url), None):
                waiting.set_result(paused)
            else:
                paused.top = paused.request.resource == "Document" and await self._is_tab(paused.frame)
                await self._decide(paused)
        except Exception as error:
            await paused.fail()
            if not isinstance(error, ActionError | Error):
                self.broken = error
        finally:
            self._paused.pop(paused.id, None)

    async def _answered(self, paused: Paused) -> None:
        try:
            if paused.event.get("responseStatusCode") not in (None, *NO_ANSWER):
                self._commits.answered(paused.id)
        finally:
            await paused.release()

    async def _decide(self, paused: Paused) -> None:
        if self._tabs.taken_over:
            return await paused.release(watch=self._note_by_person(paused))
        ruling = self._rule(paused)
        if ruling in ("ask", "ask site"):
            task = asyncio.current_task()
            assert task
            self._questions.add(task)
            self.held += 1
            return await self._hold(paused)
        return await (paused.fail() if ruling == "fail" else self._release(paused, ruling))

    def _rule(self, paused: Paused) -> Ruling:
        request, permit = paused.request, self._commits.permit
        if not is_web(request.url):
            return "fail" if paused.top or request.url.startswith("file:") else "pass"
        if is_private(request.url) and (reason := self._border.fence.closed(request.url)):
            if paused.top:
                self._tabs.tell(f"A page was not opened. {reason}.")
            return "fail"
        if self._leaves_the_fence(paused):
            return "fail" if site_of(request.url) in self._gate.refused else "ask site"
        verdict = self._verdict(paused)
        if permit is None:
            return "pass" if not verdict.ask else "fail" if request.fingerprint in self._gate.refused else "ask"
        # A link or a form that only fetches is the commit, when that is what the person approved.
        if request.verb in READS and not verdict.ask and not self._commits.left and paused.top:
            return "commit"
        match permit.cover(request, verdict, time.monotonic()):
            case "follows":
                return "pass"
            case "commit":
                return "commit"
            case "drop":
                return "fail"
        return "fail" if request.fingerprint in self._gate.refused else "ask"

    def _leaves_the_fence(self, paused: Paused) -> bool:
        request, permit, cause = paused.request, self._commits.permit, self._gate.cause
        if permit and permit.travels:
            return False
        if paused.top:
            way = self._border.judge(request.url, self._gate.from_results).way
            return way == "ask" or (way == "look" and request.verb not in READS)
        written_by_input = request.verb not in READS and cause.doing not in ("loading", "scrolling")
        on_its_page = written_by_input and request.resource != "Ping" and site_of(request.url) == site_of(cause.page)
        return on_its_page and self._border.judge(request.url).way != "open"

    def _verdict(self, paused: Paused) -> Verdict:
        return judge_request(paused.request, self._gate.cause)

    async def _release(self, paused: Paused, ruling: Ruling, like: Paused | None = None) -> None:
        request, permit = (like or paused).request, self._commits.permit
        if ruling == "commit":
            self.unsafe |= {request.url} if request.verb in READS else set()
            self._commits.leaving(paused.id, request)
        elif permit and request.resource in TO_THE_SITE and site_of(request.url) in permit.merchant:
            self._commits.left = True
        travelling = permit and permit.travels and request.resource == "Document" and self._commits.left
        if travelling and site_of(request.url) not in self._border.fence.sites:
            self._commits.reached(site_of(request.url))
        await paused.release(watch=ruling == "commit", like=like)

    async def _hold(self, paused: Paused) -> None:
        """A page freezes while its navigation is paused, so that is failed now and reissued after a yes."""
        document = paused.request.resource == "Document" and paused.is_whole
        tab = next((tab for tab in self._tabs.all if document and tab.knows(paused.frame)), None)
        with self._tabs.holding():
            if tab:
                await paused.fail()
            async with self._one_at_a_time:
                ruling = await self._ask(paused)
                if ruling == "fail":
                    await paused.fail()
                elif tab:
                    await self._release(await self._reissue(tab, paused), ruling, like=paused)
                else:
                    await self._release(paused, ruling)

    async def _ask(self, paused: Paused) -> Ruling:
        """The rules are asked again first, since an earlier answer may have settled it."""
        request, ruling = paused.request, self._rule(paused)
        try:
            if ruling == "ask site":
                await self._border.require(request.url, to_write=request.verb not in READS)
                ruling = self._rule(paused)
            if ruling == "ask":
                await self._agree(paused)
                return "commit"
        except Declined as no:
            self._gate.refused.add(site_of(request.url) if ruling == "ask site" else request.fingerprint)
            self._gate.refusals.append(no)
            return "fail"
        return ruling if ruling in ("pass", "commit") else "fail"

    async def _agree(self, paused: Paused) -> None:
        request, verdict, pressed = paused.request, self._verdict(paused), self._gate.pressed
        label, site = self._gate.cause.label, site_of(request.url)
        summary = f"Let “{label}” send its request to {site}" if label else f"Let the page send a request to {site}"
        if self._commits.permit and request.fingerprint in self._commits.permit.sent:
            verdict = Verdict.commit(self._commits.permit.deal.kind, "The page wants to send the same thing again")
        key = None if verdict.recognised else signature(site, request.verb, request.url, request.operations, label)
        await self._deals.agree(lambda: self._deals.read(verdict, summary, pressed, key))

    async def _reissue(self, tab: Tab, stopped: Paused) -> Paused:
        request = stopped.request
        key = stopped.frame, request.method, request.url
        again = self._reissued[key] = asyncio.Future[Paused]()
        try:
            frame = next((frame for frame in await tab.frames() if frame.id == stopped.frame), None)
            if frame is not None:
                self._tabs.traffic.expect(tab.page, 1)
                address = request.url + stopped.event["request"].get("urlFragment", "")
                starting = self._tabs.spawn(frame.run(REISSUE, address, request.method))
                starting.add_done_callback(lambda done: done.cancelled() or done.exception())
                with suppress(TimeoutError):
                    return await asyncio.wait_for(again, REISSUE_SECONDS)
            self._tabs.tell("The page that the person allowed could not be opened, and nothing was sent.")
            raise ActionError
        finally:
            self._reissued.pop(key, None)

    def _note_by_person(self, paused: Paused) -> bool:
        verdict, site = self._verdict(paused), site_of(paused.request.url)
        if verdict.ask and verdict.recognised:
            deal = Deal(kind=verdict.kind or "send", site=site, summary=f"You sent something to {site} yourself")
            self._commits.by_person(deal, paused.id)
        return verdict.ask and verdict.recognised

    async def _is_tab(self, frame: str) -> bool:
        if any(tab.knows(frame) for tab in self._tabs.all):
            return any(tab.main_frame == frame for tab in self._tabs.all)
        targets = (await self._cdp.send("Target.getTargets"))["targetInfos"]
        return any(target["targetId"] == frame and target["type"] == "page" for target in targets)
