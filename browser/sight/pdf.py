"""Reads a PDF's page by Sight's rule: a word counts only if the page looks different without it."""

from collections import defaultdict
from itertools import product
from pathlib import Path
from typing import cast

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import Image, ImageChops

from browser.protocol.papers import PaperError, PaperPage, Passage, require_page
from browser.sight.flatten import flat
from browser.sight.pdf_words import PdfWord, Sheet, address
from browser.sight.pictures import LONGEST_SIDE, jpeg
from policies.geometry import Box
from policies.visibility import Colour, Ink, Type, Verdict, judge

MOST_SCALE, PIXELS_A_POINT = 3, 4 / 3
MOST_LAYERS, MOST_LETTERS = 4, 40_000
NOISE, CELL, OVERLAP = 10, 32, 0.3


def read_pdf(path: Path, number: int) -> PaperPage:
    try:
        document = pdfium.PdfDocument(path)
        require_page(number, len(document))
        sheet = Sheet(
            page := _with_its_fields(document, number - 1), min(LONGEST_SIDE / max(page.get_size()), MOST_SCALE)
        )
        if page.get_textpage().count_chars() > MOST_LETTERS:
            raise PaperError(f"That page holds more than {MOST_LETTERS:,} letters, which is more than Handrail takes.")
        passages, picture = _judged(sheet, sheet.picture())
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise PaperError(
                "It is locked with a password. The person can open it and save a copy with none."
            ) from None
        raise PaperError("It is damaged, or is not a whole PDF.") from None
    return PaperPage(pages=len(document), passages=tuple(passages), picture=jpeg(flat(picture)))


def _with_its_fields(document: pdfium.PdfDocument, place: int) -> pdfium.PdfPage:
    """What was filled in or stamped on it becomes part of the page."""
    document.init_forms()
    page = document[place]
    # Flattening forgets an inherited size, keeps what only a printer shows, and drops what has never been drawn.
    page.set_mediabox(*(box := page.get_bbox()))
    page.set_cropbox(*box)
    for number in range(raw.FPDFPage_GetAnnotCount(page)):
        if raw.FPDFAnnot_GetFlags(annotation := raw.FPDFPage_GetAnnot(page, number)) & raw.FPDF_ANNOT_FLAG_NOVIEW:
            raw.FPDFAnnot_SetFlags(annotation, raw.FPDF_ANNOT_FLAG_HIDDEN)
        raw.FPDFPage_CloseAnnot(annotation)
    if raw.FPDFPage_GetAnnotCount(page):
        page.render(10 / max(page.get_size()))
    raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY)
    page.close()
    return document[place]


def _judged(sheet: Sheet, painted: Image.Image) -> tuple[list[Passage], Image.Image]:
    """Also the picture without its hidden words."""
    words, picture, whole = sheet.words(), painted.copy(), Box(0, 0, *painted.size)
    layers = _layers([word for word in words if word.alpha], whole)
    texts = list(sheet.page.get_objects([raw.FPDF_PAGEOBJ_TEXT]))
    verdicts: dict[int, Verdict] = {}
    for layer in sorted({*layers.values()} & {*range(MOST_LAYERS)}):
        for text in texts:
            raw.FPDFPageObj_SetIsActive(text, layers.get(address(text.raw), 0) != layer)
        paper = sheet.picture()
        difference = ImageChops.difference(painted, paper).convert("L")
        for place, word in enumerate(words):
            if word.box and layers.get(word.source) == layer:
                corners = word.box.grown(1).within(whole).corners
                ink = _ink(word, corners, difference, painted, paper) if word.box.grown(1).within(whole).area else None
                verdicts[place] = judge(_type(word, sheet.scale), ink).verdict
                if ink and verdicts[place] == "hidden":
                    picture.paste(paper.crop(corners), corners)
    passages = (Passage(w.text, verdicts.get(at, "hidden") if w.box else "clear", w.box) for at, w in enumerate(words))
    return list(passages), picture


def _layers(words: list[PdfWord], whole: Box) -> dict[int, int]:
    """By object. Words that lie on one another are tested apart, or a covered one would borrow the other's ink."""
    cells: dict[tuple[int, int], list[PdfWord]] = defaultdict(list)
    beneath: dict[int, set[int]] = {}
    for word in words:
        if box := word.box:
            left, top, right, bottom = (edge // CELL for edge in box.within(whole).corners)
            touched = [cells[cell] for cell in product(range(left, right + 1), range(top, bottom + 1))]
            others = (other.source for cell in touched for other in cell if other.box and _overlap(box, other.box))
            beneath.setdefault(word.source, set()).update(others)
            for cell in touched:
                cell.append(word)
    layers: dict[int, int] = {}
    for source, others_beneath in beneath.items():
        taken = {layers[other] for other in others_beneath if other in layers}
        layers[source] = min({*range(len(taken) + 1)} - taken)
    return layers


def _overlap(one: Box, other: Box) -> bool:
    return one.within(other).area > OVERLAP * min(one.area, other.area)


def _type(word: PdfWord, scale: float) -> Type:
    assert word.box
    letters, (short, long) = sum(map(str.isalnum, word.text)), sorted(word.box[2:])
    # A font can misstate its size, and one glyph can claim to be a sentence. The word's own box cannot.
    drawn = min(short * 2.5, long / letters * 5) if letters > 3 else max(long, 1) * 2.5 if letters else float("inf")
    pixels = min(drawn, word.points * scale if word.points > 1 or not letters else drawn)
    return Type(size=pixels * min(1, PIXELS_A_POINT / scale), colour=word.colour, alpha=word.alpha)


def _ink(
    word: PdfWord, corners: tuple[int, int, int, int], difference: Image.Image, painted: Image.Image, paper: Image.Image
) -> Ink | None:
    patch = difference.crop(corners)
    if not word.box or not (marked := patch.point(lambda value: 255 * (value >= NOISE)).getbbox()):
        return None
    levels = patch.tobytes()
    down, across = divmod(levels.index(max(levels)), patch.width)
    colour, ground = (
        cast(Colour, each.getpixel((corners[0] + across, corners[1] + down))) for each in (painted, paper)
    )
    return Ink(
        colour,
        ground,
        (marked[2] - marked[0]) / (word.box.width or 1),
        (marked[3] - marked[1]) / (word.box.height or 1),
    )
