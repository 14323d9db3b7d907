"""Gives controls the meaning that their places on the page give them."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date

from playwright.async_api import Error

from browser.driver.frames import Frame, Script, ScriptError
from browser.sight.controls import Found
from browser.sight.reading import Reading
from policies.arrangement import Arrangement, Span, may_mean_more
from policies.calendars import Piece
from policies.controls import Control
from policies.geometry import Box

ARRANGEMENT = Script(__file__, "arrangement.js", uses="layout.js")


@dataclass
class Arranged:
    controls: list[Control] = field(default_factory=list)
    frames: dict[Frame, Arrangement] = field(default_factory=dict)
    digests: list[int] = field(default_factory=list)
    """They differ once a text, a field or a chosen day has changed."""

    @property
    def shown(self) -> set[date]:
        arrangements = [each for each in self.frames.values() if each.cells] or self.frames.values()
        return {day for arrangement in arrangements for day in arrangement.shown}


async def arrange(found: Sequence[Found], frames: Sequence[Frame] = (), whole: bool = True) -> Arranged:
    """`frames` are read even if none of the controls is in them. For one control, the `whole` page is not needed."""
    arranged = Arranged()
    for frame in {frame.id: frame for frame in (*frames, *(each.element.frame for each in found))}.values():
        own = [each for each in found if each.element.frame.id == frame.id]
        answer = json.loads(await frame.run(ARRANGEMENT, [each.element.node for each in own], whole))
        pieces = [Piece(**piece | {"box": frame.to_page(Box(*piece["box"]))}) for piece in answer["pieces"]]
        arrangement = arranged.frames[frame] = Arrangement(pieces, date.today())
        arranged.digests.append(answer["digest"])
        for each, spans, icon in zip(own, answer["around"], answer["icons"], strict=True):
            hinted = each.control.model_copy(update={"hint": f"{each.control.hint} {icon}"})
            meaning = arrangement.meaning(hinted, [Span(*span) for span in spans]) if spans else None
            arranged.controls.append(each.control.model_copy(update={"meaning": meaning}))
    return arranged


async def with_meaning(found: Found, screen: Reading) -> Control:
    """For a control that is about to be pressed."""
    with suppress(Error, ScriptError):
        if may_mean_more(found.control, [text.text for text in screen.texts], date.today()):
            return (await arrange([found], whole=False)).controls[0]
    return found.control
