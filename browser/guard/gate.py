"""Judges each input before it is made, and asks about what the wire holds or a site's own box says."""

import re
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from urllib.parse import urlsplit

from browser.driver.tab import Tab
from browser.driver.tabs import Tabs
from browser.guard.answers import Answers
from browser.guard.commits import Commits
from browser.guard.deals import Deals, Offer
from browser.guard.moves import Move, typed_by
from browser.guard.run_fence import RunFence
from browser.guard.scenes import Scene, Scenes
from browser.guard.summaries import approval
from browser.protocol import actions
from browser.protocol.failures import ActionError
from browser.protocol.vault import CARD_FIELDS
from browser.sight.controls import surroundings
from policies.commit_state import Decision
from policies.controls import FIELDS, TYPED
from policies.excerpt import Line
from policies.fence import is_search_engine, site_of
from policies.messages import message
from policies.permits import AGAIN, BEYOND
from policies.risk.addresses import deed_at
from policies.risk.boxes import judge_box
from policies.risk.press import Press, judge
from policies.risk.request import Cause, Doing, signature
from policies.risk.request_body import Request
from policies.risk.rules import FINAL_ADDRESS, Verdict
from policies.words.vocabulary import says

CAPTCHA = re.compile(r"/recaptcha/|hcaptcha\.com|challenges\.cloudflare\.com|arkoselabs\.com")
FOR_THE_PERSON = "That is a check that a person is there. Ask the person to take over and do it."
MOVED = "The page changed while the person was being asked, so nothing was pressed. Look at it again."
BY_ADDRESS = Verdict("address-commits", True, FINAL_ADDRESS)

Resolve = Callable[[], Awaitable[Move]]


