"""Keeps the person signed in from one run to the next, on the sites inside the fence and no others."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from playwright.async_api import BrowserContext, Error

from browser.driver.tab import Tab
from browser.driver.tabs import Tabs
from browser.guard.accounts import choose_account, learn, learn_code, tell_once
from browser.guard.consents import learn_details, may_have_login, require_login
from browser.guard.site_state import SiteState
from browser.guard.typed_secrets import TypedSecrets
from browser.protocol.failures import ActionError, RunError
from browser.protocol.needs import Needs
from browser.protocol.vault import Login, SignIn, VaultError
from policies.fence import site_of
from policies.messages import joined, message, message_template
from policies.replies import is_yes, place_among
from policies.secret_fields import is_protected
from policies.secrets import Secrets

REMEMBER, FORGET = message("Remember it"), message("Not now")
REMEMBER_IT = message_template("You signed in to {site}. Shall Handrail remember it for next time?")
ALSO_THE_PASSWORD = message_template("Shall Handrail also keep the password for {site}, to sign in again by itself?")
NOT_SAVED = message("Your sign-in was not saved, so you will have to sign in next time.")
SECONDS_FOR_A_PAGE = 2
SECONDS_TO_SAVE = 10
"""A run must not stall, nor Stop wait, behind an unlock window that nobody asked for."""


class SignIns:
    def __init__(self, context: BrowserContext, tabs: Tabs, needs: Needs, secrets: Secrets) -> None:
        self._tabs, self._needs, self._vault, self._secrets = tabs, needs, needs.vault, secrets
        self._state = SiteState(context)
        self._admitted: dict[str, asyncio.Task[str]] = {}
        self._saved: dict[str, SignIn] = {}
        """What the vault holds for each site that this run may save."""
        self._signed_in: set[str] = set()
        self._declined: set[str] = set()
        self._by_hand: TypedSecrets | None = None
        self._can_save = True

    async def admit(self, site: str) -> str:
        """Call before a site's first request. Gives a line for the model if there is a login for it."""
        if is_new := site not in self._admitted:
            self._admitted[site] = asyncio.create_task(self._load(site, is_first=not self._admitted))
        note = await asyncio.shield(self._admitted[site])
        return note if is_new else ""

    async def after_step(self) -> None:
        with suppress(ActionError):
            await self._look(self._tabs.active)
        await self._save(self._signed_in)

    async def http_login(self, url: str, may_ask: bool) -> tuple[str, str] | None:
        """The answer to a server's own request for a username and a password."""
        site = site_of(url)
        if site not in self._admitted or not is_protected(url):
            return None
        try:
            account = choose_account(await self._vault.accounts(site), url, None)
            if not await may_have_login(self._needs, account, url):
                if not may_ask:
                    return None
                with self._tabs.holding():
                    await require_login(self._needs, account, url)
            login = await self._vault.login(account)
        except ActionError:
            return None
        except VaultError as error:
            tell_once(self._needs.journal, str(error))
            return None
        learn(self._secrets, login)
        return login.username, login.password.get_secret_value()

    def take_over(self) -> None:
        self._by_hand = self._by_hand or TypedSecrets(self._tabs)

    async def hand_back(self) -> None:
        """Blanks what the person typed in secret, and offers to remember where they signed in."""
        logins = await self._stop_watching()
        for tab in list(self._tabs.all):
            await self._look(tab)
        for login in logins:
            try:
                await self._offer(login)
            except VaultError as error:
                self._not_saved(error)
        await self._save(self._signed_in)

    def keep_nothing_of(self, site: str) -> None:
        self._declined.add(site)

    async def keep(self, sites: set[str]) -> list[str]:
        """For a person who has signed in by hand for this very purpose. Gives the sites of which something was kept."""
        logins, kept = await self._stop_watching(), []
        await asyncio.gather(*map(self._look, self._tabs.all))
        for site in sorted(sites):
            with self._tabs.plainly():
                now = await self._state.read(site)
            if now != SignIn():
                await self._vault.save_sign_in(site, now)
                kept.append(site)
        for login in logins:
            await self._offer(login, ALSO_THE_PASSWORD)
        return kept

    async def close(self) -> None:
        for task in self._admitted.values():
            task.cancel()
        await self._stop_watching()
        with suppress(RunError):
            await asyncio.gather(*map(self._look, self._tabs.all))
            await self._save(self._signed_in | self._saved.keys())

    async def _load(self, site: str, is_first: bool) -> str:
        accounts = await self._vault.accounts(site)
        if is_first:
            await learn_details(self._needs, self._secrets)
        try:
            if site not in self._signed_in | self._declined:
                saved = await self._vault.sign_in(site) or SignIn()
                if saved != SignIn():
                    await self._state.load(site, saved)
                self._saved[site] = saved
            # A page may show a secret that this run never typed, or typed before it was resumed.
            for account in accounts:
                learn(self._secrets, await self._vault.login(account))
            for name in await self._vault.card_names() if is_first else ():
                learn(self._secrets, card := await self._vault.card(name))
                if any(allowed.card == name for allowed in self._needs.journal.state.allowed_cards):
                    learn_code(self._secrets, card)
        except VaultError as error:
            tell_once(self._needs.journal, str(error))
        names = ", ".join(dict.fromkeys(f"“{account.username}”" for account in accounts))
        return f"fill_secret has a login for {site}: {names}." if accounts else ""

    async def _look(self, tab: Tab) -> None:
        with suppress(Error, ActionError, TimeoutError):
            async with asyncio.timeout(SECONDS_FOR_A_PAGE):
                if (site := await self._state.look(tab)) and site in self._admitted:
                    self._signed_in.add(site)

    async def _stop_watching(self) -> list[Login]:
        by_hand, self._by_hand = self._by_hand, None
        if by_hand is None:
            return []
        await by_hand.stop()
        for secret in by_hand.secrets:
            self._secrets.add(secret)
        # Until the person says yes, nothing of these is kept.
        self._declined |= by_hand.logins.keys()
        return list(by_hand.logins.values())

    async def _offer(self, login: Login, question: Callable[..., str] = REMEMBER_IT) -> None:
        await self._vault.require_keyring()
        saved = await self._vault.accounts(login.site)
        same = [await self._vault.login(account) for account in saved if login.username in ("", account.username)]
        if not any(old.password == login.password for old in same):
            where = (
                message("{site} as “{username}”", site=login.site, username=login.username)
                if login.username
                else login.site
            )
            replaces = any((old.host, old.username) == (login.host, login.username) for old in same)
            text = joined(
                question(site=where),
                message("This replaces the password that it has.")
                if replaces
                else message("The password stays in this computer’s password store."),
            )
            answer = await self._needs.person.ask(text, (REMEMBER, FORGET))
            if not (place_among(answer, [REMEMBER]) or is_yes(answer)):
                return
            await self._vault.save_login(login)
        self._declined.discard(login.site)
        self._signed_in.add(login.site)
        self._can_save = True

    async def _save(self, sites: set[str]) -> None:
        for site in sorted(sites - self._declined, key=lambda site: site not in self._signed_in):
            try:
                # Saving only changes keeps an idle run from undoing another run's newer sign-in.
                if self._can_save and (now := await self._state.read(site)) != self._saved.get(site, SignIn()):
                    await asyncio.wait_for(self._vault.save_sign_in(site, now), SECONDS_TO_SAVE)
                    self._saved[site] = now
            except Error:
                return
            except (VaultError, TimeoutError) as error:
                self._can_save = False
                if site in self._signed_in:
                    self._not_saved(error)

    def _not_saved(self, error: Exception) -> None:
        reason = str(error) or message("Your keyring did not answer. It may be locked.")
        tell_once(self._needs.journal, joined(NOT_SAVED, reason))
