"""What a run did at its site, cut at each reply: one attempt for each thing that the person asked of it."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from browser.protocol.errand import Effect, Receipt
from browser.protocol.events import Finished, Plan, Said, Started
from browser.protocol.records import Commit, LastPage, Record, TakenOver
from desktop.store.bookings import BookingNote
from desktop.store.store import Run, Store
from policies.deal import BUYING, UNDOING, Deal, Kind
from policies.moments import moment_in
from policies.words.vocabulary import says

Outcome = Literal["confirmed", "pending", "in_doubt", "nothing"]
WEIGHTY: tuple[Kind, ...] = (*BUYING, *UNDOING, "change")
WITHOUT_BOOKINGS = ("practice", "sheet")
"""The practice books nothing real, and a sheet's rows are accounted for in its results."""


@dataclass
class Attempt:
    run: Run
    place: int
    """The `seq` of the reply that began it, or 0 for the errand itself."""
    wish: str
    at: datetime
    """When it last sent something, or else when it began."""
    commits: dict[int, Commit] = field(default_factory=dict)
    ending: Finished | None = None
    notes: list[BookingNote] = field(default_factory=list)
    is_live: bool = False
    is_to_commit: bool = True
    taken_over: bool = False
    page_was_read: bool = False
    """Since its last commit."""

    @property
    def receipt(self) -> Receipt | None:
        return self.ending.receipt if self.ending else None

    @property
    def sent(self) -> list[Commit]:
        """Those that the site took, or may have."""
        return [commit for commit in self.commits.values() if commit.state != "not_sent" and not commit.refused]

    @property
    def outcome(self) -> Outcome:
        if self.ending and self.receipt and (self.sent or (self.taken_over and self.is_to_commit)):
            return "pending" if self.ending.status == "pending" and not self.has_note("done") else "confirmed"
        if self.doubted:
            return "nothing" if self.is_live else "in_doubt"
        return "confirmed" if any(commit.reported for commit in self.sent) else "nothing"

    @property
    def doubted(self) -> list[Commit]:
        """The commits that neither the site nor the person has accounted for."""
        sent, status = self.sent, self.ending.status if self.ending else None
        # The checker has read that the site would not do it.
        declined = sent[-1].deal.kind if sent and status == "failed" and self.page_was_read else None

        def matters(kind: Kind) -> bool:
            return kind != declined and (kind in WEIGHTY or status in ("unconfirmed", None))

        return [each for each in sent if not each.reported and (each.state == "sending" or matters(each.deal.kind))]

    @property
    def is_persons_word(self) -> bool:
        """It is the person who says that it is confirmed, and not the site."""
        return self.outcome == "confirmed" and (self.receipt is None or self.has_note("done"))

    @property
    def effect(self) -> Effect | None:
        """None where it may have made a booking or changed one. The checker's word counts if the commits allow it."""
        kinds = [commit.deal.kind for commit in self.sent]
        undoes, buys = (any(kind in some for kind in kinds) for some in (UNDOING, BUYING))
        follows = self.run.errand.follows
        asked: Effect | None = "cancelled" if follows and follows.to_cancel and not self.place else None
        said = (self.receipt and self.receipt.effect) or asked
        if said == "cancelled" and (undoes or not buys or (self.receipt and says(self.receipt.evidence, "undone"))):
            return said
        if said == "changed" or (undoes and buys):
            return "changed"
        if undoes and kinds[-1] in UNDOING:
            return "cancelled"
        return "made" if said == "made" else "changed" if "change" in kinds else None

    @property
    def facts(self) -> Receipt:
        """Its receipt, or else what the approved deal said."""
        if self.receipt:
            return self.receipt
        deals = [commit.deal for commit in self.sent]
        deal = next((deal for deal in reversed(deals) if deal.kind in BUYING), deals[-1] if deals else None)
        return _from_deal(deal, self) if deal else Receipt(site="", what=self.wish, evidence="")

    def has_note(self, note: str, reminder: str = "") -> bool:
        return any((each.note, each.reminder) == (note, reminder) for each in self.notes)


def _from_deal(deal: Deal, attempt: Attempt) -> Receipt:
    return Receipt(
        site=deal.site,
        what=deal.item or attempt.wish,
        evidence="",
        when=deal.date,
        starts=moment_in(deal.date, attempt.at.date()) if deal.date else None,
        amount=deal.amount if deal.kind in BUYING else None,
        answers=deal.answers,
    )


def attempts_of(store: Store, run: Run) -> list[Attempt]:
    if run.damaged or run.errand.kind in WITHOUT_BOOKINGS:
        return []
    attempts = [Attempt(run, 0, run.errand.task, run.started)]
    awaits_reply = False
    for record in store.journal(run.id).read(BookingNote, Commit, Finished, LastPage, Plan, Said, Started, TakenOver):
        if isinstance(record, Said) and awaits_reply:
            attempts.append(Attempt(run, record.seq, record.text, record.at or run.started))
        if isinstance(record, Said | Started | Finished):
            awaits_reply = isinstance(record, Finished) and record.status != "waiting"
        _apply(attempts, record)
    attempts[-1].is_live = run.status == "running"
    return attempts


def _apply(attempts: list[Attempt], record: Record) -> None:
    latest = attempts[-1]
    match record:
        case Commit():
            own = next((attempt for attempt in attempts if record.number in attempt.commits), latest)
            if record.number not in own.commits:
                own.at, own.page_was_read = record.at or own.at, False
            own.commits[record.number] = record
        case BookingNote():
            next((attempt for attempt in attempts if attempt.place == record.attempt), latest).notes.append(record)
        case Started():
            latest.ending = None
        case Finished():
            latest.ending = record
        case Plan():
            latest.is_to_commit = record.commits
        case LastPage():
            latest.page_was_read = True
        case TakenOver():
            latest.taken_over = True
