"""What a sheet's row 3,000 costs beside its row 10: `python -m tests.benchmarks.rows [ROW] [--send-all]`.

Measured rows go through the real command, browser and door, under the sheet's grant. To reach the late ones quickly,
a real run is stopped after its first rows, and what its last row left in the journal, the ledger and the grant's uses
is copied for each row between. `--send-all` sends those too. The sheets run at once, so other load slows all alike.
"""

import argparse
import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import pairwise
from pathlib import Path
from statistics import median
from threading import Barrier, Event

from sqlmodel import col, select

from desktop.sheets.order import stored_order
from desktop.sheets.sheet_order import read_order
from desktop.store.grants import UseRow
from desktop.store.ledger import SentRow
from desktop.store.routines import Routines
from desktop.store.store import Store
from desktop.store.tables import RecordRow
from tests.benchmarks.bench import workbench
from tests.support.cli import Handrail, Run
from tests.support.routines import FORM, guests, room, saved
from tests.support.site import Request, Site

EARLY, MEASURED, SPARE, FLAT = 10, 40, 10, 1.2


def until_row(run: Run, row: int) -> None:
    while (event := run.until("approval", "progress")).get("done", 0) < row:
        if event["type"] == "approval":
            run.answer(event, True)


def copy_rows(store: Store, run: str, model: int, last: int) -> None:
    """Leaves the records of a run that was killed between row `last` and the next."""
    rows = read_order(Routines(store).get("Room"), stored_order(store, run))
    with store.session(write=True) as session:
        records = session.exec(select(RecordRow).where(RecordRow.run == run).order_by(col(RecordRow.seq))).all()
        ends = {
            json.loads(each.body)["done"]: place + 1 for place, each in enumerate(records) if each.type == "progress"
        }
        pattern = records[ends[model - 1] : ends[model]]
        entry = session.exec(select(SentRow).order_by(col(SentRow.id).desc())).first()
        use = session.exec(select(UseRow)).first()
        assert entry.values == rows[model - 1].identity.values, "the run was stopped too late"
        seq, asked = records[-1].seq, len({json.loads(each.body).get("approval") for each in pattern} - {None})
        for step, row in enumerate(rows[model:last], 1):
            for record in pattern:
                body = json.loads(record.body.replace(rows[model - 1].name, row.name)) | {"seq": (seq := seq + 1)}
                counters = {"number": step, "done": step, "approval": step * asked}
                body |= {name: body[name] + more for name, more in counters.items() if type(body.get(name)) is int}
                session.add(RecordRow(run=run, seq=seq, type=record.type, body=json.dumps(body)))
            known_by = {
                "values": row.identity.values,
                "answers": row.identity.answers,
                "traits": " ".join(row.traits()),
            }
            session.add(SentRow(**entry.model_dump(exclude={"id"}) | known_by))
            session.add(UseRow(**use.model_dump(exclude={"id"})))


def reach(handrail: Handrail, store: Store, site: Site, row: int, rows: int, how: str) -> Run:
    """A run that has just sent the row before `row`."""
    saved(store, room(site.page(FORM)))
    (sheet := handrail.folder / "guests.csv").write_text(
        "Full name\n" + "".join(f"Guest {n:05}\n" for n in range(rows))
    )
    run = handrail.start(*(command := ("routine", "run", "room", "--rows", sheet)))
    if how != "sent":
        until_row(run, 4)
        run.kill()
        copy_rows(store, run.id, 4, row - EARLY)
        run = handrail.start(*(("resume", run.id) if how == "resumed" else command))
    until_row(run, row - 1)
    return run


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.rows", description=__doc__)
    parser.add_argument("row", type=int, nargs="?", default=3000)
    parser.add_argument("--send-all", action="store_true")
    options = parser.parse_args()
    late = {"in the same run": "sent" if options.send_all else "resumed"}
    late |= {} if options.send_all else {"in a new run of the same sheet": "run again"}
    print(f"| | row {EARLY} | row {options.row:,} | ratio | target | |\n| --- | --- | --- | --- | --- | --- |")
    for what, how in late.items():
        early, later = compare([(EARLY, "sent"), (options.row, how)], options.row + MEASURED + SPARE)
        verdict = "met" if later <= early * FLAT else "missed"
        print(f"| {what} | {early:.3f} s | {later:.3f} s | {later / early:.2f} | at most {FLAT} | {verdict} |")


def compare(starts: list[tuple[int, str]], rows: int) -> list[float]:
    """The median time from one row's first page to the next's, over the rows that follow each start."""
    together, late_is_near = Barrier(len(starts)), Event()

    def measure(handrail: Handrail, store: Store, row: int, how: str) -> float:
        times: list[float] = []

        def timed_form(_: Request) -> str:
            if not times:
                together.wait(timeout=25)
            times.append(time.monotonic())
            return FORM

        with Site() as site:
            if row == EARLY:
                late_is_near.wait()
            try:
                run = reach(handrail, store, site, row, rows, how)
            finally:
                late_is_near.set()
            site.page(timed_form)
            until_row(run, row + MEASURED + 1)
            assert len(set(sent := guests(site))) == len(sent) and f"Guest {row + MEASURED:05}" in sent
        return median(after - before for before, after in pairwise(times))

    with ExitStack() as stack, ThreadPoolExecutor() as pool:
        benches = [stack.enter_context(workbench()) for _ in starts]
        stores = [Store(Path(handrail.env["HANDRAIL_HOME"])) for handrail in benches]
        return list(pool.map(measure, benches, stores, *zip(*starts, strict=True)))


if __name__ == "__main__":
    main()
