"""The sheet as it was given, with what became of each row."""

from collections.abc import Sequence

from desktop.language.catalogues import spoken, terminal_languages
from desktop.language.formats import Formats
from desktop.sheets.sheet_order import Result, results_path
from desktop.sheets.table import RESULT_HEADINGS, Table
from desktop.sheets.writing import as_xlsx
from desktop.store.files import write_whole
from desktop.store.store import Store
from policies.messages import message

WORDS = {
    "to_send": message("Not sent yet"),
    "done": message("Done"),
    "unconfirmed": message("Sent, not confirmed"),
    "maybe_sent": message("Maybe sent"),
    "not_sent": message("Not sent"),
}


def save_results(store: Store, run: str, table: Table, results: Sequence[Result]) -> None:
    """In the person's language, whichever process has the run."""
    formats = Formats()
    if (language := spoken(store.settings().language, terminal_languages())) != "en":
        formats.speak(language)
    width, rows = len(table.header), [[*table.header, *map(formats.translated, RESULT_HEADINGS)]]
    for cells, result in zip(table.rows, results, strict=True):
        fate = map(formats.translated, (WORDS[result.state], result.reference, result.note))
        rows.append([*cells[:width], *[""] * (width - len(cells)), *fate])
    write_whole(results_path(store, run), as_xlsx(formats.tr("Results"), rows))
