"""Makes a receipt. The checker only points at facts: each is copied from the page by code, or left out."""

import io
from contextlib import suppress
from datetime import date, datetime

import zxingcpp
from PIL import Image, ImageOps
from pydantic import BaseModel, Field

from browser.agent.briefing import Briefing
from browser.guard.door import Door
from browser.protocol import actions
from browser.protocol.errand import Receipt
from browser.protocol.failures import ActionError
from browser.sight.reading import View
from policies.evidence import code_between, quoted
from policies.fence import site_of
from policies.geometry import VIEWPORT
from policies.risk.addresses import deed_at

QR_MARGIN = 24
SCREENS_FOR_A_QR = 3


class Findings(BaseModel):
    what: str = Field(description="A few words for what was booked, bought, sent or found.")
    when: str = Field(description="A quotation: its date and time.")
    starts: str = Field(description="That date and time in ISO 8601, such as 2027-05-03T19:30, or the date alone.")
    amount: str = Field(description="A quotation: the total.")
    reference: str = Field(description="A quotation: the order or booking code alone.")
    cancel_by: str = Field(description="A quotation: until when it can be cancelled.")
    manage_link: str = Field(description="A quotation: the words of the link that opens or changes the booking.")
    to_do: str = Field(description="If pending: what the person must still do.")
    deadline: str = Field(description="If pending, a quotation: by when.")
    code_begins: str = Field(description="If pending: the first 8 characters of the payment code, IBAN or boleto line.")
    code_ends: str = Field(description="The last 6 characters of that code.")


async def receipt_for(
    found: Findings, evidence: str, door: Door, briefing: Briefing, view: View | None, pending: bool
) -> Receipt:
    journal, page = briefing.journal, "\n".join(door.seen)
    deal = next((c.deal for c in reversed(journal.state.commits.maybe_sent) if not c.refused), None)
    when = quoted(found.when, page) or (deal.date if deal else None)
    qr, in_qr = await _qr_code(door, view) if pending else (None, None)
    return Receipt(
        site=site_of(door.tabs.active.url) if door.tabs.all else deal.site if deal else "",
        what=door.clean(found.what) or briefing.errand.task,
        evidence=evidence,
        when=when,
        starts=_iso(found.starts) if when else None,
        amount=quoted(found.amount, page) or (deal.amount if deal and deal.kind in ("pay", "book") else None),
        reference=quoted(found.reference, page),
        answers=deal.answers if deal else (),
        cancel_by=quoted(found.cancel_by, page),
        manage_url=await _manage_url(door, found) if deal else None,
        picture=journal.keep(view.picture) if view else None,
        to_do=(found.to_do or None) if pending else None,
        deadline=quoted(found.deadline, page) if pending else None,
        payment_code=(code_between(found.code_begins, found.code_ends, page) or in_qr) if pending else None,
        payment_picture=journal.keep(qr) if qr else None,
    )


def _iso(text: str) -> str | None:
    with suppress(ValueError):
        return (datetime.fromisoformat(text) if len(text) > len("2027-05-03") else date.fromisoformat(text)).isoformat()
    return None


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
