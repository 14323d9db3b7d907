"""Where downloads, kept pages and tables go."""

from desktop.ui.kit import Banner, Line, Section, button, explain, row, tr
from desktop.ui.kit.dialogs import pick_folder
from desktop.ui.services import Services


class FilesSection(Section):
    def __init__(self, services: Services, banner: Banner) -> None:
        folder = Line(str(services.settings.files_folder))
        choose = button(tr("Choose a folder"), self._pick, icon="download")
        about = tr("Downloads, kept pages and tables go here. Nothing there is ever written over.")
        super().__init__(tr("Your files"), about, row(folder, choose, grow=folder))
        self._services, self._banner, self._folder = services, banner, folder
        services.settings_changed.connect(self._follow)

    def _follow(self) -> None:
        self._folder.setText(str(self._services.settings.files_folder))

    def _pick(self) -> None:
        def save(folder: str) -> None:
            self._services.save_settings(self, lambda error: self._banner.say(explain(error), "bad"), save_to=folder)

        pick_folder(self, tr("Choose a folder"), self._folder.text(), save)
