"""A tab's frames, and scripts that run in each one's isolated world."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from playwright.async_api import CDPSession

from browser.protocol.failures import ActionError
from policies.geometry import VIEWPORT, Box, Point

WORLD = "handrail"
ADOPT = """function () {
  const node = this instanceof Node ? this : this.element;
  handrail.adopt(node);
  return handrail.id(node);
}"""


class Script:
    """A .js file that holds one function, beside the module that uses it: `Script(__file__, "walk.js")`."""

    def __init__(self, beside: str, name: str, uses: str | None = None) -> None:
        """`uses` names another such file, whose function it can call by that file's name."""
        self.path, self._uses = Path(beside).with_name(name), uses

    @cached_property
    def source(self) -> str:
        own = self.path.read_text(encoding="utf-8")
        if self._uses is None:
            return own
        used = self.path.with_name(self._uses)
        shared = used.read_text(encoding="utf-8")
        return f"function (...given) {{ const {used.stem} = (\n{shared});\nreturn (\n{own})(...given) }}"


class ScriptError(ActionError):
    def __init__(self, details: object) -> None:
        super().__init__("The page could not be read. Take a screenshot and try again.")
        self.details = details


PRELUDE = Script(__file__, "world.js")


@dataclass(eq=False)
class Frame:
    """A frame as it was when `Tab.frames` was called. Its `id` lasts longer, and `loader` until it navigates."""

    id: str
    loader: str
    url: str
    origin: str
    cdp: CDPSession
    parent: "Frame | None" = None
    box: Box = VIEWPORT
    """Where its viewport lies on the screenshot. Empty when it is not laid out."""
    scale: float = 1
    owner: int | None = None
    """The debugger's id for its iframe element, in the parent's session."""
    _world: int | None = field(default=None, repr=False)
    _document: str | None = field(default=None, repr=False)
    _kept: set[Script] = field(default_factory=set, repr=False)

    @property
    def local_root(self) -> "Frame":
        """The top frame of the same process, to whose viewport this frame's session relates its coordinates."""
        return self.parent.local_root if self.parent and self.parent.cdp is self.cdp else self

    def to_page(self, box: Box) -> Box:
        if self.parent is None:
            return box
        x, y, width, height = (side * self.scale for side in box)
        return Box(self.box.x + x, self.box.y + y, width, height)

    def from_page(self, point: Point) -> Point:
        return Point((point.x - self.box.x) / self.scale, (point.y - self.box.y) / self.scale)

    def inherit(self, earlier: "Frame | None") -> None:
        """Spares the look-ups that were made for the same document."""
        if earlier and (earlier.loader, earlier.cdp) == (self.loader, self.cdp):
            self.owner, self._world, self._kept = earlier.owner, earlier._world, earlier._kept
            self._document = earlier._document

    async def world(self) -> int:
        if self._world is None:
            made = await self.cdp.send("Page.createIsolatedWorld", {"frameId": self.id, "worldName": WORLD})
            await self.cdp.send(
                "Runtime.evaluate", {"expression": PRELUDE.source, "contextId": made["executionContextId"]}
            )
            self._world = made["executionContextId"]
        return self._world

    async def run(self, script: Script, *arguments: object) -> Any:
        """Calls the script's function with JSON arguments, and awaits its JSON result."""
        values = [{"value": value} for value in arguments]
        # The world keeps the function, and with it the code that the engine has optimised.
        kept = f"handrail.scripts[{id(script)}]" + ("" if script in self._kept else f" ??= (\n{script.source})")
        function = f"function (...given) {{ return ({kept})(...given) }}"
        result = await self._call(function, {"executionContextId": await self.world(), "arguments": values})
        self._kept.add(script)
        return result

    async def adopt(self, backend_node: int) -> "Element":
        """Turns the debugger's id for a node of this frame into an element that scripts can reach."""
        where = {"backendNodeId": backend_node, "executionContextId": await self.world()}
        handle = {"objectId": (await self.cdp.send("DOM.resolveNode", where))["object"]["objectId"]}
        node, _ = await asyncio.gather(self._call(ADOPT, handle), self.cdp.send("Runtime.releaseObject", handle))
        return Element(self, node)

    async def handle(self, node: int) -> str:
        """The debugger's name for a node that scripts know."""
        where = {"expression": f"handrail.node({node:d})", "contextId": await self.world()}
        found = (await self.cdp.send("Runtime.evaluate", where))["result"]
        if "objectId" not in found:
            raise ScriptError(found)
        return str(found["objectId"])

    async def open_closed_root(self, node: int) -> bool:
        """Whether the node had one."""
        tree = await self.cdp.send("DOM.describeNode", {"objectId": await self.handle(node), "depth": 0})
        roots = list(closed_roots(tree["node"]))
        for root in roots:
            await self.adopt(root)
        return bool(roots)

    async def open_closed_roots(self) -> None:
        """Lets `handrail.shadow` see this frame's closed shadow roots."""
        if self._document is None:
            found = await self.cdp.send("Runtime.evaluate", {"expression": "document", "contextId": await self.world()})
            self._document = found["result"]["objectId"]
        document = {"objectId": self._document}
        # The markup is far cheaper to fetch than the node tree, and most pages have no closed root.
        markup = await self.cdp.send("DOM.getOuterHTML", {**document, "includeShadowDOM": True})
        if 'shadowrootmode="closed"' in markup["outerHTML"]:
            tree = await self.cdp.send("DOM.describeNode", {**document, "depth": -1, "pierce": True})
            for root in closed_roots(tree["node"]):
                await self.adopt(root)

    async def _call(self, function: str, where: dict[str, Any]) -> Any:
        call = {"functionDeclaration": function, "returnByValue": True, "awaitPromise": True}
        answer = await self.cdp.send("Runtime.callFunctionOn", call | where)
        if "exceptionDetails" in answer:
            raise ScriptError(answer["exceptionDetails"])
        return answer["result"].get("value")


@dataclass(frozen=True)
class Element:
    frame: Frame
    node: int
    """Its `handrail.id`. `handrail.node` gives null once it has left the page."""


def closed_roots(tree: dict[str, Any]) -> Iterator[int]:
    pending = [tree]
    while pending:
        node = pending.pop()
        if node.get("shadowRootType") == "closed":
            yield node["backendNodeId"]
        pending += [*node.get("children", ()), *node.get("shadowRoots", ())]
