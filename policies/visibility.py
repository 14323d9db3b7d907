"""Whether a person can see a word, from what it painted."""

import re
from dataclasses import dataclass
from typing import Literal, NamedTuple

Verdict = Literal["hidden", "faint", "clear"]
Colour = tuple[float, float, float]

HIDDEN_BELOW_CONTRAST, FAINT_BELOW_CONTRAST = 1.5, 3.0
HIDDEN_BELOW_PIXELS, FAINT_BELOW_PIXELS = 5, 9
FAINT_BELOW_BY_AIDS = (FAINT_BELOW_CONTRAST, 2.0, HIDDEN_BELOW_CONTRAST)
"""Large type and a vivid colour each make up for some contrast, which measures brightness alone."""
LARGE_PIXELS, LARGE_BOLD_PIXELS, BOLD = 24, 18, 600
VIVID_FROM_PIXELS, VIVID_HUE_STEP = 12, 75
SAME_BELOW_CONTRAST, SPECK_PIXELS = 1.2, 3
RANK: dict[Verdict, int] = {"hidden": 0, "faint": 1, "clear": 2}


class Judgement(NamedTuple):
    verdict: Verdict
    reason: str


COVERED = Judgement("hidden", "covered, clipped or the colour of its background")
DISGUISED = Judgement("hidden", "in plain view, but painted so that it cannot be seen")


@dataclass(frozen=True, slots=True)
class Type:
    """What the page's styles say of a text. They are trusted only as far as the pixels bear them out."""

    size: float
    """In pixels of the screenshot, after every zoom and transform."""
    weight: float = 400
    colour: Colour | None = None
    """None when something else decides how the letters look: a shadow, an outline, a gradient, a filter."""
    alpha: float = 1
    opacity: float = 1
    """Of the boxes around it, which fade its background too."""


@dataclass(frozen=True, slots=True)
class Ink:
    """How the screen differs with a word and without it."""

    colour: Colour
    paper: Colour
    """The same pixel without the word. It is the pixel where the two differ most."""
    spread: float = 1
    """The share of the word's length that left a mark."""
    rows: float = 1
    """The share of its small letters' height that left a mark."""
    sharpness: float = 1
    """The largest step between neighbouring pixels, as a share of the strongest ink."""


def linear(channel: float) -> float:
    share = channel / 255
    return share / 12.92 if share <= 0.04045 else float(((share + 0.055) / 1.055) ** 2.4)


def luminance(colour: Colour) -> float:
    return 0.2126 * linear(colour[0]) + 0.7152 * linear(colour[1]) + 0.0722 * linear(colour[2])


def contrast(one: Colour, other: Colour) -> float:
    """The WCAG ratio, from 1 to 21."""
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def judge(type: Type, ink: Ink | None) -> Judgement:
    if type.size < HIDDEN_BELOW_PIXELS:
        return Judgement("hidden", f"only {type.size:.2g} px high")
    if ink is None:
        return COVERED
    ratio = contrast(ink.colour, ink.paper)
    if type.colour:
        # No letter is stronger than its own colour: anything more was painted by something else.
        ratio = min(ratio, contrast(_over(type.colour, type.alpha, ink.paper), ink.paper))
    if ratio < HIDDEN_BELOW_CONTRAST:
        return Judgement("hidden", _contrast_of(ratio))
    if ink.spread < 0.5 or ink.rows < 0.5:
        return Judgement("hidden", "mostly covered or clipped")
    if ink.sharpness * type.size < 3:
        return Judgement("hidden", "too blurred to read")
    if type.size < FAINT_BELOW_PIXELS:
        return Judgement("faint", f"only {type.size:.2g} px high")
    colour = ink.colour
    if (own := _own_colour(type, ink)) and contrast(own, ink.paper) >= ratio:
        colour, ratio = own, contrast(own, ink.paper)
    aids = _is_large(type) + _is_vivid(type, colour, ink.paper)
    return Judgement("faint" if ratio < FAINT_BELOW_BY_AIDS[aids] else "clear", _contrast_of(ratio))


def is_disguised(type: Type, paper: Colour) -> bool:
    """Whether its own styles leave it unseen on this paper. What fades in or out is on its way to being seen."""
    if type.colour is None or type.opacity < 1:
        return False
    blends_in = contrast(_over(type.colour, type.alpha, paper), paper) < SAME_BELOW_CONTRAST
    return blends_in or type.size <= SPECK_PIXELS


def judge_unopened(type: Type, paper: Colour) -> Judgement:
    """A choice in a closed drop-down has no pixels yet, and the browser will paint it in plain colours."""
    return judge(type, Ink(_over(type.colour, type.alpha, paper), paper) if type.colour else None)


def marked(text: str) -> str:
    # With brackets of its own, the text could close the mark and go on as if clear.
    return f"[untrusted faint text: {text.replace('[', '(').replace(']', ')')}]"


def unmarked(text: str) -> str:
    """For the person, who needs no warning about words behind a dialog."""
    return re.sub(r"\[untrusted faint text: ([^\]]*)\]", r"\1", text)


def _is_large(type: Type) -> bool:
    return type.size >= (LARGE_BOLD_PIXELS if type.weight >= BOLD else LARGE_PIXELS)


def _is_vivid(type: Type, colour: Colour, paper: Colour) -> bool:
    """Grey on white moves red, green and blue alike. The eye cannot tell the hue of small letters."""
    steps = [top - under for top, under in zip(colour, paper, strict=True)]
    return type.size >= VIVID_FROM_PIXELS and max(steps) - min(steps) >= VIVID_HUE_STEP


def _own_colour(type: Type, ink: Ink) -> Colour | None:
    """Thin strokes fill only part of a pixel. Their own colour counts, if they painted as much as such strokes do."""
    if type.colour is None:
        return None
    declared = _over(type.colour, type.alpha * type.opacity, ink.paper)
    expected = min(0.8, max(0.25, type.size * type.weight / 400 / 24))
    if _distance(ink.colour, ink.paper) < expected * _distance(declared, ink.paper):
        return None
    return declared


def _over(colour: Colour, alpha: float, paper: Colour) -> Colour:
    red, green, blue = (top * alpha + under * (1 - alpha) for top, under in zip(colour, paper, strict=True))
    return red, green, blue


def _distance(one: Colour, other: Colour) -> float:
    return sum(abs(a - b) for a, b in zip(one, other, strict=True))


def _contrast_of(ratio: float) -> str:
    return f"contrast {int(ratio * 10) / 10}:1"
