"""Draws up a deal from a verdict and the page's excerpt."""

import re
from urllib.parse import urlsplit

from policies.bill import Bill, read_bill
from policies.deal import BUYING, UNDOING, Deal, Kind
from policies.excerpt import Excerpt, spelled
from policies.facts import date_in, item_in
from policies.fence import site_of
from policies.messages import message
from policies.risk.labels import commit_kind, commit_named
from policies.risk.rules import Verdict
from policies.words.vocabulary import says


def draft_deal(
    verdict: Verdict, summary: str, url: str, label: str, excerpt: Excerpt, card: bool = False, dated: bool = False
) -> Deal:
    """`card`: one has been filled in. `dated`: one of the answers is a date."""
    named = _named(verdict, label, excerpt, url, dated)
    bill = read_bill(excerpt, label, buying=named not in UNDOING)
    if named in ("send", "change") and not (bill.recurring or says(label, "trial")) and not _has_total(excerpt, label):
        # A price in a message's or a setting's surroundings is not what it costs, but no grant may ignore it.
        bill = Bill(None, None, None, bill.unexplained or bill.amount)
    kind = _charged(named, bill, label, excerpt, card)
    return Deal(
        kind=kind,
        site=site_of(url),
        summary=summary,
        reason=message("{reason}.", reason=verdict.reason),
        rule=verdict.rule,
        url=url[:500],
        label=label,
        shown=tuple(spelled(line.text) for line in excerpt.shown),
        steady=tuple(spelled(line.text if line.steady is None else line.steady) for line in excerpt.shown),
        label_moves=excerpt.label_moves,
        item=item_in(excerpt, buying=kind in BUYING),
        date=date_in(excerpt, booking=kind in BUYING),
        amount=bill.amount,
        total=bill.total,
        recurring=None if kind in UNDOING else bill.recurring,
        unexplained=bill.unexplained,
    )


def _has_total(excerpt: Excerpt, label: str) -> bool:
    return read_bill(excerpt, label, buying=False).amount is not None


def _named(verdict: Verdict, label: str, excerpt: Excerpt, url: str, dated: bool) -> Kind:
    """A vague label, such as "Save" or "Confirm", takes its meaning from the page's question and the request."""
    concept, own = commit_named(label), commit_kind(label)
    if verdict.kind in UNDOING:
        return own if own in UNDOING else verdict.kind
    if concept == "final":
        return "book" if says(label, "booking") and not says(label, "pay") else "pay"
    titles = [line.text for line in excerpt.lines if line.heading or line.text.endswith("?")]
    titles = titles or [line.text for line in excerpt.lines[:1] if excerpt.sort != "row"]
    about_a_booking = says(" ".join((*titles, label, urlsplit(url).path)), "booking") or verdict.kind == "book"
    if own and concept not in ("change", "submit"):
        return "book" if concept == "join" and says(label, "booking") else own
    asked = (
        commit_kind(title) for title in titles if title.endswith("?") or excerpt.sort == "dialog" or len(titles) == 1
    )
    if undoing := next((kind for kind in asked if kind in UNDOING and concept != "change"), None):
        return undoing
    edits = says(" ".join((*titles, label)), "editing") or re.search(r"(?i)(booking|reserva\w*|appointment)s?/\d", url)
    creates = says(" ".join(titles), "creating")
    if verdict.kind != "pay" and (about_a_booking or creates):
        return "change" if edits else "book" if about_a_booking or dated else "send"
    return own if own == "change" and verdict.kind != "pay" else verdict.kind or "send"


def _charged(named: Kind, bill: Bill, label: str, excerpt: Excerpt, card: bool) -> Kind:
    """It is a payment when money is taken, now or by a renewal, and only then."""
    if named in UNDOING:
        return named
    if bill.recurring:
        return "pay"
    free = bill.total is not None and bill.total.value == 0
    later = not card and not says(label, "paying_now") and any(says(line.text, "pay_later") for line in excerpt.lines)
    if free or later:
        return "book" if named == "pay" or later else named
    return "pay" if card or (named == "send" and bill.amount) else named
