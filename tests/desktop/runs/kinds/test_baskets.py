from browser.protocol.errand import Errand
from browser.protocol.events import Finished
from browser.protocol.records import Acted, Commit, Visited
from desktop.runs.kinds.baskets import left_by_claude, marks_on
from desktop.store.routines import Routines
from policies.deal import Deal
from tests.support.routines import room, saved


def test_claudes_unfinished_errand_leaves_doubt_until_something_is_bought_there(store):
    def errand(run, status, *records):
        store.add_run(run, Errand(task="Buy a ticket"))
        for record in (Visited(url="https://www.inn.example/"), Acted(action="click"), *records):
            store.journal(run).write(record)
        store.journal(run).write(Finished(status=status, summary="", cost_usd=0))
        return left_by_claude(store, "inn.example", "another")

    assert errand("declined", "stopped") and errand("looked", "done")
    assert not left_by_claude(store, "museum.example", "another")
    assert not errand(
        "paid", "done", Commit(number=1, state="sent", deal=Deal(kind="pay", site="inn.example", summary=""))
    )


def test_a_mark_of_the_release_counts_for_its_routines_site(store):
    Routines(store).path(saved(store, room()).name).with_suffix(".unfinished").touch()
    assert marks_on(store, "inn.example") and not marks_on(store, "museum.example")
