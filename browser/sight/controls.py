"""A page's controls, named by the words that a person can see on them."""

import asyncio
import json
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal

from playwright.async_api import Error

from browser.driver.frames import Element, Frame, Script, ScriptError
from browser.driver.tab import Tab
from browser.protocol.failures import ActionError
from browser.sight.reading import Reading
from browser.sight.survey import window_of
from policies.answers import names_a_field
from policies.bill import total_in
from policies.controls import FIELDS, TICKED, Control, Field, Form, Surroundings
from policies.excerpt import Excerpt, tidy
from policies.facts import step_in
from policies.geometry import Box
from policies.risk.forms import is_beside_card, is_card, is_code, is_password
from policies.risk.labels import without_need
from policies.visibility import marked

CONTROLS = Script(__file__, "controls.js", uses="layout.js")
BY_WORDS = Script(__file__, "by_words.js")
LONGEST_LABEL, LONGEST_UNSEEN, LONGEST_NEAR = 200, 60, 160
MOST_REFS = 20_000
MOST_BELOW = 50
"""Counting what lies below the screen stops here."""
STALE = "There is no such ref on this page. Call read_page or find for fresh ones."


@dataclass(frozen=True)
class Found:
    control: Control
    element: Element
    label_nodes: tuple[int, ...]
    before: int | None
    """The text node that it follows."""
    form: tuple[str, int] | None
    """The same for all the controls of one form."""
    form_box: Box | None


@dataclass
class Listing:
    found: list[Found] = field(default_factory=list)
    headings: str = ""
    """From the markup, for the rules alone."""
    nodes: set[int] | None = None
    """Those of the part that was asked for."""
    fields_below: int = 0
    others_below: int = 0
    """For a listing of the screen: the buttons and links that scrolling down would reach."""


class Controls:
    def __init__(self) -> None:
        self._refs: dict[str, tuple[str, str, int]] = {}
        self._named: dict[tuple[str, str, int], str] = {}
        self._count = 0
        self._ahead: dict[tuple[Frame, str], str] = {}

    async def element(self, tab: Tab, ref: str) -> Element:
        id, loader, node = self._refs.get(ref, ("", "", 0))
        for frame in await tab.frames():
            if (frame.id, frame.loader) == (id, loader):
                return Element(frame, node)
        raise ActionError(STALE)

    async def listing(self, reading: Reading, whole: bool, around: Element | None = None) -> Listing:
        scope: Literal["page", "screen"] = "page" if whole else "screen"
        if around:
            return await self._ask(around.frame, reading, scope, around.node)
        return await self._in_frames(reading, scope)

    async def glance(self, reading: Reading) -> Listing:
        """The screen's controls for a model to read. It lacks the facts that rules go by."""
        return await self._in_frames(reading, "glance")

    async def glance_ahead(self, frame: Frame) -> None:
        """Does the page's share of a glance, while the reading that it needs is still being made."""
        self._ahead = {}
        with suppress(Error, ScriptError):
            self._ahead[frame, "glance"] = await frame.run(CONTROLS, "glance", None, MOST_BELOW)

    async def pressed(self, element: Element, reading: Reading) -> Listing:
        """What a click on the element would activate."""
        return await self._ask(element.frame, reading, "pressed", element.node)

    async def entered(self, element: Element, reading: Reading) -> Listing:
        """What Enter in the field would activate."""
        return await self._ask(element.frame, reading, "entered", element.node)

    async def touch(self, element: Element) -> None:
        with suppress(Error, ScriptError):
            await element.frame.run(CONTROLS, "touch", element.node)

    async def _in_frames(self, reading: Reading, scope: str) -> Listing:
        main, *inner = reading.frames
        listing = await self._ask(main, reading, scope, None)
        for frame in inner:
            if (frame.box if scope == "page" else window_of(frame)).area > 100:
                with suppress(Error, ScriptError, TimeoutError):
                    framed = await asyncio.wait_for(self._ask(frame, reading, scope, None), 3)
                    listing.found += framed.found
                    listing.fields_below += framed.fields_below
                    listing.others_below += framed.others_below
        return listing

    async def _ask(self, frame: Frame, reading: Reading, scope: str, node: int | None) -> Listing:
        ahead = self._ahead.pop((frame, scope), None)
        answer = json.loads(ahead or await frame.run(CONTROLS, scope, node, MOST_BELOW))
        forms = [Form.model_validate(form) for form in answer["forms"]]
        found = [self._found(frame, reading, raw, forms) for raw in answer["controls"]]
        return Listing(found, nodes=set(answer["texts"]) if answer["texts"] else None, **answer["page"])

    def _found(self, frame: Frame, reading: Reading, raw: dict[str, Any], forms: list[Form]) -> Found:
        place = raw["form"] and raw["form"].pop("index")
        form = (frame.id, raw["form"].pop("node")) if raw["form"] else None
        own_form = forms[place].model_copy(update=raw["form"]) if raw["form"] else None
        form_box = frame.to_page(Box(*raw["form"].pop("box"))) if raw["form"] else None
        control = Control(
            role=raw["role"],
            ref=self._ref(frame, raw["node"]),
            near=without_need(reading.clear_words(frame, raw["near"]))[:LONGEST_NEAR],
            group=reading.clear_words(frame, raw["group"])[:LONGEST_NEAR],
            form=own_form,
            caption=_caption(frame, reading, raw),
            frame_url=frame.url.partition("?")[0],
            box=frame.to_page(Box(*raw["box"])),
            **raw["facts"],
            **_naming(frame, reading, raw),
            **_contents(frame, reading, raw, own_form),
        )
        return Found(control, Element(frame, raw["node"]), tuple(raw["label"]), raw["before"], form, form_box)

    def _ref(self, frame: Frame, node: int) -> str:
        key = frame.id, frame.loader, node
        if key not in self._named:
            if len(self._refs) >= MOST_REFS:
                del self._named[self._refs.pop(next(iter(self._refs)))]
            self._count += 1
            self._named[key] = f"ref_{self._count}"
            self._refs[self._named[key]] = key
        return self._named[key]


