"""The entries are checked as written, not as obeyed."""

import plistlib
import shlex
import sys
from contextlib import nullcontext

import pytest

from desktop.system.at_login import APPROVED_KEY, RUN_KEY, Autostart, LaunchAgent, RunValue


class Registry:
    HKEY_CURRENT_USER, REG_SZ = "user", 1

    def __init__(self):
        self.values = {}

    def OpenKey(self, root, path):
        return nullcontext(path)

    CreateKey = OpenKey

    def SetValueEx(self, key, name, reserved, kind, value):
        self.values[key, name] = value

    def QueryValueEx(self, key, name):
        if (key, name) not in self.values:
            raise FileNotFoundError
        return self.values[key, name], self.REG_SZ

    def DeleteValue(self, key, name):
        self.QueryValueEx(key, name)
        del self.values[key, name]


@pytest.fixture(autouse=True)
def packaged(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", "/opt/My Apps/handrail")


@pytest.mark.parametrize("make", [Autostart, LaunchAgent, lambda: RunValue(Registry())])
def test_it_turns_on_and_off_any_number_of_times(make):
    item = make()
    assert not item.is_on()
    for on in (False, True, True, False):
        item.turn(on)
        assert item.is_on() == on


@pytest.mark.skipif(sys.platform == "win32", reason="Its paths have backslashes")
def test_linux_starts_it_in_the_tray_on_the_same_data(home):
    Autostart().turn(True)
    line = Autostart().path.read_text().partition("Exec=")[2].splitlines()[0]
    assert shlex.split(line) == ["env", f"HANDRAIL_HOME={home}", "/opt/My Apps/handrail", "--background"]


def test_macos_starts_it_in_the_tray():
    LaunchAgent().turn(True)
    job = plistlib.loads(LaunchAgent().path.read_bytes())
    assert (job["RunAtLoad"], job["ProgramArguments"]) == (True, ["/opt/My Apps/handrail", "--background"])


def test_an_entry_switched_off_in_the_systems_own_settings_counts_as_off():
    linux, windows = Autostart(), RunValue(registry := Registry())
    linux.turn(True)
    linux.path.write_text(linux.path.read_text() + "Hidden=true\n")
    windows.turn(True)
    assert registry.values[RUN_KEY, "Handrail"] == '"/opt/My Apps/handrail" --background'
    registry.values[APPROVED_KEY, "Handrail"] = b"\3\0\0\0"
    for item in (linux, windows):
        assert not item.is_on()
        item.turn(True)
        assert item.is_on()
