"""The first page, and a booking's own."""

import pytest
from icalendar import Calendar

from browser.protocol.events import Cost
from desktop.vault.vault import KeyringVault
from tests.support.bookings import DAY, MOVED, MOVED_TO, PHYSIO, booked, confirm, following, listed, replied, send
from tests.support.stories import begun, end


@pytest.fixture(autouse=True)
def welcomed(store):
    store.save_settings(welcomed=True)


def spelled(day):
    return f"{day:%b} {day.day}, {day.year}"


def test_the_first_page_shows_the_booking_and_not_its_runs_even_after_a_failed_change(app, store, tmp_path):
    first = booked(store)
    first.write(Cost(cost_usd=0.06, call_usd=0.06, model="any"))
    end(following(store, first), "failed")
    end(replied(first), "failed")
    end(begun(store, "Find a train"))
    app.open().read("Coming up")
    for words in ("Physiotherapy", "São Bento Clinic", spelled(DAY), "2:00", "$60.00 · still to pay", "Confirmed"):
        assert words in app.words
    assert not any(words in app.words for words in ("$0.06", "Did not work", "Change my booking", first.run))
    app.type("Search", "souza")
    app.until(lambda: "Find a train" not in app.words)
    app.press("Physiotherapy. Confirmed")
    app.press("Save for my calendar")
    assert app.dialog.selectedFiles()[0].endswith(f"{DAY} Physiotherapy São Bento Clinic.ics")
    app.pick(tmp_path / "b.ics")
    assert Calendar.from_ical((tmp_path / "b.ics").read_bytes()).events[0].start.hour == 14
    app.press("Nothing was changed")
    app.read("Did not work")
    assert "Your booking\nConfirmed" in app.words and "Earlier receipt" in app.words


def test_a_requested_move_shows_beside_the_old_time_until_the_person_has_done_their_part(app, store):
    first = booked(store)
    asked = confirm(send(following(store, first), "change"), "pending", to_do="Click the link", **MOVED)
    app.open().read("You asked to move it to")
    assert spelled(DAY) in app.words and spelled(MOVED_TO) in app.words
    app.services.show_run(asked.run)
    app.press("I have done it")
    app.read("This is your own word")
    assert "One thing left to do" not in app.words.partition("Your booking")[0]
    assert listed(store)[0].facts.starts == MOVED["starts"]


@pytest.mark.parametrize(("answer", "then"), [("It went through", "Confirmed by you"), ("It did not", "no longer")])
def test_a_crash_while_paying_asks_whether_it_went_through(app, store, answer, then):
    send(begun(store), "pay", "sending", item="Jazz Night")
    app.open().read("Waiting for you")
    assert not app.named("Go on")
    app.press("Jazz Night. Did it go through?")
    app.press(answer)
    app.read(then)
    app.press("Back to errands")
    app.until(lambda: "Waiting for you" not in app.words)


def test_the_forms_start_an_errand_of_their_own_and_an_empty_one_does_not(app, store, claude, monkeypatch):
    run, started = booked(store, cancel_by="until 6 May").run, []
    monkeypatch.setattr(app.open().services, "start", started.append)
    app.services.show_booking(run)
    app.press("Change")
    app.press("Go to the site")
    app.read("Say what should be different")
    app.type("New day and time", "Tuesday at 10")
    app.press("Go to the site")
    app.until(lambda: started)
    app.press("Cancel it")
    app.read("the site said: “until 6 May”")
    app.press("Go to the site")
    app.until(lambda: len(started) == 2)
    assert [(errand.task, errand.follows.booking, errand.follows.to_cancel) for errand in started] == [
        ("Change my booking: move it to Tuesday at 10.", run, False),
        ("Cancel my booking.", run, True),
    ]


def test_own_answers_are_kept_only_if_ticked_and_offered_once(app, store):
    run = booked(store).run
    app.open().services.show_run(run)
    app.read("Keep your answers?")
    app.named("E-mail: ana@example.org").click()
    app.choose("Whose details are these?", "Someone else’s")
    app.press("Keep them")
    app.read("Say whose details these are")
    app.type("Whose?", "My daughter")
    app.press("Keep them")
    app.until(lambda: "Keep your answers?" not in app.words)
    assert KeyringVault(store).people.ordinary() == {"My daughter": {"Full name": PHYSIO["answers"][0].value}}
    app.services.show_booking(run)
    app.read("History and receipts")
    assert "Keep your answers?" not in app.words


def test_deleting_a_booking_deletes_all_of_its_errands(app, store):
    first = booked(store)
    confirm(send(following(store, first), "change"), **MOVED)
    app.open().services.show_booking(first.run)
    app.read("Moved or changed")
    app.press("Delete from Handrail")
    app.press("Delete")
    app.read("Things to try")
    assert store.runs() == []
