"""Journals what each input did: its answer for the approval, and its control for a routine."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from playwright.async_api import Error

from browser.driver import entries
from browser.driver.frames import Element
from browser.driver.tabs import Tabs
from browser.guard.answers import Answers
from browser.guard.filling import Filled
from browser.guard.moves import Move, typed_by
from browser.guard.site_mail import SiteMail
from browser.protocol import actions
from browser.protocol.failures import ActionError
from browser.protocol.needs import Journal
from browser.protocol.records import Acted, Deed
from browser.sight.arranging import with_meaning
from browser.sight.controls import Controls, Found
from browser.sight.sight import Sight
from policies.controls import FIELDS, TICKED, Control
from policies.geometry import Point
from policies.private_details import referred_to
from policies.secrets import MASK, Secrets, is_card_number
from policies.words.vocabulary import fold

SHORTEST_DRAG = 12


class Recording:
    def __init__(
        self,
        tabs: Tabs,
        sight: Sight,
        controls: Controls,
        answers: Answers,
        journal: Journal,
        secrets: Secrets,
        mail: SiteMail,
    ) -> None:
        self._tabs, self._sight, self._controls = tabs, sight, controls
        self._answers, self._journal, self._secrets, self._mail = answers, journal, secrets, mail
        self._held_down: tuple[Found | None, Point] | None = None
        self._dropped_on: Found | None = None

    async def before(self, move: Move) -> Move:
        """Reads what will be gone afterwards. A password or a card number is a secret even if no vault gave it."""
        found, typed = move.within or move.found, typed_by(move.action)
        if found and found.control.role in FIELDS and move.sort in ("press", "type", "choose"):
            await self._controls.touch(found.element)
        if is_secret(found, typed) and (len(typed) > 7 or (found and found.control.input_type == "password")):
            self._secrets.add(typed)
        if isinstance(move.action, actions.Drag):
            self._dropped_on = await self._at(await self._tabs.active.element_at(move.action.target))
        if move.found and (
            move.found.control.role in ("radio", "option")
            or (move.sort == "press" and move.found.control.role not in FIELDS)
        ):
            return replace(move, found=replace(move.found, control=await with_meaning(move.found, move.reading)))
        return move

    async def record(self, move: Move, url: str, commits: bool, filled: Filled | None) -> None:
        """`url` is the page on which the move was made."""
        found = move.found
        match move.action:
            case actions.Click():
                await self._clicked(found, url, commits)
            case actions.MouseDown(point):
                self._held_down = found, point
            case actions.MouseUp(point) if self._held_down:
                await self._dragged(*self._held_down, found, point, url, commits)
                self._held_down = None
            case actions.Drag(start, point):
                await self._dragged(found, start, self._dropped_on, point, url, commits)
            case actions.Hover():
                self._acted("hover", found)
            case actions.Type(text) if (
                found and not is_secret(found, text) and (parts := await self._parts(found, text))
            ):
                for box, part in parts:
                    await self._filled(await self._at(box), part)
            case actions.Type() | actions.SetValue():
                await self._filled(found, typed_by(move.action))
            case actions.Key(keys) if move.within:
                self._acted("key", move.within, keys, url, commits)
            case actions.Key() if move.sort == "press":
                self._acted("click", found, "", url, commits)
            case actions.Key(keys):
                await self._keyed(found, keys)
            case actions.Upload(_, paths):
                await self._uploaded(found, paths)
            case actions.FillSecret(field) if filled:
                await self._from_vault(found, field, filled)
            case actions.Navigate(address) if (words := self._mail.words_of(address)) is not None:
                self._acted("mail_link", None, words, commits=commits)
            case actions.Navigate(address):
                self._acted("open", None, address, commits=commits)
            case actions.NewTab() | actions.SwitchTab() | actions.CloseTab():
                self._acted("tab", None, type(move.action).__name__.removesuffix("Tab").lower())

    def _acted(
        self,
        action: Deed,
        found: Found | None,
        value: str = "",
        url: str | None = None,
        commits: bool = False,
        **more: Any,
    ) -> None:
        clean = self._sight.clean
        value = value if referred_to(value) else clean(value)
        page = clean(self._url if url is None else url)
        self._journal.write(
            Acted(action=action, control=self._kept(found), value=value, url=page, commits=commits, **more)
        )

    def _kept(self, found: Found | None) -> Control | None:
        if found is None:
            return None
        clean, control = self._sight.clean, found.control
        cleaned = {
            "href": control.href and clean(control.href),
            "frame_url": clean(control.frame_url),
            "mark": clean(control.mark),
        }
        return control.model_copy(update={"form": None, "options": control.options[:300], **cleaned})

    async def _dragged(
        self, found: Found | None, start: Point, to: Found | None, end: Point, url: str, commits: bool
    ) -> None:
        if math.dist(start, end) < SHORTEST_DRAG and not (found and found.control.role == "canvas"):
            await self._clicked(found, url, commits)
        elif found and found.control.role == "slider" and (held := await entries.held(found.element)):
            await self._filled(found, held.value)
        elif found and to and found.control.box and to.control.box:
            spots = (*found.control.box.share_at(start), *to.control.box.share_at(end))
            self._acted("drag", found, url=url, commits=commits, to=self._kept(to), spots=spots)
        else:
            self._acted("gesture", found, url=url, commits=commits)

    async def _parts(self, found: Found, typed: str) -> list[tuple[Element, str]]:
        held = await entries.held(found.element)
        return await entries.spilled(found.element, typed) if held and len(held.value) < len(typed) else []

    async def _clicked(self, found: Found | None, url: str, commits: bool) -> None:
        if found and found.control.role in TICKED and await entries.held(found.element):
            return await self._filled(found, "")
        chosen = await self._focused() if found and found.control.role == "option" else None
        if found and chosen and chosen.control.input_type.startswith("select"):
            return await self._filled(chosen, found.control.label)
        self._acted("click", found, url=url, commits=commits)
        if found and found.control.role in ("option", "radio"):
            await self._answers.record(found, "ticked", self._sight.clean(url))
        elif found and not commits:
            await self._answers.pick(found.control, self._sight.clean(url))
        return None

    async def _keyed(self, found: Found | None, keys: str) -> None:
        in_field = found is not None and found.control.role in FIELDS and not is_secret(found, "")
        if found and in_field and keys not in ("Tab", "Escape") and not found.control.expanded:
            await self._filled(found, "")
        # A password spelled key by key must not be stored that way.
        elif not (is_secret(found, "") and len(keys) == 1):
            self._acted("key", found, keys)

    async def _filled(self, found: Found | None, given: str) -> None:
        if found is None or found.control.role not in FIELDS:
            return
        value = MASK if is_secret(found, given) else await self._value(found.element, given)
        self._acted("fill", found, self._secrets.reference_to(value) or value)
        await self._answers.record(found, self._sight.clean(value), self._sight.clean(self._url))

    async def _uploaded(self, found: Found | None, paths: Sequence[Path]) -> None:
        self._acted("upload", found, "\n".join(path.name for path in paths))
        if found:
            await self._answers.record(found, ", ".join(path.name for path in paths), self._url)

    async def _from_vault(self, found: Found | None, field: str, filled: Filled) -> None:
        if filled.reference:
            self._acted("fill", found, filled.reference)
        else:
            self._acted("secret", found, field, account=filled.account)
        if found and field in ("card_number", "card_name", "detail"):
            await self._answers.record(found, filled.shown, self._sight.clean(self._url), "vault")

    async def vouch(self, said: str, given: str) -> str:
        """What a field holds is page content like any other. A value that cannot be seen is not quoted."""
        clean, news = self._sight.clean, self._tabs.news
        held, news.field_values = news.field_values, set()
        values = sorted(map(clean, filter(None, held)), key=len, reverse=True)
        quoted = [value for value in values if f"“{value}”" in said and not _same(value, given)]
        if quoted:
            reading = await self._sight.read(3)
            visible = fold(" ".join(text.text for text in reading.texts if text.verdict == "clear"))
            for value in quoted:
                if fold(value) not in visible:
                    said = said.replace(f"“{value}”", "something else")
        return said

    @property
    def _url(self) -> str:
        return self._tabs.active.url if self._tabs.all else ""

    async def _value(self, element: Element, given: str) -> str:
        held = await entries.held(element)
        if held is None or held.secret:
            return MASK if held else given
        if _same(held.value, given) or held.value in ("", "ticked", "not ticked"):
            return held.value
        with suppress(Error, ActionError):
            for found in (await self._controls.pressed(element, (await self._sight.look()).reading)).found:
                # A closed list shows only "10:00" of "Sunday: 10:00".
                if held.value in found.control.options:
                    return held.value
                return found.control.value or given
        return given

    async def _focused(self) -> Found | None:
        with suppress(Error, ActionError):
            return await self._at(await self._tabs.active.focused())
        return None

    async def _at(self, element: Element | None) -> Found | None:
        with suppress(Error, ActionError):
            if element:
                return next(iter((await self._controls.pressed(element, await self._sight.read_view())).found), None)
        return None


def is_secret(found: Found | None, typed: str) -> bool:
    code = found and found.control.beside_card and re.fullmatch(r"\d{3,4}", typed)
    return bool(code or (found and (found.control.secret or found.control.card))) or is_card_number(
        re.sub(r"[ -]", "", typed)
    )


def _same(held: str, given: str) -> bool:
    return fold(held).replace(" ", "") == fold(given).replace(" ", "") and len(held) <= 2 * len(given) + 4
