"""The parts of an installer, made from a stand-in for the app. Building the real one takes minutes."""

import importlib.util
import shutil
import subprocess
from pathlib import Path

import pytest

from desktop.cli.app import COMMANDS
from desktop.packaging import contents, debian, licences
from desktop.packaging.launcher import restore_environment
from desktop.packaging.release import ROOT


def test_modules_that_are_imported_by_name_are_packaged():
    modules = contents.modules()
    assert {f"desktop.cli.{place.split(':')[0]}" for place, _ in COMMANDS.values()} <= set(modules)
    assert all(map(importlib.util.find_spec, modules)) and "desktop.packaging.debian" not in modules


def test_development_tools_are_left_out_and_no_dependency_is():
    unused = set(contents.unused_modules())
    assert {"pytest", "mypy"} <= unused and unused.isdisjoint({"desktop", "PIL", "keyring", "greenlet", "jaraco"})


def test_files_beside_modules_stay_beside_them():
    files = contents.data_files()
    assert all(Path(source).parent == ROOT / folder for source, folder in files)
    assert {".js", ".md", ".toml", ".qss", ".svg", ".html"} <= {Path(source).suffix for source, _ in files}
    assert {"env.py", "0001_runs.py"} <= {Path(source).name for source, _ in files}
    assert all(contents.is_needed(f"{folder}/{Path(source).name}") for source, folder in files)


@pytest.mark.parametrize(
    ("path", "needed"),
    [
        ("PySide6/Qt/plugins/platforms/libqxcb.so", True),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("PySide6\\plugins\\platforms\\qwindows.dll", True),
        ("PySide6\\plugins\\imageformats\\qjpeg.dll", True),
        ("PySide6/Qt/translations/qtbase_pt_BR.qm", True),
        ("PySide6/Qt/translations/qtbase_de.qm", False),
        ("PySide6\\plugins\\imageformats\\qtiff.dll", False),
    ],
)
def test_trimming_keeps_what_each_system_needs(path, needed):
    assert contents.is_needed(path) == needed


def test_the_licences_cover_indirect_dependencies_and_no_tools(tmp_path):
    names = {package.name.lower() for package in licences.shipped()}
    assert {"playwright", "shiboken6", "sqlalchemy"} <= names and "pytest" not in names
    text = licences.write(tmp_path).read_text(encoding="utf-8")
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in text and "Node.js is licensed" in text


@pytest.mark.parametrize("own", [{}, {"LD_LIBRARY_PATH": "/own"}])
def test_other_programs_are_not_handed_the_apps_libraries(own):
    env = {"LD_LIBRARY_PATH": "/opt/handrail", "QT_PLUGIN_PATH": "/opt/handrail"}
    env |= {f"{name}_ORIG": value for name, value in own.items()}
    restore_environment(env)
    assert env == {**own, "PYINSTALLER_RESET_ENVIRONMENT": "1"}


@pytest.mark.skipif(not shutil.which("dpkg-shlibdeps"), reason="needs dpkg-dev")
def test_the_deb_is_usable_by_everyone_and_depends_on_what_its_programs_link_to(tmp_path):
    (tmp_path / "app" / "_internal").mkdir(parents=True, mode=0o700)
    (tmp_path / "app" / "_internal" / licences.NAME).write_text("Licences")
    shutil.copy("/bin/true", tmp_path / "app" / "handrail").chmod(0o700)

    package = debian.make_installer(tmp_path / "app", "1.2.3", tmp_path, tmp_path / "scratch")

    fields = subprocess.check_output(["dpkg-deb", "--field", package], text=True)
    assert "Version: 1.2.3" in fields and "Depends: libc6 (>=" in fields and "ca-certificates" in fields
    listed = map(str.split, subprocess.check_output(["dpkg-deb", "--contents", package], text=True).splitlines())
    modes = {line[5]: (line[0], line[1]) for line in listed}
    assert modes["./opt/handrail/handrail"] == ("-rwxr-xr-x", "root/root")
    assert modes["./opt/handrail/_internal/"] == ("drwxr-xr-x", "root/root")
    assert {"./usr/bin/handrail", "./usr/share/applications/handrail.desktop"} <= modes.keys()
