import json
import shlex
import signal

import pytest
from typer.testing import CliRunner

from desktop.cli.app import build
from desktop.store.grants import Grants
from desktop.store.routines import Routines
from desktop.store.schedules import Schedules
from tests.support.gym import offer_class
from tests.support.routines import FORM, guests, room, saved


def call(line):
    arguments = shlex.split(line.replace("\\", "\\\\"))
    return CliRunner().invoke(build(arguments[0]), arguments, catch_exceptions=False)


def lines(line):
    done = call(f"{line} --json")
    assert done.exit_code == 0, done.output
    return [json.loads(each) for each in done.stdout.splitlines()]


def test_a_weekly_errand_with_a_yes_is_listed_paused_and_removed_with_its_yes():
    [made] = lines("schedule add 'Book yoga on gym.com' --every tuesday --at 7pm --up-to €15")
    assert made["trigger"] == {"type": "weekly", "days": [1], "at": "19:00:00", "zone": None}
    assert (made["grant"]["site"], made["grant"]["times"], made["grant"]["per"]) == ("gym.com", 1, "week")
    assert "A price over EUR 15.00, or one that cannot be read." in made["needs_you"]
    assert "Every Tuesday at 19:00. Next: Tue" in call("schedule list").output
    assert lines(f"schedule pause {made['id']}")[0]["state"] == "paused"
    assert lines(f"schedule resume {made['id']}")[0]["next"] == made["next"]
    lines("schedule pause all")
    assert lines("schedule list")[0]["state"] == "paused"
    assert lines(f"schedule history {made['id']}") == []
    lines(f"schedule remove {made['id']}")
    assert lines("schedule list") == lines("grants list") == []
    assert call(f"schedule pause {made['id']}").exit_code == 1


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--at '2999-01-04 9:00' --zone Europe/Lisbon --exact", "On Fri 4 Jan 2999 at 09:00 (Europe/Lisbon)"),
        ("--every '6 hours'", "Every 6 hours"),
        ("--watch clinic.org/slots --gone 'No slots'", "When “No slots” is gone from https://clinic.org/slots"),
        ("--folder {folder} --ending pdf", "When a file (pdf) lands in"),
    ],
)
def test_each_trigger_is_read_back_in_words(options, words, tmp_path):
    said = call(f"schedule add Book {options.format(folder=tmp_path)}").output
    assert words in said
    assert "waits for your yes" in said


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("", "Say when"),
        ("--at 9:00 --watch clinic.org", "in one way"),
        ("--at '2020-01-01 9:00'", "already passed"),
        ("--every tuesday", "what time of day"),
        ("--at 9:00 --zone Mars/Olympus", "not a time zone"),
        ("--at 9:00 --appears Free", "go with --watch"),
        ("--watch clinic.org --minutes 1", "at most every 5 minutes"),
        ("--watch file:///etc/passwd", "needs a web address"),
        ("--watch clinic.org --exact", "set time"),
        ("--at 9:00 --up-to €15", "--on-site"),
        ("--at 9:00 --on-site gym.com --times 3", "needs its limit"),
        ("--at '2999-01-01 9:00' --on-site gym.com --up-to free --until tomorrow", "would end before"),
    ],
)
def test_wrong_usage_is_explained_and_stores_nothing(store, options, complaint):
    done = call(f"schedule add Book {options}")
    assert (done.exit_code, complaint in done.output) == (2, True), done.output
    assert Schedules(store).all() == Grants(store).all() == []


def test_a_routine_is_scheduled_by_name_with_its_inputs(store):
    from browser.routines.routine import Input, Routine, Step, Target

    step = Step(do="fill", target=Target(role="textbox", label="Class"), input="Class")
    Routines(store).add(Routine(name="Gym", start="https://gym.com/", inputs=(Input(name="Class"),), steps=(step,)))
    [made] = lines("schedule add gym --routine --set class=Yoga --every day --at 9:00 --up-to free")
    errand = Schedules(store).get(made["id"]).errand
    assert (errand.kind, errand.routine, errand.inputs) == ("routine", "Gym", {"Class": "Yoga"})
    assert (made["grant"]["site"], made["grant"]["each"]) == ("gym.com", None)


def test_an_allowed_site_is_seen_and_taken_back():
    [allowed] = lines("grants allow https://www.gym.com/classes")
    assert "Any errand may open gym.com" in call("grants list").output
    lines(f"grants revoke {allowed['id']}")
    assert call(f"grants revoke {allowed['id']}").exit_code == 1


def test_the_monthly_cap_is_set_and_lifted():
    assert "may spend USD 20.00 a month" in call("schedule add Yoga --every day --at 9:00").output
    assert "$0.00 of $20.00" in call("spending --cap 20").output
    for typed, meant in {"$20": 20, "US$1,000": 1000, "12,50USD": 12.5, "20/month": 20}.items():
        assert f'"cap_usd":{meant:.1f}' in call(f"spending --json --cap {typed}").output
    assert {call(f"spending --cap {bad}").exit_code for bad in ("0", "nan", "€20", "R$20", "1.000", "5 --no-cap")} == {
        2
    }
    assert lines("spending")[0]["cap_usd"] == 20
    [lifted] = lines("spending --no-cap")
    assert (lifted["cap_usd"], lifted["unattended_cap_usd"]) == (None, None)


def test_one_errand_with_a_yes_in_advance_asks_nothing(handrail, site, claude):
    run = handrail.run("run", "Book yoga", "--start", offer_class(site, claude, 15), "--up-to", "€80")
    assert (run.status, run.of("approval"), len(site.writes)) == ("done", [], 1)
    assert [(grant["uses"], grant["over"]) for grant in lines("grants list")] == [(1, True)]


def test_with_no_display_serve_runs_what_is_due_and_keeps_its_history(handrail, tmp_path):
    (inbox := tmp_path / "inbox").mkdir()
    [made] = lines(f"schedule add 'File the bill' --folder {inbox}")
    (inbox / "bill.pdf").write_text("bill")
    serving = handrail.start("schedule", "serve")
    finished = serving.until("finished")
    serving.process.send_signal(signal.SIGINT)
    assert (serving.code, finished["status"]) == (0, "failed")
    assert "key" in finished["summary"]
    assert [entry["run"] for entry in lines(f"schedule history {made['id']}")] == [finished["run"]]


def test_run_now_uses_the_schedule_s_yes_and_leaves_its_next_time(handrail, store, site):
    saved(store, room(site.page(FORM)))
    [made] = lines("schedule add Room --routine --every monday --at 9:00 --up-to €150")
    run = handrail.run("schedule", "run", made["id"])
    assert (run.status, run.of("approval"), guests(site)) == ("done", [], ["Ana Reis"])
    assert [entry["run"] for entry in lines(f"schedule history {made['id']}")] == [run.id]
    assert lines("schedule list")[0]["next"] == made["next"]
