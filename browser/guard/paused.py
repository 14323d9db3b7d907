"""A request that the browser has paused, and the ways of letting it go."""

import base64
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from playwright.async_api import CDPSession, Error

from policies.risk.request_body import Request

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
