"""What Handrail keeps: for how long, a report on it, and deleting it all."""

from datetime import UTC, datetime
from pathlib import Path

from PySide6.QtWidgets import QComboBox

from desktop.store.housekeeping import expire_pictures
from desktop.system.at_login import login_item
from desktop.system.erasing import erase_everything
from desktop.system.support import support_report, version_of
from desktop.ui.kit import Dialog, Section, Text, button, confirm, explain, form, in_background, pick_save_path, tr
from desktop.ui.kit.flow import flow
from desktop.ui.kit.layout import add
from desktop.ui.services import Services


class DataSection(Section):
    def __init__(self, services: Services, retention: QComboBox) -> None:
        about = tr("Your errands are kept only on this computer. A receipt keeps its picture until you delete it.")
        super().__init__(tr("Your data"), about, form((retention.accessibleName(), retention)))
        self._services, self._news = services, Text()
        self._days = services.settings.screenshot_days
        report = button(tr("Save a report for support"), self._ask_where, icon="file")
        self._erase = button(tr("Delete all my data"), self._ask_to_erase, "danger", "trash")
        version = Text(tr("Handrail version {number}").format(number=version_of("handrail")), "small")
        add(self.body, flow(report, self._erase), self._news, version)
        self._news.hide()
        services.settings_changed.connect(self._expire)

    def _expire(self) -> None:
        if self._days != self._services.settings.screenshot_days:
            self._days, store = self._services.settings.screenshot_days, self._services.store
            in_background(self, lambda: expire_pictures(store, datetime.now(UTC)), failed=self._failed)

    def _failed(self, error: Exception) -> None:
        self._news.say(explain(error), "error")

    def _ask_where(self) -> None:
        pick_save_path(self, tr("Save a report for support"), "handrail-report.txt", self._save_report)

    def _save_report(self, path: Path) -> None:
        store = self._services.store
        saved = tr("Saved as {name}. It holds no passwords, no pictures and nothing that you typed.")
        in_background(
            self,
            lambda: path.write_text(support_report(store), encoding="utf-8"),
            lambda _: self._news.say(saved.format(name=path.name), "good"),
            self._failed,
        )

    def _ask_to_erase(self) -> None:
        words = tr(
            "This deletes every errand, receipt, routine and schedule, and your logins, cards, details and key. "
            "It cannot be undone, and it does not cancel any booking. Handrail then closes."
        )
        confirm(self, tr("Delete all my data?"), words, tr("Delete everything"), self._erase_everything)

    def _erase_everything(self) -> None:
        services = self._services
        self._erase.setEnabled(False)
        self._news.say(tr("Deleting…"), "muted")

        def erase() -> None:
            erase_everything(services.store, services.vault, services.link.close)
            login_item().turn(False)

        in_background(self, erase, lambda _: self._erased(), self._not_erased)

    def _not_erased(self, error: Exception) -> None:
        self._erase.setEnabled(True)
        self._failed(error)

    def _erased(self) -> None:
        self._news.say("")
        done = Dialog(self, tr("Your data has been deleted"), Text(tr("Handrail will now close.")))
        done.buttons.addWidget(button(tr("Close"), done.accept, "primary"))
        done.finished.connect(self._services.quit_wanted)
        done.open()
