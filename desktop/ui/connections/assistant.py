"""Connects the assistant that the person already has."""

from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.system.assistant_setup import command, lines_to_paste, write_bundle
from desktop.ui.kit import Banner, Scroller, Section, Text, column, text_box, tr
from desktop.ui.kit.flow import flow
from desktop.ui.kit.outside import copy_button, save_button


class AssistantTab(QWidget):
    def __init__(self) -> None:
        super().__init__()
        about = tr(
            "The assistant that you already have can do the driving, with no key. It sees the pages and your ordinary "
            "details, and never a password or a card. Every yes is still given here, by you."
        )
        banner, lines = Banner(), text_box(tr("Lines to paste"), "", 8)
        lines.setPlainText(lines_to_paste())
        lines.setReadOnly(True)
        save = save_button(
            tr("Save the extension"), "download", "Handrail.mcpb", partial(write_bundle, starts=command()), banner
        )
        claude = Section(
            tr("Claude's desktop app"),
            tr("Save this file, open it, and press Install. Then ask Claude to book something with Handrail."),
            flow(save),
        )
        others = Section(
            tr("Other assistants"),
            tr("Paste these lines where its settings list MCP servers. It must run on this computer."),
            lines,
            flow(copy_button(lines.toPlainText(), tr("Lines to paste"))),
        )
        page = Scroller(Text(about, "muted"), banner, claude, others)
        page.setAccessibleName(tr("Assistant"))
        self.setLayout(column(14, page, gap=0))
