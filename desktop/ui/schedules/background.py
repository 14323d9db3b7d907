"""The settings for working with the window closed."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QSystemTrayIcon

from desktop.system.at_login import login_item
from desktop.ui.kit import Section, Text, tr
from desktop.ui.kit.refreshing import Refreshing


class Background(Section):
    def __init__(self) -> None:
        self.at_login, problem = QCheckBox(tr("Start Handrail when I log in")), Text(role="error")
        if QSystemTrayIcon.isSystemTrayAvailable():
            about = tr("When you close the window, Handrail keeps working. Its icon stays near the clock.")
        else:
            about = tr("This desktop has no place for Handrail’s icon, so keep the window open or minimised.")
        super().__init__(tr("In the background"), about, self.at_login, problem)
        problem.hide()
        self._item, self._problem = login_item(), problem
        self.refresh = Refreshing(self, self._item.is_on, self.at_login.setChecked, self._complain)
        self.at_login.clicked.connect(lambda on: self.refresh.after(partial(self._item.turn, on)))

    def _complain(self, why: str) -> None:
        self._problem.say(why)
        if why:
            self.at_login.setChecked(self._item.is_on())
