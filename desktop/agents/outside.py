"""What plugs and partners have in common: a name, an address and a token."""

import re

from browser.protocol.failures import RunError
from policies.fence import is_web, web_address
from policies.messages import message
from policies.secret_fields import is_protected


class AgentError(RunError):
    """A plug or a partner cannot be used."""


def checked_name(name: str) -> str:
    if not re.fullmatch(r"\w[\w .-]{0,39}", name := name.strip()):
        raise AgentError(message("Give it a short name, of letters and digits."))
    return name


def checked_address(text: str) -> str:
    if not is_web(address := web_address(text)) or not is_protected(address):
        raise AgentError(message("The address must start with https, unless it is on this computer."))
    return address


def bearer(token: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"} if token else {}


def one_line(words: str, longest: int = 160) -> str:
    return " ".join("".join(letter if letter.isprintable() else " " for letter in words).split())[:longest]
