"""Picks the login or the card that was meant, and keeps the run and the person informed about the vault."""

from urllib.parse import parse_qs, urlsplit

from browser.protocol.events import Notice
from browser.protocol.failures import ActionError
from browser.protocol.needs import Journal
from browser.protocol.vault import Account, Card, Login
from policies.fence import host_of, site_of
from policies.private_details import ME, DetailName
from policies.secrets import Secrets


def choose_account(saved: list[Account], origin: str, wanted: str | None) -> Account:
    """Only ever one of the origin's own site. Among those, one saved on this very host comes first."""
    site, host = site_of(origin), host_of(origin).removeprefix("www.")
    own = [account for account in saved if account.site == site]
    if not own:
        raise ActionError(
            f"No login is saved for {site}, the site that this field belongs to, and a login goes only to its own "
            "site. Nothing was typed. If this is the right site, ask the person to take over and sign in."
        )
    named = [account for account in own if account.username == wanted] or [
        account for account in own if wanted and account.username.casefold() == wanted.strip().casefold()
    ]
    fitting = named or (own if not wanted or ("@" not in wanted and site_of(wanted) == site) else [])
    nearest = [account for account in fitting if (account.host or site) == host] or fitting
    if len({account.username for account in nearest}) != 1:
        names = ", ".join(dict.fromkeys(f"“{account.username}”" for account in own))
        raise ActionError(f"Say which account to use; ask the person if in doubt. Saved for {site}: {names}.")
    return min(nearest, key=lambda account: account.host)


def choose_card(saved: list[str], wanted: str | None) -> str:
    if not saved:
        raise ActionError("No card is saved. Ask the person to take over and type it, or to save one in Handrail.")
    fitting = [name for name in saved if name == wanted] or [
        name for name in saved if (wanted or "").strip().casefold() in name.casefold()
    ]
    if len(fitting) != 1:
        names = ", ".join(f"“{name}”" for name in saved)
        raise ActionError(f"Say which card to use, as the account; ask the person if in doubt. Saved: {names}.")
    return fitting[0]


def choose_detail(saved: list[DetailName], label: str | None, person: str | None) -> DetailName:
    """With no person named it is the person's own. Somebody else's never stands in for it."""
    wanted = ((person or ME).strip().casefold(), (label or "").strip().casefold())
    for name in saved:
        if (name.person.casefold(), name.label.casefold()) == wanted:
            return name
    names = ", ".join(f"“{name.label}” of “{name.person}”" for name in saved) or "none"
    raise ActionError(f"“{person or ME}” has no private detail called “{label or ''}”. Saved: {names}.")


def learn(secrets: Secrets, item: Login | Card) -> None:
    """From now on, the item is blanked wherever a page shows it."""
    if isinstance(item, Card):
        secrets.add(item.number.get_secret_value())
        return
    secrets.add(item.password.get_secret_value())
    if item.seed:
        for seed in parse_qs(urlsplit(item.seed.get_secret_value()).query).get("secret", ()):
            secrets.add(seed)


def learn_code(secrets: Secrets, card: Card) -> None:
    """Only once the card is in use: until then, the same three digits on a page are something else."""
    if card.cvc:
        secrets.add(card.cvc.get_secret_value())


def tell_once(journal: Journal, text: str) -> None:
    if text not in journal.state.notices:
        journal.write(Notice(kind="keyring", text=text))
