import io
import re
from dataclasses import dataclass

import pytest_asyncio
from PIL import Image

from browser.driver.navigation import navigate
from browser.driver.settling import settle
from browser.driver.tabs import Tabs
from browser.sight.controls import Controls
from browser.sight.outline import outline
from browser.sight.short_list import short_list
from browser.sight.sight import Sight
from policies.secrets import Secrets
from tests.support.site import Site


@dataclass
class Eyes:
    tabs: Tabs
    site: Site

    async def open(self, html, *secrets):
        self.alarms = []
        await navigate(self.tabs, self.site.page(f"<meta charset=utf-8><body style='font:16px sans-serif'>{html}"))
        await settle(self.tabs)
        self.sight = Sight(self.tabs, Secrets(*secrets), lambda texts, picture: self.alarms.append((texts, picture)))
        return self.sight

    async def picture(self):
        return Image.open(io.BytesIO((await self.sight.look()).picture))

    async def outline(self):
        reading = await self.sight.read()
        return outline(reading, await Controls().listing(reading, whole=True), with_text=True)

    async def short_list(self):
        controls = Controls()
        reading = (await self.sight.look(controls.glance_ahead)).reading
        return re.sub(r"\[ref_\d+\] ", "", short_list(reading, await controls.glance(reading)))


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def eyes(chromium, tmp_path_factory):
    with Site() as site:
        async with chromium.launch() as fresh, Tabs(fresh, tmp_path_factory.mktemp("downloads")) as tabs:
            await tabs.open()
            yield Eyes(tabs, site)
