"""How soon the first page lists a short and a long history: `uv run python -m tests.benchmarks.first_page`."""

import os
import statistics
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path

from PySide6.QtWidgets import QApplication

from desktop.bookings.bookings import Bookings
from desktop.store.store import Store
from desktop.system.clock import local_now
from desktop.ui.errands.home import Home
from desktop.ui.kit import theme
from desktop.ui.kit.background import idle
from desktop.ui.services import Services
from tests.support.bookings import booked, confirm, following, send
from tests.support.stories import begun, end

OPENINGS = 21


def fill(store: Store, runs: int) -> None:
    """Of every five runs at one site: a booking ahead, one that is past, one with its cancellation, and a failure."""
    for number in range(1, runs // 5 + 1):
        ahead, past = (f"{date.today() + timedelta(days)}T14:00" for days in (number, -number))
        booked(store, starts=ahead, reference=f"A-{number:05}")
        booked(store, starts=past, reference=f"B-{number:05}")
        confirm(send(following(store, booked(store, starts=ahead, reference=f"C-{number:05}"), True), "cancel"))
        end(begun(store, "Find a train"), "failed")


def seconds_to_list(home: Path) -> float:
    began = time.perf_counter()
    page = Home(services := Services.open(home))
    page.resize(1000, 780)
    page.show()
    while not idle():
        QApplication.processEvents()
        time.sleep(0.001)
    page.grab()
    took = time.perf_counter() - began
    page.hide()
    services.store.close()
    return took


if __name__ == "__main__":
    os.environ.update(QT_QPA_PLATFORM="offscreen", PYTHON_KEYRING_BACKEND="keyring.backends.fail.Keyring")
    app = QApplication([])
    theme.apply()
    with tempfile.TemporaryDirectory() as folder:
        homes = {runs: Path(folder, str(runs)) for runs in (50, 5000)}
        for runs, home in homes.items():
            fill(store := Store(home), runs)
            began = time.perf_counter()
            Bookings(store).ahead(local_now(), limit=1)
            print(f"{runs} runs: indexed once in {time.perf_counter() - began:.1f} s")
            store.close()
        times = [[seconds_to_list(home) for home in homes.values()] for _ in range(OPENINGS)]
        short, long = map(statistics.median, zip(*times, strict=True))
        print(f"50 runs: {short * 1000:.0f} ms. 5,000 runs: {long * 1000:.0f} ms. Ratio: {long / short:.2f}")
