"""The other programs whose tools errands may use."""

import shlex
import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QLineEdit, QWidget

from desktop.ui.connections.tab import ConnectionTab
from desktop.ui.kit import EmptyState, Scroller, Text, button, field, form, in_background, tr
from desktop.ui.kit.flow import flow
from desktop.ui.kit.tile import TickBox
from desktop.ui.kit.working import WorkingDialog
from desktop.ui.services import Services
from desktop.vault.connections import Plug
from policies.fence import is_web, scheme_of
from policies.messages import message

if TYPE_CHECKING:
    from desktop.agents.plugs import Offer


class PlugsTab(ConnectionTab[Plug]):
    """The SDK is imported only on use, since it is large."""

    def __init__(self, services: Services) -> None:
        about = tr(
            "A plug is an MCP server, which gives errands more tools. A tool asks you first, unless it only reads."
        )
        self._vault = services.vault
        super().__init__(about, self._vault.plugs.all, button(tr("Add a plug"), self._add, "primary", "plus"))

    def widgets(self) -> list[QWidget]:
        about = tr("A plug runs with your rights on this computer, so add only one that you trust.")
        return [*map(self._row, self.items)] or [EmptyState("plug", tr("No plug is added."), about)]

    def _row(self, plug: Plug) -> QWidget:
        def look() -> tuple["Offer", list[str]]:
            from desktop.agents import plugs

            return (offer := plugs.look_at(plug.name, vault.plugs.secrets(plug))), plugs.still_read_only(plug, offer)

        def review() -> None:
            self.banner.say(tr("Testing…"), "accent")
            in_background(self, look, lambda found: self._review(*found, plug.about), self._failed)

        vault, effect = self._vault, tr("Errands can no longer use its tools, and its secrets are forgotten.")
        remove = self.remove_button(plug.name, effect, partial(vault.plugs.remove, plug.name))
        return self.card("plug", plug.name, plug.about, None, button(tr("See its tools"), review, icon="check"), remove)

    def _add(self) -> None:
        def go() -> None:
            dialog.finish_with(
                partial(_look, name.text(), place.text(), secret.text()), lambda offer: self._review(offer, [], "")
            )

        name, place = field(tr("Name")), field(tr("Command or address"))
        secret = field(tr("Secret"), hint=tr("If it needs one"))
        secret.setEchoMode(QLineEdit.EchoMode.Password)
        rows = form((tr("Name"), name), (tr("Command or address"), place), (tr("Secret"), secret))
        how = Text(tr("For an address, the secret is its token. For a command, write it like API_KEY=abc123."), "small")
        dialog = WorkingDialog(self, tr("Add a plug"), rows, how, width=560)
        dialog.offer(tr("See its tools"), go)
        dialog.open()

    def _review(self, offer: "Offer", read_only: list[str], about: str) -> None:
        def accept() -> None:
            dialog.finish_with(
                partial(offer.accept, self._vault, [name for name, box in boxes.items() if box.isChecked()], about)
            )

        def tick_proposed() -> None:
            for tool in offer.tools:
                boxes[tool.name].setChecked(boxes[tool.name].isChecked() or tool.claims_to_read)

        boxes = {tool.name: TickBox(tool.name) for tool in offer.tools}
        for name in read_only:
            boxes[name].setChecked(True)
        listed = Scroller(
            *(part for tool in offer.tools for part in (boxes[tool.name], Text(tool.about, "small"))), gap=2
        )
        listed.setAccessibleName(tr("Tools"))
        listed.setMinimumHeight(300)
        words = Text(
            tr("Tick the tools that only read. Claude may use those without asking. The others ask you each time.")
        )
        proposed = flow(button(tr("Tick those that claim to only read"), tick_proposed, "quiet"))
        dialog = WorkingDialog(self, offer.name, words, proposed, listed, width=640)
        dialog.offer(tr("Accept these tools"), accept)
        self.banner.say("")
        self.edit(dialog)


def _look(name: str, place: str, secret: str) -> "Offer":
    from desktop.agents import plugs

    if scheme_of(place := place.strip()) and is_web(place):
        return plugs.look_at(name, plugs.by_address(place, secret))
    try:
        # Windows has backslashes in its paths.
        command, settings = (
            shlex.split(text.replace("\\", "\\\\") if sys.platform == "win32" else text) for text in (place, secret)
        )
        env = dict(setting.split("=", 1) for setting in settings)
    except ValueError:
        raise ValueError(message("Close every quotation mark, and write a secret like API_KEY=abc123.")) from None
    return plugs.look_at(name, plugs.by_command(command, env, Path.home()))
