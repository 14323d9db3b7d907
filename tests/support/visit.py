"""One browser behind the real door, shared by a module's tests and used only as the model can use it."""

import re
from contextlib import asynccontextmanager
from dataclasses import dataclass

from browser.guard.door import Door
from browser.guard.opening import open_door
from browser.protocol import actions
from browser.protocol.errand import Errand
from browser.protocol.needs import Needs
from desktop.store.store import Store
from desktop.vault.vault import KeyringVault
from tests.support.person import ScriptedPerson
from tests.support.runs import new_journal
from tests.support.site import Site

HEAD = "<meta charset=utf-8><body style='font:16px sans-serif;margin:24px'>"
NEXT_DAY = "<button onclick=\"out.innerText = 'Day ' + ++day\">Later</button><p id=out></p><script>day = 0</script>"


@dataclass
class Visit:
    door: Door
    site: Site
    person: ScriptedPerson
    needs: Needs

    async def open(self, html):
        """Leaves nothing of the test before."""
        for tab in self.door.tabs.all[1:]:
            await self.door.tabs.close(tab.id)
        self.door.start_afresh()
        await self.door.open(self.site.page(HEAD + html, f"/page-{len(self.site.requests)}"))
        self.door.news()
        self.person.deals.clear()
        self.person.questions.clear()

    async def do(self, action):
        return (await self.door.perform(action, look=False)).text

    async def outline(self):
        return await self.do(actions.ReadPage("all"))

    async def text(self):
        return await self.do(actions.PageText())

    async def ref(self, label, role=""):
        outline = await self.outline()
        named = rf'(?:"|faint text: ){re.escape(label)}["\]]'
        found = re.findall(rf'^\[(ref_\d+)\] {role}[^"\n]*{named}', outline, re.MULTILINE)
        assert len(found) == 1, f"{len(found)} controls are called {label!r}:\n{outline}"
        return found[0]

    async def click(self, label, role="", **how):
        return await self.do(actions.Click(await self.ref(label, role), **how))

    async def set(self, label, value, role=""):
        return await self.do(actions.SetValue(await self.ref(label, role), value))

    async def type(self, label, text):
        await self.click(label)
        return await self.do(actions.Type(text))

    async def spot(self, words):
        """Where the words are on the screenshot."""
        texts = [text for text in (await self.door.look()).reading.texts if text.part != "label"]
        found = [text.box.centre for text in texts if text.text.strip() == words and text.verdict != "hidden"]
        assert len(found) == 1, f"{words!r} is on screen {len(found)} times: {[text.text for text in texts]}"
        return found[0]

    async def state(self, expression):
        """What the page itself believes, which the model never sees."""
        return await self.door.tabs.active.page.evaluate(expression)


@asynccontextmanager
async def visiting(folder, headed=False):
    store, person = Store(folder / "home"), ScriptedPerson(otherwise=True)
    needs = Needs(new_journal(store), person, KeyringVault(store))
    with Site() as site:
        task = Errand(task="Book a table for Ana", start=site.url())
        async with open_door(task, needs, headed=headed) as door:
            yield Visit(door, site, person, needs)
