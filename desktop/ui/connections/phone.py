"""Pairing a phone through ntfy."""

import io
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from desktop.away import phone
from desktop.language.formats import FORMATS
from desktop.store.troubles import trouble_of
from desktop.ui.connections.tab import ConnectionTab
from desktop.ui.kit import (
    Dialog,
    EmptyState,
    Text,
    button,
    choice,
    explain,
    field,
    form,
    in_background,
    row,
    tr,
    translated,
)
from desktop.ui.kit.outside import copy_button
from desktop.ui.kit.tile import TickBox
from desktop.ui.kit.working import WorkingDialog
from desktop.ui.services import Services
from desktop.vault.connections import Pairing


class PhoneTab(ConnectionTab[tuple[Pairing, str | None]]):
    def __init__(self, services: Services) -> None:
        about = tr("Your phone is told when an errand waits for you, how it ended, and what is coming up.")
        self._store, self._vault = services.store, services.vault
        super().__init__(about, self._with_troubles, button(tr("Pair a phone"), self._pair, "primary", "phone"))

    def _with_troubles(self) -> list[tuple[Pairing, str | None]]:
        return [(pairing, trouble_of(self._store, pairing.revision)) for pairing in self._vault.phones.all()]

    def widgets(self) -> list[QWidget]:
        about = tr("It needs the free app ntfy, and no account. This computer must be on, with Handrail running.")
        return [self._row(*item) for item in self.items] or [EmptyState("phone", tr("No phone is paired."), about)]

    def _row(self, pairing: Pairing, trouble: str | None) -> QWidget:
        name, paired = pairing.server, partial(phone.with_secrets, self._vault, pairing)
        effect = tr("It is told nothing more, and its buttons stop working.")
        return self.card(
            *("phone", name, phone.limit_words(pairing.limit), trouble),
            self.test_button(name, lambda: phone.try_phone(paired(), FORMATS)),
            button(tr("Show the code"), lambda: in_background(self, paired, self._show_code, self._failed), "quiet"),
            self.remove_button(name, effect, partial(self._vault.phones.remove, pairing.name), tr("Unpair")),
        )

    def _pair(self) -> None:
        def go() -> None:
            up_to = (limit.text().strip() or "free") if agrees.isChecked() else None
            dialog.finish_with(partial(phone.pair, self._vault, server.text(), up_to, FORMATS), self._show_code)

        agrees, limit = TickBox(tr("Let the phone say yes, too")), field(tr("Up to"), hint=tr("Only what is free"))
        server = field(tr("Server"), phone.PUBLIC_SERVER)
        limit.setEnabled(False)
        agrees.toggled.connect(limit.setEnabled)
        never = tr("It can always say no. It can never give your card, cancel, delete, or send what Claude chose.")
        dialog = WorkingDialog(
            *(self, tr("Pair a phone"), agrees, form((tr("Up to"), limit), (tr("Server"), server))),
            *(
                Text(words, "small")
                for words in (never, translated(phone.WHO_CAN_READ), tr("You can name a server of your own."))
            ),
        )
        dialog.offer(tr("Pair"), go)
        dialog.open()

    def _show_code(self, paired: phone.Phone) -> None:
        def draw() -> None:
            import segno

            segno.make(kind.currentData(), micro=False).save(picture := io.BytesIO(), kind="png", scale=5)
            (pixmap := QPixmap()).loadFromData(picture.getvalue())
            code.setPixmap(pixmap)

        def test() -> None:
            sending = partial(phone.try_phone, paired, FORMATS)
            in_background(
                dialog,
                sending,
                lambda words: said.say(translated(words)),
                lambda error: dialog.problem.say(explain(error)),
            )

        kind = choice(tr("Phone"), {paired.app_link: "Android", paired.web_page: "iPhone"})
        code, said = QLabel(alignment=Qt.AlignmentFlag.AlignCenter), Text()
        code.setAccessibleName(tr("Show the code"))
        kind.currentIndexChanged.connect(draw)
        draw()
        steps = tr(
            "Install the app ntfy. On Android, scan this code. On an iPhone, scan it, copy the name at the end of the "
            "address, and add it in the app with +. Then press Test."
        )
        topic = Text(paired.web_page, "small", selectable=True)
        address = row(topic, copy_button(paired.web_page, tr("Address")), grow=topic)
        dialog = Dialog(self, tr("Pair a phone"), Text(steps), kind, code, address, said)
        dialog.buttons.addWidget(button(tr("Test"), test, icon="check"))
        dialog.buttons.addWidget(button(tr("Done"), dialog.accept, "primary"))
        self.reload()
        dialog.open()
