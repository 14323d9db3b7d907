"""The check before the action: what would this really activate, and can that be taken back?"""

import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

from browser.driver.frames import Element, Script
from browser.driver.tab import Tab
from browser.driver.tabs import Tabs
from browser.guard.border import Border
from browser.guard.commits import Commits
from browser.guard.deals import Deals, Offer
from browser.protocol.failures import ActionError, Declined
from browser.sight.controls import Controls, Found, surroundings
from browser.sight.sight import Sight
from policies.controls import CHOSEN, FIELDS, TICKED, Control
from policies.facts import Line, read_facts
from policies.fence import is_search_engine, site_of
from policies.risk.action import judge, judge_address, judge_words
from policies.risk.forms import purpose
from policies.risk.request import Cause, Doing
from policies.risk.verdict import Verdict
from policies.words.vocabulary import says

PAGE_WORDS = Script(__file__, "page_words.js")
CAPTCHA = re.compile(r"/recaptcha/|hcaptcha\.com|challenges\.cloudflare\.com|arkoselabs\.com")
FOR_THE_PERSON = "That is a check that a person is there. Ask the person to take over and do it."
MOVED = "The page changed while the person was being asked, so nothing was pressed. Look at it again."

Aim = Callable[[], Awaitable[Element | None]]


class Gate:
    def __init__(
        self, tabs: Tabs, sight: Sight, controls: Controls, border: Border, commits: Commits, deals: Deals
    ) -> None:
        self._tabs, self._sight, self._controls = tabs, sight, controls
        self._border, self._commits, self._deals = border, commits, deals
        self.cause = Cause()
        """The last input, to which every write belongs."""
        self.pressed: Found | None = None
        self.from_results = False
        self.refusals: list[Declined] = []
        """The noes given on the wire, or to a site's own box, that the agent has not heard of."""
        self.refused: set[str] = set()
        """The requests that got them, which the page may well try again."""

    def note(self, **changes: object) -> None:
        self.cause = replace(self.cause, **changes)  # type: ignore[arg-type]

    def input(self, doing: Doing, pressed: Found | None = None, leaves: bool = False) -> None:
        """An input is about to be made. On the merchant's page, or if it `leaves` the page, it ends the permit."""
        url = self._tabs.active.url if self._tabs.all else ""
        permit = self._commits.permit
        if leaves or not permit or (site_of(url) not in permit.trip and not self._on_trip(pressed)):
            self.note(card=self.cause.card and not (permit and self._commits.left))
            self._commits.end()
        self.refused.clear()
        self.pressed = pressed
        self.from_results = bool(pressed and pressed.control.role == "link" and is_search_engine(url))
        self.note(doing=doing, label=pressed.control.label if pressed else "", page=url)

    async def may_write(self) -> None:
        """Typing asks first on a site that was opened only for looking."""
        url, permit = self._tabs.active.url, self._commits.permit
        if url != "about:blank" and not (permit and site_of(url) in permit.trip):
            await self._border.require(url, to_write=True)

    async def describe(self, element: Element | None) -> Found | None:
        if element is None:
            return None
        listing = await self._controls.pressed(element, await self._sight.glance())
        return next(iter(listing.found), None)

    async def press(
        self, aim: Aim, named: Callable[[Found | None], None], by_enter: bool = False
    ) -> tuple[Found | None, bool]:
        """Returns once the press may be made: with what it activates, and whether that is an approved commit."""
        found, verdict = await self._judge(aim, by_enter)
        named(found)
        if found and (CAPTCHA.search(found.control.frame_url) or says(found.control.label, "robot_check")):
            raise ActionError(FOR_THE_PERSON)
        self.input(_doing(found.control if found else None, verdict, by_enter), found)
        if found and (verdict.ask or found.control.submits):
            await self.may_write()
        if found is None or not verdict.ask:
            if found and _sends_answers(found.control):
                await self._deals.before_leaving(found)
            return found, False

        async def offer() -> Offer:
            now, verdict = await self._judge(aim, by_enter)
            if now is None or not verdict.ask:
                raise ActionError(MOVED)
            self.pressed = now
            what = f"“{now.control.label}”" if now.control.label else "a button with no label"
            return await self._deals.read(verdict, f"Press {what} on {site_of(self._tabs.active.url)}", now)

        if not await self._goes_on_with_the_payment(offer, found):
            await self._deals.agree(offer)
        return self.pressed, True

    async def open(self, url: str) -> bool:
        """An address is judged like a link to it. True if it is an approved commit."""
        await self._border.require(url)
        self.input("harmless", leaves=True)
        if not (verdict := judge_address(url)).ask:
            return False

        async def offer() -> Offer:
            read = await self._deals.read(verdict, f"Open “{self._sight.clean(url)[:200]}”", None)
            deal = read.deal.model_copy(update={"site": site_of(url)})
            return Offer(deal, read.picture, frozenset({deal.site}))

        await self._deals.agree(offer)
        return True

    async def confirm(self, tab: Tab, message: str) -> bool:
        """The site's own box."""
        if self._commits.covers_a_box():
            return True
        if not (verdict := judge_words(message)).ask:
            return True
        summary = f"Answer OK to “{self._sight.clean(message)[:300]}” on {site_of(tab.url)}"
        try:
            await self._deals.agree(lambda: self._deals.read(verdict, summary, self.pressed))
        except Declined as no:
            self.refusals.append(no)
            return False
        return self._commits.covers_a_box()

    async def _judge(self, aim: Aim, by_enter: bool) -> tuple[Found | None, Verdict]:
        element = await aim()
        if element is None:
            return None, Verdict.unknown("Nothing is there")
        reading = await self._sight.glance()
        listing = await (self._controls.entered if by_enter else self._controls.pressed)(element, reading)
        if not listing.found:
            raise ActionError("That element is no longer on the page. Read the page again.")
        control = listing.found[0].control
        page = surroundings(reading, listing, control.label)
        self.note(card=self.cause.card or page.card)
        page = page.model_copy(update={"card": self.cause.card})
        verdict = judge(control, page)
        if not verdict.ask and page.amount is None and control.role not in FIELDS and _may_go_on(control, verdict):
            # The total may have been scrolled out of view.
            with suppress(ActionError):
                lines = [Line(line) for line in (await element.frame.run(PAGE_WORDS)).split("\n")]
                verdict = judge(control, page.model_copy(update=read_facts(lines).model_dump(include={"amount"})))
        return listing.found[0], verdict

    def _on_trip(self, pressed: Found | None) -> bool:
        permit = self._commits.permit
        return bool(permit and pressed and site_of(pressed.control.frame_url) in permit.trip)

    async def _goes_on_with_the_payment(self, offer: Callable[[], Awaitable[Offer]], found: Found) -> bool:
        site, permit = site_of(found.control.frame_url), self._commits.permit
        if permit is None or not permit.covers_press((await offer()).deal, site):
            return False
        self._commits.pressed(site)
        return True


def _doing(control: Control | None, verdict: Verdict, by_enter: bool) -> Doing:
    if control and control.role in FIELDS and not control.submits:
        return (
            "unknown"
            if by_enter and control.role != "searchbox"
            else "choosing"
            if control.role in CHOSEN | TICKED
            else "typing"
        )
    return "harmless" if verdict.recognised and not verdict.ask else "unknown"


def _may_go_on(control: Control, verdict: Verdict) -> bool:
    return control.href is None and (control.submits or not verdict.recognised or says(control.label, "next", "agree"))


def _sends_answers(control: Control) -> bool:
    if control.form is None or purpose(control.form) in ("search", "sign_in"):
        return False
    holds = any(field.shown and field.filled for field in control.form.fields)
    return holds and (control.submits or says(control.label, "next", "basket_action"))
