"""Reads a deal from the page, and gets a yes to exactly that."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from browser.driver.tabs import Tabs
from browser.guard.answers import Answers, extras
from browser.guard.commits import Commits
from browser.guard.wishes import declined
from browser.protocol.needs import Person
from browser.sight.controls import Controls, Found, Listing, surroundings
from browser.sight.pictures import outlined
from browser.sight.reading import Reading
from browser.sight.sight import Sight
from policies.deal import Deal, Kind
from policies.fence import site_of
from policies.permits import same_facts
from policies.risk.verdict import Verdict

READING_SECONDS = 8
NOT_SENT = "The person said no, so nothing was sent. Do not try another way to send it."
CHANGED = "The page changed after your yes, so Handrail asks again."


@dataclass(frozen=True)
class Offer:
    deal: Deal
    picture: bytes | None
    merchant: frozenset[str]


class Deals:
    def __init__(
        self, tabs: Tabs, sight: Sight, controls: Controls, answers: Answers, commits: Commits, person: Person
    ) -> None:
        self._tabs, self._sight, self._controls = tabs, sight, controls
        self._answers, self._commits, self._person = answers, commits, person

    async def agree(self, read: Callable[[], Awaitable[Offer]]) -> None:
        """Returns with a permit in force and the commit journalled. Raises `Declined` at a no."""
        offer = await read()
        while True:
            decision = await self._person.approve(offer.deal, offer.picture)
            if not decision.allow:
                raise declined(decision, NOT_SENT)
            await self._person.ready()
            shown, offer = offer.deal, await read()
            if same_facts(shown, offer.deal) and shown.maybe_sent == offer.deal.maybe_sent:
                return self._commits.begin(offer.deal, offer.merchant)
            offer = Offer(offer.deal.model_copy(update={"reason": CHANGED}), offer.picture, offer.merchant)

    async def read(self, verdict: Verdict, summary: str, pressed: Found | None, signature: str | None = None) -> Offer:
        """A page that stands still, behind its own dialog or a request, is read as it was last seen."""
        tab, label = self._tabs.active, pressed.control.label if pressed else ""
        since = self._commits.answers_from(label)
        if await tab.answers():
            reading = await self._sight.read(READING_SECONDS)
            listing = await self._record_form(reading, pressed, since)
            await self._sight.look()
        else:
            reading, listing = self._sight.recent, Listing()
        page = surroundings(reading, listing, label)
        answers = self._answers.given(since)
        kind: Kind = verdict.kind or "send"
        deal = Deal(
            kind=kind,
            site=site_of(tab.url),
            summary=summary,
            reason=f"{verdict.reason}.",
            url=self._sight.clean(tab.url)[:500],
            label=label,
            extras=extras(answers),
            answers=answers,
            signature=None if page.amount else signature,
            **page.model_dump(include={"item", "date", "amount", "total", "recurring"}),
        )
        marks = [pressed.control.box] if pressed and pressed.control.box else []
        return Offer(
            deal.model_copy(update={"maybe_sent": self._commits.doubts(deal)}),
            outlined(self._sight.picture, marks) if self._sight.picture else None,
            frozenset({deal.site, site_of(pressed.control.frame_url) if pressed else ""} - {""}),
        )

    async def before_leaving(self, pressed: Found) -> None:
        """A middle step's answers must be on the approval, when their page is long gone."""
        reading = await self._sight.read(READING_SECONDS, within=pressed.form_box)
        await self._record_form(reading, pressed, self._commits.answers_from())

    async def _record_form(self, reading: Reading, pressed: Found | None, since: int) -> Listing:
        listing = await self._controls.listing(reading, whole=True)
        own = next((found for found in listing.found if pressed and found.element.node == pressed.element.node), None)
        # Beside a total, a ticked box adds to the bill wherever it stands.
        priced = surroundings(reading, listing).amount is not None
        fields = [
            found
            for found in listing.found
            if (own and own.form and found.form == own.form) or (priced and found.control.role == "checkbox")
        ]
        await self._answers.record_form(fields, self._sight.clean(self._tabs.active.url), since)
        return listing
