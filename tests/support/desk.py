"""A display and a keyring of the tests' own, so that the developer's are never touched."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

# With no service folders, this bus can never start the system's own keyring or its password prompt.
BUS = """<busconfig><type>session</type><listen>unix:dir={folder}</listen>
<policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>
</busconfig>"""


def until(condition: Callable[[], Any], what: str, seconds: float = 30) -> Any:
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.03)
    return found


@contextmanager
def running(*command: str, **options: Any) -> Iterator[subprocess.Popen[str]]:
    options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, **options}
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(5)
            except subprocess.TimeoutExpired:
                process.kill()


class Display:
    """An X server with a window manager."""

    def __init__(self, name: str) -> None:
        self.name = name

    @property
    def env(self) -> dict[str, str]:
        return {"DISPLAY": self.name, "QT_QPA_PLATFORM": "xcb"}

    def xdotool(self, *arguments: object) -> str:
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=os.environ | self.env, capture_output=True, text=True, timeout=30).stdout

    def screenshot(self, path: Path) -> Path:
        from PIL import ImageGrab

        ImageGrab.grab(xdisplay=self.name).save(path)
        return path

    @contextmanager
    def tray(self) -> Iterator[None]:
        """A system tray, 200 by 32 pixels, in the top right corner."""
        place = ["--edge", "top", "--align", "right", "--widthtype", "pixel", "--width", "200", "--height", "32"]
        # A window manager that has only just started can miss a window's request to be shown.
        for _ in range(5):
            with running("trayer", *place, env=os.environ | self.env):
                if self._shows("trayer"):
                    yield
                    return
        raise AssertionError("the tray never showed")

    def _shows(self, window_class: str) -> bool:
        with suppress(AssertionError):
            return bool(until(lambda: self.xdotool("search", "--onlyvisible", "--class", window_class), "it", 6))
        return False


@contextmanager
def private_display() -> Iterator[Display]:
    screen = ["-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset"]
    with running("Xvfb", *screen, stdout=subprocess.PIPE) as server:
        display = Display(f":{server.stdout.readline().strip()}")
        with running("openbox", env=os.environ | display.env):
            until(lambda: display.xdotool("get_num_desktops"), "the window manager")
            # Openbox answers that before it has finished starting.
            until(lambda: display.xdotool("set_num_desktops", 1, "get_num_desktops").strip() == "1", "its first event")
            yield display


@contextmanager
def private_keyring(folder: Path) -> Iterator[str]:
    """An unlocked GNOME keyring that lives in `folder`. Gives the address of its bus."""
    (folder / "bus.conf").write_text(BUS.format(folder=folder))
    with ExitStack() as stack:
        start = ["dbus-daemon", "--nofork", "--print-address", f"--config-file={folder / 'bus.conf'}"]
        address = stack.enter_context(running(*start, stdout=subprocess.PIPE)).stdout.readline().strip()
        places = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"), str(folder))
        env = {"PATH": os.environ["PATH"], "DBUS_SESSION_BUS_ADDRESS": address, **places}
        start = ["gnome-keyring-daemon", "--foreground", "--unlock", "--components=secrets"]
        daemon = stack.enter_context(running(*start, env=env, stdin=subprocess.PIPE))
        daemon.stdin.write("only for tests")
        daemon.stdin.close()
        until(lambda: _unlocked(address), "the keyring")
        yield address


@contextmanager
def collection(address: str) -> Iterator[Any]:
    from jeepney.io.blocking import open_dbus_connection
    from secretstorage import Collection

    with open_dbus_connection(address) as connection:
        yield Collection(connection)


def _unlocked(address: str) -> bool:
    from secretstorage import SecretStorageException

    try:
        with collection(address) as items:
            return not items.is_locked()
    except SecretStorageException:
        return False


def empty_keyring(address: str) -> None:
    with collection(address) as items:
        for item in list(items.get_all_items()):
            item.delete()
