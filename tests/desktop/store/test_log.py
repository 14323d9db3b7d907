import logging

from desktop.store.log import LARGEST_BYTES, read_log, start_log, stop_log


def test_the_log_is_bounded_and_keeps_its_newest_lines_last(home):
    start_log(home, "service")
    for number in range(150):
        logging.getLogger("desktop.test").info("%s " + "filler " * 1500, f"{number:010x}")
    stop_log()
    kept = read_log(home)
    assert 2 * LARGEST_BYTES * 0.9 < len(kept) <= 3 * LARGEST_BYTES + 200
    assert f"{149:010x}" in kept.splitlines()[-1]
