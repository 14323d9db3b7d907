"""The Windows installer: for one user, with no administrator."""

import os
import subprocess
from pathlib import Path

from PIL import Image

from desktop.packaging.release import HERE, ICON, SIGN_WITH, run, tool

APP = "handrail"
INSTALLED = r"%LOCALAPPDATA%\Programs\Handrail\handrail-cli.exe"
TIMESTAMPS = "http://timestamp.digicert.com"
_PROGRAMS = Path(os.environ.get("PROGRAMFILES(X86)", "C:/Program Files (x86)"))


def check_tools() -> None:
    _makensis()
    _signing()


def make_installer(app: Path, version: str, out: Path, scratch: Path) -> Path:
    installer, icon = out / f"Handrail-{version}-setup.exe", scratch / "handrail.ico"
    with Image.open(ICON) as picture:
        picture.save(icon)
    kilobytes = sum(path.stat().st_size for path in app.rglob("*") if path.is_file()) // 1024
    values = {"APP": app, "VERSION": version, "ICON": icon, "KILOBYTES": kilobytes, "INSTALLER": installer}
    if sign := _signing():
        run(*sign, *app.glob("*.exe"))
        values["SIGN"] = subprocess.list2cmdline(sign)
    defined = [f"-D{name}={value}" for name, value in values.items()]
    run(_makensis(), "-WX", "-INPUTCHARSET", "UTF8", *defined, HERE / "installer.nsi")
    return installer


def _makensis() -> str:
    return tool("makensis", "Install NSIS 3.08 or later.", _PROGRAMS / "NSIS" / "makensis.exe")


def _signing() -> list[str]:
    """The command that signs the files named after it. Empty when no certificate is given."""
    if not (thumbprint := os.environ.get(SIGN_WITH)):
        return []
    kits = sorted(_PROGRAMS.glob("Windows Kits/10/bin/*/x64/signtool.exe"), reverse=True)
    signtool = tool("signtool", "Install the Windows SDK.", *kits)
    return [signtool, "sign", "/sha1", thumbprint, "/fd", "SHA256", "/tr", TIMESTAMPS, "/td", "SHA256"]
