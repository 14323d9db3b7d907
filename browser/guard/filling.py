"""`fill_secret`: types an item of the vault into the focused field, if that field may have it."""

import asyncio
import re
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce

import pyotp
from playwright.async_api import Error

from browser.driver.frames import Element, Script
from browser.driver.tab import Tab
from browser.guard.accounts import choose_account, choose_card, choose_detail, learn, learn_code, tell_once
from browser.guard.consents import require_detail, require_login
from browser.guard.own_words import declined
from browser.guard.site_mail import SiteMail
from browser.protocol.actions import FillSecret
from browser.protocol.failures import ActionError
from browser.protocol.needs import Needs
from browser.protocol.records import CardAllowed
from browser.protocol.vault import CARD_FIELDS, FIELDS, Card, Login, VaultError
from policies.deal import Deal
from policies.fence import site_of
from policies.messages import message
from policies.private_details import holds_card_number
from policies.secret_fields import (
    SecretField,
    bare,
    detail_option,
    expiry_option,
    expiry_text,
    fitted,
    is_protected,
    objection,
)
from policies.secrets import MASK, Secrets

DESCRIBE = Script(__file__, "secret_field.js")
TYPE = Script(__file__, "type_secret.js")
CARD_FORM = Script(__file__, "card_form.js")
PUBLIC = ("username", "card_name")
SECONDS_TO_SEND_A_CODE = 5


@dataclass(frozen=True)
class Filled:
    text: str
    """For the model."""
    shown: str
    """Stands for the value among an approval's answers."""
    account: str
    element: Element
    reference: str | None = None
    """Stands for a private detail in a routine."""


