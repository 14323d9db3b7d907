"""Makes Chromium drop its connections, through its own network page, kept hidden."""

import asyncio
import itertools
import json
from typing import Any

from playwright.async_api import CDPSession

PAGE = "chrome://net-internals/#sockets"
# "closeIdleSockets" would leave an HTTP/2 connection that has one stream open. The browser handles the page's
# messages in order, so an answer to the second says that the first is done.
FLUSH = """(async () => {
  const { sendWithPromise } = await import('chrome://resources/js/cr.js');
  chrome.send('flushSocketPools');
  await sendWithPromise('hstsQuery', 'localhost');
  return true;
})()"""


class Internals:
    """Playwright makes no page of a hidden target, so this one is spoken to through the browser's session."""

    def __init__(self, cdp: CDPSession) -> None:
        self._cdp, self._session = cdp, ""
        self._numbers = itertools.count(1)
        self._waiting: dict[int, asyncio.Future[Any]] = {}
        cdp.on("Target.receivedMessageFromTarget", self._heard)

    async def drop_connections(self) -> None:
        """Returns only once it has been done, so the caller sets the time limit."""
        self._session = self._session or await self._open()
        # The page's scripts are not there at once.
        while not await self._evaluate(FLUSH):
            await asyncio.sleep(0.05)

    async def _open(self) -> str:
        [context] = (await self._cdp.send("Target.getBrowserContexts"))["browserContextIds"]
        how = {"url": PAGE, "browserContextId": context, "hidden": True, "background": True}
        target = await self._cdp.send("Target.createTarget", how)
        return str((await self._cdp.send("Target.attachToTarget", {**target, "flatten": False}))["sessionId"])

    async def _evaluate(self, expression: str) -> bool:
        number, how = next(self._numbers), {"expression": expression, "awaitPromise": True}
        answer = self._waiting[number] = asyncio.Future[Any]()
        message = json.dumps({"id": number, "method": "Runtime.evaluate", "params": how})
        try:
            await self._cdp.send("Target.sendMessageToTarget", {"sessionId": self._session, "message": message})
            return (await answer).get("result", {}).get("result", {}).get("value") is True
        finally:
            del self._waiting[number]

    def _heard(self, event: dict[str, Any]) -> None:
        message = json.loads(event["message"])
        if (answer := self._waiting.get(message.get("id"))) and not answer.done():
            answer.set_result(message)
