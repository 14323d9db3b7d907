"""Handing things to the rest of the computer: the clipboard, files and the person's own browser."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer, QUrl
from PySide6.QtGui import QDesktopServices, QGuiApplication

from desktop.language.formats import tr
from desktop.ui.kit.background import explain, in_background
from desktop.ui.kit.controls import Button, Role, button
from desktop.ui.kit.dialogs import pick_save_path
from desktop.ui.kit.frames import Banner
from desktop.ui.kit.text import announce, set_tip


def copy_button(value: str, name: str, role: Role = "quiet", label: str = "") -> Button:
    """`name` says what is copied, for a screen reader."""

    def show(words: str, icon: str) -> None:
        made.change(words, icon)
        made.setAccessibleName(tr("Copy {what}").format(what=name))

    def copy() -> None:
        QGuiApplication.clipboard().setText(value)
        show(tr("Copied"), "check")
        announce(made, tr("Copied"))
        QTimer.singleShot(2000, made, lambda: show(label or tr("Copy"), "copy"))

    made = button("", copy, role)
    show(label or tr("Copy"), "copy")
    return made


def link_button(text: str, address: str, role: Role = "quiet") -> Button:
    """Opens a web page. An address may come from a page, and any other kind could start a program."""
    url = QUrl(address)
    made = button(text, lambda: QDesktopServices.openUrl(url), role, "open")
    made.setEnabled(url.isValid() and url.scheme() in ("http", "https") and bool(url.host()))
    set_tip(made, address[:300])
    return made


def folder_button(text: str, folder: Path) -> Button:
    """Shows the folder and never opens a file in it, which may be a program that a site sent."""
    return button(text, lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(folder)), icon="download")


def save_button(text: str, icon: str, name: str, write: Callable[[Path], None], banner: Banner) -> Button:
    """`write` runs off the Qt thread, and `banner` says how it went."""

    def save(path: Path) -> None:
        saved = tr("Saved as {name}.").format(name=path.name)
        in_background(
            banner,
            partial(write, path),
            lambda _: banner.say(saved, "good"),
            lambda error: banner.say(explain(error), "bad"),
        )

    return button(text, lambda: pick_save_path(banner, tr("Save"), name, save), "quiet", icon)
