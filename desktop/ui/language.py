"""Which language the window speaks."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from desktop.language.catalogues import spoken
from desktop.language.formats import FORMATS


def speak(choice: str) -> None:
    """Applies to what is built afterwards. Dates and money follow the system, unless its language was overruled."""
    app, system = QCoreApplication.instance(), QLocale.system()
    assert app
    name = spoken(choice, system.uiLanguages())
    usable = system.language() != QLocale.Language.C and name == spoken("system", system.uiLanguages())
    QLocale.setDefault(system if usable else QLocale(name))
    FORMATS.speak(name, QLocale().name(), in_window=True)
    for old in app.findChildren(QTranslator):
        app.removeTranslator(old)
        old.deleteLater()
    if name == "en":
        return
    translator = QTranslator(app)
    if translator.load(f"qtbase_{name}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
        app.installTranslator(translator)
