"""The .deb: the app in /opt, a command, a menu entry and icons."""

import shutil
from pathlib import Path

from PIL import Image

from desktop.packaging import licences
from desktop.packaging.release import HERE, ICON, run, tool

APP = "handrail"
INSTALLED = "/usr/bin/handrail"
CONTROL = """\
Package: handrail
Version: {version}
Architecture: {architecture}
Maintainer: Handrail maintainers <maintainers@handrail.invalid>
Installed-Size: {kilobytes}
Depends: {libraries}, ca-certificates
Recommends: chromium | google-chrome-stable | microsoft-edge-stable | chromium-browser,
 gnome-keyring | kwalletmanager | keepassxc, xdg-utils
Section: web
Priority: optional
Description: desktop agent that runs errands on web sites
 Handrail books, renews and fills in forms in a browser of its own.
 It asks before anything that cannot be taken back.
"""


def check_tools() -> None:
    for name in ("dpkg-deb", "dpkg-shlibdeps"):
        tool(name, "Run: sudo apt-get install dpkg-dev")


def make_installer(app: Path, version: str, out: Path, scratch: Path) -> Path:
    root = scratch / "debian" / "handrail"
    _lay_out(app, root)
    files = [path for path in root.rglob("*") if path.is_file() and not path.is_symlink()]
    architecture = run("dpkg", "--print-architecture")
    (root / "DEBIAN").mkdir()
    control = CONTROL.format(
        version=version,
        architecture=architecture,
        kilobytes=sum(path.stat().st_size // 1024 + 1 for path in files),
        libraries=_libraries(files, scratch),
    )
    (root / "DEBIAN" / "control").write_text(control, encoding="utf-8")
    # The builder's umask must not decide whether other users can run it.
    run("chmod", "-R", "u=rwX,go=rX", root)
    package = out / f"handrail_{version}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, package)
    return package


def _lay_out(app: Path, root: Path) -> None:
    def place(path: str) -> Path:
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        return root / path

    shutil.copytree(app, place("opt/handrail"), symlinks=True)
    place("usr/bin/handrail").symlink_to("/opt/handrail/handrail")
    shutil.copy(HERE / "handrail.desktop", place("usr/share/applications/handrail.desktop"))
    shutil.copy(app / "_internal" / licences.NAME, place("usr/share/doc/handrail/copyright"))
    shutil.copy(ICON.with_suffix(".svg"), place("usr/share/icons/hicolor/scalable/apps/handrail.svg"))
    with Image.open(ICON) as icon:
        for side in (48, 256):
            icon.resize((side, side)).save(place(f"usr/share/icons/hicolor/{side}x{side}/apps/handrail.png"))


def _libraries(files: list[Path], scratch: Path) -> str:
    """The packages that hold what the app's own programs and libraries link to."""
    binaries = [path for path in files if _is_elf(path)]
    own = [f"-l{folder}" for folder in sorted({path.parent for path in binaries})]
    # dpkg-shlibdeps works only inside something that looks like a source package.
    (scratch / "debian" / "control").write_text("Source: handrail\n\nPackage: handrail\nArchitecture: any\n")
    found = run("dpkg-shlibdeps", "-O", "--ignore-missing-info", "--warnings=0", *own, *binaries, folder=scratch)
    return found.removeprefix("shlibs:Depends=")


def _is_elf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"
