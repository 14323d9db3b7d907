"""The words that a PDF's page holds, whether or not they can be seen, and their places in a picture of it."""

import ctypes
import math
from dataclasses import dataclass

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import Image

from policies.geometry import Box
from policies.visibility import Colour

UNPAINTED = (raw.FPDF_TEXTRENDERMODE_INVISIBLE, raw.FPDF_TEXTRENDERMODE_CLIP)


@dataclass
class PdfWord:
    text: str
    box: Box | None = None
    """None for the space between words."""
    source: int = 0
    """The address of the object that draws it."""
    points: float = 0
    colour: Colour | None = None
    alpha: float = 1


class Sheet:
    """A page at one scale."""

    def __init__(self, page: pdfium.PdfPage, scale: float) -> None:
        self.page, self.scale = page, scale
        self._size = [math.ceil(side * scale) for side in page.get_size()]
        self._places = pdfium.PdfPosConv(page, (0, 0, *self._size, 0))

    def picture(self) -> Image.Image:
        picture: Image.Image = self.page.render(self.scale, may_draw_forms=False).to_pil().convert("RGB")
        return picture

    def words(self) -> list[PdfWord]:
        text, words = self.page.get_textpage(), list[PdfWord]()
        for place in range(text.count_chars()):
            letter = chr(min(raw.FPDFText_GetUnicode(text, place), 0x10FFFF))
            drawn_by = raw.FPDFText_GetTextObject(text, place)
            if letter.isspace() or not drawn_by:
                words.append(PdfWord("" if letter == "\r" else letter if letter.isspace() else " "))
                continue
            # PDFium gives a hyphen at the end of a line as a control code.
            letter, box = letter.replace("\x02", "-"), self._box(*text.get_charbox(place))
            if words and (last := words[-1]).box and last.source == address(drawn_by):
                last.text, last.box = last.text + letter, last.box.around(box)
            else:
                words.append(PdfWord(letter, box, address(drawn_by), _points(text, place), *_paint(drawn_by)))
        for word in words:
            word.text = word.text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return words

    def _box(self, left: float, bottom: float, right: float, top: float) -> Box:
        (x, y), (other_x, other_y) = self._places.to_bitmap(left, top), self._places.to_bitmap(right, bottom)
        return Box(min(x, other_x), min(y, other_y), abs(x - other_x), abs(y - other_y))


def address(handle: object) -> int:
    return ctypes.cast(handle, ctypes.c_void_p).value or 0  # type: ignore[arg-type]


def _points(text: pdfium.PdfTextPage, place: int) -> float:
    matrix = raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(text, place, matrix)
    return float(abs(raw.FPDFText_GetFontSize(text, place)) * abs(matrix.a * matrix.d - matrix.b * matrix.c) ** 0.5)


def _paint(drawn_by: object) -> tuple[Colour | None, float]:
    mode, parts = raw.FPDFTextObj_GetTextRenderMode(drawn_by), [ctypes.c_uint() for _ in range(4)]
    if mode in UNPAINTED:
        return (0, 0, 0), 0
    if mode != raw.FPDF_TEXTRENDERMODE_FILL or not raw.FPDFPageObj_GetFillColor(drawn_by, *parts):
        return None, 1
    red, green, blue, alpha = (part.value for part in parts)
    return (red, green, blue), alpha / 255
