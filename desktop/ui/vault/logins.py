"""Saved logins: finding, adding, changing and removing them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from browser.protocol.vault import Account
from desktop.ui.kit import Badge, EmptyState, Text, button, field, form, icon_button, row, tr
from desktop.ui.vault.importing import ImportDialog
from desktop.ui.vault.listing import Form, Listing, entry
from desktop.vault.logins import Logins
from desktop.vault.vault import KeyringVault

MOST_SHOWN = 50
"""An import can bring thousands, and each row is several widgets."""


class LoginsTab(Listing[Account]):
    def __init__(self, vault: KeyringVault) -> None:
        super().__init__(
            tr("These stay in this computer’s password store. Each goes only to its own site, never to Claude."),
            vault.logins.all,
            button(tr("Import…"), lambda: self.edit(ImportDialog(self, vault.logins)), icon="download"),
            button(tr("Add a login"), lambda: self._open(None), "primary", "plus"),
        )
        self._vault = vault
        self._search = field(tr("Search logins"), hint=tr("Search by site or username"))
        self._search.textChanged.connect(self.redraw)
        self._search.hide()
        self.top.addWidget(self._search)

    def widgets(self) -> list[QWidget]:
        self._search.setVisible(bool(self.items))
        if not self.items:
            about = tr("Add one, or import them all from your browser or password manager.")
            return [EmptyState("key", tr("No logins yet"), about)]
        wanted = self._search.text().strip().casefold()
        found = [each for each in self.items if wanted in f"{each.host or each.site} {each.username}".casefold()]
        rows = [self._row(account) for account in found[:MOST_SHOWN]]
        if len(found) > MOST_SHOWN:
            more = tr("Showing {shown} of {all}. Search to find the others.")
            rows.append(Text(more.format(shown=MOST_SHOWN, all=len(found)), "muted"))
        return rows or [Text(tr("No login fits that search."), "muted")]

    def _row(self, account: Account) -> QWidget:
        place = account.host or account.site
        name = f"{place} ({account.username})" if account.username else place
        return entry(
            "key",
            place,
            account.username or tr("No username"),
            *([Badge(tr("One-time codes"), "accent")] if account.has_code else []),
            icon_button("edit", tr("Change {name}").format(name=name), lambda: self._open(account)),
            icon_button("trash", tr("Remove {name}").format(name=name), lambda: self._remove(account, name)),
        )

    def _open(self, account: Account | None) -> None:
        self.edit(LoginForm(self, self._vault.logins, account))

    def _remove(self, account: Account, name: str) -> None:
        text = tr("Handrail will forget the password for {name} and sign out of that site. Your account there stays.")
        self.remove(tr("Remove this login?"), text.format(name=name), partial(self._vault.remove_login, account))


class LoginForm(Form):
    """A saved password is never read back to the screen."""

    def __init__(self, parent: QWidget, logins: Logins, account: Account | None) -> None:
        super().__init__(parent, tr("Change this login") if account else tr("Add a login"))
        self._logins, self._account = logins, account
        keep = tr("Leave empty to keep the saved one")
        self._site = field(tr("Site"), account.host or account.site if account else "", tr("example.com"))
        self._username = field(tr("Username or e-mail"), account.username if account else "")
        self._password = field(tr("Password"), hint=keep if account else "", secret=True)
        self._seed = field(tr("Set-up key"), hint=keep if account and account.has_code else tr("Optional"), secret=True)
        self.add(
            form(
                (tr("Site"), self._site),
                (tr("Username or e-mail"), self._username),
                (tr("Password"), row(self._password, icon_button("eye", tr("Show or hide the password"), self._peek))),
                (tr("Set-up key"), self._seed),
            ),
            Text(
                tr(
                    "If the site asks for codes from an authenticator app, paste the set-up key that it shows beside "
                    "its QR code, and Handrail will make the codes."
                ),
                "small",
            ),
        )
        self._site.setFocus()

    def work(self) -> Callable[[], object]:
        typed = (self._site.text(), self._username.text(), self._password.text(), self._seed.text())
        return (
            partial(self._logins.change, self._account, *typed) if self._account else partial(self._logins.add, *typed)
        )

    def _peek(self) -> None:
        hidden = self._password.echoMode() == QLineEdit.EchoMode.Password
        self._password.setEchoMode(QLineEdit.EchoMode.Normal if hidden else QLineEdit.EchoMode.Password)
