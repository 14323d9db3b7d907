"""Other agents: those that errands may ask, and those that may ask for errands."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from desktop.agents.invitations import invite
from desktop.processes.ports import LOOPBACK
from desktop.store.troubles import troubles
from desktop.ui.connections.tab import ConnectionTab
from desktop.ui.kit import EmptyState, Text, button, field, form, tr
from desktop.ui.kit.outside import copy_button
from desktop.ui.kit.tile import TickBox
from desktop.ui.kit.working import WorkingDialog
from desktop.ui.services import Services
from desktop.vault.connections import Described, Invitation

Invited = tuple[Invitation, str, str | None]
"""With its token and its trouble."""


class PartnersTab(ConnectionTab[Described | Invited]):
    def __init__(self, services: Services) -> None:
        about = tr(
            "A partner is another agent. You see every word before it leaves, and accept each errand that one asks for."
        )
        self._store, self._vault = services.store, services.vault
        buttons = button(tr("Invite one"), self._invite), button(tr("Add a partner"), self._add, "primary", "plus")
        super().__init__(about, self._all, *buttons)

    def _all(self) -> list[Described | Invited]:
        invitations, noted = self._vault.invitations, troubles(self._store)
        invited = ((each, invitations.secrets(each)["token"], noted.get(each.url)) for each in invitations.all())
        return [*self._vault.partners.all(), *invited]

    def widgets(self) -> list[QWidget]:
        rows = [self._asked(item) if isinstance(item, Described) else self._invited(*item) for item in self.items]
        return rows or [
            EmptyState("chat", tr("No partner is added."), tr("It must speak A2A, and have an agent card."))
        ]

    def _asked(self, partner: Described) -> QWidget:
        def test() -> str:
            from desktop.agents.partners import try_partner

            return try_partner(vault, partner)

        name, vault = partner.name, self._vault
        remove = self.remove_button(name, tr("Errands can no longer ask it."), partial(vault.partners.remove, name))
        return self.card("chat", name, partner.about, None, self.test_button(name, test), remove)

    def _invited(self, invitation: Invitation, token: str, trouble: str | None) -> QWidget:
        name, shares = invitation.name, invitation.shares
        about = tr("It may ask for errands at {address}.").format(address=invitation.url)
        about += " " + (
            tr("It may use your logins and details.") if shares else tr("It gets none of your logins or details.")
        )
        return self.card(
            *("person", name, about, trouble),
            copy_button(invitation.url, tr("Address"), label=tr("Copy the address")),
            copy_button(token, tr("Token"), label=tr("Copy the token")),
            self.remove_button(
                name, tr("Its token stops working."), partial(self._vault.invitations.remove, name), tr("Withdraw")
            ),
        )

    def _add(self) -> None:
        def go() -> None:
            from desktop.agents.partners import add_partner

            dialog.finish_with(partial(add_partner, self._vault, name.text(), url.text(), token.text()))

        name, url, token = (
            field(tr("Name")),
            field(tr("Address"), hint="https://"),
            field(tr("Token"), hint=tr("If it needs one")),
        )
        token.setEchoMode(QLineEdit.EchoMode.Password)
        dialog = WorkingDialog(
            self, tr("Add a partner"), form((tr("Name"), name), (tr("Address"), url), (tr("Token"), token))
        )
        dialog.offer(tr("Save"), go)
        self.edit(dialog)

    def _invite(self) -> None:
        name, host, shares = (
            field(tr("Name")),
            field(tr("Address"), LOOPBACK),
            TickBox(tr("It may use your logins and details.")),
        )
        where = Text(
            tr("With 127.0.0.1, only programs on this computer can call. On your network, calls are not encrypted."),
            "small",
        )
        dialog = WorkingDialog(self, tr("Invite one"), form((tr("Name"), name), (tr("Address"), host)), where, shares)
        dialog.offer(
            tr("Save"),
            lambda: dialog.finish_with(partial(invite, self._vault, name.text(), shares.isChecked(), host.text())),
        )
        self.edit(dialog)
