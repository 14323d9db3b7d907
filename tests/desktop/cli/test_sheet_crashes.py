import threading

from tests.support.routines import FORM, guests, room, saved
from tests.support.site import THANKS


def test_a_crash_while_asking_loses_no_row_and_one_while_sending_repeats_none(store, site, handrail, tmp_path):
    saved(store, room(site.page(FORM)))
    rows = tmp_path / "guests.csv"
    rows.write_text("Full name\nAna\nRui\n")
    command = ("routine", "run", "room", "--rows", rows)
    asking = handrail.start(*command)
    asking.until("approval")
    asking.kill()

    arrived = threading.Event()
    site.pages["/orders"] = lambda _: sending.kill() or arrived.set() or THANKS
    sending = handrail.start("resume", asking.id)
    sending.answer(sending.until("approval"), True)
    assert arrived.wait(60)

    del site.pages["/orders"]
    rows.write_text("FULL NAME;Note\nRui;moved up\nAna;\n")
    last = handrail.run(*command, answer=True)
    assert guests(site) == ["Ana", "Rui"] and last.status == "unconfirmed", (last.events, last.stderr)
    assert "Row 2 (Ana) is left out. It may have been sent" in last.of("warning")[0]["text"]
