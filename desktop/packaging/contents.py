"""What goes into the packaged app, and what stays out."""

import re
from importlib.metadata import packages_distributions
from pathlib import Path

from desktop.packaging.licences import shipped
from desktop.packaging.release import HERE, ROOT

PACKAGES = ("desktop", "browser", "policies", "assets")
LIBRARIES_WITH_DATA = ("confusable_homoglyphs", "publicsuffixlist", "tzdata")
_UNUSED_MODULES = ("tkinter", "readline", "curses", "PIL.ImageTk", "PIL.ImageQt", "playwright.sync_api")
_UNUSED_FILES = re.compile(
    r"""
    # Qt: other display systems, 3D, and formats that Handrail never shows.
      /plugins/(egldeviceintegrations|generic|networkinformation|tls|xcbglintegrations|wayland-graphics[^/]*)/
    | /plugins/platforms/(lib)?q(eglfs|linuxfb|minimal|vkkhrdisplay|vnc|direct2d)
    | /plugins/imageformats/(lib)?q(?!jpeg|svg|ico)
    | (?i:virtualkeyboard) | Qt6?(EglFS|EglFs|Pdf|Qml|Quick) | opengl32sw
    | /translations/qt(?!base_pt_BR)[^/]*\.qm$
    # Playwright: its viewers and type declarations.
    | ^playwright/driver/package/(lib/vite/|types/)
    """,
    re.VERBOSE,
)


def _files() -> list[Path]:
    found = (path for package in PACKAGES for path in sorted((ROOT / package).rglob("*")))
    return [path for path in found if path.is_file() and "__pycache__" not in path.parts and HERE not in path.parents]


def _is_module(path: Path) -> bool:
    # Alembic reads its scripts from the disk.
    return path.suffix == ".py" and "migrations" not in path.relative_to(ROOT).parts


def modules() -> list[str]:
    """All of Handrail's, since many are imported by name when first needed."""
    names = (".".join(path.relative_to(ROOT).with_suffix("").parts) for path in _files() if _is_module(path))
    return [name.removesuffix(".__init__") for name in names]


def data_files() -> list[tuple[str, str]]:
    """Each with the folder that keeps it beside its module."""
    return [(str(path), str(path.parent.relative_to(ROOT))) for path in _files() if not _is_module(path)]


def unused_modules() -> list[str]:
    """Libraries import development tools if they find them. Those would ship too, and without their licences."""
    wanted = {package.name for package in shipped()} | {"handrail"}
    tools = [name for name, owners in packages_distributions().items() if wanted.isdisjoint(owners)]
    return [*_UNUSED_MODULES, *(name for name in tools if name.isidentifier() and name not in PACKAGES)]


def is_needed(destination: str) -> bool:
    return not _UNUSED_FILES.search(destination.replace("\\", "/"))
