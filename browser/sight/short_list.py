"""The short list of controls that goes with each screenshot, named only by words that can be seen there."""

from collections import Counter
from dataclasses import replace

from browser.sight.controls import Found, Listing
from browser.sight.outline import closed, hint_of, spelled
from browser.sight.reading import Reading
from policies.controls import FIELDS, Control
from policies.geometry import VIEWPORT

MOST_CONTROLS, MOST_OPTIONS, LONGEST_LINE = 50, 12, 300


def short_list(reading: Reading, listing: Listing) -> str:
    """Where there are too many, links are the first to be left out, and fields the last."""
    here = (_without_unseen_name(found) for found in listing.found if not _lies_below(found.control))
    shown = [found for found in here if _is_recognisable(found.control)]
    ranked = sorted(shown, key=lambda found: (found.control.role not in FIELDS, found.control.role == "link"))
    kept = {found.control.ref for found in ranked[:MOST_CONTROLS]}
    counts = Counter((found.control.role, found.control.label) for found in shown)
    lines = []
    for found in (found for found in shown if found.control.ref in kept):
        control = found.control
        alike = counts[control.role, control.label] > 1 or not control.label
        lines.append(closed(spelled(control, hint_of(reading, found), alike, MOST_OPTIONS)[:LONGEST_LINE]))
    if len(shown) > len(kept):
        lines.append(f"Not listed: {len(shown) - len(kept)} more on this screen.")
    return "\n".join([*lines, *_what_lies_below(listing)])


def _what_lies_below(listing: Listing) -> list[str]:
    # A tall frame takes all of itself for the screen.
    framed = Counter(found.control.role in FIELDS for found in listing.found if _lies_below(found.control))
    counts = {"Fields": listing.fields_below + framed[True], "Buttons and links": listing.others_below + framed[False]}
    return [f"{kind} below this screen: {count}." for kind, count in counts.items() if count]


def _lies_below(control: Control) -> bool:
    return control.box is not None and control.box.y >= VIEWPORT.height


def _without_unseen_name(found: Found) -> Found:
    nameless = found.control.model_copy(update={"label": "", "unseen": False})
    return replace(found, control=nameless) if found.control.unseen else found


def _is_recognisable(control: Control) -> bool:
    """One with no words in or beside it is an icon, or is covered or invisible."""
    return bool(control.label or (control.role in FIELDS and (control.near or control.value)))
