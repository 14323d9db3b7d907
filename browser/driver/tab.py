"""One tab: its frames, what lies under a point, and its pixels."""

import asyncio
import base64
from contextlib import suppress
from typing import Any

from playwright.async_api import CDPSession, Error, FileChooser, Page
from playwright.async_api import Frame as PlaywrightFrame

from browser.driver.frames import Element, Frame, Script
from policies.geometry import Box, Point

FOCUSED = Script(__file__, "focused.js")
NOWHERE = Box(0, 0, 0, 0)
NOT_PAINTED = "Unable to capture screenshot"
"""What a busy browser says of a page that has only just opened."""
FIRST_PAINT_TRIES = 10


class Tab:
    def __init__(self, id: str, page: Page, cdp: CDPSession) -> None:
        self.id, self.page, self.cdp = id, page, cdp
        self.main_frame = ""
        self.chooser: FileChooser | None = None
        self.entries: dict[str, dict[int, str]] = {}
        """What each field that Handrail filled last held, by frame and node."""
        self.sockets = 0
        """How many of the page's WebSockets nothing has claimed to watch."""
        self.measuring = False
        """Sight is blanking text or scrolling, which the live view should not show."""
        self._failed_url: str | None = None
        self._known: dict[str, Frame] = {}
        self._sessions: dict[PlaywrightFrame, CDPSession | None] = {}
        page.on("framenavigated", self._forget_session)
        page.on("framedetached", self._forget_session)
        page.on("websocket", lambda _: setattr(self, "sockets", self.sockets + 1))
        cdp.on("Page.frameNavigated", self._navigated)

    @property
    def url(self) -> str:
        """Where the browser shows its own error page, the address that would not open."""
        return (self._failed_url if self.failed else None) or self.page.url

    @property
    def failed(self) -> bool:
        return self.page.url.startswith("chrome-error:")

    @property
    def sessions(self) -> list[CDPSession]:
        return [self.cdp, *filter(None, self._sessions.values())]

    def knows(self, frame: str) -> bool:
        """Answers without asking the page, which stands still while its navigation is paused."""
        return frame == self.main_frame or frame in self._known

    async def answers(self, seconds: float = 1) -> bool:
        """False while a dialog, a paused navigation or a busy script holds the page."""
        pings = (cdp.send("Runtime.evaluate", {"expression": "0"}) for cdp in self.sessions)
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(*pings, return_exceptions=True), seconds)
            return True
        return False

    async def title(self) -> str:
        """The browser knows it, so a busy or frozen page need not be asked."""
        with suppress(Error):
            return str((await self.cdp.send("Target.getTargetInfo"))["targetInfo"]["title"])
        return ""

    async def capture(self) -> bytes:
        """The viewport as a PNG, unmasked. Only Sight may pass it on."""
        for _ in range(FIRST_PAINT_TRIES):
            try:
                return await self._capture()
            except Error as error:
                if NOT_PAINTED not in error.message:
                    raise
                await asyncio.sleep(0.05)
        return await self._capture()

    async def _capture(self) -> bytes:
        shot = await self.cdp.send("Page.captureScreenshot", {"format": "png", "optimizeForSpeed": True})
        return base64.b64decode(shot["data"])

    async def frames(self) -> list[Frame]:
        """Every frame, cross-site ones too. The main frame is first, and a parent comes before its children."""
        main = (await self.cdp.send("Page.getFrameTree"))["frameTree"]
        self.main_frame, self._failed_url = main["frame"]["id"], main["frame"].get("unreachableUrl")
        remote = await self._remote_trees()
        found: list[Frame] = []
        pending: list[tuple[dict[str, Any], CDPSession, Frame | None]] = [(main, self.cdp, None)]
        while pending:
            tree, cdp, parent = pending.pop(0)
            facts = tree["frame"]
            frame = Frame(facts["id"], facts["loaderId"], facts["url"], facts["securityOrigin"], cdp, parent)
            frame.inherit(self._known.get(frame.id))
            found.append(frame)
            pending += [(child, cdp, frame) for child in tree.get("childFrames", ())]
            pending += [(child, other, frame) for child, other in remote if child["frame"].get("parentId") == frame.id]
        await _place_all(found[1:])
        self._known = {frame.id: frame for frame in found}
        return found

    async def main(self) -> Frame:
        """The main frame, without asking the page if it has not navigated. Its `url` may be out of date."""
        return self._known.get(self.main_frame) or (await self.frames())[0]

    async def element_at(self, point: Point) -> Element | None:
        """What a click there would land on, through frames and shadow roots."""
        frames, metrics = await asyncio.gather(self.frames(), self.cdp.send("Page.getLayoutMetrics"))
        root = frames[0]
        while True:
            # The debugger takes document coordinates here.
            view = metrics["cssLayoutViewport"]
            local = root.from_page(point)
            where = {"x": int(local.x + view["pageX"]), "y": int(local.y + view["pageY"])}
            try:
                hit = await root.cdp.send("DOM.getNodeForLocation", where)
            except Error:
                return None
            node = hit["backendNodeId"]
            inner = (f for f in frames if f.owner == node and f.parent and f.parent.cdp is root.cdp is not f.cdp)
            if (remote := next(inner, None)) is None:
                frame = next((f for f in frames if f.id == hit["frameId"]), None)
                return await frame.adopt(node) if frame else None
            root, metrics = remote, await remote.cdp.send("Page.getLayoutMetrics")

    async def focused(self) -> Element | None:
        """What a key would go to, through frames and shadow roots."""
        frames = await self.frames()
        frame = frames[0]
        while True:
            if not (node := await _focused_in(frame)):
                return None
            for child in frames:
                if child.parent is frame and child.owner and (await frame.adopt(child.owner)).node == node:
                    frame = child
                    break
            else:
                return Element(frame, node)

    def _navigated(self, event: dict[str, Any]) -> None:
        frame = event["frame"]
        self._known.pop(frame["id"], None)
        self.entries.pop(frame["id"], None)
        if "parentId" not in frame:
            self.main_frame, self._failed_url, self.chooser = frame["id"], frame.get("unreachableUrl"), None
            self.entries.clear()
            self.sockets = 0

    def _forget_session(self, frame: PlaywrightFrame) -> None:
        self._sessions.pop(frame, None)

    async def _remote_trees(self) -> list[tuple[dict[str, Any], CDPSession]]:
        trees = []
        for frame in self.page.frames[1:]:
            if frame not in self._sessions:
                self._sessions[frame] = None
                # Playwright refuses a frame that shares its parent's process.
                with suppress(Error):
                    self._sessions[frame] = await self.page.context.new_cdp_session(frame)
            if cdp := self._sessions.get(frame):
                with suppress(Error):
                    trees.append(((await cdp.send("Page.getFrameTree"))["frameTree"], cdp))
        return trees


