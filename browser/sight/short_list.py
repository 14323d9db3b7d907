"""The short list of controls that goes with each screenshot, named only by words that can be seen there."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

from browser.sight.controls import MOST_BELOW, Found, Listing
from browser.sight.outline import closed, hint_of, spelled
from browser.sight.reading import Reading
from policies.controls import FIELDS, Control
from policies.geometry import VIEWPORT

MOST_CONTROLS, MOST_OPTIONS, LONGEST_LINE = 60, 12, 300


def short_list(reading: Reading, listing: Listing) -> str:
    """Where there are too many, fields are kept first, then buttons, and links last."""
    here = (_without_unseen_name(found) for found in listing.found if not _lies_below(found.control))
    shown = _without_wrappers([found for found in here if _is_worth_listing(found.control)])
    ranked = sorted(shown, key=lambda found: _rank(found.control))
    kept = {found.control.ref for found in ranked[:MOST_CONTROLS]}
    counts = Counter((found.control.role, found.control.label) for found in shown)
    lines = []
    for found in (found for found in shown if found.control.ref in kept):
        control = found.control
        alike = counts[control.role, control.label] > 1 or not control.label
        # A faint hint goes with the picture already.
        hint = "" if "[untrusted" in (hint := hint_of(reading, found)) else hint
        lines.append(closed(spelled(control, hint, alike, MOST_OPTIONS)[:LONGEST_LINE]))
    if len(shown) > len(kept):
        lines.append(f"Not listed: {len(shown) - len(kept)} more on this screen.")
    return "\n".join([*lines, *_what_lies_below(listing)])


def _rank(control: Control) -> int:
    return 0 if control.role in FIELDS else {"button": 1, "link": 3}.get(control.role, 2)


def _without_wrappers(shown: list[Found]) -> list[Found]:
    """A cell and the link in it have the same words. The inner one comes second, and a click on it reaches both."""
    wrappers = {outer.control.ref for outer, inner in pairwise(shown) if _wraps(outer, inner)}
    return [found for found in shown if found.control.ref not in wrappers]


def _wraps(outer: Found, inner: Found) -> bool:
    same_words = outer.control.label == inner.control.label and set(inner.label_nodes) <= set(outer.label_nodes)
    return outer.control.role == "clickable" and same_words


def _what_lies_below(listing: Listing) -> list[str]:
    # A tall frame takes all of itself for the screen.
    framed = Counter(found.control.role in FIELDS for found in listing.found if _lies_below(found.control))
    counts = {"Fields": listing.fields_below + framed[True], "Buttons and links": listing.others_below + framed[False]}
    said = {kind: count if count < MOST_BELOW else f"{MOST_BELOW} or more" for kind, count in counts.items() if count}
    return [f"{kind} below this screen: {count}." for kind, count in said.items()]


def _lies_below(control: Control) -> bool:
    return control.box is not None and control.box.y >= VIEWPORT.height


def _without_unseen_name(found: Found) -> Found:
    nameless = found.control.model_copy(update={"label": "", "unseen": False})
    return replace(found, control=nameless) if found.control.unseen else found


def _is_worth_listing(control: Control) -> bool:
    """One with no words is an icon, or is covered or invisible. Faint words that are no button are a greyed-out day."""
    if control.role in FIELDS:
        return bool(control.label or control.near or control.value)
    return bool(control.label) and (control.role == "button" or not control.faint)
