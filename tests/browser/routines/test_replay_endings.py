"""How a replay ends, from journal records and a page's text."""

from types import SimpleNamespace

import pytest

from browser.protocol.records import Commit, TakenOver
from browser.routines import replay
from policies.deal import Deal
from tests.support.routines import room

DEAL = Deal(kind="pay", site="inn.example", summary="Pay")
SENT = Commit(number=1, state="sent", deal=DEAL)
BOOKED = "Your booking is confirmed"


class Showing:
    """As much of a door as an ending needs."""

    clean, finder = str, None

    def __init__(self, page):
        self._page = page
        self.tabs = SimpleNamespace(active=SimpleNamespace(url="https://inn.example/"), downloaded=[])

    async def calm(self):
        return False

    async def read(self):
        return SimpleNamespace(clear_text=self._page)


@pytest.mark.parametrize(
    ("records", "page", "done"),
    [
        ([SENT], f"{BOOKED}\nNo payment is needed today.", True),
        ([SENT], f"{BOOKED}\nPayment failed.", False),
        ([SENT.model_copy(update={"refused": True})], BOOKED, False),
        ([SENT.model_copy(update={"state": "sending"})], BOOKED, False),
        ([SENT.model_copy(update={"state": "not_sent"})], BOOKED, False),
        ([], BOOKED, False),
        ([TakenOver()], BOOKED, True),
    ],
)
async def test_the_wording_is_not_enough(needs, monkeypatch, records, page, done):
    monkeypatch.setattr(replay, "PATIENCE", 0)
    playing = replay.Replay(Showing(page), needs, room(), {"Full name": "Ana"})
    for record in records:
        needs.journal.write(record)
    assert (await playing.ending(picture=False)).status == ("done" if done else "unconfirmed")


@pytest.mark.parametrize(("steps", "status"), [(1, "done"), (2, "unconfirmed")])
async def test_a_download_is_enough_only_for_a_routine_that_commits_nothing(needs, steps, status):
    door, routine = Showing("Invoices"), room().changed(steps=room().steps[:steps], confirmation="")
    playing = replay.Replay(door, needs, routine, {"Full name": "Ana"})
    door.tabs.downloaded.append("invoice.pdf")
    assert (await playing.ending(picture=False)).status == status
