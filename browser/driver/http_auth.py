"""Answers a site that asks for a password in the browser's own box, and not on a page."""

from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from playwright.async_api import Error

from browser.driver.tabs import Tabs
from policies.fence import host_of

Lookup = Callable[[str, bool], Awaitable[tuple[str, str] | None]]
"""Takes the origin, and whether it is a tab's own page that asks, which alone is worth a question to the person."""

UNKNOWN = "{} asks for a user name and password in the browser's own box, and no login is saved for it. Ask the person."
REFUSED = "{} did not accept the saved user name and password. Ask the person."


def answer_challenges(tabs: Tabs, lookup: Lookup) -> None:
    """Listens on the browser's session, where `Fetch` must be enabled with `handleAuthRequests`."""
    tried: deque[str] = deque(maxlen=100)

    async def reply_to(event: dict[str, Any]) -> dict[str, str]:
        origin = event["authChallenge"]["origin"]
        if tabs.taken_over:
            return {"response": "Default"}
        if event["authChallenge"].get("source") == "Proxy":
            return {"response": "CancelAuth"}
        # A second try with a wrong password could lock the account.
        again = event["requestId"] in tried
        tried.append(event["requestId"])
        tab = next((tab for tab in tabs.all if tab.main_frame == event.get("frameId")), None)
        is_page = tab is not None and event["resourceType"] == "Document"
        if not is_page and host_of(origin) not in {host_of(each.url) for each in ([tab] if tab else tabs.all)}:
            return {"response": "CancelAuth"}
        if not again and (login := await lookup(origin, is_page)):
            return {"response": "ProvideCredentials", "username": login[0], "password": login[1]}
        if event["resourceType"] == "Document":
            tabs.news.add((REFUSED if again else UNKNOWN).format(origin))
        return {"response": "CancelAuth"}

    async def challenged(event: dict[str, Any]) -> None:
        reply = {"response": "CancelAuth"}
        try:
            reply = await reply_to(event)
        finally:
            with suppress(Error):
                answer = {"requestId": event["requestId"], "authChallengeResponse": reply}
                await tabs.chromium.cdp.send("Fetch.continueWithAuth", answer)

    tabs.chromium.cdp.on("Fetch.authRequired", lambda event: tabs.spawn(challenged(event)))
