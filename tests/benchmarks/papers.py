"""What one page of a 200-page PDF costs to read, with the start of its process: `python -m tests.benchmarks.papers`."""

import asyncio
import resource
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from PIL import Image

from desktop.papers.apart import read_apart
from tests.support.papers import line, write_pdf

PAGES, SECONDS, MEGABYTES = 200, 2, 300


def files(folder: Path) -> dict[str, Path]:
    page = "".join(line("Seat 14 was booked on 5 March for Ana Reis, " * 2, 800 - 12 * n, size=10) for n in range(60))
    scan = Image.effect_noise((620, 877), 20).resize((2480, 3508))
    scan.save(folder / "scans.pdf", resolution=300, save_all=True, append_images=[scan] * (PAGES - 1), quality=30)
    return {"1,080 words": write_pdf(folder / "text.pdf", *[page] * PAGES), "a scan at 300 dpi": folder / "scans.pdf"}


def main() -> None:
    print("| a page of | file | median | slowest | most memory so far | |\n| --- | --- | --- | --- | --- | --- |")
    with TemporaryDirectory() as folder:
        for what, path in files(Path(folder)).items():
            times = []
            for number in range(20, PAGES + 1, 20):
                began = time.monotonic()
                asyncio.run(read_apart(path, number))
                times.append(time.monotonic() - began)
            memory = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1000
            verdict = "met" if max(times) < SECONDS and memory < MEGABYTES else "missed"
            size = path.stat().st_size / 1e6
            print(
                f"| {what} | {size:.0f} MB | {median(times):.2f} s | {max(times):.2f} s | {memory:.0f} MB | {verdict} |"
            )


if __name__ == "__main__":
    main()
