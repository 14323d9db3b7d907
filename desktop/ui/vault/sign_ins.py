"""The sites where Handrail stays signed in."""

from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.runs.signing_in import errand_to_sign_in
from desktop.ui.kit import EmptyState, Text, button, field, tr
from desktop.ui.kit.working import WorkingDialog
from desktop.ui.services import Services
from desktop.ui.vault.listing import Listing, entry


class SignInsTab(Listing[str]):
    def __init__(self, services: Services) -> None:
        vault, now = services.vault, button(tr("Sign in now"), self._ask_where, "primary", "globe")
        about = tr("Handrail stays signed in to these sites between errands. Your own browser is not affected.")
        super().__init__(about, vault.sign_ins.sites, now)
        self._sign_ins, self._start = vault.sign_ins, services.start

    def _ask_where(self) -> None:
        about = Text(tr("A browser opens, and you sign in yourself. Errands there then start signed in."))
        address = field(tr("Web site"), hint="example.org")
        dialog = WorkingDialog(self, tr("Sign in now"), about, address)
        dialog.offer(
            tr("Open the browser"), lambda: dialog.finish_with(partial(errand_to_sign_in, address.text()), self._start)
        )
        dialog.open()

    def widgets(self) -> list[QWidget]:
        about = tr("A site appears here once you or an errand have signed in to it.")
        return [self._row(site) for site in self.items] or [EmptyState("globe", tr("Not signed in anywhere"), about)]

    def _row(self, site: str) -> QWidget:
        title = tr("Sign out of {site}").format(site=site)
        text = tr("The next errand there will have to sign in again. A saved login stays saved.")
        ask = partial(self.remove, title, text, partial(self._sign_ins.forget, site), tr("Sign out"))
        sign_out = button(tr("Sign out"), ask, "quiet")
        sign_out.setAccessibleName(title)
        return entry("globe", site, "", sign_out)
