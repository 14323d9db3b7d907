"""Makes a receipt. The checker only points at facts: each is copied from the page by code, or left out."""

import io
from contextlib import suppress
from datetime import date
from typing import Annotated, Literal

import zxingcpp
from PIL import Image, ImageOps
from pydantic import BaseModel, BeforeValidator, Field

from browser.agent.briefing import Briefing
from browser.guard.door import Door
from browser.protocol import actions
from browser.protocol.errand import Effect, Receipt
from browser.protocol.failures import ActionError
from browser.protocol.needs import Journal
from browser.sight.reading import View
from policies.deal import BUYING, OFF_THE_PAGE, UNDOING, Deal
from policies.evidence import code_between, quoted
from policies.fence import site_of
from policies.geometry import VIEWPORT
from policies.moments import borne_out
from policies.risk.addresses import deed_at

QR_MARGIN = 24
SCREENS_FOR_A_QR = 3
EFFECTS: dict[str, Effect] = {"new": "made", "changed": "changed", "cancelled": "cancelled"}
ANY_CASE = BeforeValidator(lambda given: str(given).lower())
"""The API may give an enum's value in another letter case."""


class Findings(BaseModel):
    booking: Annotated[Literal["unknown", "new", "changed", "cancelled"], ANY_CASE] = Field(
        description="Whether this made a new booking or order, or changed or cancelled one that existed."
    )
    what: str = Field(description="A title of two to five words for the thing itself, with no date and no verb.")
    business: str = Field(description="A quotation: the name of the business.")
    place: str = Field(description="A quotation: the address or the room to go to.")
    when: str = Field(description="A quotation: its date and time. After a change, the new one.")
    starts: str = Field(description="That date and time in ISO 8601, such as 2027-05-03T19:30, or the date alone.")
    amount: str = Field(description="A quotation: the total.")
    payment: Annotated[Literal["unknown", "paid", "owed"], ANY_CASE]
    payment_words: str = Field(description="A quotation that says that it is paid, or is still to be paid.")
    reference: str = Field(description="A quotation: the order or booking code alone.")
    cancel_by: str = Field(description="A quotation: until when it can be cancelled at no cost.")
    cancel_until: str = Field(description="That moment in ISO 8601.")
    manage_link: str = Field(description="A quotation: the words of the link that opens or changes the booking.")
    to_do: str = Field(description="If pending: what the person must still do.")
    deadline: str = Field(description="If pending, a quotation: by when.")
    due: str = Field(description="That moment in ISO 8601.")
    code_begins: str = Field(description="If pending: the first 8 characters of the payment code, IBAN or boleto line.")
    code_ends: str = Field(description="The last 6 characters of that code.")


def approved_deal(journal: Journal) -> Deal | None:
    """Where one booking was made and another cancelled, that of the first."""
    deals = [commit.deal for commit in reversed(journal.state.sent_for_latest_wish) if not commit.refused]
    deals = [deal for deal in deals if deal.kind not in OFF_THE_PAGE] or deals
    return next((deal for deal in deals if deal.kind not in UNDOING), next(iter(deals), None))


async def background(door: Door, journal: Journal) -> str:
    """Many sites confirm in one bare line, and give the facts only before the press."""
    deal, titles = approved_deal(journal), [tab.title for tab in await door.tab_list() if tab.active]
    answers = [f"{entry.label}: {entry.value}" for entry in deal.answers if entry.source != "vault"] if deal else []
    return "\n".join([*titles, *(deal.shown if deal else ()), *answers])


async def receipt_for(
    found: Findings, evidence: str, door: Door, briefing: Briefing, view: View | None, pending: bool
) -> Receipt:
    journal, page, today = briefing.journal, "\n".join(door.seen), date.today()
    deal, known = approved_deal(journal), f"{page}\n{await background(door, journal)}"
    when = quoted(found.when, known) or (deal.date if deal else None)
    cancel_by, deadline = quoted(found.cancel_by, known), quoted(found.deadline, page) if pending else None
    qr, in_qr = await _qr_code(door, view) if pending else (None, None)
    return Receipt(
        site=site_of(door.tabs.active.url) if door.tabs.all else deal.site if deal else "",
        what=door.clean(found.what) or (deal and deal.item) or briefing.errand.task,
        evidence=evidence,
        effect=EFFECTS.get(found.booking),
        business=quoted(found.business, known),
        place=quoted(found.place, known),
        when=when,
        starts=when and borne_out(found.starts, when, today, known),
        amount=quoted(found.amount, known) or (deal.amount if deal and deal.kind in BUYING else None),
        payment=found.payment if found.payment != "unknown" and _is_stated(found, page, known) else None,
        reference=quoted(found.reference, page),
        answers=deal.answers if deal else (),
        cancel_by=cancel_by,
        cancel_until=cancel_by and borne_out(found.cancel_until, cancel_by, today),
        manage_url=await _manage_url(door, found) if journal.state.commits.maybe_sent else None,
        picture=journal.keep(view.picture) if view else None,
        to_do=(found.to_do or None) if pending else None,
        deadline=deadline,
        due=deadline and borne_out(found.due, deadline, today),
        payment_code=(code_between(found.code_begins, found.code_ends, page) or in_qr) if pending else None,
        payment_picture=journal.keep(qr) if qr else None,
    )


def _is_stated(found: Findings, page: str, known: str) -> bool:
    """Only a page that follows the commit can say that it has been paid."""
    return bool(quoted(found.payment_words, page if found.payment == "paid" else known))


async def _manage_url(door: Door, found: Findings) -> str | None:
    """The link that was named, or else the page itself if its address holds the reference."""
    with suppress(ActionError):
        here = door.tabs.active.url
        links = await door.controls() if found.manage_link else []
        named = [link.href for link in links if link.href and quoted(found.manage_link, link.label)]
        own = [here] if found.reference and found.reference.casefold() in here.casefold() else []
        for url in (*own, *named):
            if site_of(url) == site_of(here) and not deed_at(url) and door.clean(url) == url:
                return url
    return None


async def _qr_code(door: Door, view: View | None) -> tuple[bytes | None, str | None]:
    """The picture of the page's one QR code, and what it says."""
    for screen in range(SCREENS_FOR_A_QR):
        if view is None:
            break
        image = Image.open(io.BytesIO(view.picture))
        codes = [code for code in zxingcpp.read_barcodes(image) if code.format == zxingcpp.BarcodeFormat.QRCode]
        if len(codes) == 1:
            place = codes[0].position
            corners = place.top_left, place.top_right, place.bottom_left, place.bottom_right
            xs, ys = [corner.x for corner in corners], [corner.y for corner in corners]
            cut, data = image.crop((min(xs) - 2, min(ys) - 2, max(xs) + 3, max(ys) + 3)), io.BytesIO()
            ImageOps.expand(cut, QR_MARGIN, "white").save(data, "PNG")
            return data.getvalue(), codes[0].text
        if codes or screen == SCREENS_FOR_A_QR - 1:
            break
        with suppress(ActionError):
            view = (await door.perform(actions.Scroll(VIEWPORT.centre, "down", 5))).view
    return None, None
