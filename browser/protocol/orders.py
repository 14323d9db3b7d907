"""What the person's own assistant asks of a run that it drives, and what it is told."""

from typing import Any

from policies.plain import Plain


class Order(Plain):
    """With neither actions nor a report, it only asks for the last answer."""

    actions: tuple[dict[str, Any], ...] = ()
    """Each is a tool's input, with the tool's name under "action"."""
    report: dict[str, str] | None = None
    """Ends the errand. It has the fields of the checker's report."""
    key: str | None = None
    """An order with the key of an earlier one is not carried out."""


class Shown(Plain):
    texts: tuple[str, ...] = ()
    pictures: tuple[str, ...] = ()
    """JPEGs, in base64."""
