"""Whose words the models are given, and as whose."""

from datetime import date
from pathlib import Path

from browser.agent.briefing import Briefing
from browser.agent.memory import Preliminaries
from browser.agent.planner import Draft, make_plan, page_free
from browser.guard.own_words import own_words
from browser.protocol.errand import Errand, Receipt
from browser.protocol.events import Answered, Finished, Question, Said
from browser.protocol.situation import Earlier, Situation
from policies.private_details import DetailName

ERRAND = Errand(task="Book a room", attachments=(Path("outside name.txt"),))
HERE = Situation(zone="UTC", language="en", home_town=None, details={}, earlier=())


def test_a_pick_is_not_the_persons_words_even_in_a_journal_that_did_not_mark_it(journal):
    journal.write(Question(approval=1, text="Which?", choices=("The attic", "The cellar")))
    journal.write(Answered(approval=1, text="The attic"))
    journal.write(Question(approval=2, text="Which?", choices=("Friday",)))
    journal.write(Answered(approval=2, text="Sunday"))
    assert own_words(ERRAND, journal) == ["Book a room", "Sunday"]
    told = Briefing(ERRAND, journal, HERE).persons_words()
    assert "<picked>\nThe attic\n</picked>" in told and "<person>\nSunday\n</person>" in told


def test_the_planner_of_a_reply_is_given_no_outside_text(journal):
    journal.write(Question(approval=1, text="An outside question", choices=("An outside choice",)))
    journal.write(Answered(approval=1, text="An outside choice", choice=1))
    receipt = Receipt(site="inn.example", what="An outside thing", evidence="Outside words")
    journal.write(Finished(status="done", summary="An outside summary", receipt=receipt, cost_usd=0))
    journal.write(Said(text="Cancel it"))
    told = str(page_free(Briefing(ERRAND, journal, HERE)))
    assert "Cancel it" in told and "outside" not in told.lower()


def test_the_model_is_told_when_nobody_is_there_to_ask(journal):
    alone = HERE.model_copy(update={"attended": False})
    assert ["Nobody is there" in Briefing(ERRAND, journal, each).today() for each in (HERE, alone)] == [False, True]


def test_a_scheduled_errands_days_count_from_when_it_was_due(journal):
    late = Errand(task="Book tomorrow's class", due="2027-03-22T09:00:00Z")
    assert "due on Monday 22 March 2027" in Briefing(late, journal, HERE).today()


CHECK_UP = Receipt(site="clinic.com", what="Check-up", evidence="", manage_url="https://clinic.com/k7Qp")
BOOKED = HERE.model_copy(update={"earlier": (Earlier(task="See Dr Sá", on=date(2027, 5, 3), receipt=CHECK_UP),)})


def test_an_earlier_errand_is_told_only_to_errands_on_its_site(journal):
    elsewhere = Briefing(Errand(task="Book a room", start="https://inn.com"), journal, BOOKED)
    assert not elsewhere.receipts() and "Dr Sá" not in str(page_free(elsewhere))
    for errand in (Errand(task="Cancel it", start="https://www.clinic.com"), Errand(task="Cancel at clinic.com")):
        same = Briefing(errand, journal, BOOKED)
        assert "k7Qp" in same.receipts() and "Dr Sá" in str(page_free(same))


async def test_a_repeat_is_noticed_on_a_site_that_only_the_plan_names(journal):
    class Planner:
        async def fill_in(self, kind, prompt, content):
            repeats = int("Dr Sá" in str(content))
            return Draft(steps=["Book"], sites=["clinic.com"], success="", missing=[], repeats=repeats, commits=True)

    await make_plan(Planner(), Briefing(Errand(task="Book my check-up"), journal, BOOKED))
    assert journal.read(Preliminaries)[0].booked_already == "Check-up"


def test_both_models_are_told_the_label_of_a_private_detail(journal):
    briefing = Briefing(ERRAND, journal, HERE.model_copy(update={"private_details": (DetailName("Rui", "CPF"),)}))
    assert "Rui: CPF: (private" in briefing.details() and "Rui: CPF" in str(page_free(briefing))
