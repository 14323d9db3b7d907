"""The .dmg: the app beside a link to Applications. PyInstaller has already signed the app."""

import json
import os
import platform
import re
from collections.abc import Iterable
from importlib.metadata import Distribution
from pathlib import Path

from desktop.packaging.release import SIGN_WITH, BuildError, run, tool

APP = "Handrail.app"
INSTALLED = "/Applications/Handrail.app/Contents/MacOS/handrail"
NOTARY_PROFILE = "HANDRAIL_NOTARY_PROFILE"
"""The variable that names credentials saved with `xcrun notarytool store-credentials`."""


def check_tools() -> None:
    for name in ("ditto", "hdiutil", "codesign", "xcrun"):
        tool(name, "Run: xcode-select --install")
    if os.environ.get(NOTARY_PROFILE) and not os.environ.get(SIGN_WITH):
        raise BuildError(f"Apple notarises only a signed app. Set {SIGN_WITH} too.")


def oldest_system(packages: Iterable[Distribution]) -> str:
    """The first macOS that every one of these installed wheels was built for."""
    tags = (re.findall(r"macosx_(\d+)_(\d+)", package.read_text("WHEEL") or "") for package in packages)
    major, minor = max(min((int(major), int(minor)) for major, minor in found) for found in tags if found)
    return f"{major}.{minor}"


def make_installer(app: Path, version: str, out: Path, scratch: Path) -> Path:
    volume, image = scratch / "volume", out / f"Handrail-{version}-{platform.machine()}.dmg"
    volume.mkdir()
    # A plain copy would drop the extended attributes that hold some of the signatures.
    run("ditto", app, volume / APP)
    run("codesign", "--verify", "--deep", "--strict", volume / APP)
    (volume / "Applications").symlink_to("/Applications")
    run("hdiutil", "create", "-volname", "Handrail", "-srcfolder", volume, "-format", "ULMO", "-ov", image)
    if identity := os.environ.get(SIGN_WITH):
        run("codesign", "--sign", identity, "--timestamp", image)
    if profile := os.environ.get(NOTARY_PROFILE):
        _notarise(image, profile)
    return image


def _notarise(image: Path, profile: str) -> None:
    options = ("--keychain-profile", profile, "--wait", "--output-format", "json")
    answer = json.loads(run("xcrun", "notarytool", "submit", image, *options))
    if answer["status"] != "Accepted":
        raise BuildError(f"Apple did not accept the app. For the reason, run: xcrun notarytool log {answer['id']}")
    run("xcrun", "stapler", "staple", image)
