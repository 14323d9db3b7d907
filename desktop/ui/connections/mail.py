"""The mailboxes that Handrail may read."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from desktop.away.mailboxes import add_mailbox, new_mailbox, try_mailbox
from desktop.store.schedules import Schedules
from desktop.store.troubles import troubles
from desktop.ui.connections.tab import ConnectionTab
from desktop.ui.kit import EmptyState, Text, button, field, form, tr, translated
from desktop.ui.services import Services
from desktop.ui.vault.listing import Form
from desktop.vault.connections import Mailbox
from desktop.vault.vault import KeyringVault
from policies.mail.providers import OTHER, provider_of
from policies.schedule.triggers import MailArrives


class MailTab(ConnectionTab[tuple[Mailbox, str | None]]):
    def __init__(self, services: Services) -> None:
        about = tr(
            "Handrail types the codes that sites e-mail you, and a mail can start a schedule. "
            "It never sends, moves or marks mail."
        )
        self._store, self._vault = services.store, services.vault
        add = button(tr("Add a mailbox"), lambda: self.edit(MailForm(self, self._vault)), "primary", "plus")
        super().__init__(about, self._with_troubles, add)

    def _with_troubles(self) -> list[tuple[Mailbox, str | None]]:
        noted, schedules = troubles(self._store), Schedules(self._store).all()
        found = {
            s.trigger.mailbox: noted[s.id] for s in schedules if isinstance(s.trigger, MailArrives) and s.id in noted
        }
        return [(mailbox, found.get(mailbox.name)) for mailbox in self._vault.mailboxes.all()]

    def widgets(self) -> list[QWidget]:
        about = tr("Claude sees only a mail that an errand's own site has just sent, or that started the errand.")
        return [self._row(*item) for item in self.items] or [EmptyState("mail", tr("No mailbox is connected."), about)]

    def _row(self, mailbox: Mailbox, trouble: str | None) -> QWidget:
        name, vault = mailbox.name, self._vault
        effect = tr("Its password is forgotten, and its mail starts no more errands.")
        return self.card(
            *("mail", name, mailbox.host, trouble),
            self.test_button(name, partial(try_mailbox, vault, mailbox)),
            button(tr("New password"), lambda: self.edit(MailForm(self, vault, mailbox)), "quiet"),
            self.remove_button(name, effect, partial(vault.mailboxes.remove, name)),
        )


class MailForm(Form):
    def __init__(self, parent: QWidget, vault: KeyringVault, old: Mailbox | None = None) -> None:
        self._vault, self._suggested = vault, ""
        self._address = field(tr("E-mail address"), old.name if old else "", "ana@example.org")
        self._server = field(tr("Server"), f"{old.host}:{old.port}" if old else "", "imap.example.org")
        self._password, self._advice = field(tr("Password")), Text(selectable=True)
        self._password.setEchoMode(QLineEdit.EchoMode.Password)
        rows = (tr("E-mail address"), self._address), (tr("Password"), self._password), (tr("Server"), self._server)
        super().__init__(parent, tr("Add a mailbox"), form(*rows), self._advice)
        self._address.textChanged.connect(self._advise)
        self._advise()

    def _advise(self) -> None:
        provider = provider_of(address := self._address.text())
        self._advice.say(translated(provider.advice if provider else OTHER if "." in address.partition("@")[2] else ""))
        if self._server.text() == self._suggested:
            self._suggested = provider.server if provider else ""
            self._server.setText(self._suggested)

    def work(self) -> Callable[[], object]:
        vault, address, server, password = self._vault, self._address.text(), self._server.text(), self._password.text()
        return lambda: add_mailbox(vault, new_mailbox(address, server), password)
