"""Blanks the secrets in a picture of a file's page, where its words' places are known."""

from collections.abc import Sequence
from itertools import accumulate

from PIL import Image

from browser.protocol.papers import Passage
from policies.secrets import Secrets


def blacked_out(picture: Image.Image, passages: Sequence[Passage], secrets: Secrets) -> Image.Image:
    """Hidden words count too: those of a scan lie just where its printed ones do."""
    spans, picture = secrets.spans("".join(passage.text for passage in passages)), picture.copy()
    for passage, end in zip(passages, accumulate(len(passage.text) for passage in passages), strict=True):
        if passage.box and any(first < end and end - len(passage.text) < last for first, last in spans):
            picture.paste((0, 0, 0), passage.box.grown(3).corners)
    return picture