def _part(frame: Frame, reading: Reading, nodes: list[int], part: str) -> list[str]:
    texts = (text for node in nodes for text in reading.of(frame, node))
    shown = (text for text in texts if text.part == part and text.verdict != "hidden")
    return [
        marked(text.text) if text.verdict == "faint" and part in ("value", "option") else text.text for text in shown
    ]


def _naming(frame: Frame, reading: Reading, raw: dict[str, Any]) -> dict[str, Any]:
    nodes = raw["label"]
    label = reading.words(frame, nodes) or " ".join(_part(frame, reading, [raw["node"]], "placeholder"))
    if label:
        label = without_need(label) if raw["role"] in FIELDS else label
        faint = any(text.verdict == "faint" and text.part != "label" for n in nodes for text in reading.of(frame, n))
        return {"label": label[:LONGEST_LABEL], "faint": faint}
    unseen = _part(frame, reading, [raw["node"], *nodes], "label")
    return {"label": unseen[0][:LONGEST_UNSEEN], "unseen": True} if unseen else {}


def _caption(frame: Frame, reading: Reading, raw: dict[str, Any]) -> str:
    if raw["role"] not in FIELDS:
        return ""
    own = reading.words(frame, raw["caption"]) or next(iter(_part(frame, reading, [raw["node"]], "label")), "")
    placeholder = " ".join(_part(frame, reading, [raw["node"]], "placeholder"))
    names = raw["field"] and f"{raw['field']['name']} {raw['field']['autocomplete']} {raw['facts']['id']}"
    return without_need(own or (placeholder if names_a_field(placeholder, names or "") else "")).lstrip("* ")[
        :LONGEST_LABEL
    ]


def _contents(frame: Frame, reading: Reading, raw: dict[str, Any], form: Form | None) -> dict[str, Any]:
    if raw["role"] not in FIELDS or raw["role"] in TICKED:
        return {}
    own = Field.model_validate(raw["field"] or {"type": "text"})
    beside_card = is_beside_card(own, form or Form())
    card, secret = is_card(own) or (beside_card and own.short_number), is_password(own) or is_code(own)
    values = _part(frame, reading, [raw["node"]], "value") or _part(frame, reading, raw["chosen"], "option")
    value = ", ".join(values) or reading.words(frame, raw["inside"], mark=True)
    return {
        "value": None if card or secret or raw["secret"] or (own.filled and not value) else value,
        "options": tuple(_part(frame, reading, raw["options"], "option")),
        "card": card,
        "beside_card": beside_card,
        "secret": secret or (raw["secret"] and not card),
    }


def surroundings(reading: Reading, listing: Listing, excerpt: Excerpt | None = None) -> Surroundings:
    """`excerpt` is that of the control about to be pressed."""
    forms = (found.control.form for found in listing.found if found.control.form)
    total = total_in(excerpt.lines) if excerpt else None
    return Surroundings(
        headings=tuple(tidy(line.text) for line in reading.lines if line.heading)[:8],
        priced=total is not None and not (total.money and total.money.value == 0),
        step=step_in(reading.lines),
        card=any(is_card(each) and each.filled for form in forms for each in form.fields),
        hint=listing.headings,
    )
