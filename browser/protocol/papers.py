"""One page of a file, as a person would see it."""

from typing import NamedTuple

from pydantic import ConfigDict

from policies.geometry import Box
from policies.plain import Plain
from policies.visibility import Verdict


class PaperError(Exception):
    """A file cannot be read. The text says why, for the model to pass on."""


class Passage(NamedTuple):
    text: str
    """With its own spaces and line breaks, so that a page's passages join into its text."""
    verdict: Verdict = "clear"
    box: Box | None = None
    """Its place in the picture."""


class PaperPage(Plain):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    pages: int = 1
    """How many the file has."""
    passages: tuple[Passage, ...] = ()
    picture: bytes | None = None
    """A JPEG."""
    remark: str = ""
    """What else the file holds, and is not shown."""


def require_page(number: int, pages: int) -> None:
    if not 1 <= number <= pages:
        raise PaperError(f"It has no page {number}. It has {pages}.")
