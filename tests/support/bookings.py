"""Bookings written straight into the store, as runs would leave them."""

from datetime import date, timedelta

from browser.protocol.errand import FollowUp, Receipt
from browser.protocol.events import Said, Started
from browser.protocol.records import Commit
from desktop.bookings.bookings import Bookings
from desktop.system.clock import local_now
from policies.deal import Deal, Entry
from tests.support.stories import begun, end

DAY = date.today() + timedelta(days=20)
MOVED_TO = DAY + timedelta(days=4)
ANSWERS = (
    Entry(label="Full name *", value="Ana Souza", source="you"),
    Entry(label="Email", value="ana@example.org", source="you"),
    Entry(label="Notes", value="My knee", source="you"),
    Entry(label="Town", value="Braga", source="model"),
)
PHYSIO = {
    "what": "Physiotherapy",
    "business": "São Bento Clinic",
    "place": "12 Harbour Road",
    "when": f"{DAY:%d %B %Y} at 14:00",
    "starts": f"{DAY}T14:00",
    "amount": "$60.00",
    "payment": "owed",
    "reference": "HB-4821",
    "answers": ANSWERS,
}
MOVED = {"when": f"{MOVED_TO:%d %B %Y} at 10:00", "starts": f"{MOVED_TO}T10:00"}


def send(journal, kind="book", state="sent", refused=False, **deal):
    deal = Deal(**{"kind": kind, "site": "clinic.example", "summary": "Press it", "label": "Confirm", **deal})
    journal.write(Commit(number=journal.state.commits.next_number, state=state, refused=refused, deal=deal))
    return journal


def confirm(journal, status="done", evidence="It is confirmed", **facts):
    receipt = Receipt(**{"site": "clinic.example", "what": "The errand", "evidence": evidence, **facts})
    end(journal, status, receipt=receipt)
    return journal


def booked(store, status="done", task="Book my physio", **facts):
    return confirm(send(begun(store, task, start="https://clinic.example/book")), status, **PHYSIO | facts)


def replied(journal, words="Change it"):
    journal.write(Said(text=words))
    journal.write(Started(task="Book my physio"))
    return journal


def following(store, journal, to_cancel=False):
    task = "Cancel my booking." if to_cancel else "Change my booking: later"
    return begun(store, task, follows=FollowUp(booking=journal.run, to_cancel=to_cancel))


def listed(store, sought=""):
    return [*Bookings(store).ahead(local_now(), sought), *Bookings(store).behind(local_now(), sought)]


def standing(store):
    return [(each.state, each.facts.starts, each.facts.amount, each.facts.reference) for each in listed(store)]
