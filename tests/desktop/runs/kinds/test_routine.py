import asyncio
from datetime import timedelta

import pytest

from browser.protocol.errand import Errand
from browser.protocol.manual import Manual
from browser.protocol.records import Acted, Commit, LastPage
from browser.routines import replay
from browser.routines.routine import Input, RoutineError, Step, Target
from desktop.grants.advance import Terms, advance_yes
from desktop.routines.saving import errand_for, errand_to_show, save_repair, save_run
from desktop.runs.commands import Answer, Resume, Start
from desktop.runs.kinds.baskets import marks_on
from desktop.store.grants import Grants
from desktop.store.manuals import Manuals
from desktop.store.routines import Routines
from desktop.system.clock import local_now
from policies.controls import Control
from policies.deal import Deal
from tests.support.claude import act, call, click
from tests.support.kept_browser import IN_KEPT_BROWSER
from tests.support.routines import FORM, NAME_FIELD, PAY_BUTTON, guests, room, run, saved
from tests.support.runs import new_journal
from tests.support.site import Response

pytestmark = IN_KEPT_BROWSER


@pytest.fixture(autouse=True)
def little_patience(monkeypatch):
    monkeypatch.setattr(replay, "PATIENCE", 0.2)


async def test_the_practice_errand_asks_once_says_that_it_has_no_ai_and_ends_with_a_receipt(store):
    ran = await run(store, Errand(task="Practice", kind="practice"))
    [approval], receipt = ran.of("approval"), ran.end.receipt
    assert "No AI is involved" in ran.of("update")[0].text and not ran.of("started")[0].uses_model
    assert approval.amount == receipt.amount == "€39.50" and approval.deal.extras
    assert ran.end.status == "done" and receipt.reference.startswith("LR-") and "Jazz Night" in receipt.what


async def test_claude_s_errand_is_saved_then_repaired_by_claude_when_the_site_changes(store, site, claude):
    claude.script([click(NAME_FIELD), act("type", text="Ana Reis")], [click(PAY_BUTTON)])
    claude.confirms("Your booking is confirmed. Reference: QX-4821")
    first = await run(store, Errand(task="Book the room", start=site.page(FORM)))
    routine = save_run(store, first.end.run, "Room").with_input("Full name", name="Guest")
    Routines(store).update(routine)
    assert routine.confirmation == "Your booking is confirmed. Reference: *"

    site.page(FORM.replace("Pay now", "Place order"))
    claude.script([click(PAY_BUTTON)])
    claude.confirms("Your booking is confirmed")
    calls = len(claude.requests)
    asked = await run(store, errand_for(store, routine, {"guest": "Rui Sá"}))
    [question] = asked.of("question")
    assert "costs money" in question.text and len(claude.requests) == calls
    second = await run(store, Answer(run=asked.end.run, approval=question.approval, choice=2))
    assert Routines(store).allows_claude("Room")
    assert second.end.status == "done" and guests(site) == ["Ana Reis", "Rui Sá"]
    assert Routines(store).get("Room") == routine and second.of("warning")[-1].kind == "repair"
    mended = save_repair(store, second.end.run)
    assert [step.target.label for step in mended.steps] == ["Full name", "Place order"]
    assert mended.inputs == routine.inputs


async def test_with_no_key_two_equal_buttons_are_a_question_and_nothing_is_pressed(store, site):
    twice = FORM.replace("</form>", "<button style='position: static; margin-top: 2000px'>Pay now</button></form>")
    ran = await run(store, errand_for(store, saved(store, room(site.page(twice))), {}))
    assert ran.end.status == "waiting" and "2 things called “Pay now”" in ran.of("question")[0].text
    assert not site.writes
    with pytest.raises(RoutineError, match="ran to its end"):
        save_run(store, ran.end.run, "Half")
    site.page(FORM)
    late = await run(store, Answer(run=ran.end.run, approval=1, text="No thanks"))
    assert late.end.status == "stopped" and not site.writes


