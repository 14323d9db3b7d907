import asyncio
from datetime import timedelta

import pytest

from browser.protocol.events import Question
from browser.protocol.records import Commit
from desktop.away.failures import AwayError
from desktop.away.phone import fresh_tap, pair
from desktop.language.formats import FORMATS
from desktop.service import phone_line
from desktop.service.phone_line import PhoneLine
from desktop.system.clock import local_now
from desktop.vault.vault import KeyringVault
from tests.support.phone import Ntfy
from tests.support.stories import DEAL, RECEIPT, approval, begun, end


class Line(PhoneLine):
    def __init__(self, store, phone):
        self.phone, self.delivered = phone, []
        super().__init__(store, phone, self._note)

    async def _note(self, answer):
        self.delivered.append(answer)


async def line_to(store, server, up_to="€50"):
    return Line(store, await asyncio.to_thread(pair, KeyringVault(store), server.url, up_to, FORMATS))


async def test_only_a_fresh_button_of_this_pairing_for_an_open_ask_is_taken(store, keyring, ntfy):
    line = await line_to(store, ntfy)
    (journal := begun(store)).write(approval())
    await line.tell_news()
    buttons = ntfy.buttons(line.phone.topic)
    assert [*buttons] == ["No"]
    no, run = buttons["No"]["body"], journal.run
    assert line.phone.tap_in(no.replace(" 1 0 ", " 1 1 ")) is line.phone.tap_in("é 1 1 1 é") is None
    assert not await line.take(fresh_tap(run, 2, True)) and not await line.take(
        fresh_tap(run, 1, True)._replace(expires=9)
    )
    assert await line.take(line.phone.tap_in(no)) and [(each.run, each.allow) for each in line.delivered] == [
        (run, False)
    ]
    again = await line_to(store, ntfy)
    assert again.phone.tap_in(no) is None and not await line.take(line.phone.tap_in(no))


async def test_what_could_not_be_sent_is_sent_later_once_and_holds_no_answer(store, keyring):
    end(begun(store), summary="Before the pairing")
    with Ntfy() as server:
        line = await line_to(store, server)
        begun(store).write(Question(approval=1, text="Is Ana Souza coming?"))
        deal = DEAL.model_copy(update={"item": "Seat of Ana Souza"})
        (journal := begun(store)).write(Commit(number=1, state="sent", deal=deal))
        end(journal, summary="Booked for Ana Souza", receipt=RECEIPT.model_copy(update={"what": "For Ms Souza"}))
        server.stop()
        with pytest.raises(AwayError, match="cannot be reached"):
            await line.tell_news()
        server.start()
        await line.tell_news()
        await Line(store, line.phone).tell_news()
        told = server.messages(line.phone.topic)
    assert [each["title"] for each in told] == ["Handrail has a question", "Done"]
    assert "Seat of …" in told[1]["message"] and "€48.00" in told[1]["message"] and "Souza" not in str(told)


async def test_the_phone_is_reminded_once(store, keyring, ntfy, monkeypatch):
    line, starts = await line_to(store, ntfy), (local_now() + timedelta(days=5)).replace(hour=20, minute=0)
    (journal := begun(store)).write(Commit(number=1, state="sent", deal=DEAL))
    end(journal, receipt=RECEIPT.model_copy(update={"starts": f"{starts:%Y-%m-%dT%H:%M}", "cancel_by": None}))
    for days_before in (3, 1, 0.5):
        monkeypatch.setattr(phone_line, "local_now", lambda days=days_before: starts - timedelta(days=days))
        await line.remind()
    assert [each["title"].partition(":")[0] for each in ntfy.messages(line.phone.topic)] == ["Handrail", "Coming up"]
