"""Whose words the models are given, and as whose."""

from pathlib import Path

from browser.agent.briefing import Briefing
from browser.agent.planner import page_free
from browser.guard.wishes import own_words
from browser.protocol.errand import Errand, Receipt
from browser.protocol.events import Answered, Finished, Question, Said
from browser.protocol.situation import Situation

ERRAND = Errand(task="Book a room", attachments=(Path("outside name.txt"),))
HERE = Situation(zone="UTC", language="en", home_town=None, details={}, earlier=())


def test_a_pick_is_not_the_persons_words_even_in_a_journal_that_did_not_mark_it(journal):
    journal.write(Question(approval=1, text="Which?", choices=("The attic", "The cellar")))
    journal.write(Answered(approval=1, text="The attic"))
    journal.write(Question(approval=2, text="Which?", choices=("Friday",)))
    journal.write(Answered(approval=2, text="Sunday"))
    assert own_words(ERRAND, journal) == ["Book a room", "Sunday"]
    told = Briefing(ERRAND, journal, HERE).wishes()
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