async def _focused_in(frame: Frame) -> int | None:
    """Opens only the closed roots on the way to the focus, since finding them all is slow on a large page."""
    opened = None
    while (node := await frame.run(FOCUSED)) and node != opened:
        if not await frame.open_closed_root(node):
            break
        opened = node
    return int(node) if node else None


async def _place_all(frames: list[Frame]) -> None:
    for frame, model in zip(frames, await asyncio.gather(*map(_owner_model, frames)), strict=True):
        if model and frame.parent and frame.parent.box != NOWHERE:
            _place(frame, frame.parent, model)
        else:
            frame.box = NOWHERE


async def _owner_model(frame: Frame) -> dict[str, Any] | None:
    if frame.parent:
        cdp = frame.parent.cdp
        with suppress(Error):
            frame.owner = frame.owner or (await cdp.send("DOM.getFrameOwner", {"frameId": frame.id}))["backendNodeId"]
            return dict((await cdp.send("DOM.getBoxModel", {"backendNodeId": frame.owner}))["model"])
    return None


def _place(frame: Frame, parent: Frame, model: dict[str, Any]) -> None:
    xs, ys, border = model["content"][::2], model["content"][1::2], model["border"][::2]
    root = parent.local_root
    frame.box = root.to_page(Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)))
    frame.scale = root.scale * ((max(border) - min(border)) / model["width"] if model["width"] else 1) or 1
