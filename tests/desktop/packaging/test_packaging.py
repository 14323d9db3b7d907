"""The parts of an installer, made from a stand-in for the app. Building the real one takes minutes."""

import importlib.util
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import PathDistribution
from pathlib import Path

import pytest

from desktop.cli.app import COMMANDS
from desktop.packaging import contents, debian, licences, macos, windows
from desktop.packaging.launcher import restore_environment
from desktop.packaging.release import ROOT, SIGN_WITH, BuildError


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
    assert "Copyright 2024 Ilya Egorov" in text, "its wheel holds no licence file"
    assert sorted(licences.replaceable_modules()) == ["recurring_ical_events", "x_wr_timezone"]


@pytest.mark.parametrize("own", [{}, {"LD_LIBRARY_PATH": "/own"}])
def test_other_programs_are_not_handed_the_apps_libraries(own):
    env = {"LD_LIBRARY_PATH": "/opt/handrail", "QT_PLUGIN_PATH": "/opt/handrail"}
    env |= {f"{name}_ORIG": value for name, value in own.items()}
    restore_environment(env)
    assert env == {**own, "PYINSTALLER_RESET_ENVIRONMENT": "1"}


def locked_for_a_mac():
    """The wheels of each package that has native code."""
    packages = tomllib.loads((ROOT / "uv.lock").read_text(encoding="utf-8"))["package"]
    wheels = {package["name"]: [wheel["url"] for wheel in package.get("wheels", ())] for package in packages}
    native = {name: urls for name, urls in wheels.items() if not any(url.endswith("-any.whl") for url in urls)}
    return {name: found for name, urls in native.items() if (found := [url for url in urls if "macosx_" in url])}


def test_the_docs_name_the_oldest_macos_and_the_processors_that_the_locked_wheels_allow(tmp_path):
    locked = locked_for_a_mac()
    for name, wheels in locked.items():
        (tmp_path / name).mkdir()
        tags = [wheel.rpartition("-")[2] for wheel in wheels if "x86_64" not in wheel]
        (tmp_path / name / "WHEEL").write_text("".join(f"Tag: py3-none-{tag}\n" for tag in tags))
    oldest = macos.oldest_system(PathDistribution(tmp_path / name) for name in (*locked, "pure"))
    docs = (ROOT / "docs" / "installing.md").read_text(encoding="utf-8")
    assert f"macOS {oldest.removesuffix('.0')} or later" in docs
    lacking = [name for name, wheels in locked.items() if all(wheel.endswith("arm64.whl") for wheel in wheels)]
    assert lacking == ["cryptography"], "With none lacking, build for Intel too"


def test_windows_signs_with_a_token_or_through_azure(tmp_path, monkeypatch):
    for name in ("signtool.exe" if sys.platform == "win32" else "signtool", "account.json", "plug-in.dll"):
        (tmp_path / name).touch(0o755)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv(windows.AZURE_PLUG_IN, raising=False)

    def options(signer):
        monkeypatch.setenv(SIGN_WITH, signer)
        words = windows.signing()[2:]
        return dict(zip(words[::2], words[1::2], strict=True))

    digests = {"/fd": "SHA256", "/td": "SHA256"}
    assert options("") == {} and options("A1B2") == digests | {"/sha1": "A1B2", "/tr": windows.TIMESTAMPS}
    with pytest.raises(BuildError, match=windows.AZURE_PLUG_IN):
        options("account.json")
    monkeypatch.setenv(windows.AZURE_PLUG_IN, "plug-in.dll")
    files = {"/dlib": str(tmp_path / "plug-in.dll"), "/dmdf": str(tmp_path / "account.json")}
    assert options("account.json") == digests | files | {"/tr": windows.AZURE_TIMESTAMPS}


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
