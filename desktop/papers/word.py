"""The words of a .docx file, judged by the size and the colours that its styles give them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from PIL import ImageColor

from browser.protocol.papers import Passage
from policies.visibility import Colour, Type, Verdict, contrast, judge_unopened

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
STRICT = b"http://purl.oclc.org/ooxml/wordprocessingml/main"
BODY = "word/document.xml"
WHITE, BLACK = (255, 255, 255), (0, 0, 0)
LEFT_OUT = ("}Fallback", "}del", "}moveFrom", "Pr")
"""A second copy of a text box, what a tracked change removed, and properties."""
MARKS = {f"{W}tab": "\t", f"{W}br": "\n", f"{W}cr": "\n", f"{W}noBreakHyphen": "-"}
ENDS = {f"{W}p": "\n", f"{W}tc": " | ", f"{W}tr": "\n"}


class WordDocument:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        styles = self._part("word/styles.xml")
        self._styles = {style.get(f"{W}styleId"): style for style in styles.iter(f"{W}style")}
        usual = (style for style in self._styles.values() if style.get(f"{W}default") in ("1", "true"))
        self._defaults = [*(s for s in usual if s.get(f"{W}type") == "paragraph"), *styles.iter(f"{W}rPrDefault")]

    def passages(self) -> Iterator[Passage]:
        names = sorted(self._archive.namelist())
        parts = [[name for name in names if name.startswith(f"word/{kind}")] for kind in ("header", "foot", "endnotes")]
        for name in (*parts[0], BODY, *parts[1], *parts[2]):
            yield from self._walk(self._part(name), self._defaults)

    @property
    def pictures(self) -> list[str]:
        return sorted(name for name in self._archive.namelist() if name.startswith("word/media/"))

    def _walk(self, element: Element, around: Sequence[Element]) -> Iterator[Passage]:
        """`around` is whatever can give it properties, nearest first."""
        if element.tag in (f"{W}r", f"{W}p", f"{W}tc", f"{W}tbl"):
            around = [element, *self._styles_of(element), *around]
        for child in element:
            if child.tag == f"{W}t":
                yield Passage(child.text or "", _verdict(around))
            elif child.tag in MARKS:
                yield Passage(MARKS[child.tag])
            elif not child.tag.endswith(LEFT_OUT):
                yield from self._walk(child, around)
        in_a_cell = element.tag == f"{W}p" and any(each.tag == f"{W}tc" for each in around)
        if element.tag in ENDS:
            yield Passage(" " if in_a_cell else ENDS[element.tag])

    def _styles_of(self, element: Element) -> list[Element]:
        named = (each for each in element.iterfind("*/*") if each.tag in (f"{W}rStyle", f"{W}pStyle", f"{W}tblStyle"))
        name, chain = next((each.get(f"{W}val") for each in named), None), list[Element]()
        while (style := self._styles.get(name)) is not None and style not in chain:
            chain.append(style)
            name = next((each.get(f"{W}val") for each in style.iterfind(f"{W}basedOn")), None)
        return chain

    def _part(self, name: str) -> Element:
        data = self._archive.read(name) if name in self._archive.namelist() else b"<none/>"
        return fromstring(data.replace(STRICT, W[1:-1].encode()))


def _verdict(around: Sequence[Element]) -> Verdict:
    def value(name: str, unset: str) -> str:
        found = (each for holder in around for each in holder.iterfind(f"{W}rPr/{W}{name}"))
        return next((each.get(f"{W}val", "true") for each in found), unset)

    if value("vanish", "0") not in ("0", "false", "off"):
        return "hidden"
    # A table's style may shade only some rows, so it is not known to be this one's paper.
    shading = (each.get(f"{W}fill") for holder in around for each in holder.iterfind(f"*/{W}shd"))
    paper = next(filter(None, map(_colour, (value("highlight", ""), *shading))), WHITE)
    ink = _colour(value("color", "auto")) or max(BLACK, WHITE, key=lambda each: contrast(each, paper))
    half_points = value("sz", "20")
    return judge_unopened(
        Type(size=float(half_points) * 2 / 3 if half_points.isdecimal() else 13, colour=ink), paper
    ).verdict


def _colour(name: str | None) -> Colour | None:
    for spelling in (f"#{name}", name or ""):
        with suppress(ValueError):
            red, green, blue = ImageColor.getrgb(spelling)[:3]
            return red, green, blue
    return None
