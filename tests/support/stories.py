"""Runs written straight into the store, for tests of how they are shown."""

import io

from PIL import Image

from browser.protocol.errand import Errand, Receipt
from browser.protocol.events import Approval, Finished, Started, Step
from policies.deal import Deal, Entry
from tests.support.runs import new_journal

ANSWERS = (Entry(label="Name", value="Ana Souza", source="you"), Entry(label="Seats", value="Balcony", source="model"))
DEAL = Deal(
    kind="pay", site="shop.example", summary="Press “Pay now”.", label="Pay now", amount="€48.00", answers=ANSWERS
)
RECEIPT = Receipt(
    site="shop.example",
    what="Two tickets for Jazz Night",
    evidence="Your order is confirmed",
    when="8 May 2027, 20:00",
    starts="2027-05-08T20:00",
    amount="€48.00",
    reference="QX-4821",
    answers=ANSWERS,
    cancel_by="6 May",
    manage_url="https://shop.example/orders/4821",
)


def png(colour: str = "teal") -> bytes:
    file = io.BytesIO()
    Image.new("RGB", (320, 200), colour).save(file, "PNG")
    return file.getvalue()


def approval(deal: Deal = DEAL, number: int = 1, **more) -> Approval:
    facts = deal.model_dump(include={"kind", "site", "summary", "amount", "maybe_sent"})
    return Approval(approval=number, deal=deal, **facts, **more)


def begun(store, task: str = "Book two tickets", emit=None, **errand):
    """Gives the journal of a run that has made one step."""
    journal = store.journal(new_journal(store, Errand(task=task, **errand)).run, emit)
    journal.write(Started(task=task))
    journal.write(Step(n=1, action="click", summary="Clicked “Jazz Night”", picture=journal.keep(png())))
    return journal


def end(journal, status: str = "done", summary: str = "It is booked.", **more) -> str:
    journal.write(Finished(status=status, summary=summary, cost_usd=0, **more))
    return journal.run
