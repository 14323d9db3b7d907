"""Which of a page's controls a step means. In any doubt, none."""

import re
from collections.abc import Sequence

from browser.routines.routine import Target
from browser.routines.values import wording
from policies.controls import FIELDS, TYPED, Control

STOCK = re.compile(r"(?:only )?\d+ (?:\w+ )?(?:left|available|remaining|in stock|restantes?|disponi\w+|verfugbar)\b")


def target_of(control: Control) -> Target:
    words = {"label": control.label, "near": control.near, "group": control.group}
    mark = "" if control.label else control.mark
    return Target(role=control.role, repeated=control.twin, part=control.part, nth=control.nth, mark=mark, **words)


def family(role: str) -> str:
    """A redesign may turn a link into a button, or give a text field suggestions."""
    if role in TYPED or role in ("combobox", "listbox"):
        return "field"
    return "checkbox" if role == "switch" else role if role in FIELDS else "pressed"


def candidates(target: Target, controls: Sequence[Control]) -> list[Control]:
    """One control if the target is found, none if it is missing, and several if it is ambiguous."""
    label = wording(target.label)
    alike = [each for each in controls if family(each.role) == family(target.role) and wording(each.label) == label]
    if target.part:
        alike = [each for each in alike if each.part == target.part] or [each for each in alike if not each.part]
    if target.nth:
        alike = [each for each in alike if (each.nth or 1) == target.nth]
    if marked := [each for each in alike if target.mark and each.mark == target.mark]:
        return marked
    if any(each.role != "text" for each in alike):
        alike = [each for each in alike if each.role != "text"]
    # Offers such as "Top up €10" and "Top up €20" differ only in their price.
    alike = [each for each in alike if each.label == target.label] or alike
    # One wordless seat is not another, though a wordless button may get a new id.
    if target.mark and target.role in ("clickable", "text"):
        return []
    if label and len(alike) == 1 and not target.repeated:
        return alike
    placed = _placed(target, alike)
    if len(placed) > 1:
        placed = [each for each in placed if each.role == target.role] or placed
    if len({each.href for each in placed}) == 1 and placed[0].href:
        return placed[:1]
    return placed or (alike if len(alike) > 1 and not target.repeated else [])


def is_certain(target: Target, control: Control) -> bool:
    """Whether a match on the screen stands without a look at the rest of the page."""
    if target.repeated or control.twin:
        return (control.label, control.near, control.group) == (target.label, target.near, target.group)
    return True


def choices(target: Target, wanted: str, controls: Sequence[Control], partly: bool = False) -> list[Control]:
    """The target's sibling that is labelled `wanted`. `partly` takes "Lisbon, Portugal" as suggested for "Lisbon"."""
    kin = [each for each in controls if family(each.role) == family(target.role)]
    if target.role == "radio":
        # Two questions on a page may both offer "Yes".
        kin = [each for each in kin if wording(each.group) == wording(target.group)]
    found = [each for each in kin if each.label == wanted]
    found = found or [each for each in kin if wording(each.label) == wording(wanted)]
    if not found and partly and wanted:
        found = [each for each in kin if f" {wording(wanted)} " in f" {wording(each.label)} "]
    if len(found) > 1:
        question = _words(target.near) - _words(target.label)
        found = [each for each in found if question and _words(each.near) - _words(each.label) == question] or found
    return found


def _placed(target: Target, alike: Sequence[Control]) -> list[Control]:
    if not (target.label or target.near or target.group):
        return list(alike)
    by_row = _fitting(target.near, [(each, each.near) for each in alike])
    if target.near and len(by_row) == 1 and not _other_section(target, by_row[0], alike):
        return by_row
    return _fitting(target.group, [(each, each.group) for each in by_row])


def _other_section(target: Target, control: Control, alike: Sequence[Control]) -> bool:
    """Monday's 10:00 is not Tuesday's."""
    return _words(control.group) != _words(target.group) and (target.repeated or len({e.group for e in alike}) > 1)


def _fitting(recorded: str, seen: Sequence[tuple[Control, str]]) -> list[Control]:
    """Those with the recorded words and no others, apart from words that all of them have."""
    wanted, words = _words(recorded), [_words(text) for _, text in seen]
    shared = frozenset.intersection(*words) if len(words) > 1 else frozenset()
    return [control for (control, _), own in zip(seen, words, strict=True) if wanted <= own <= wanted | shared]


def _words(text: str) -> frozenset[str]:
    """A time or a date stays whole, so that 10:11 is not 11:10."""
    return frozenset(STOCK.sub(" ", wording(re.sub(r"(?<=\d)[:/-](?=\d)", "0000", text))).split())
