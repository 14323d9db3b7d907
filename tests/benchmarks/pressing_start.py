"""From Start in the real window, drawn offscreen, to the model's first calls."""

import os
import time
from pathlib import Path
from unittest.mock import patch

from PySide6.QtWidgets import QApplication
from pytestqt.qt_compat import qt_api
from pytestqt.qtbot import QtBot

from desktop.store.store import Store
from tests.benchmarks.bench import workbench
from tests.benchmarks.courses import small_site
from tests.benchmarks.scripted import Script
from tests.support.claude import KEY
from tests.support.window import App

TYPING_SECONDS = 6


def after_start() -> tuple[float, float]:
    """Seconds to the first call, and to the first that shows the page."""
    model, site = Script([]), small_site(0).site
    with workbench() as handrail, site:
        own = {"HANDRAIL_API_URL": model.url, "HANDRAIL_API_KEY": KEY, "QT_QPA_PLATFORM": "offscreen"}
        own["DBUS_SESSION_BUS_ADDRESS"] = f"unix:path={handrail.folder / 'no-bus'}"
        with patch.dict(os.environ, handrail.env | own):
            qt_api.set_qt_api("pyside6")
            _ = QApplication.instance() or QApplication([])
            Store(home := Path(handrail.env["HANDRAIL_HOME"])).save_settings(welcomed=True)
            app = App(bot := QtBot(None), home).open()
            app.type("What would you like done?", f"Look at the times on {site.url()}")
            bot.wait(TYPING_SECONDS * 1000)
            began = time.time()
            app.press("Start")
            app.until(lambda: model.called)
            app.close()
    model.close()
    return model.first_call - began, model.called[0] - began
