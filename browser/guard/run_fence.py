"""The run's fence as it stands, and the question that widens it."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace

from browser.guard.own_words import declined, own_words
from browser.protocol.errand import Errand
from browser.protocol.failures import ActionError
from browser.protocol.needs import Needs
from browser.protocol.records import SiteAllowed
from policies.deal import Deal
from policies.fence import Fence, Passage, is_private, site_of, sites_named
from policies.lookalikes import resembled, spelled
from policies.messages import message


class RunFence:
    """`admitted` is awaited for each site that joins the fence, before its first request."""

    def __init__(
        self,
        errand: Errand,
        needs: Needs,
        known: frozenset[str],
        clean: Callable[[str], str],
        admitted: Callable[[str], Awaitable[None]],
    ) -> None:
        self._errand, self._needs, self._known, self._clean, self._admitted = errand, needs, known, clean, admitted
        self._asking = asyncio.Lock()
        given = {site_of(address) for address in (errand.start or "", *errand.allow)} - {""}
        named = given | sites_named(errand.task)
        self.fence = Fence(may_search=not (named or errand.outsider), private=any(map(is_private, given or named)))
        # An outsider's sites each need a yes.
        self._named = {*map(site_of, errand.allow)} if errand.outsider else named

    async def begin(self) -> None:
        await self.allow(self._named | self._needs.journal.state.allowed_sites)

    async def allow(self, sites: Iterable[str]) -> None:
        for site in sorted(set(sites) - self.fence.sites):
            await self._admitted(site)
            self.fence = replace(self.fence, sites=self.fence.sites | {site})

    def judge(self, url: str, from_results: bool = False) -> Passage:
        passage = self.fence.judge(url, from_results)
        if passage.way == "look":
            self.fence = replace(self.fence, looking=self.fence.looking | {site_of(url)})
        return passage

    async def require(self, url: str, to_write: bool = False) -> None:
        """Returns once the address may open, or with `to_write` be typed in. Raises `ActionError` otherwise."""
        async with self._asking:
            passage = self.judge(url)
            if passage.way == "closed":
                raise ActionError(message("{reason}.", reason=passage.reason))
            if passage.way == "open" or (passage.way == "look" and not to_write):
                return
            site = site_of(url)
            if not self._named_later(site):
                decision = await self._needs.person.approve(await self._deal(url, passage, to_write))
                if not decision.allow:
                    raise declined(decision, f"The person did not allow {site}. Do not go there.")
            self._needs.journal.write(SiteAllowed(site=site))
            await self.allow([site])

    def _named_later(self, site: str) -> bool:
        """Only a whole link counts, as from an e-mail: "not on example.com" names a site too."""
        links = (word for words in own_words(self._errand, self._needs.journal)[1:] for word in words.split())
        return any(link.startswith(("http://", "https://")) and site_of(link) == site for link in links)

    async def _deal(self, url: str, passage: Passage, to_write: bool) -> Deal:
        site = site_of(url)
        name = site if spelled(site) == site else f"{spelled(site)} ({site})"
        writing = message("Fill in or send something on {site}", site=name)
        return Deal(
            kind="site",
            site=site,
            summary=writing if to_write else message("Open {site}", site=name),
            reason=message("{reason}.", reason=passage.reason),
            url=self._clean(url)[:500],
            resembles=resembled(url, self._known | self.fence.sites),
        )
