"""An errand that a partner asks for: the person's yes to it, and what it is kept from."""

from typing import NoReturn

from browser.protocol.events import Approval
from browser.protocol.failures import LimitError
from browser.protocol.vault import Account, VaultError
from desktop.runs.job import Job
from policies.deal import Deal
from policies.messages import message
from policies.private_details import DetailName

RULE = "partner-request"


async def require_acceptance(job: Job) -> None:
    errand, asks = job.errand, job.needs.journal.state.asks
    answers = (answer for ask, answer in asks.answered_after(0) if isinstance(ask, Approval) and ask.deal.rule == RULE)
    shares = (
        message("It may use your logins and details.")
        if errand.shares
        else message("It gets none of your logins or details.")
    )
    deal = Deal(
        kind="partner",
        site=errand.outsider or "",
        rule=RULE,
        summary=message("Run the errand that the agent {name} asks for", name=errand.outsider),
        reason=message("Claude will work on it at your cost. {shares}", shares=shares),
        shown=tuple(errand.task.splitlines()),
    )
    if not any(answer.allow for answer in answers) and not (await job.needs.person.approve(deal)).allow:
        raise LimitError(message("You said no, so the errand ended."))
    if job.vault.invitations.get(deal.site) is None:
        raise LimitError(message("You have withdrawn that agent's invitation."))


class EmptyVault:
    """Holds nothing, and keeps nothing."""

    async def details(self) -> dict[str, dict[str, str]]:
        return {}

    async def private_details(self) -> list[DetailName]:
        return []

    async def accounts(self, site: str) -> list[Account]:
        return []

    async def card_names(self) -> list[str]:
        return []

    async def is_lent(self, item: Account | DetailName, host: str) -> bool:
        return False

    async def _nothing(self, *_: object, **__: object) -> None:
        return None

    async def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise VaultError(message("It gets none of your logins or details."))

    secure_details = lend = home_town = sign_in = save_sign_in = _nothing
    detail = login = card = save_login = require_keyring = _refuse
