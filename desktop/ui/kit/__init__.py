"""The parts that every screen is made of."""

from desktop.language.formats import tr, translated
from desktop.ui.kit.background import explain, in_background
from desktop.ui.kit.controls import button, choice, field, icon_button, text_box
from desktop.ui.kit.dialogs import Dialog, confirm, pick_files, pick_save_path
from desktop.ui.kit.frames import Banner, Card, EmptyState, Page, Scroller, Section
from desktop.ui.kit.icons import Icon, icon
from desktop.ui.kit.layout import STRETCH, clear, column, form, row
from desktop.ui.kit.text import Badge, Line, Text, plain_tip
from desktop.ui.kit.wording import dollars, moment, money

__all__ = [
    "STRETCH",
    "Badge",
    "Banner",
    "Card",
    "Dialog",
    "EmptyState",
    "Icon",
    "Line",
    "Page",
    "Scroller",
    "Section",
    "Text",
    "button",
    "choice",
    "clear",
    "column",
    "confirm",
    "dollars",
    "explain",
    "field",
    "form",
    "icon",
    "icon_button",
    "in_background",
    "moment",
    "money",
    "pick_files",
    "pick_save_path",
    "plain_tip",
    "row",
    "text_box",
    "tr",
    "translated",
]  # fmt: skip
