"""The sites where Handrail stays signed in."""

from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.ui.kit import EmptyState, button, tr
from desktop.ui.vault.listing import Listing, entry
from desktop.vault.vault import KeyringVault


class SignInsTab(Listing[str]):
    def __init__(self, vault: KeyringVault) -> None:
        about = tr("Handrail stays signed in to these sites between errands. Your own browser is not affected.")
        super().__init__(about, vault.sign_ins.sites)
        self._sign_ins = vault.sign_ins

    def widgets(self) -> list[QWidget]:
        about = tr("A site appears here once an errand has signed in to it.")
        return [self._row(site) for site in self.items] or [EmptyState("globe", tr("Not signed in anywhere"), about)]

    def _row(self, site: str) -> QWidget:
        title = tr("Sign out of {site}").format(site=site)
        text = tr("The next errand there will have to sign in again. A saved login stays saved.")
        ask = partial(self.remove, title, text, partial(self._sign_ins.forget, site), tr("Sign out"))
        sign_out = button(tr("Sign out"), ask, "quiet")
        sign_out.setAccessibleName(title)
        return entry("globe", site, "", sign_out)
