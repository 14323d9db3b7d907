"""The questions that come before a login goes to another host, or a private detail to a site."""

from contextlib import suppress

from browser.guard.own_words import declined
from browser.protocol.needs import Needs
from browser.protocol.records import DetailAllowed
from browser.protocol.vault import Account, VaultError
from policies.deal import Deal
from policies.fence import host_of, site_of
from policies.messages import joined, message
from policies.private_details import ME, DetailName, is_distinctive
from policies.secrets import Secrets


def host_at(origin: str) -> str:
    return host_of(origin).removeprefix("www.")


async def may_have_login(needs: Needs, account: Account, origin: str) -> bool:
    host = host_at(origin)
    return host == (account.host or account.site).removeprefix("www.") or await needs.vault.is_lent(account, host)


async def require_login(needs: Needs, account: Account, origin: str) -> None:
    """Raises `Declined` unless the login is this host's own, or the person has let the host have it."""
    if await may_have_login(needs, account, origin):
        return
    host = host_at(origin)
    deal = Deal(
        kind="login",
        site=account.site,
        summary=message(
            "Give the login “{username}”, saved for {home}, to {host}",
            username=account.username,
            home=account.host or account.site,
            host=host,
        ),
        reason=message("Another address of the same site may belong to someone else. Handrail will remember a yes."),
        label=message("{username} at {host}", username=account.username, host=host),
        url=origin,
    )
    decision = await needs.person.approve(deal)
    if not decision.allow:
        raise declined(decision, f"The person did not allow the login to be given to {host}. Nothing was typed.")
    await needs.vault.lend(account, host)


async def require_detail(needs: Needs, name: DetailName, origin: str, page: str, keep: bool) -> None:
    """Asks once a run. With `keep`, as for a routine that may run unattended, an earlier routine's yes counts."""
    site = site_of(origin)
    if (*name, site) in needs.journal.state.allowed_details:
        return
    if not (keep and await needs.vault.is_lent(name, host_at(origin))):
        host = host_at(origin)
        where = "" if site_of(page) in (site, "") else message("The form is shown by {site}.", site=site_of(page))
        remembered = message("Your routines will remember a yes.") if keep else ""
        deal = Deal(
            kind="detail",
            site=site,
            summary=message("Give your “{label}” to {host}", label=name.label, host=host)
            if name.person == ME
            else message("Give the “{label}” of {person} to {host}", label=name.label, person=name.person, host=host),
            reason=joined(message("A site can read it as soon as it is typed."), where, remembered),
            label=f"{name.person}: {name.label}",
            url=page,
        )
        decision = await needs.person.approve(deal)
        if not decision.allow:
            raise declined(decision, f"The person did not allow that detail to be given to {site}. Nothing was typed.")
        if keep:
            await needs.vault.lend(name, host_at(origin))
    needs.journal.write(DetailAllowed(person=name.person, label=name.label, site=site))


async def learn_details(needs: Needs, secrets: Secrets) -> None:
    """A page may show a private detail that this run never typed, or typed before it was resumed."""
    given = {(person, label) for person, label, _ in needs.journal.state.allowed_details}
    await needs.vault.secure_details()
    for name in await needs.vault.private_details():
        with suppress(VaultError):
            if is_distinctive(value := await needs.vault.detail(name)) or name in given:
                secrets.add_detail(value, name.reference)