class Filling:
    def __init__(self, needs: Needs, secrets: Secrets, by_routine: bool, mail: SiteMail) -> None:
        self._needs, self._secrets, self._by_routine, self._mail = needs, secrets, by_routine, mail
        self._usernames: dict[str, str] = {}

    async def names(self, sites: Iterable[str]) -> str:
        """What can be filled on these sites, for the model. Logins of other sites are none of its business."""
        vault, lines = self._needs.vault, []
        for site in sorted(sites):
            for account in await vault.accounts(site):
                lines.append(f"Login for {site}: “{account.username}”" + " (with one-time codes)" * account.has_code)
        lines += [f"Card: “{name}”" for name in await vault.card_names()]
        return "\n".join(["Saved for fill_secret, by account name:", *dict.fromkeys(lines)]) if lines else ""

    async def fill(self, action: FillSecret, tab: Tab) -> Filled:
        item = action.field
        if item not in (*FIELDS, "detail", "mailed_code"):
            raise ActionError(f"fill_secret fills one of: {', '.join(FIELDS)}, detail, mailed_code.")
        if (element := await tab.focused()) is None:
            raise ActionError("No field has the focus. Click the field first.")
        field = SecretField.model_validate(await element.frame.run(DESCRIBE, element.node))
        if reason := objection(item, field):
            raise ActionError(reason)
        if item == "mailed_code":
            await self._type(item, element, field, await self._mail.code_for(site_of(field.origin)))
            return Filled("Filled in the mailed code. It is hidden from you.", MASK, "", element)
        try:
            if item == "detail":
                return await self._detail(action, element, field, tab)
            account, value = await (
                self._from_card(action, field, tab) if item in CARD_FIELDS else self._from_login(action, field)
            )
        except VaultError as error:
            tell_once(self._needs.journal, str(error))
            raise ActionError(f"Nothing was typed. The person has been told: “{error}”") from None
        await self._type(item, element, field, value)
        words = f"Filled in the {item.replace('_', ' ')} of “{account}”."
        if item in PUBLIC:
            return Filled(words, str(value), account, element)
        shown = account if item == "card_number" else MASK
        return Filled(f"{words} It is hidden from you, so the field may look blank.", shown, account, element)

    async def _type(self, item: str, element: Element, field: SecretField, value: str | int) -> None:
        if isinstance(value, str) and any(letter in value for letter in "\r\n"):
            raise ActionError("The saved value has a line break, which a field cannot hold. Ask the person to mend it.")
        expected = {"origin": field.origin, "type": field.type}
        held = await element.frame.run(TYPE, element.node, expected, value, item not in PUBLIC)
        if held is None:
            raise ActionError("The field changed or lost the focus, so it was not filled. Click it and try again.")
        if not held:
            raise ActionError("The page did not accept it: the field is still empty.")
        if item in ("password", "card_number", "card_cvc"):
            self._secrets.add(held)  # The field may have cut it short.
        if item == "detail" and isinstance(value, str) and bare(value) not in bare(held):
            self._secrets.add(held)
            raise ActionError("The field took only a part of the detail. Clear it, and ask the person to type it.")

    async def _detail(self, action: FillSecret, element: Element, field: SecretField, tab: Tab) -> Filled:
        name = choose_detail(await self._needs.vault.private_details(), action.label, action.account)
        value = await self._needs.vault.detail(name)
        if holds_card_number(value):
            raise ActionError("That detail is a card's number. Ask the person to save it as a card.")
        if field.type == "date" and not re.fullmatch(r"\d{4}-\d\d-\d\d", value):
            raise ActionError("A date field takes only a detail saved like 2031-05-03. Ask the person to take over.")
        await require_detail(self._needs, name, field.origin, self._secrets.blank(tab.url), self._by_routine)
        if field.type == "select":
            if (option := detail_option(value, field)) is None:
                raise ActionError("No choice of this list is the saved detail. Ask the person to take over and choose.")
            await self._type("detail", element, field, option)
        else:
            self._secrets.add_detail(value, name.reference)
            await self._type("detail", element, field, fitted(value, field))
        words = f"Filled in “{name.label}” of “{name.person}”. It is hidden from you, so the field may look blank."
        return Filled(words, f"{MASK} ({name.person}: {name.label})", name.person, element, name.reference)

    async def _from_login(self, action: FillSecret, field: SecretField) -> tuple[str, str]:
        site = site_of(field.origin)
        saved = await self._needs.vault.accounts(site)
        account = choose_account(saved, field.origin, action.account or self._usernames.get(site))
        await require_login(self._needs, account, field.origin)
        self._usernames[site] = name = account.username
        if action.field == "username":
            if not name:
                raise ActionError(f"The login for {site} has only a password. Ask the person for the username.")
            return name, name
        login = await self._needs.vault.login(account)
        learn(self._secrets, login)
        return name, login.password.get_secret_value() if action.field == "password" else await self._code(login)

    async def _code(self, login: Login) -> str:
        maker = pyotp.parse_uri(login.seed.get_secret_value()) if login.seed else None
        if not isinstance(maker, pyotp.TOTP):
            raise ActionError("Handrail cannot make one-time codes for this login. Ask the person for the code.")
        if (left := maker.interval - time.time() % maker.interval) < SECONDS_TO_SEND_A_CODE:
            await asyncio.sleep(left + 0.05)
        self._secrets.add(code := maker.now())
        return code

    async def _from_card(self, action: FillSecret, field: SecretField, tab: Tab) -> tuple[str, str | int]:
        given = self._needs.journal.state.allowed_cards
        wanted = action.account or (given[-1].card if given else None)
        card = await self._needs.vault.card(choose_card(await self._needs.vault.card_names(), wanted))
        learn(self._secrets, card)
        value = card_value(action.field, card, field)
        site = site_of(field.origin)
        if not any(allowed.card == card.name and site in allowed.sites for allowed in given):
            await self._ask(card.name, site, tab)
        learn_code(self._secrets, card)
        return card.name, value

    async def _ask(self, card: str, site: str, tab: Tab) -> None:
        # One form often spans the shop's page and its payment provider's frames, and should cost one question.
        sites = tuple(dict.fromkeys([site, *await card_sites(tab)]))
        page = site_of(tab.url)
        takers = reduce(lambda one, other: message("{one} and {other}", one=one, other=other), sites)
        summary = message("Give the card “{card}” to {sites}", card=card, sites=takers)
        if page not in (*sites, ""):
            summary = message("{summary}, in a form shown by {site}", summary=summary, site=page)
        deal = Deal(
            kind="card",
            site=site,
            summary=summary,
            reason=message("A site can read a card's details as soon as they are typed."),
            label=card,
            url=self._secrets.blank(tab.url),
        )
        decision = await self._needs.person.approve(deal)
        if not decision.allow:
            raise declined(decision, f"The person did not allow the card to be given to {site}. Nothing was typed.")
        self._needs.journal.write(CardAllowed(card=card, sites=sites))


async def card_sites(tab: Tab) -> list[str]:
    origins = []
    for frame in await tab.frames():
        if frame.box.width > 1 and frame.box.height > 1:
            with suppress(Error, ActionError):
                origins.append(await frame.run(CARD_FORM))
    return [site_of(origin) for origin in origins if origin and is_protected(origin)]


def card_value(item: str, card: Card, field: SecretField) -> str | int:
    """Text, or the index of an option."""
    if field.type == "select":
        if (option := expiry_option(item, card.month, card.year, field)) is None:
            raise ActionError("This list has no choice that fits the card's expiry date. Is it the right list?")
        return option
    if item.startswith("card_expiry"):
        return expiry_text(item, card.month, card.year, field)
    secret = card.number if item == "card_number" else card.cvc
    value = card.holder if item == "card_name" else secret and secret.get_secret_value()
    if not value:
        raise ActionError("That was not saved with the card. Ask the person to take over and type it.")
    return value
