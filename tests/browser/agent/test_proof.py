"""When an errand is done, from journal records alone."""

import pytest

from browser.agent.proof import proof, settle_doubt
from browser.protocol.events import Answered, Approval, Finished, Plan, Said, Started
from browser.protocol.records import Acted, Commit, Replied, TakenOver
from policies.deal import Deal

DEAL = Deal(kind="pay", site="inn.example", summary="Pay", label="Pay now", item="Sea view room")
BOOKED, BLAND = "Your booking is confirmed", "Breakfast is at eight"
PAGE = f"{BOOKED}\n{BLAND}\nSea view room"
TO_BOOK, TO_LOOK = Plan(steps=(), commits=True), Plan(steps=(), commits=False)
ASKED = Approval(approval=1, kind="pay", site=DEAL.site, summary="Pay", amount=None, maybe_sent=False, deal=DEAL)
NO = (ASKED, Answered(approval=1, allow=False))
REPLY = (Finished(status="done", summary="", cost_usd=0), Said(text="Cancel it"), Started(task=""))


def commit(state, number=1, **more):
    return Commit(number=number, state=state, deal=DEAL, **more)


@pytest.mark.parametrize(
    ("records", "proving"),
    [
        ([TO_BOOK, commit("sent")], {BOOKED, BLAND}),
        ([TO_BOOK], set()),
        ([], set()),
        ([TO_BOOK, commit("sent", refused=True)], set()),
        ([TO_BOOK, commit("sent", refused=True), commit("sent", 2)], {BOOKED, BLAND}),
        ([TO_LOOK, commit("not_sent")], set()),
        ([TO_BOOK, commit("sending")], set()),
        ([TO_BOOK, commit("sending"), Started(task="")], {BOOKED}),
        ([TO_BOOK, commit("sending"), Acted(action="open", value="https://inn.example/mine")], {BOOKED}),
        ([TO_BOOK, TakenOver()], {BOOKED}),
        ([TO_BOOK, TakenOver(), commit("sent", refused=True, by_person=True)], set()),
        ([TO_LOOK], {BOOKED, BLAND, "Sea view room"}),
        ([TO_LOOK, Said(text="Book it too")], set()),
        ([TO_LOOK, *NO], set()),
        ([TO_BOOK, commit("sent"), *NO], {BOOKED}),
        ([TO_BOOK, commit("sent"), *REPLY], set()),
    ],
)
def test_what_proves_an_errand_depends_on_what_became_of_its_commit(journal, records, proving):
    for record in records:
        journal.write(record)
    assert {words for words in PAGE.splitlines() if proof(journal, words, [PAGE])} == proving


def plug_call(reply, number=1, **more):
    sending = Commit(number=number, state="sending", deal=DEAL.model_copy(update={"kind": "plug"}))
    return sending, Replied(text=reply), sending.model_copy(update={"state": "sent", **more})


@pytest.mark.parametrize(
    ("records", "words", "proves"),
    [
        (plug_call(BOOKED), BOOKED, True),
        (plug_call(BOOKED)[:2], BOOKED, False),
        (plug_call(BOOKED, refused=True), BOOKED, False),
        (plug_call("The payment failed"), "The payment failed", False),
        ([Replied(text=BOOKED)], BOOKED, False),
        ([*plug_call(BOOKED), *plug_call("", 2)], BOOKED, False),
        ([*plug_call(""), Replied(text=BOOKED)], BOOKED, False),
    ],
)
def test_only_a_plugs_good_reply_to_the_last_call_proves_it(journal, records, words, proves):
    for record in (TO_BOOK, *records):
        journal.write(record)
    assert bool(proof(journal, words, [])) == proves


def test_the_sites_confirmation_settles_a_doubt(journal):
    journal.write(commit("sending"))
    settle_doubt(journal)
    assert [each.state for each in journal.state.commits.all] == ["sent"]


@pytest.mark.parametrize(("plan", "found"), [(TO_LOOK, ""), (TO_BOOK, None)])
def test_a_file_on_disk_proves_only_an_errand_that_is_not_to_commit(journal, plan, found):
    journal.write(plan)
    assert proof(journal, "", [PAGE]) is None
    journal.downloads.mkdir(parents=True)
    (journal.downloads / "invoice.pdf").write_bytes(b"%PDF")
    assert proof(journal, "", [PAGE]) == found
