"""Which language the window speaks."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from assets import ASSETS
from desktop.ui.kit import sentences

FOLDER = ASSETS / "translations"
LANGUAGES = {"en": "English", "pt_BR": "Português (Brasil)"}


def spoken(choice: str, system: QLocale) -> str:
    """The first of the system's languages that Handrail has, unless the person chose one."""
    if choice in LANGUAGES:
        return choice
    offered = {name[:2]: name for name in LANGUAGES}
    return next((offered[tag[:2]] for tag in system.uiLanguages() if tag[:2] in offered), "en")


def speak(choice: str) -> None:
    """Applies to what is built afterwards. Dates and money follow the system, unless its language was overruled."""
    app, system = QCoreApplication.instance(), QLocale.system()
    assert app
    name = spoken(choice, system)
    usable = system.language() != QLocale.Language.C and name == spoken("system", system)
    QLocale.setDefault(system if usable else QLocale(name))
    for old in app.findChildren(QTranslator):
        app.removeTranslator(old)
        old.deleteLater()
    sentences.use(None if name == "en" else FOLDER / f"{name}.ts")
    if name == "en":
        return
    qt = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for file, folder in ((f"qtbase_{name}", qt), (name, str(FOLDER))):
        translator = QTranslator(app)
        if translator.load(file, folder):
            app.installTranslator(translator)
