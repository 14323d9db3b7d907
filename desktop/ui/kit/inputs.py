"""Fields for days, times and counts, in a form that scrolls."""

from collections.abc import Callable
from datetime import date, time
from typing import TypeVar

from PySide6.QtCore import QDate, QEvent, QLocale, QObject, Qt, QTime
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QComboBox,
    QDateEdit,
    QDateTimeEdit,
    QLayout,
    QLineEdit,
    QSpinBox,
    QTimeEdit,
    QWidget,
)

Spinner = TypeVar("Spinner", bound=QAbstractSpinBox)


class _Unscrolled(QObject):
    """Scrolling the form past a field must not change a date or a limit."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Wheel:
            return False
        event.ignore()
        return True


def named(spinner: Spinner, name: str) -> Spinner:
    spinner.setAccessibleName(name)
    spinner.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    spinner.installEventFilter(_Unscrolled(spinner))
    return spinner


def day_field(name: str, day: date) -> QDateEdit:
    made = named(QDateEdit(), name)
    made.setCalendarPopup(True)
    # The month is spelled, since 03/04 is March to some and April to others.
    spelled = QLocale().dateFormat(QLocale.FormatType.LongFormat)
    made.setDisplayFormat(spelled.replace("dddd", "ddd").replace("MMMM", "MMM"))
    made.setDateRange(QDate(2000, 1, 1), QDate(2999, 12, 31))
    set_day(made, day)
    return made


def set_day(field: QDateEdit, day: date) -> None:
    field.setDate(QDate(day.year, day.month, day.day))


def day_of(field: QDateEdit) -> date:
    return date(field.date().year(), field.date().month(), field.date().day())


def time_field(name: str, at: time) -> QTimeEdit:
    made = named(QTimeEdit(QTime(at.hour, at.minute)), name)
    made.setDisplayFormat(QLocale().timeFormat(QLocale.FormatType.ShortFormat).replace(":ss", ""))
    made.setWrapping(True)
    return made


def time_of(field: QTimeEdit) -> time:
    return time(field.time().hour(), field.time().minute())


def count_field(name: str, value: int, least: int, most: int) -> QSpinBox:
    return named(QSpinBox(minimum=least, maximum=max(most, value), value=value), name)


def boxed(layout: QLayout) -> QWidget:
    """So that it can be hidden as one."""
    box = QWidget()
    box.setLayout(layout)
    return box


def on_any_change(form: QWidget, changed: Callable[[], object]) -> None:
    for child in form.findChildren(QWidget):
        match child:
            case QLineEdit() if not isinstance(child.parent(), QAbstractSpinBox):
                signal = child.textChanged
            case QComboBox():
                signal = child.currentIndexChanged
            case QSpinBox():
                signal = child.valueChanged
            case QDateTimeEdit():
                signal = child.dateTimeChanged
            case QAbstractButton() if child.isCheckable():
                signal = child.toggled
            case _:
                continue
        signal.connect(lambda *_: changed())
