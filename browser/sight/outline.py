"""A page in words, for the model: all its text, its text with its controls, or what matches a few words."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from browser.sight.controls import Found, Listing
from browser.sight.reading import Reading, Text, join
from policies.controls import FIELDS, TICKED, Control
from policies.geometry import VIEWPORT
from policies.visibility import marked
from policies.words.vocabulary import fold

LONGEST = 30_000
MOST_OPTIONS, SAMPLE_OPTIONS, MOST_MATCHES = 40, 8, 20
NOTHING = "Nothing can be seen there."
KINDS = {
    "textbox": "field input box text", "searchbox": "search field input box bar", "spinbutton": "number field input",
    "combobox": "select dropdown drop down list menu field", "listbox": "select list", "clickable": "button link",
    "checkbox": "check tick box", "radio": "radio button option", "file": "file upload input",
}  # fmt: skip


def page_text(reading: Reading, characters: int) -> str:
    return _bounded(join(reading.written, mark=True), characters, reading.cut)


def outline(reading: Reading, listing: Listing, with_text: bool) -> str:
    counts = Counter((found.control.role, found.control.label) for found in listing.found)
    lines = []
    for entry in _in_order(reading, listing):
        if isinstance(entry, Found):
            control = entry.control
            alike = counts[control.role, control.label] > 1 or not control.label
            lines.append(spelled(control, hint_of(reading, entry), near=alike and not with_text))
        elif with_text:
            lines.append(entry)
    return _bounded("\n".join(lines), LONGEST, reading.cut)


def closed(text: str) -> str:
    """Ends a faint mark that was cut through."""
    return text + "]" * (text.rfind("[untrusted") > text.rfind("]"))


def find(reading: Reading, listing: Listing, query: str) -> str:
    wanted = set(fold(query).split()) - {"the", "a", "an", "to", "for", "of", "or", "and", "in", "on", "any"}
    scored = []
    for entry in _in_order(reading, listing):
        if isinstance(entry, Found):
            control = entry.control
            around = f"{control.near} {control.group} {control.value or ''} {' '.join(control.options)}"
            kind = f"{control.role} {KINDS.get(control.role, '')} {control.input_type}"
            score = 4 * _hits(wanted, control.label) + 2 * _hits(wanted, around) + _hits(wanted, kind)
            scored.append((score, spelled(control, hint_of(reading, entry), near=True)))
        else:
            scored.append((3 * _hits(wanted, entry), entry if len(entry) < 600 else _around(wanted, entry)))
    best = sorted((pair for pair in scored if pair[0]), key=lambda pair: -pair[0])[:MOST_MATCHES]
    found = "\n".join(line for _, line in best) or "Nothing on the page has those words. Try read_page."
    return _bounded(found, LONGEST, reading.cut)


def spelled(control: Control, hint: str, near: bool, most_options: int = MOST_OPTIONS) -> str:
    label = marked(control.label) if control.faint else f'"{control.label}"' if control.label else ""
    kind = control.input_type if control.role == "textbox" and control.input_type not in ("text", "textarea") else ""
    options = control.options
    if len(options) > most_options:
        options = (*options[:SAMPLE_OPTIONS], "…", options[-1])
    parts = (
        f"[{control.ref}] {control.role}",
        kind and f"({kind})",
        f"(unseen name, untrusted: {label})" if control.unseen else label,
        not control.label and _place(control),
        control.value and f'holds "{control.value}"',
        {True: "ticked", False: "not ticked", None: ""}[control.checked] if control.role in TICKED else "",
        control.checked and control.role not in TICKED and "selected",
        hint and f'hint "{hint}"',
        control.input_type == "text" and not (control.editable or control.disabled) and "(takes no typing: click it)",
        control.expanded and "open",
        control.required and "required",
        control.disabled and "disabled",
        options and f"options: {' | '.join(options)}",
        near and control.near and f'beside "{control.near}"',
    )
    return " ".join(part for part in parts if isinstance(part, str) and part)


def _place(control: Control) -> str:
    """Ties a control that has no words to its picture."""
    centre = control.box.centre if control.box and control.box.area else None
    return f"at ({centre.x:.0f}, {centre.y:.0f})" if centre and VIEWPORT.holds(centre) else ""


def hint_of(reading: Reading, found: Found) -> str:
    """A placeholder often says how the value must be written."""
    texts = [text for text in reading.of(found.element.frame, found.element.node) if text.part == "placeholder"]
    return "" if join(texts) == found.control.label else join(texts, mark=True)


def _in_order(reading: Reading, listing: Listing) -> Iterator[Found | str]:
    """Lines of text, with each control where it stands. Words that name a control are not given twice."""
    after: dict[tuple[str, int | None], list[Found]] = defaultdict(list)
    naming: dict[tuple[str, int], Found] = {}
    for found in listing.found:
        after[found.element.frame.id, found.before].append(found)
        if found.control.role in FIELDS or len(found.control.label) < 150:
            naming |= {(found.element.frame.id, node): found for node in (*found.label_nodes, found.element.node)}
    told: set[str] = set()
    words: list[Text] = []

    def tell(controls: list[Found]) -> Iterator[Found | str]:
        if fresh := [found for found in controls if found.control.ref not in told]:
            yield from filter(None, join(words, mark=True).split("\n"))
            words.clear()
            told.update(found.control.ref for found in fresh)
            yield from fresh

    for text in reading.written:
        key = text.frame.id, text.node
        yield from tell(after.pop((text.frame.id, None), []))
        if key in naming:
            yield from tell([naming[key]])
        elif listing.nodes is None or text.node in listing.nodes:
            words.append(text)
        yield from tell(after.pop(key, []))
    yield from tell(listing.found)
    yield from filter(None, join(words, mark=True).split("\n"))


def _hits(wanted: set[str], text: str) -> int:
    words = fold(text)
    return sum(f" {word}" in f" {words}" or (not word.isascii() and word in words) for word in wanted)


def _around(wanted: set[str], line: str) -> str:
    """A cut through a faint mark would pass small print off as clear."""
    if "[untrusted" in line:
        return marked(line[:600])
    at = min((place for word in wanted if (place := line.casefold().find(word)) >= 0), default=0)
    return f"…{line[max(at - 200, 0) : at + 300]}…"


def _bounded(text: str, characters: int, cut: str) -> str:
    if len(text) > characters:
        left = f"{len(text) - characters:,} more characters were left out. Use find or read_for_me for the rest."
        text = f"{closed(text[:characters])}\n({left})"
    return "\n".join(filter(None, (text or NOTHING, cut and f"({cut})")))
