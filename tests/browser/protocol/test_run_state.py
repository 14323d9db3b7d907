"""Where a run stands, from records alone."""

import random
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from browser.protocol import records
from browser.protocol.crossroads import Crossroads
from browser.protocol.events import Answered, Approval, Cost, Finished, Notice, Plan, Question, Said, Started, Step
from browser.protocol.records import Acted, Commit, HandOff, Note, TakenOver
from browser.protocol.run_state import FOLDED, RunState
from desktop.store.database import StoreError
from desktop.store.store import Store
from policies.controls import Control
from policies.deal import Deal, Entry
from policies.messages import message
from tests.support.runs import new_journal

DEAL = Deal(kind="pay", site="inn.example", summary="Pay", label="Pay")
ENTRY = Entry(label="Name", value="Ana", source="you")
STEP = Step(n=1, action="click", summary="Clicked half a pair: \ud83d")
WHETHER = Crossroads(text="?", onward=("Go on",), stop=message("Leave it"), farewell="")
STARTED = Started(task="Book")


def approval(number=1, kind="pay"):
    return Approval(
        approval=number, kind=kind, site="inn.example", summary="", amount=None, maybe_sent=False, deal=DEAL
    )


def commit(state, number=1, **more):
    return Commit(number=number, state=state, deal=DEAL, **more)


def finished(status):
    return Finished(status=status, summary="", cost_usd=0)


def no(number=1, **more):
    return Answered(approval=number, allow=False, **more)


def link(label):
    return Acted(action="click", control=Control(role="link", label=label))


def folded(*written):
    state = RunState()
    for seq, record in enumerate(written, 1):
        state.apply(record.model_copy(update={"seq": seq}))
    return state


ALL_SORTS = [
    *(STARTED, STEP, finished("waiting"), finished("done"), Said(text="Later"), Cost(cost_usd=1, call_usd=1, model="m")),
    *(approval(), Question(approval=2, text="Which?"), no(), no(2), Answered(approval=1, allow=True)),
    *(Crossroads(text="Which?", onward=("Go",), farewell=""), Notice(kind="hidden_text", text="!")),
    *(commit("sending"), commit("sent"), commit("not_sent", 2), TakenOver(), records.NextJob(), link("Home")),
    *(Plan(steps=(), sites=("inn.example",)), Note(text="n"), HandOff(stage="written", summary="s")),
    *(records.Preliminaries(), records.Entered(entry=ENTRY), records.Carried(site="inn.example", entries=(ENTRY,))),
    *(records.Visited(url="https://inn.example/"), records.SiteAllowed(site="a.example"), records.LastPage(text="", url="")),
    *(records.CardAllowed(card="Visa", sites=()), records.DetailAllowed(person="Me", label="Tax", site="a.example")),
]  # fmt: skip


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_the_state_kept_up_record_by_record_equals_the_state_loaded_afresh(store, journal, seed):
    kept, onlooker = journal.state, store.journal(journal.run)
    for record in random.Random(seed).sample(ALL_SORTS * 2, 2 * len(ALL_SORTS)):
        journal.write(record)
        assert kept == onlooker.state == store.journal(journal.run).state
    assert kept.alarmed and kept.allowed_sites == {"a.example"} and len(kept.asks.said) == 2


def test_a_journal_misses_nothing_that_another_wrote_in_between(store, journal):
    for writer, text in ((journal, "a"), (store.journal(journal.run), "b"), (journal, "c")):
        writer.write(Said(text=text))
    assert journal.state.asks.typed_words == ["a", "b", "c"]


def test_every_record_of_the_protocol_but_two_is_folded():
    kinds = {kind for kind in records.Record.__subclasses__() if kind.__module__ == records.__name__}
    assert kinds - set(FOLDED) == {records.LastPage, records.Ordered}


def test_the_released_runs_fold(home):
    shutil.copytree(Path(__file__).parents[2] / "released/0.1.0/home", home)
    store = Store(home)
    sheet, waiting, done = (store.journal(run.id).state for run in store.runs())
    assert sheet.commits.job_began_at and {each.state for each in sheet.commits.all} == {"sent"}
    assert (waiting.asks.open[1].amount, waiting.asks.next_number, waiting.last_ending) == ("€36.00", 2, None)
    assert done.last_ending.receipt.reference == "QX-4821" and done.cost_usd == done.last_ending.cost_usd > 0
    assert done.commits.fate_since(0) == "accepted" and not done.asks.open


def change(home, statement):
    with closing(sqlite3.connect(home / "handrail.db")) as raw, raw:
        raw.execute(statement)


