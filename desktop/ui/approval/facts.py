"""A deal laid out for a person: what to beware of, what is being bought, and every answer with its source."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from desktop.ui.kit import Badge, Banner, Card, Text, column, tr, translated
from policies.deal import OFF_THE_PAGE, Deal, Entry
from policies.visibility import unmarked


def warnings(deal: Deal) -> list[QWidget]:
    found: list[QWidget] = []
    if deal.maybe_sent:
        words = tr("This may have been sent already. Check your e-mail or the site first, or you could do it twice.")
        found.append(Banner(words, "bad"))
    if deal.changed:
        found.append(Banner("\n".join([tr("The page changed after your yes."), *map(translated, deal.changed)]), "bad"))
    found += [Banner(translated(caution)) for caution in deal.cautions]
    if deal.resembles:
        words = tr("{site} looks like {known}, but it is a different site. It may be a fake.")
        found.append(Banner(words.format(site=deal.site, known=deal.resembles), "bad"))
    if deal.recurring:
        found.append(Banner(tr("You may be charged more than once: {terms}").format(terms=deal.recurring)))
    if deal.unexplained and deal.amount and deal.unexplained != deal.recurring:
        found.append(
            Banner(tr("It may cost more than the total. The page says: {terms}").format(terms=deal.unexplained))
        )
    if deal.extras:
        found.append(Banner(tr("The site ticked this by itself: {extras}").format(extras="; ".join(deal.extras))))
    return found


def table(facts: Sequence[tuple[str, str | QWidget | None]], wrap: bool = False) -> QGridLayout:
    """Names beside values. A fact with no value is left out. Names that a page wrote need `wrap`."""
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(14)
    grid.setVerticalSpacing(6)
    grid.setColumnStretch(1, 1)
    for line, (name, value) in enumerate(fact for fact in facts if fact[1]):
        label = Text(name, "muted", wrap=wrap)
        label.setAlignment(Qt.AlignmentFlag.AlignTop)
        grid.addWidget(label, line, 0)
        grid.addWidget(value if isinstance(value, QWidget) else Text(value or "", selectable=True), line, 1)
    return grid


def terms(deal: Deal) -> Card:
    total: QWidget | None = Text(deal.amount, "heading", selectable=True) if deal.amount else None
    if total is None and deal.kind == "pay" and not deal.recurring:
        total = Text(tr("Handrail could not read a price. Check the picture."), "error")
    facts = [
        (tr("What"), Text(deal.item, "heading", selectable=True) if deal.item else None),
        (tr("When"), deal.date),
        (tr("Total"), total),
        (tr("Name") if deal.kind in OFF_THE_PAGE else tr("Site"), Text(deal.site, "strong", selectable=True)),
        (tr("Address"), deal.url[:300] if deal.kind == "site" else None),
        (tr("Step"), translated(deal.summary)),
    ]
    return Card(table(facts), margin=14)


def excerpt(deal: Deal) -> Card:
    title = tr("It asks") if deal.kind == "partner" else tr("The page says")
    return Card(Text(title, "strong"), Text("\n".join(deal.shown), selectable=True), gap=6, margin=14)


def answer_words(entry: Entry) -> str:
    words = {"": tr("(left empty)"), "ticked": tr("Ticked"), "not ticked": tr("Not ticked")}
    return words.get(entry.value) or unmarked(entry.value)


def answers(entries: Sequence[Entry]) -> Card:
    sources = {
        "you": tr("You said"),
        "details": tr("Your details"),
        "vault": tr("Saved by you"),
        "site": tr("Filled by the site"),
        "model": tr("The AI’s choice"),
        "file": tr("From “{name}”"),
    }
    grid = QGridLayout()
    grid.setColumnStretch(0, 1)
    grid.setVerticalSpacing(8)
    for line, entry in enumerate(entries):
        value = Text(answer_words(entry), selectable=True)
        grid.addLayout(column(Text(translated(entry.label), "small"), value, gap=0), line, 0)
        name = entry.file if len(entry.file) <= 24 else f"{entry.file[:14]}…{entry.file[-9:]}"
        source = Badge(sources[entry.source].format(name=name), "warn" if entry.source == "model" else "muted")
        grid.addWidget(source, line, 1, Qt.AlignmentFlag.AlignRight)
    return Card(Text(tr("Answers that will be sent"), "strong"), grid, margin=14)