async def test_wording_that_was_there_before_confirms_nothing_and_a_resumed_run_sends_no_more(store, site):
    banner = "<p>Your booking is confirmed within a day</p>"
    site.pages["/orders"] = banner + "<h1>Please wait</h1>"
    cookies = Step(do="click", target=Target(role="button", label="Accept cookies"), optional=True)
    routine = room(site.page(banner + FORM))
    ran = await run(store, errand_for(store, saved(store, routine.changed(steps=[cookies, *routine.steps])), {}))
    again = await run(store, Resume(run=ran.end.run))
    assert ran.end.status == again.end.status == "unconfirmed" and guests(site) == ["Ana Reis"]


async def test_a_no_that_comes_after_parking_stops_the_routine_without_asking_again(store, site):
    parked = await run(store, errand_for(store, saved(store, room(site.page(FORM))), {}), lambda ask: None)
    late = await run(store, Answer(run=parked.end.run, approval=1, allow=False, text="Não"))
    assert late.end.status == "stopped" and not late.of("approval") and not site.writes


async def test_a_value_that_the_field_cuts_short_is_not_sent(store, site):
    routine = saved(store, room(site.page(FORM.replace("required", "maxlength=4"))))
    ran = await run(store, errand_for(store, routine, {}), lambda ask: "Stop")
    assert ran.end.status == "stopped" and "did not take “Ana Reis”" in ran.end.summary and not site.writes


async def test_an_imported_routine_asks_before_its_site_is_opened(store, site, tmp_path):
    routines = Routines(store)
    routines.export(saved(store, room(site.page(FORM))).name, tmp_path / "room.json")
    routines.remove("Room")
    ran = await run(store, errand_for(store, routines.import_file(tmp_path / "room.json"), {"Full name": "Eva"}), False)
    assert [ask.kind for ask in ran.of("approval")] == ["site"] and ran.end.status == "stopped"
    assert not site.requests


async def test_a_file_that_a_routine_names_is_not_attached_by_itself(store, tmp_path):
    routine = room("https://inn.example/", Input(name="Passport", kind="file", value=str(tmp_path / "diary.txt")))
    assert errand_for(store, routine, {}).attachments == ()
    assert errand_for(store, routine, {"Passport": str(tmp_path / "id.pdf")}).attachments == (tmp_path / "id.pdf",)


async def test_a_manual_is_read_only_when_opened_and_its_routine_is_one_step(store, site, claude):
    saved(store, room(site.page(FORM)))
    manual = Manual(name="hotels", description="Booking a room", text="Never the ground floor.", routine="Room")
    Manuals(store).save(manual, new=True)
    claude.script(
        [call("open_manual", name="hotels")], [call("run_routine", manual="hotels", inputs={"Full name": "Inês"})]
    )
    ran = await run(store, Errand(task="Book a room for Inês", start=site.page("<h1>Inn</h1>", "/home")))
    first, opened, after = (str(turn.messages) for turn in claude.turns)
    assert "hotels: Booking a room" in first and "ground floor" not in first and "ground floor" in opened
    assert "Your booking is confirmed" in after and guests(site) == ["Inês"] and len(ran.of("approval")) == 1


async def test_what_a_parked_run_left_in_the_basket_is_not_bought_with_its_next_try(store, site, keyring):
    def shop(request):
        fresh = {"Set-Cookie": f"visitor={len(site.requests)}; Max-Age=3600"}
        page = "<form method=post action=/cart><button>Add to cart</button></form>"
        return Response(page, headers={} if request.headers["Cookie"] else fresh)

    site.pages["/cart"] = FORM
    add = Step(do="click", target=Target(role="button", label="Add to cart"))
    routine = saved(store, room(site.page(shop)).changed(steps=[add, *room().steps]))
    parked = await run(store, errand_for(store, routine, {}), lambda ask: None)
    await run(store, Resume(run=parked.end.run))
    [order] = site.received("/orders")
    assert [added.headers["Cookie"] == order.headers["Cookie"] for added in site.received("/cart")] == [False, True]