def test_a_record_of_an_unknown_type_is_skipped(store, journal, home):
    journal.write(Said(text="a"))
    journal.write(Said(text="b"))
    change(home, "UPDATE record SET type = 'from_the_future', body = '{}' WHERE seq = 1")
    assert store.journal(journal.run).state.asks.typed_words == ["b"]


def test_a_damaged_commit_is_never_passed_over(store, journal, home):
    journal.write(commit("sending"))
    change(home, "UPDATE record SET body = substr(body, 1, 20)")
    reader = store.journal(journal.run)
    for _ in range(2):
        with pytest.raises(StoreError, match="damaged"):
            _ = reader.state
    with pytest.raises(StoreError):
        new_journal(store).commits_elsewhere("inn.example")


def test_an_ask_is_open_until_it_is_answered_or_withdrawn():
    state = folded(approval(1), approval(2), approval(3), no(1), Answered(approval=2, by="withdrawn"))
    assert (list(state.asks.open), state.asks.next_number) == ([3], 4)


@pytest.mark.parametrize(
    ("written", "number", "turned_down"),
    [
        ([approval(), no(), STEP, finished("waiting")], 1, True),
        ([approval(), no(text="A cheaper one")], 1, False),
        ([approval(), no(), Said(text="Try Friday")], 1, False),
        ([approval(), no(), finished("stopped")], None, False),
        ([approval(), no(), commit("sending")], None, False),
        ([commit("sending"), approval(), no(), commit("sent")], 1, True),
        ([approval(), no(), approval(2), Answered(approval=2, allow=True)], None, False),
        ([approval(), no(), approval(2, "site"), Answered(approval=2, allow=True)], 1, True),
        ([approval(), no(), approval(2, "site"), no(2)], 1, True),
        ([approval(), Answered(approval=1, by="withdrawn")], None, False),
        ([Question(approval=1, text="?"), Answered(approval=1, text="No thanks")], 1, False),
        ([Question(approval=1, text="?"), no(), STEP], None, False),
        ([Question(approval=1, text="?"), Answered(approval=1, text=message("Not now"), choice=2)], None, False),
        ([WHETHER, Question(approval=1, text="?"), Answered(approval=1, text=WHETHER.stop, choice=2)], 1, False),
    ],
)
def test_how_long_a_no_stands(written, number, turned_down):
    state = folded(*written)
    assert (state.standing_no and state.standing_no.approval, state.is_turned_down) == (number, turned_down)


@pytest.mark.parametrize(
    ("written", "fate"),
    [
        ([], "untried"),
        ([commit("sending")], "in_doubt"),
        ([commit("sending"), commit("not_sent")], "not_sent"),
        ([commit("sent", refused=True)], "refused"),
        ([commit("sent"), TakenOver()], "accepted"),
        ([commit("sending"), TakenOver()], "by_hand"),
        ([TakenOver(), commit("sending")], "in_doubt"),
        ([commit("sending"), commit("sending", 2), commit("sent")], "in_doubt"),
    ],
)
def test_what_became_of_the_last_commit(written, fate):
    assert folded(*written).commits.fate_since(0) == fate


@pytest.mark.parametrize(
    ("later", "looked"), [(STARTED, True), (Acted(action="open"), True), (link("Orders"), True), (link("Pay"), False)]
)
def test_pressing_the_commit_again_is_no_second_look(later, looked):
    commits = folded(link("Home"), commit("sending"), later).commits
    assert commits.looked_again(commits.by_number[1]) == looked


@pytest.mark.parametrize(
    ("before", "is_reply"), [([finished("done")], True), ([finished("waiting")], False), ([finished("done"), STARTED], False)]
)  # fmt: skip
def test_only_what_is_said_to_an_ended_run_is_a_reply(before, is_reply):
    assert bool(folded(*before, Said(text="Cancel it")).last_reply) == is_reply


def test_a_plan_stands_until_the_person_speaks():
    assert folded(Said(text="a"), Plan(steps=(), heard=1, commits=False)).is_to_commit is False
    assert folded(Plan(steps=(), commits=False), Said(text="a")).is_to_commit is True


def test_a_summary_replaces_the_notes_and_steps_before_it():
    memory = folded(Note(text="old"), STEP, HandOff(stage="written", summary="So far"), Note(text="new")).memory
    assert (memory.summary, memory.notes, list(memory.recent_steps), memory.handing_off) == (
        "So far",
        ["new"],
        [],
        True,
    )


def test_the_fold_and_a_job_load_no_browser_sdk_or_window():
    code = "import sys, browser.protocol.run_state, desktop.runs.job; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "desktop.runs.job" in loaded and not {"playwright", "anthropic", "PySide6"} & set(loaded)
