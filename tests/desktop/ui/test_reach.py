"""Every screen can be used by keyboard, with a screen reader, in a small window and in either theme."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtWidgets import QAbstractButton, QApplication, QScrollArea, QWidgetItem
from shiboken6 import Shiboken

from browser.protocol.events import Question
from desktop.ui.kit import Dialog, Text, theme
from desktop.ui.places import places
from tests.support.bookings import booked, following, send
from tests.support.stories import RECEIPT, begun, end


def screens(app, store):
    done = end(send(begun(store, "A long errand " * 40)), receipt=RECEIPT)
    long = dict.fromkeys(("what", "business", "place", "to_do"), "Unbroken" * 20 + " words" * 40)
    pending = booked(store, "pending", **long)
    send(following(store, pending), "cancel", "sending")
    asking = begun(store)
    asking.write(Question(approval=1, text="Which one?", choices=("The first " * 20, "x" * 200)))
    yield "welcome"
    for name in [place.name for place in places()]:
        app.services.show_page(name)
        app.settle()
        yield name
    for name, run in {"receipt": done, "question": end(asking, "waiting")}.items():
        app.services.show_run(run)
        app.settle()
        yield name
    app.services.show_booking(pending.run)
    app.settle()
    yield "booking"


def tab_stops(app, qtbot):
    stops = []
    while True:
        qtbot.keyClick(app.window.focusWidget() or app.window, Qt.Key.Key_Tab)
        if app.window.focusWidget() in stops:
            return stops
        stops.append(app.window.focusWidget())


def test_tab_reaches_every_button_and_every_stop_has_a_name(app, store, qtbot):
    app.open().window.activateWindow()
    qtbot.waitUntil(lambda: QApplication.activeWindow() is app.window)
    for screen in screens(app, store):
        stops = tab_stops(app, qtbot)
        buttons = [one for one in app.shown(QAbstractButton) if one.isEnabled() and one.accessibleName()]
        assert not [one.accessibleName() for one in buttons if one not in stops], screen
        spoken = {stop: QAccessible.queryAccessibleInterface(stop) for stop in stops}
        assert not [
            stop for stop, it in spoken.items() if not (stop.accessibleName() or it.text(QAccessible.Text.Name))
        ], screen


def test_a_screen_reader_hears_the_words_on_each_screen_and_no_markup(app, store, qtbot):
    app.open().window.activateWindow()
    qtbot.waitUntil(lambda: QApplication.activeWindow() is app.window)
    heard = {}
    for screen in screens(app, store):
        stops = map(QAccessible.queryAccessibleInterface, tab_stops(app, qtbot))
        heard[screen] = " ".join(stop.text(QAccessible.Text.Description) for stop in stops)
        assert "<p" not in heard[screen]
    assert "go to Anthropic" in heard["welcome"]
    assert f"Reference. {RECEIPT.reference}" in heard["receipt"]
    assert "Which one?" not in heard["receipt"] and "Which one?" in heard["question"]
    assert "You are here" in heard["errands"]


def test_tab_follows_the_order_of_reading(app, store, qtbot):
    app.open().window.activateWindow()
    app.services.show_run(end(send(begun(store)), receipt=RECEIPT))
    app.press("Show the steps")
    app.until(lambda: app.named("Change"))
    app.named("Errands").parent().findChildren(QAbstractButton)[-1].setFocus()
    expected = ["Back to errands", "What has happened so far", "Change", "Save as PDF", "Your message", "Errands"]
    assert [stop.accessibleName() for stop in tab_stops(app, qtbot) if stop.accessibleName() in expected] == expected


def test_tab_leaves_no_wrapper_of_a_layouts_item(app, qtbot):
    """Qt deletes such an item without telling PySide, which crashes once the address is used again."""

    def wrapped():
        return {id(each) for each in Shiboken.getAllValidWrappers() if isinstance(each, QWidgetItem)}

    app.open().window.activateWindow()
    app.services.show_page("errands")
    app.settle()
    before = wrapped()
    assert len(tab_stops(app, qtbot)) > 5
    assert wrapped() <= before


@pytest.mark.parametrize(("language", "size", "width"), [("en", 100, 1024), ("pt_BR", 100, 1024), ("pt_BR", 200, 1280)])
def test_nothing_is_cut_off_in_a_small_window(app, store, language, size, width):
    store.save_settings(language=language, text_size=size)
    app.open().window.resize(width, 700)
    for screen in screens(app, store):
        app.until(lambda: all(text.height() >= text.heightForWidth(text.width()) for text in app.shown(Text)))
        needed = app.window.centralWidget().minimumSizeHint()
        assert needed.width() <= width, screen
        assert needed.height() <= 700, screen
        app.until(lambda: all(area.widget().width() <= area.viewport().width() for area in app.shown(QScrollArea)))


def test_a_dialog_that_grows_keeps_its_buttons_on_the_screen(qtbot):
    dialog = Dialog(None, "Rows")
    dialog.open()
    room = dialog.screen().availableGeometry()
    dialog.move(0, room.bottom() - 150)
    dialog.add(*(Text(f"Row {number}") for number in range(12)))
    qtbot.waitUntil(lambda: dialog.height() > 300)
    qtbot.waitUntil(lambda: dialog.geometry().bottom() <= room.bottom())
    dialog.close()


def luminance(colour):
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("colours", [theme.LIGHT, theme.DARK], ids=["light", "dark"])
def test_words_meet_wcag_contrast_on_every_ground(colours):
    tones = ("muted", "accent", "good", "warn", "bad")
    grounds = ("window", "sidebar", "card", *(f"{tone}_wash" for tone in tones))
    for ink, ground in [("on_accent", "accent"), *((ink, ground) for ink in ("text", *tones) for ground in grounds)]:
        dark, light = sorted(luminance(getattr(colours, name)) for name in (ink, ground))
        assert (light + 0.05) / (dark + 0.05) >= 4.5, (ink, ground)
