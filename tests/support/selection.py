"""A pytest plugin that tells slow tests from quick ones: for `--quick`, and to start the slow files first."""

import os
import sys
import threading

import pytest

from tests.support import npm

SLOW_FIXTURES = {
    "app",
    "chromium",
    "claude",
    "dovecot",
    "driven",
    "handrail",
    "keyring_bus",
    "ntfy",
    "site",
    "x_server",
}
"""Each starts a server or other programs, or is of use only with a browser."""
STARTING = {"subprocess.Popen", "os.fork", "os.posix_spawn", "os.system"}


def is_slow(item):
    return not SLOW_FIXTURES.isdisjoint(item.fixturenames) or bool(item.get_closest_marker("slow"))


def pytest_addoption(parser):
    parser.addoption(
        "--quick", action="store_true", help="no browser, server, display, keyring, subprocess or long simulation"
    )


def pytest_xdist_auto_num_workers(config):
    """Named tests run in this process, where they start sooner. Slow tests often wait, so they get a spare worker."""
    if config.args_source == pytest.Config.ArgsSource.ARGS:
        return 0
    return min((os.cpu_count() or 1) + (not config.option.quick), 4)


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: left out of --quick, though its fixtures do not say so")
    # Or xdist would start with the files that hold the most tests, which are the quickest.
    config.option.loadscopereorder = False
    if config.option.quick:
        sys.addaudithook(skip_if_starting)


def pytest_sessionstart(session):
    """Installing is mostly waiting, so in a whole run it goes on beside the first tests."""
    config = session.config
    if config.args_source != pytest.Config.ArgsSource.ARGS and not (
        config.option.quick or hasattr(config, "workerinput")
    ):
        threading.Thread(target=npm.install, daemon=True).start()


def pytest_collection_modifyitems(config, items):
    slow = [item for item in items if is_slow(item)]
    if config.option.quick:
        config.hook.pytest_deselected(items=slow)
        items[:] = [item for item in items if not is_slow(item)]
    else:
        files = {item.path for item in slow}
        items.sort(key=lambda item: item.path not in files)


def skip_if_starting(event, _arguments):
    """For a slow test that its fixtures do not give away."""
    if event in STARTING and "PYTEST_CURRENT_TEST" in os.environ:
        pytest.skip("it starts another program")
