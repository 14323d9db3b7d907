"""The Windows installer: for one user, with no administrator."""

import os
import subprocess
from pathlib import Path

from PIL import Image

from desktop.packaging.release import HERE, ICON, SIGN_WITH, BuildError, run, tool

APP = "handrail"
INSTALLED = r"%LOCALAPPDATA%\Programs\Handrail\handrail-cli.exe"
TIMESTAMPS = "http://timestamp.digicert.com"
AZURE_TIMESTAMPS = "http://timestamp.acs.microsoft.com"
AZURE_PLUG_IN = "HANDRAIL_SIGNING_DLIB"
"""The variable that names Azure.CodeSigning.Dlib.dll, through which signtool reaches Artifact Signing."""
_PROGRAMS = Path(os.environ.get("PROGRAMFILES(X86)", "C:/Program Files (x86)"))


def check_tools() -> None:
    _makensis()
    signing()


def make_installer(app: Path, version: str, out: Path, scratch: Path) -> Path:
    installer, icon = out / f"Handrail-{version}-setup.exe", scratch / "handrail.ico"
    with Image.open(ICON) as picture:
        picture.save(icon)
    kilobytes = sum(path.stat().st_size for path in app.rglob("*") if path.is_file()) // 1024
    values = {"APP": app, "VERSION": version, "ICON": icon, "KILOBYTES": kilobytes, "INSTALLER": installer}
    if sign := signing():
        run(*sign, *app.glob("*.exe"))
        values["SIGN"] = subprocess.list2cmdline(sign)
    defined = [f"-D{name}={value}" for name, value in values.items()]
    run(_makensis(), "-WX", "-INPUTCHARSET", "UTF8", *defined, HERE / "installer.nsi")
    return installer


def _makensis() -> str:
    return tool("makensis", "Install NSIS 3.08 or later.", _PROGRAMS / "NSIS" / "makensis.exe")


def signing() -> list[str]:
    """The command that signs the files named after it. Empty when there is nothing to sign with."""
    if not (signer := os.environ.get(SIGN_WITH)):
        return []
    kits = sorted(_PROGRAMS.glob("Windows Kits/10/bin/*/x64/signtool.exe"), reverse=True)
    signtool = tool("signtool", "Install the Windows SDK.", *kits)
    if signer.lower().endswith(".json"):
        key = ["/tr", AZURE_TIMESTAMPS, "/dlib", _file_in(AZURE_PLUG_IN), "/dmdf", _file_in(SIGN_WITH)]
    else:
        key = ["/tr", TIMESTAMPS, "/sha1", signer]
    return [signtool, "sign", "/fd", "SHA256", *key, "/td", "SHA256"]


def _file_in(variable: str) -> str:
    """Its whole path, since NSIS signs from a folder of its own."""
    if not (path := Path(os.environ.get(variable, ""))).is_file():
        raise BuildError(f"To sign with Azure, {variable} must name a file. See docs/installing.md.")
    return str(path.absolute())
