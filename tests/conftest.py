"""Shuts every test off from the developer's data, keyring, display, key and network, and offers the real parts."""

import gc
import os
import shutil
import sys
import tempfile
from pathlib import Path

import pytest
import pytest_asyncio

from tests.support import desk, machine
from tests.support.claude import KEY, Claude
from tests.support.cli import Handrail
from tests.support.person import ScriptedPerson
from tests.support.site import Site

NO_KEYRING = "keyring.backends.fail.Keyring"
DOWNLOADS = ("XDG_DOWNLOAD_DIR", "WIN_PD_OVERRIDE_DOWNLOADS")

pytest_plugins = ["tests.support.selection"]


# Before pytest-qt loads Qt, whose system libraries may have to be installed first.
@pytest.hookimpl(tryfirst=True)
def pytest_configure(config):
    # Not a tmp_path: a socket's path may be only about a hundred bytes long.
    scratch = tempfile.TemporaryDirectory(prefix="handrail-", ignore_cleanup_errors=True)
    config.add_cleanup(scratch.cleanup)
    folder = Path(scratch.name)
    is_first = not hasattr(config, "workerinput")
    if is_first and config.option.quick:
        machine.check_for_quick_tests()
        os.environ["HANDRAIL_BROWSER"] = str(folder / "no-browser")
    elif is_first:
        os.environ["HANDRAIL_BROWSER"] = str(machine.confine(machine.prepare(), folder))
        # Playwright's driver is a large script, which Node would compile again for every browser.
        os.environ["NODE_COMPILE_CACHE"] = str(folder / "node")
    for name in list(os.environ):
        if name.startswith(
            ("PYTHONDONTWRITEBYTECODE", "ANTHROPIC_", "HANDRAIL_API_", "GNOME_KEYRING_")
        ) or name.endswith("DISPLAY"):
            del os.environ[name]
    os.environ.update(
        HANDRAIL_HOME=str(folder / "home"),
        XDG_CONFIG_HOME=str(folder / "config"),
        **dict.fromkeys(DOWNLOADS, str(folder / "downloads")),
        DBUS_SESSION_BUS_ADDRESS=f"unix:path={folder / 'no-bus'}",
        PYTHON_KEYRING_BACKEND=NO_KEYRING,
        QT_QPA_PLATFORM="offscreen",
        LANGUAGE="en",
        **machine.own_settings(),
    )
    if sys.platform == "darwin":
        # The offscreen platform asks for "Sans Serif", which a Mac lacks.
        config.addinivalue_line("qt_log_ignore", "^Populating font family aliases")


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """What is imported lives for ever, and the collector would keep walking it."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """This test's data folder, which does not exist yet."""
    monkeypatch.setenv("HANDRAIL_HOME", str(tmp_path / "home"))
    for name in DOWNLOADS:
        monkeypatch.setenv(name, str(tmp_path / "Downloads"))
    return tmp_path / "home"


@pytest.fixture
def site():
    with Site() as served:
        yield served


@pytest.fixture
def claude(monkeypatch):
    """The stand-in for the Messages API, with the product pointed at it."""
    server = Claude()
    monkeypatch.setenv("HANDRAIL_API_URL", server.url)
    monkeypatch.setenv("HANDRAIL_API_KEY", KEY)
    yield server
    server.close()
    assert not server.violations


@pytest.fixture
def handrail(tmp_path):
    command = Handrail(tmp_path)
    yield command
    command.close()


@pytest.fixture
def person():
    return ScriptedPerson()


@pytest.fixture(scope="session")
def first_home(tmp_path_factory):
    """A data folder as the first start leaves it. Copying one is quicker than migrating."""
    from desktop.store.store import Store

    store = Store(tmp_path_factory.mktemp("first") / "home")
    store.close()
    return store.home


@pytest.fixture
def store(home, first_home):
    from desktop.store.store import Store

    if not home.exists():
        shutil.copytree(first_home, home)
    return Store(home)


@pytest.fixture
def journal(store):
    from tests.support.runs import new_journal

    return new_journal(store)


@pytest.fixture
def needs(store, journal, person):
    """Its vault has no keyring behind it, unless the test also asks for `keyring`."""
    from browser.protocol.needs import Needs
    from desktop.vault.vault import KeyringVault

    return Needs(journal, person, KeyringVault(store))


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def chromium():
    from browser.driver.launch import launch
    from tests.support.kept_browser import KeptBrowser

    async with launch(headed=False) as first:
        await first.context.close()
        yield KeptBrowser(first.browser)


@pytest.fixture(scope="module")
def kept_browser(chromium):
    """Doors open in the session's `chromium`. A file asks for this with `IN_KEPT_BROWSER`."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("browser.guard.opening.launch", chromium.launch)
        yield


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def visit(kept_browser, tmp_path_factory):
    from tests.support.visit import visiting

    async with visiting(tmp_path_factory.mktemp("visit")) as shared:
        yield shared


@pytest.fixture(scope="session")
def keyring_bus():
    with tempfile.TemporaryDirectory(prefix="keyring-") as folder, desk.private_keyring(Path(folder)) as address:
        yield address


@pytest.fixture
def keyring(keyring_bus, monkeypatch):
    """An empty, unlocked, real keyring, for this process and those that it starts. Gives the `keyring` module."""
    import keyring
    from keyring.backends import SecretService, fail

    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", keyring_bus)
    monkeypatch.delenv("PYTHON_KEYRING_BACKEND")
    keyring.set_keyring(SecretService.Keyring())
    yield keyring
    keyring.set_keyring(fail.Keyring())
    desk.empty_keyring(keyring_bus)


@pytest.fixture(scope="session")
def x_server():
    with desk.private_display() as display:
        yield display


@pytest.fixture
def display(qapp, x_server, monkeypatch):
    """Browsers and processes that the test starts get real windows. Qt in this process is already offscreen."""
    for name, value in x_server.env.items():
        monkeypatch.setenv(name, value)
    return x_server


@pytest.fixture
def tray(display):
    with display.tray():
        yield display


@pytest_asyncio.fixture(loop_scope="session")
async def driven(store):
    """On the session's loop, where the kept browser is."""
    from tests.support.workers import Driven

    made = Driven(store)
    yield made
    await made.close()


@pytest.fixture(scope="session")
def dovecot():
    from tests.support.mail import Dovecot

    with Dovecot() as server:
        yield server


@pytest.fixture
def mailbox(dovecot, store, keyring):
    """An empty mailbox on a real server, connected to this test's Handrail."""
    return dovecot.new_mailbox().connect(store)


@pytest.fixture(scope="session")
def ntfy():
    from tests.support.phone import Ntfy

    with Ntfy() as server:
        yield server
