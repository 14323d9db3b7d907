"""Lets another agent ask Handrail for errands."""

import secrets
from ipaddress import ip_address

from desktop.agents.outside import AgentError, checked_name
from desktop.processes.ports import LOOPBACK, free_port
from desktop.vault.connections import Invitation, digest_of
from desktop.vault.vault import KeyringVault
from policies.fence import is_private
from policies.messages import message


def invite(vault: KeyringVault, name: str, shares: bool = False, host: str = LOOPBACK) -> tuple[str, str]:
    """Gives its address and its token. An earlier token of that name stops working. It blocks."""
    try:
        address = ip_address(host := host.strip())
        if address.version != 4 or address.is_unspecified or not is_private(host):
            raise ValueError
        port = free_port(host)
    except (ValueError, OSError):
        raise AgentError(
            message("Give an address of this computer on its own network, such as 192.168.1.20.")
        ) from None
    port = next((each.port for each in vault.invitations.all() if each.host == host), port)
    token = secrets.token_urlsafe(32)
    invitation = Invitation(name=checked_name(name), digest=digest_of(token), host=host, port=port, shares=shares)
    vault.invitations.save(invitation, token=token)
    return invitation.url, token
