"""Moves one site's cookies and local storage into and out of a running browser.

Playwright's own storage state is for a whole context: loading it clears every other site's, and both loading and
reading it open pages behind the guard's back.
"""

import json
import time
from contextlib import AsyncExitStack, suppress
from typing import Any, cast

from playwright.async_api import BrowserContext, Error

from browser.driver.frames import Script
from browser.driver.tab import Tab
from browser.protocol.vault import SignIn
from policies.fence import site_of

READ = Script(__file__, "read_storage.js")
RESTORE = Script(__file__, "restore_storage.js")


def is_of(site: str, cookie: dict[str, Any]) -> bool:
    return site_of(cookie["domain"].lstrip(".")) == site


class SiteState:
    def __init__(self, context: BrowserContext) -> None:
        self._context = context
        self._storage: dict[str, dict[str, str]] = {}
        self._restorers: dict[str, AsyncExitStack] = {}

    async def load(self, site: str, sign_in: SignIn) -> None:
        cookies = [c for c in sign_in.cookies if is_of(site, c) and not 0 <= c["expires"] < time.time()]
        try:
            await self._context.add_cookies(cast(Any, cookies))
        except Error:
            # One cookie that this browser will not take must not cost the rest.
            for cookie in cookies:
                with suppress(Error):
                    await self._context.add_cookies(cast(Any, [cookie]))
        for origin, items in sign_in.storage.items():
            if site_of(origin) == site:
                self._storage[origin] = items
                script = f"({RESTORE.source})({json.dumps(origin)}, {json.dumps(list(items.items()))})"
                restorer = self._restorers[origin] = AsyncExitStack()
                await restorer.enter_async_context(await self._context.add_init_script(script))

    async def look(self, tab: Tab) -> str | None:
        """Notes the tab's storage, which cannot be read once it has moved on. Gives its site if it holds a password."""
        found = await (await tab.main()).run(READ)
        origin = found["origin"]
        if found["items"] is not None:
            self._storage[origin] = dict(json.loads(found["items"]))
        # Left in place, it would sign the person in again after they had signed out.
        if restorer := self._restorers.pop(origin, None):
            await restorer.aclose()
        return site_of(origin) if found["signingIn"] else None

    async def read(self, site: str) -> SignIn:
        cookies = [dict(cookie) for cookie in await self._context.cookies()]
        own = sorted((cookie for cookie in cookies if is_of(site, cookie)), key=lambda cookie: json.dumps(cookie))
        storage = {origin: items for origin, items in self._storage.items() if items and site_of(origin) == site}
        return SignIn(cookies=tuple(own), storage=storage)
