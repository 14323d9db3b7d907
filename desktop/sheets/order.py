"""A sheet as it was handed over for sending. It lives in its run's folder, so a resumed run reads the same rows."""

from pathlib import Path

from pydantic_core import from_json

from desktop.sheets.cells import SheetError
from desktop.sheets.rows import Matching
from desktop.sheets.table import Table
from desktop.store.store import Store
from policies.messages import message
from policies.plain import Plain


class Order(Plain):
    table: Table
    matching: Matching


def stored_order(store: Store, run: str) -> Order:
    try:
        # Validating the JSON directly would hold millions of cells twice.
        return Order.model_validate(from_json(order_path(store, run).read_bytes()))
    except (OSError, ValueError) as error:
        raise SheetError(
            message("Handrail's copy of the sheet is gone. Choose it again: no row is sent twice.")
        ) from error


def order_path(store: Store, run: str) -> Path:
    return store.folder(run) / "sheet.json"
