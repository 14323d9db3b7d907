"""Questions and their answers, with no browser."""

import asyncio

import pytest

from browser.protocol.crossroads import Crossroads
from browser.protocol.errand import Errand
from browser.protocol.events import Answered, Finished, Question, Said
from browser.protocol.failures import LimitError
from browser.protocol.needs import Needs
from browser.protocol.questions import ask_way, heed_late_answer
from desktop.runs import asking
from desktop.runs.commands import Answer, CommandError
from desktop.runs.granting import Granting
from policies.deal import Deal

AGAIN = Crossroads(text="Book it again?", onward=("Yes, again",), stop="Leave it", farewell="Stopped.")
STUCK = Crossroads(text="What should it do?", onward=("Try another way",), farewell="Stopped.")


@pytest.fixture
def make(store, journal):
    def person(patience=60, park=lambda: None, in_their_hands=lambda: False):
        granting = Granting(store, journal.run, Errand(task="Book"))
        return asking.Asking(journal, granting, patience, park, lambda: None, in_their_hands)

    return person


async def way(person, journal, crossroads, **answer):
    asked = asyncio.create_task(ask_way(Needs(journal, person, None), crossroads))
    while not (await asyncio.wait([asked], timeout=0.001))[0]:
        for number in list(journal.state.asks.open):
            person.answer(Answer(run=journal.run, approval=number, **answer))
    return asked.result()


@pytest.mark.parametrize("crossroads", [AGAIN, STUCK])
@pytest.mark.parametrize(
    "answer", [{"text": "Stop"}, {"text": "No thanks"}, {"text": "Não, obrigada"}, {"allow": False, "choice": 1}]
)
async def test_a_refusal_in_any_words_stops_at_once(make, journal, crossroads, answer):
    with pytest.raises(LimitError, match="Stopped"):
        await way(make(), journal, crossroads, **answer)
    assert len(journal.read(Question)) == 1


@pytest.mark.parametrize("text", ["Yes, if it is cheaper", "ok?", "Thanks", "いいえ"])
async def test_what_is_not_clearly_a_yes_is_asked_again_and_never_goes_on(make, journal, text):
    with pytest.raises(LimitError):
        await way(make(), journal, AGAIN, text=text)
    assert len(journal.read(Question)) == 3


@pytest.mark.parametrize(
    ("answer", "choice"), [({"choice": 1}, 1), ({"text": "yes again"}, 1), ({"text": "Sim, por favor"}, None)]
)
async def test_a_pick_is_recorded_as_one_and_a_plain_yes_goes_on_too(make, journal, answer, choice):
    assert await way(make(), journal, AGAIN, **answer) == "Yes, again"
    assert journal.read(Answered)[0].choice == choice


def test_a_choice_that_was_not_offered_is_rejected(journal):
    with pytest.raises(CommandError):
        asking.record_answer(journal, None, Question(approval=1, text="?"), Answer(run="", approval=1, choice=1))


@pytest.mark.parametrize(
    "late", [Answered(approval=1, text="Stop"), Answered(approval=1, text="Hm"), Said(text="No thanks")]
)
def test_a_late_refusal_stops_the_run_until_the_person_goes_on_with_it(journal, late):
    journal.write(AGAIN)
    journal.write(Question(approval=1, text=AGAIN.text))
    journal.write(Finished(status="waiting", summary="", cost_usd=0))
    heed_late_answer(journal)
    journal.write(late)
    with pytest.raises(LimitError):
        heed_late_answer(journal)
    journal.write(Finished(status="stopped", summary="", cost_usd=0))
    heed_late_answer(journal)


async def test_a_run_is_parked_only_once_the_person_has_handed_the_browser_back(make, monkeypatch):
    monkeypatch.setattr(asking, "LOOK_SECONDS", 0.01)
    parked, hands = asyncio.Event(), [True]
    asked = asyncio.create_task(make(0.01, parked.set, lambda: bool(hands)).ask("Signed in?"))
    await asyncio.sleep(0.15)
    assert not parked.is_set()
    hands.clear()
    await asyncio.wait_for(parked.wait(), 10)
    asked.cancel()


async def test_no_grant_answers_while_there_is_a_caution(store, journal):
    granting = Granting(store, journal.run, Errand(task="Book"))
    person = asking.Asking(journal, granting, 60, lambda: None, lambda: None, lambda: False)
    deal = Deal(kind="book", site="inn.example", summary="Press “Book”", signature="book")
    granting.remember(deal)
    granting.until_a_yes = ("Check “Jiří”",)
    for allow in (False, True):
        asked = asyncio.create_task(person.approve(deal))
        await asyncio.sleep(0)
        [(number, ask)] = journal.state.asks.open.items()
        assert ask.deal.cautions == ("Check “Jiří”",)
        person.answer(Answer(run=journal.run, approval=number, allow=allow))
        await asked
    assert (await asyncio.wait_for(person.approve(deal), 5)).allow
