"""A request that the browser has paused, and the ways of letting it go."""

import asyncio
import base64
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from playwright.async_api import CDPSession, Error

from browser.driver.frames import Script
from browser.driver.tab import Tab
from browser.driver.tabs import Tabs
from browser.protocol.failures import ActionError
from policies.risk.request_body import Request

REISSUE = Script(__file__, "reissue.js")
REISSUE_SECONDS = 10
LONGEST_JUDGED_BODY = 1_000_000


@dataclass
class Paused:
    cdp: CDPSession
    event: dict[str, Any]
    top: bool = False
    """It navigates a whole tab."""

    @property
    def id(self) -> str:
        return str(self.event["requestId"])

    @property
    def frame(self) -> str:
        return str(self.event.get("frameId", ""))

    @property
    def key(self) -> tuple[str, str]:
        return self.request.method, self.request.url

    @property
    def redirected(self) -> str | None:
        """The id of the request whose answer led to this one."""
        return self.event.get("redirectedRequestId")

    @property
    def is_answered(self) -> bool:
        return "responseStatusCode" in self.event or "responseErrorReason" in self.event

    @cached_property
    def body(self) -> bytes:
        entries = self.event["request"].get("postDataEntries", ())
        return b"".join(base64.b64decode(entry.get("bytes", "")) for entry in entries)

    @property
    def is_whole(self) -> bool:
        """The browser leaves files out of the body that it shows."""
        sent = self.event["request"]
        entries = sent.get("postDataEntries", ())
        return all("bytes" in entry for entry in entries) and (bool(entries) or not sent.get("hasPostData"))

    @cached_property
    def request(self) -> Request:
        sent = self.event["request"]
        headers = {name.lower(): value for name, value in sent["headers"].items()}
        body = self.body[:LONGEST_JUDGED_BODY].decode(errors="replace")
        return Request(sent["method"], sent["url"], body, headers, self.event["resourceType"])

    async def release(self, watch: bool = False, like: "Paused | None" = None) -> None:
        """With `watch`, it is paused again when its answer comes. With `like`, it carries what that one did."""
        how: dict[str, Any] = {"requestId": self.id} | ({"interceptResponse": True} if watch else {})
        if like and like.request.method != "GET":
            headers = [{"name": name, "value": value} for name, value in like.event["request"]["headers"].items()]
            how |= {"postData": base64.b64encode(like.body).decode(), "headers": headers}
        with suppress(Error):
            await self.cdp.send("Fetch.continueRequest", how)

    async def fail(self) -> None:
        """ "Aborted" leaves the page as it was."""
        with suppress(Error):
            await self.cdp.send("Fetch.failRequest", {"requestId": self.id, "errorReason": "Aborted"})


class Reissues:
    """Starts again a navigation that was failed for a question."""

    def __init__(self, tabs: Tabs) -> None:
        self._tabs = tabs
        self._awaited: dict[tuple[str, tuple[str, str]], asyncio.Future[Paused]] = {}

    def tab_for(self, paused: Paused) -> Tab | None:
        """None for a request that must stay paused, since it could not be made again."""
        document = paused.request.resource == "Document" and paused.is_whole
        return next((tab for tab in self._tabs.all if document and tab.knows(paused.frame)), None)

    def takes(self, paused: Paused) -> bool:
        if waiting := self._awaited.pop((paused.frame, paused.key), None):
            waiting.set_result(paused)
        return waiting is not None

    async def again(self, tab: Tab, stopped: Paused) -> Paused:
        request, key = stopped.request, (stopped.frame, stopped.key)
        again = self._awaited[key] = asyncio.Future[Paused]()
        try:
            frame = next((frame for frame in await tab.frames() if frame.id == stopped.frame), None)
            if frame is not None:
                self._tabs.traffic.expect(tab.page, 1)
                address = request.url + stopped.event["request"].get("urlFragment", "")
                starting = self._tabs.spawn(frame.run(REISSUE, address, request.method))
                starting.add_done_callback(lambda done: done.cancelled() or done.exception())
                with suppress(TimeoutError):
                    return await asyncio.wait_for(again, REISSUE_SECONDS)
            self._tabs.news.add("The page that the person allowed could not be opened, and nothing was sent.")
            raise ActionError
        finally:
            self._awaited.pop(key, None)
