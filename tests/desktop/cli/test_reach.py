"""`answer`, `stop` and `watch`, for runs of other processes."""

import json

from typer.testing import CliRunner

from desktop.cli.app import build
from tests.support.browsing import HERE
from tests.support.claude import click
from tests.support.stories import approval, begun, end
from tests.support.workers import SHOP


def call(*words):
    return CliRunner().invoke(build(words[0]), list(map(str, words)))


def test_a_terminals_run_is_watched_and_answered_from_outside_and_only_by_its_open_number(handrail, claude, site):
    claude.script(click(HERE), click(HERE), "It is booked.")
    claude.confirms("Your booking is confirmed")
    run = handrail.start("run", "Book Jazz Night", "--start", site.page(SHOP))
    run.until("approval")
    watcher = handrail.start("watch", run.id)
    watcher.until("approval")
    assert call("answer", run.id, 1, "no").exit_code == 0
    run.until("approval")
    for number, word in ((1, "yes"), (3, "yes"), (2, "perhaps")):
        refused = call("answer", run.id, number, word, "--json")
        assert (refused.exit_code, json.loads(refused.stdout)["type"]) == (2, "rejected")
    assert not site.writes
    assert call("answer", run.id, 2, "yes").exit_code == 0
    assert (run.finish().status, len(site.writes)) == ("done", 1)
    assert (watcher.finish().events, watcher.code) == (run.events, 0)
    assert [json.loads(line) for line in call("watch", run.id, "--json").stdout.splitlines()] == run.events


def test_a_parked_run_is_stopped_and_then_takes_no_yes(store):
    journal = begun(store)
    journal.write(approval())
    run = end(journal, "waiting")
    assert json.loads(call("stop", run, "--json").stdout)["status"] == store.run(run).status == "stopped"
    late = call("answer", run, 1, "yes")
    assert (late.exit_code, late.stderr.strip()) == (2, "That errand has ended.")
    assert call("stop", "no-such-run").exit_code == 2
