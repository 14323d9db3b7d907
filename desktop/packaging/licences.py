"""Gathers the licences of everything that ships with Handrail into one file."""

import platform
import re
import sys
import sysconfig
from importlib.metadata import Distribution, distribution, packages_distributions
from pathlib import Path

from packaging.requirements import Requirement

from desktop.packaging.release import HERE, BuildError

NAME = "THIRD-PARTY-LICENCES.txt"
_NOTICE = re.compile(r"(licen[cs]e|copying|notice|thirdpartynotices)[^/]*(?<!\.py)(?<!\.pyc)$|/licenses/", re.I)
_QT = """Qt and PySide6 are used, unmodified, under the GNU Lesser General Public License, version 3.
They are separate shared libraries in the PySide6 folder, which you may replace with your own builds.
Their source, with the notices of the code that Qt itself includes, is at https://code.qt.io."""
_QT_PACKAGES = {"PySide6_Essentials", "shiboken6"}


def shipped() -> list[Distribution]:
    """Handrail's dependencies on this system, direct or not."""
    seen: set[tuple[str, str]] = set()
    waiting = [("handrail", "")]
    while waiting:
        name, extra = waiting.pop()
        package = distribution(name)
        if (package.name, extra) not in seen:
            seen.add((package.name, extra))
            for need in map(Requirement, package.requires or ()):
                if need.marker is None or need.marker.evaluate({"extra": extra}):
                    waiting += [(need.name, each) for each in ("", *need.extras)]
    return [distribution(name) for name in sorted({name for name, _ in seen} - {"handrail"}, key=str.casefold)]


def replaceable_modules() -> list[str]:
    """The LGPL lets people put in their own version, so these ship as source files, outside the program."""
    names = {package.name for package in shipped() if "LGPL" in " ".join(_declared(package))} - _QT_PACKAGES
    return [module for module, owners in packages_distributions().items() if names & {*owners}]


def write(folder: Path) -> Path:
    sections = {f"Python {platform.python_version()}": [_python()]}
    sections["Qt"] = [_QT, *(_read(path) for path in sorted(HERE.glob("*GPL-3.txt"), reverse=True))]
    sections |= {f"{package.name} {package.version}": _notices(package) for package in shipped()}
    text = "\n\n".join("\n\n".join([f"{'=' * 80}\n{title}\n{'=' * 80}", *texts]) for title, texts in sections.items())
    (folder / NAME).write_text(f"Handrail includes the following software.\n\n{text}\n", encoding="utf-8")
    return folder / NAME


def _declared(package: Distribution) -> list[str]:
    about = package.metadata
    classifiers = [line for line in about.get_all("Classifier") or () if line.startswith("License")]
    return about.get_all("License-Expression") or about.get_all("License") or classifiers


def _notices(package: Distribution) -> list[str]:
    declared = _declared(package)
    files = [Path(str(file.locate())) for file in package.files or () if _NOTICE.search(file.as_posix())]
    if not (declared or files):
        raise BuildError(f"{package.name} states no licence, so it cannot be shipped.")
    return [*declared, *(dict.fromkeys(map(_read, files)) or _from_headers(package))]


def _from_headers(package: Distribution) -> list[str]:
    """Some wheels hold no licence file, and name their authors only at the top of each module."""
    source = "\n".join(_read(Path(str(file.locate()))) for file in package.files or () if file.suffix == ".py")
    owners = sorted({*re.findall(r"SPDX-FileCopyrightText: (.+)", source)})
    terms = [_read(HERE / "ISC.txt")] if "SPDX-License-Identifier: ISC" in source else []
    return [*(f"Copyright {owner}" for owner in owners), *terms]


def _python() -> str:
    places = (Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), Path(sys.base_prefix, "LICENSE.txt"))
    return next((_read(path) for path in places if path.is_file()), "See https://docs.python.org/3/license.html")


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace").strip()
