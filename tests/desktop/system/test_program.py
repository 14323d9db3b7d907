import sys

import pytest

from desktop.system.program import own_command, tray_command


@pytest.mark.parametrize(
    ("frozen", "console", "windowed"),
    [(True, "handrail-cli.exe", "Handrail.exe"), (False, "python.exe", "pythonw.exe"), (True, "handrail", "handrail")],
)
def test_only_the_window_is_started_without_a_console_whichever_program_asks(
    tmp_path, monkeypatch, frozen, console, windowed
):
    monkeypatch.setattr(sys, "frozen", frozen, raising=False)
    programs = [tmp_path / console, tmp_path / windowed]
    for program in programs:
        program.touch()
    for asking in programs:
        monkeypatch.setattr(sys, "executable", str(asking))
        assert [own_command()[0], tray_command()[0]] == list(map(str, programs))