async def test_no_grant_pays_for_an_accounts_basket_until_a_try_has_gone_through(store, site, claude):
    site.pages["/cart"] = FORM
    start = site.page("<a href=/out>Sign out</a><form method=post action=/cart><button>Add to cart</button></form>")
    add = Step(do="click", target=Target(role="button", label="Add to cart"))
    routine = saved(store, room(start).changed(steps=[add, *room().steps]))
    Manuals(store).save(Manual(name="hotels", description="Booking a room", text="Use it.", routine="Room"), new=True)
    claude.script([call("run_routine", manual="hotels")])
    await run(store, Errand(task="Book a room", start=start), False)
    terms = Terms(site="shop.localhost", until=local_now().date() + timedelta(1), up_to="€500", times=5)
    Grants(store).give(advance_yes(terms, "daily", "Room", local_now()))
    errand = errand_for(store, saved(store, routine.changed(name="Suite")), {}).model_copy(update={"schedule": "daily"})
    doubted = await run(store, errand)
    assert "basket" in doubted.of("approval")[0].deal.cautions[0]
    assert doubted.end.status == "done" and not marks_on(store, "shop.localhost")


async def test_showing_needs_a_screen(store, site):
    ran = await run(store, errand_to_show(store, "Room", site.page(FORM)))
    assert ran.end.status == "failed" and "with a screen" in ran.end.summary and not site.requests


async def test_with_no_key_the_person_does_the_missing_step_and_it_is_offered_as_a_repair(store, site, display):
    covering = "<style>button {inset: 150px 0 0 0 !important; width: 100%; height: 100%}</style>"
    page = FORM.replace("Pay now", "Place order").replace("top: 200px", "top: 100px") + covering

    store.save_settings(answer_minutes=0.025)  # Less than the person takes over the step.

    async def person(ask):
        if "Do just this step" not in ask.text:
            return "I will do this step myself"
        await asyncio.sleep(2)
        await asyncio.to_thread(display.xdotool, "mousemove", 700, 600, "click", 1)
        await site.wait_for("/orders")
        return ask.choices[0]

    ran = await run(store, errand_for(store, saved(store, room(site.page(page))), {}), person)
    assert ran.end.status == "done" and guests(site) == ["Ana Reis"]
    last = save_repair(store, ran.end.run).steps[-1]
    assert (last.target.label, last.commits) == ("Place order", True)


async def test_other_words_in_the_practice_are_offered_its_one_change_which_outlasts_a_wait(store):
    replies = [{"allow": False, "text": "Three tickets"}, "yes", None]
    parked = await run(store, Errand(task="Practice", kind="practice"), lambda ask: replies.pop(0))
    ended = await run(store, Resume(run=parked.end.run))
    assert [ask.amount for ask in (*parked.of("approval"), *ended.of("approval"))] == ["€39.50", "€36.00", "€36.00"]
    assert (parked.end.status, ended.end.status) == ("waiting", "done")


async def test_a_rehearsal_sends_nothing_even_under_a_grant_and_says_where_it_is_stuck(store, site):
    errand = errand_for(store, saved(store, room(site.page(FORM))), {}).model_copy(update={"rehearsal": True})
    terms = Terms(site="shop.localhost", until=local_now().date() + timedelta(1), up_to="€200")
    Grants(store).give(advance_yes(terms, "rehearsal", "Room", local_now()))
    ran = await run(store, Start(run="rehearsal", errand=errand))
    assert ran.end.status == "done" and "Pay now" in ran.end.summary and not ran.of("approval")
    site.page(FORM.replace("Pay now", "Sold out"))
    stuck = await run(store, errand)
    assert stuck.end.status == "failed" and "stuck at step 2" in stuck.end.summary and not site.writes


async def test_what_was_shown_and_confirmed_is_saved_with_a_receipt(store):
    journal = new_journal(store, errand_to_show(store, "Room", "https://inn.example/"))
    journal.write(Acted(action="click", control=Control(role="button", label="Pay now")))
    journal.write(Commit(number=1, state="sent", by_person=True, deal=Deal(kind="pay", site="inn.example", summary="")))
    journal.write(LastPage(text="Your booking is confirmed.\nReference: QX-4821", url=""))
    ran = await run(store, Resume(run=journal.run))
    assert (ran.end.receipt.what, ran.end.receipt.reference) == ("Room", "QX-4821")
    assert Routines(store).get("Room").steps[0].commits
