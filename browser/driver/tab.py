"""One tab: its frames, what lies under a point, and its pixels."""

import base64
from contextlib import suppress
from typing import Any

from playwright.async_api import CDPSession, Error, Page
from playwright.async_api import Frame as PlaywrightFrame

from browser.driver.frames import Element, Frame, Script
from policies.geometry import Box, Point

FOCUSED = Script(__file__, "focused.js")
NOWHERE = Box(0, 0, 0, 0)


class Tab:
    def __init__(self, id: str, page: Page, cdp: CDPSession) -> None:
        self.id, self.page, self.cdp = id, page, cdp
        self._sessions: dict[PlaywrightFrame, CDPSession | None] = {}
        page.on("framenavigated", self._forget_session)
        page.on("framedetached", self._forget_session)

    @property
    def url(self) -> str:
        return self.page.url

    async def capture(self) -> bytes:
        """The viewport as a PNG, unmasked. Only Sight may pass it on."""
        shot = await self.cdp.send("Page.captureScreenshot", {"format": "png", "optimizeForSpeed": True})
        return base64.b64decode(shot["data"])

    async def frames(self) -> list[Frame]:
        """Every frame, cross-site ones too. The main frame is first, and a parent comes before its children."""
        main = (await self.cdp.send("Page.getFrameTree"))["frameTree"]
        remote = await self._remote_trees()
        found: list[Frame] = []
        pending: list[tuple[dict[str, Any], CDPSession, Frame | None]] = [(main, self.cdp, None)]
        while pending:
            tree, cdp, parent = pending.pop(0)
            facts = tree["frame"]
            frame = Frame(facts["id"], facts["loaderId"], facts["url"], facts["securityOrigin"], cdp, parent)
            if parent:
                await place(frame, parent)
            found.append(frame)
            pending += [(child, cdp, frame) for child in tree.get("childFrames", ())]
            pending += [(child, other, frame) for child, other in remote if child["frame"].get("parentId") == frame.id]
        return found

    async def element_at(self, point: Point) -> Element | None:
        """What a click there would land on, through frames and shadow roots."""
        frames = await self.frames()
        root = frames[0]
        while True:
            # The debugger takes document coordinates here.
            view = (await root.cdp.send("Page.getLayoutMetrics"))["cssLayoutViewport"]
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
            root = remote

    async def focused(self) -> Element | None:
        """What a key would go to, through frames and shadow roots."""
        frames = await self.frames()
        frame = frames[0]
        while True:
            await frame.open_closed_roots()
            if not (node := await frame.run(FOCUSED)):
                return None
            for child in frames:
                if child.parent is frame and child.owner and (await frame.adopt(child.owner)).node == node:
                    frame = child
                    break
            else:
                return Element(frame, node)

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


async def place(frame: Frame, parent: Frame) -> None:
    try:
        frame.owner = (await parent.cdp.send("DOM.getFrameOwner", {"frameId": frame.id}))["backendNodeId"]
        model = (await parent.cdp.send("DOM.getBoxModel", {"backendNodeId": frame.owner}))["model"]
    except Error:
        frame.box = NOWHERE
        return
    xs, ys, border = model["content"][::2], model["content"][1::2], model["border"][::2]
    root = parent.local_root
    frame.box = root.to_page(Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)))
    frame.scale = root.scale * ((max(border) - min(border)) / model["width"] if model["width"] else 1) or 1