class Gate:
    def __init__(
        self,
        tabs: Tabs,
        run_fence: RunFence,
        commits: Commits,
        deals: Deals,
        scenes: Scenes,
        answers: Answers,
        clean: Callable[[str], str],
    ) -> None:
        self._tabs, self._run_fence, self._commits, self._clean = tabs, run_fence, commits, clean
        self._deals, self._scenes, self._answers = deals, scenes, answers
        self._scene: Scene | None = None
        """The page as it was just before the last input."""

    def page_loaded(self, url: str) -> None:
        self._scene = None
        self._answers.page_loaded()
        with self._commits.state() as state:
            state.page_loaded(url)

    async def judge(self, move: Move, again: Resolve) -> Move:
        """Returns once the move may be made. After a question, that is the move as it then resolves."""
        if move.sort == "none":
            return move
        url = self._tabs.active.url if self._tabs.all else ""
        if isinstance(move.action, actions.Navigate) and move.sort == "open":
            await self._run_fence.require(move.action.url)
        with self._commits.state() as state:
            framed = site_of(move.found.control.frame_url) if move.found else ""
            state.aimed(set() if move.sort in ("open", "return") else {site_of(url), framed}, time.monotonic())
        if move.sort == "press" and move.found:
            move, cause = await self._press(move, again)
        elif isinstance(move.action, actions.Navigate):
            cause = await self._open(move.action.url) if move.sort == "open" else Cause("returning")
        else:
            cause = await self._enter(move)
        with self._commits.state() as state:
            state.acted(replace(cause, page=url), typed_by(move.action))
        return move

    async def held(self, id: str, request: Request, decision: Decision) -> None:
        """Returns once the request may leave. Its deal is the page as it was before the press."""
        verdict, cause = decision.verdict, decision.cause
        before = self._scene if self._scene and cause.doing != "nothing" else self._scenes.bare()
        at_first = await self._scenes.again(before)
        shown = at_first if at_first and not before.whole and before.lines <= at_first.lines else before
        more: dict[str, object] = {}
        if verdict.rule in BEYOND:
            # The page's words are about what has been approved, so only its address says what this is.
            shown, more = self._scenes.bare(), {"maybe_sent": verdict.rule == AGAIN.rule}
            more["reason"] = message("{reason}. “{path}”", reason=verdict.reason, path=self._clean(request.path)[:200])
        elif verdict.rule == "unknown-write":
            more = {"signature": signature(request, cause.label)}
        site = site_of(request.url)
        pressed = cause.doing == "pressing" and site == site_of(shown.url)
        summary, asked = approval(shown.label if shown.found else None, site, pressed), False

        async def read() -> Offer:
            nonlocal asked
            now = await self._scenes.again(shown) if asked and at_first and shown.lines else None
            asked = True
            changed = now and at_first and (shown.lines & at_first.lines) - now.lines
            return self._deals.offer(verdict, summary, now if now and changed else shown, **more)

        await self._deals.agree(read, held=id)

    async def confirm(self, tab: Tab, question: str) -> None:
        """Returns once the site's own box may be answered with OK."""
        if not (verdict := judge_box(question)).ask:
            return
        words, scene = " ".join(self._clean(question).split())[:300], self._scene or self._scenes.bare()
        scene = replace(scene, excerpt=replace(scene.excerpt, lines=(*scene.excerpt.lines, Line(words))))

        async def read() -> Offer:
            summary = message("Answer OK to “{words}” on {site}", words=words, site=site_of(tab.url))
            return self._deals.offer(verdict, summary, scene)

        async with self._deals.turn:
            await self._deals.agree(read, box=words)

    async def _press(self, move: Move, again: Resolve) -> tuple[Move, Cause]:
        assert move.found
        control, opener = move.found.control, self._scene.excerpt if self._scene else None
        if CAPTCHA.search(control.frame_url) or says(control.label, "robot_check"):
            raise ActionError(FOR_THE_PERSON)
        press, verdict, scene = await self._weigh(move, self._scenes.bare(move.found, opener))
        if verdict.ask or control.submits:
            await self._may_write()
        if verdict.ask:
            return await self._approve(move, verdict, scene, again)
        if press.may_be_a_step(verdict):
            await self._scenes.carry_answers(scene)
        elif control.href and control.in_menu and not says(control.label, "basket", "next", "checking_out"):
            self._answers.start_anew(scene.url)
        self._scene = scene
        if press.is_field:
            # Enter in a field that has no button sends it, as it does in a chat.
            sends = move.within is not None and control.role != "searchbox" and not control.expanded
            return move, Cause("pressing", label=control.label) if sends else _filling(move, verdict)
        evidence, href = verdict.evidence, control.href or ""
        from_results = control.role == "link" and is_search_engine(scene.url)
        return move, Cause(
            "pressing", evidence, control.label, verdict.kind, press.grave and not evidence, href, from_results
        )

    async def _weigh(self, move: Move, scene: Scene) -> tuple[Press, Verdict, Scene]:
        """The whole page is read only for a press that may well commit, since its total may be out of view."""
        assert move.found
        control, page = move.found.control, surroundings(move.reading, move.listing)
        if page.card:
            with self._commits.state() as state:
                state.card_filled()
        known = {"card": self._commits.cause.card, "unwatched": self._tabs.active.sockets > 0}
        press = Press(control, page.model_copy(update=known))
        verdict = judge(press)
        if verdict.ask or (press.depends_on_total and (not verdict.evidence or press.may_end_the_steps)):
            scene = await self._scenes.whole(scene)
        elif not (press.is_field or control.href or press.steps_aside) or press.may_be_a_step(verdict):
            scene = await self._scenes.on_screen(scene, move.reading)
        if press.depends_on_total:
            press = Press(control, surroundings(move.reading, move.listing, scene.excerpt).model_copy(update=known))
        return press, judge(press), scene

    async def _approve(self, move: Move, verdict: Verdict, scene: Scene, again: Resolve) -> tuple[Move, Cause]:
        asked = False

        async def read() -> Offer:
            nonlocal move, scene, asked
            if asked:
                # A box that the page has opened meanwhile waits for this question to end, and stops every script.
                if self._tabs.waiting_for_person and not await self._tabs.active.answers():
                    raise ActionError(MOVED)
                move = await again()
                if move.found is None or (scene.found and move.found.control.role != scene.found.control.role):
                    raise ActionError(MOVED)
                scene = await self._scenes.whole(self._scenes.bare(move.found, scene.opener))
            asked = True
            return self._deals.offer(verdict, approval(scene.label, site_of(scene.url)), scene)

        async with self._deals.turn:
            await self._deals.agree(read)
        self._scene = scene
        if isinstance(move.action, actions.Click):
            move = replace(move, action=replace(move.action, count=1))
        return move, Cause("pressing", label=scene.label, kind=verdict.kind)

    async def _open(self, url: str) -> Cause:
        """An address is judged like a link to it."""
        here = self._scenes.bare()
        if urlsplit(url).path.split("/")[:2] != urlsplit(here.url).path.split("/")[:2] and not says(
            url, "basket", "checking_out"
        ):
            self._answers.start_anew(here.url)
        if kind := deed_at(url):

            async def read() -> Offer:
                address = self._clean(url)
                summary = message("Open “{address}”", address=address[:200])
                return self._deals.offer(replace(BY_ADDRESS, kind=kind), summary, Scene(address))

            async with self._deals.turn:
                await self._deals.agree(read)
        return Cause("pressing", "label")

    async def _enter(self, move: Move) -> Cause:
        control = move.found.control if move.found else None
        if move.sort not in ("move", "press"):
            await self._may_write()
        card = isinstance(move.action, actions.FillSecret) and move.action.field in CARD_FIELDS
        if card or (control and control.card and move.sort != "move"):
            with self._commits.state() as state:
                state.card_filled()
        self._scene = self._scenes.bare(move.found)
        if control is None or control.role not in FIELDS:
            return Cause("choosing" if move.sort == "move" else "pressing")
        # In a chat, Enter sends what it would elsewhere only put on a new line.
        if isinstance(move.action, actions.Key) and move.action.text.endswith(("Enter", "Return")):
            return Cause("pressing", label=control.label)
        return _filling(move, judge(Press(control, surroundings(move.reading, move.listing))))

    async def _may_write(self) -> None:
        """Typing asks first on a site that was opened only for looking."""
        url, permit = self._tabs.active.url, self._commits.permit
        if url != "about:blank" and not (permit and site_of(url) in permit.trip):
            await self._run_fence.require(url, to_write=True)


def _filling(move: Move, verdict: Verdict) -> Cause:
    assert move.found
    control = move.found.control
    doing: Doing = "typing" if control.role in TYPED or control.editable else "choosing"
    suggests = control.role == "searchbox" or (control.editable and control.role == "combobox")
    return Cause(doing, verdict.evidence or ("label" if suggests else None), control.label)
