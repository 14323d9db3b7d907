"""Which of a workbook's cell styles leave no ink."""

from xml.etree.ElementTree import Element

from openpyxl.styles.colors import COLOR_INDEX

from desktop.sheets.layout import is_inkless


def inkless_styles(styles: Element, theme: Element) -> set[str]:
    scheme = [each.get("lastClr") or each.get("val", "") for each in theme.iterfind(".//{*}clrScheme/*/*")]
    # A cell counts the theme's light colours before its dark ones.
    themed = [scheme[place] for place in (1, 0, 3, 2)] + scheme[4:] if len(scheme) > 3 else ["FFFFFF", "000000"]
    fonts, fills = styles.findall("{*}fonts/{*}font"), styles.findall("{*}fills/{*}fill")
    found = set()
    for number, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf")):
        for font in fonts[int(style.get("fontId", 0)) :][:1]:
            solid = (
                fill.find("*[@patternType='solid']/{*}fgColor") for fill in fills[int(style.get("fillId", 0)) :][:1]
            )
            points = next((float(each.get("val", 11)) for each in font.iterfind("{*}sz")), 11)
            if is_inkless(_colour(font.find("{*}color"), themed), _colour(next(solid, None), themed), points):
                found.add(str(number))
    return found


def _colour(given: Element | None, themed: list[str]) -> str | None:
    if given is None:
        return None
    palette, place = (
        (themed, given.get("theme")) if "theme" in given.attrib else (COLOR_INDEX, given.get("indexed", 64))
    )
    colour = given.get("rgb") or next(iter(palette[int(place or 0) :]), "")
    if len(colour) < 6:
        return None
    tint = float(given.get("tint", 0))
    return bytes(round(part + abs(tint) * (255 * (tint > 0) - part)) for part in bytes.fromhex(colour[-6:])).hex()
