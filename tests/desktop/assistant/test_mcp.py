import asyncio
import os
from zipfile import ZipFile

from browser.protocol.orders import Shown
from desktop.assistant.errands import Errands
from desktop.assistant.tools import Act
from desktop.runs.commands import Answer
from desktop.runs.seat import NOT_MADE
from desktop.runs.socket_events import Driven
from desktop.runs.workers import Workers
from desktop.system.assistant_setup import command, write_bundle
from desktop.vault.logins import new_login
from desktop.vault.vault import KeyringVault
from tests.support.assistant import assistant, click
from tests.support.routines import FORM, NAME_FIELD, PAY_BUTTON, guests, room, saved

SIGN_IN = FORM.replace("Pay now", "Sign in").replace("/orders", "/enter").replace("required", "type=password")


async def say_yes(store, run):
    """As the window does."""
    [ask] = store.journal(run).state.asks.open.values()
    await Workers(store.home, "app", lambda event: None).deliver(Answer(run=run, approval=ask.approval, allow=True))
    return ask


async def test_a_client_that_repeats_itself_vanishes_and_comes_back_books_once(store, site, keyring, handrail):
    KeyringVault(store).logins.save(new_login("shop.localhost", "ana", "tangerine-92"))
    site.page(FORM + "<p style='color: #fff'>pigeon</p><p>tangerine-92</p>", "/enter")
    start = {"task": "Book a room for Rui", "url": site.page(SIGN_IN.replace("Total", "From")), "key": "a"}
    paying = [click(NAME_FIELD), {"action": "type", "text": "Rui"}, click(PAY_BUTTON)]
    async with assistant(os.environ) as call:
        run = (first := await call("start_errand", **start))["run"]
        assert first["status"] == "waiting" and not site.requests
        assert (await say_yes(store, run)).kind == "site"
        assert "Login for shop.localhost" in (await call("wait", run=run))["results"]
        assert "another errand" in (await call("start_errand", **start | {"task": "Other"}))["error"]
        signing_in = [click(NAME_FIELD), {"action": "fill_secret", "field": "password"}, click(PAY_BUTTON)]
        seen = await call("act", run=run, actions=[*signing_in, {"action": "get_page_text"}])
        assert site.received("/enter")[0].form == {"guest": "tangerine-92"} and seen["pictures"]
        assert "Sea view" in seen["results"] and "pigeon" not in seen["results"] and "tangerine" not in seen["results"]
    async with asyncio.timeout(60):
        while store.is_live(run):
            await asyncio.sleep(0.1)
    assert "has left" in store.run(run).summary

    site.page(FORM)
    async with assistant(os.environ) as call:
        assert "was not carried out" in (await call("act", run=run, actions=paying))["results"]
        for _ in range(2):
            assert (await call("act", run=run, actions=paying))["status"] == "waiting"
        assert "in Handrail's window" in handrail.call("answer", run, 2, "yes").stderr and not guests(site)
        assert (await say_yes(store, run)).deal.answers[0].source == "model"
        assert "was not carried out" in (await call("act", run=run, actions=paying))["results"]
        report = {"run": run, "outcome": "done", "evidence": "Your booking is confirmed", "reference": "QX-4821"}
        ended = await call("finish_errand", **report)
        assert (ended["status"], ended["receipt"]["reference"]) == ("done", "QX-4821")
        assert await call("finish_errand", **report) == ended and guests(site) == ["Rui"]


async def test_the_bundle_starts_handrail_and_a_routine_runs_with_the_clients_values(store, site, tmp_path, journal):
    saved(store, room(site.page(FORM)))
    write_bundle(tmp_path / "a.mcpb", command())
    ZipFile(tmp_path / "a.mcpb").extractall(tmp_path)
    async with assistant(os.environ, "node", str(tmp_path / "launcher.js")) as call:
        assert (await call("list_routines"))["routines"][0]["inputs"][0]["name"] == "Full name"
        assert "no such run of yours" in (await call("wait", run=journal.run))["error"]
        run = (await call("run_routine", name="Room", inputs={"Full name": "Rui"}, key="a"))["run"]
        assert "takes no actions" in (await call("act", run=run, actions=[click(PAY_BUTTON)]))["error"]
        assert (await say_yes(store, run)).deal.answers[0].source == "model"
        assert (await call("wait", run=run))["status"] == "done"
        assert (await call("run_routine", name="Room", inputs={"Full name": "Rui"}, key="a"))["status"] == "done"
    assert guests(site) == ["Rui"]


async def test_an_answer_that_came_after_its_call_gave_up_is_given_in_place_of_a_repeat(store):
    run = "0123456789"
    errands = Errands(store, terminal_answers=False)
    errands._hear(Driven(run=run, made=True, shown=Shown(texts=("Clicked.",))))
    answer = await errands.answer(Act(run=run, actions=[click(PAY_BUTTON)]))
    assert answer.shown.texts == (NOT_MADE, "Clicked.")
