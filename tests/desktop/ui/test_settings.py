"""The Settings page, down to the disk and the keyring."""

import logging
import os
from contextlib import ExitStack

import pytest
from PySide6.QtWidgets import QComboBox

from browser.protocol.events import Said
from desktop.store.log import start_log, stop_log
from desktop.store.store import Store
from desktop.ui.kit import theme
from desktop.vault.vault import KeyringVault
from tests.support.stories import begun, end
from tests.support.workers import owned


@pytest.fixture
def settings(app, store):
    store.save_settings(welcomed=True, screenshot_days=45)
    app.open().press("Settings")
    app.settle()
    return app


def test_choices_are_stored_and_reach_the_next_errand(settings, store):
    assert settings.named("Keep pictures of pages", QComboBox).currentText() == "For 45 days"
    settings.choose("Most that one errand may cost", "$5.00")
    settings.choose("Most steps in one errand", "500")
    settings.choose("Errands at the same time", "3")
    saved = store.settings()
    assert (saved.limits.cost_usd, saved.limits.steps, saved.errands_at_once, saved.screenshot_days) == (5, 500, 3, 45)
    settings.services.compose_wanted.emit("Book a table")
    assert settings.window.centralWidget().page.composer.draft().limits == saved.limits


def test_the_theme_changes_at_once_and_is_there_from_the_first_frame_next_time(settings):
    settings.choose("Colours", "Dark")
    assert theme.colours() == theme.DARK
    settings.close()
    theme.apply("light")
    settings.open()
    assert settings.window.grab().toImage().pixelColor(1020, 4).name() == theme.DARK.window


def test_a_shorter_time_for_pictures_deletes_the_old_ones(settings, store):
    run = end(begun(store))
    [picture] = store.folder(run).glob("pictures/*")
    os.utime(picture, (0, picture.stat().st_mtime - 10 * 86400))
    settings.choose("Keep pictures of pages", "For 30 days")
    assert picture.exists()
    settings.choose("Keep pictures of pages", "For 7 days")
    settings.until(lambda: not picture.exists())


def test_a_missing_browser_is_offered_for_download(app, store, monkeypatch):
    monkeypatch.setenv("HANDRAIL_BROWSER", "/no/such/browser")
    store.save_settings(welcomed=True)
    app.open().read("found none on this computer")
    app.press("Open Settings")
    app.read("No Chrome, Edge or Chromium was found")
    assert app.named("Download a browser")


def test_the_browser_is_tried_and_one_that_fails_can_be_replaced(settings, monkeypatch):
    settings.press("Check the browser")
    settings.read("Chromium works, and errands will use it.")
    monkeypatch.setenv("HANDRAIL_BROWSER", "false")
    settings.press("Check the browser")
    settings.read("The browser would not start.")
    assert settings.named("Download a browser")


def test_the_report_for_support_locates_faults_and_quotes_nothing(settings, store, home, tmp_path):
    journal = begun(store, "Book for Ana Souza")
    journal.write(Said(text="hunter2-secret"))
    end(journal, "failed", "Ana Souza was refused")
    start_log(home, "window")
    try:
        raise KeyError("hunter2-secret")
    except KeyError:
        logging.getLogger("desktop.runs").exception("Run %s broke on %s", journal.run, "hunter2-secret")
    logging.getLogger("asyncio").error("a library quotes hunter2-secret")
    stop_log()
    settings.press("Save a report for support")
    settings.pick(tmp_path / "report.txt")
    settings.read("Saved as report.txt")
    report = (tmp_path / "report.txt").read_text()
    assert f"Run {journal.run} broke" in report
    assert "KeyError" in report
    assert f"{journal.run} agent failed" in report
    assert not [words for words in ("hunter2", "Ana Souza", str(tmp_path)) if words in report]


def test_deleting_all_data_empties_the_folder_and_the_keyring_and_spares_other_files(keyring, settings, store, home):
    end(begun(store))
    KeyringVault(store).set_api_key("sk-ant-kept")
    (home / "holiday.txt").write_text("not Handrail's")
    store.close()
    settings.press("Delete all my data")
    settings.press("Delete everything")
    settings.read("Your data has been deleted")
    settings.press("Close")
    assert settings.left
    assert [path.name for path in home.iterdir()] == ["holiday.txt"]
    assert not list(keyring.get_keyring().get_preferred_collection().get_all_items())


def test_nothing_is_deleted_while_an_errand_runs_or_the_keyring_refuses(keyring, app, store, home, monkeypatch):
    store.save_settings(welcomed=True)
    KeyringVault(store).set_api_key("sk-ant-kept")
    monkeypatch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.fail.Keyring")
    app.open().press("Settings")
    running = ExitStack()
    running.enter_context(owned(store, begun(store).run))
    for refusal in ("still running", "keyring is switched off"):
        app.press("Delete all my data")
        app.press("Delete everything")
        app.read(refusal)
        running.close()
    assert len(Store(home).runs()) == 1
