"""Which steps of an errand will still need the person, said before it is left to run alone."""

from datetime import date, datetime
from typing import NamedTuple

from browser.protocol.errand import Errand
from browser.protocol.events import Approval, Granted
from browser.routines.routine import RoutineError
from desktop.language.formats import Formats
from desktop.routines.relative_days import fixed_days
from desktop.store.database import StoreError
from desktop.store.grants import Grants
from desktop.store.routines import Routines
from desktop.store.store import Store
from desktop.vault.vault import KeyringVault
from policies.deal import Deal
from policies.grants import Asker, Grant, covers


class KnownInAdvance(NamedTuple):
    """What Handrail knows before the errand has run."""

    has_key: bool
    logins: frozenset[str]
    """The sites for which a login or a sign-in is saved."""
    standing: tuple[Grant, ...]
    """Allowed sites, and "don't ask again"."""
    last_time: tuple[Deal, ...]
    """What the same errand needed a yes for, when it last ran."""
    fixed_days: tuple[tuple[str, date], ...] = ()
    """The inputs for which its routine would pick the same day every time."""


def gather(store: Store, vault: KeyringVault, errand: Errand) -> KnownInAdvance:
    """Blocks, but does not open the keyring."""
    same = (run for run in store.runs(limit=100) if _name(run.errand) == _name(errand))
    return KnownInAdvance(
        has_key=vault.has_api_key(),
        logins=frozenset({*(account.site for account in vault.logins.all()), *vault.sign_ins.sites()}),
        standing=tuple(grant for grant, _ in Grants(store).all() if grant.holder is None),
        last_time=next(filter(None, (_deals(store, run.id) for run in same)), ()),
        fixed_days=tuple(_fixed_days(store, errand).items()),
    )


def _fixed_days(store: Store, errand: Errand) -> dict[str, date]:
    try:
        return fixed_days(Routines(store).get(errand.routine), errand.inputs) if errand.routine else {}
    except RoutineError:
        return {}


def still_needed(
    errand: Errand, site: str, grant: Grant | None, known: KnownInAdvance, now: datetime, formats: Formats
) -> list[str]:
    tr = formats.tr
    needs = []
    if errand.kind == "agent" and not known.has_key:
        needs.append(tr("Adding your Anthropic key in Settings. The errand cannot start without it."))
    fixed = tr("A new day each time: “{name}” is always {day}. Give it as a weekday, or as “14 days ahead”.")
    needs += [fixed.format(name=name, day=formats.day(day)) for name, day in known.fixed_days]
    needs += _approvals(grant, formats)
    for deal in known.last_time:
        grants = (*known.standing, *([grant] if grant else []))
        if not any(covers(each, deal, Asker(each.holder or ""), (), now).fits for each in grants):
            needs.append(tr("This step from last time: {step}").format(step=formats.translated(deal.summary)))
    if site and site not in known.logins:
        needs.append(tr("Signing in, if {site} asks for it. No login is saved for it.").format(site=site))
    needs.append(tr("Opening an unexpected site, an “I am not a robot” test, or a code from your phone or bank."))
    return list(dict.fromkeys(needs))


def _approvals(grant: Grant | None, formats: Formats) -> list[str]:
    tr = formats.tr
    if grant is None:
        return [tr("The last step: every booking, payment or message waits for your yes.")]
    if grant.each:
        price = tr("A price over {amount}, or one that cannot be read.").format(amount=formats.money(grant.each))
    else:
        price = tr("Anything that has a price.")
    return [
        price,
        *([tr("Filling in your card.")] if grant.each and "card" not in grant.kinds else []),
        tr("An extra that the site ticked, or a repeating charge."),
        tr("Deleting anything.") if "change" in grant.kinds else tr("Changing, cancelling or deleting anything."),
    ]


def _deals(store: Store, run: str) -> tuple[Deal, ...]:
    try:
        asks: list[Approval | Granted] = store.journal(run).read(Approval, Granted)
    except StoreError:
        return ()
    return tuple(ask.deal for ask in asks)


def _name(errand: Errand) -> str:
    return errand.routine or errand.task.strip()
