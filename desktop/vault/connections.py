"""What Handrail is connected to. Each has a secret in the keyring, and public facts that are read without it."""

import hashlib
import hmac
import secrets
from typing import Generic, TypeVar

from pydantic import AwareDatetime, Field

from desktop.vault.entries import Entries, Fields, Kind, LostError, Name
from policies.messages import message
from policies.phone import PhoneLimit
from policies.plain import Plain


class Connection(Plain):
    name: str
    revision: str = Field(default_factory=lambda: secrets.token_hex(4))
    """Tells a listener that it was saved again, perhaps with another secret."""


class Mailbox(Connection):
    """Its name is its address."""

    host: str
    port: int


class Pairing(Connection):
    name: str = "phone"
    server: str
    limit: PhoneLimit | None = None
    """With none, it can only say no."""
    since: AwareDatetime


class Caller(Connection):
    digest: str
    """Of its token."""

    def admits(self, authorization: str) -> bool:
        scheme, _, token = authorization.partition(" ")
        return scheme.lower() == "bearer" and hmac.compare_digest(self.digest, digest_of(token))


class Invitation(Caller):
    host: str
    port: int
    shares: bool = False
    """Its errands may use the person's logins and details."""

    @property
    def url(self) -> str:
        return f"http://{self.host}:{self.port}/"


class Described(Connection):
    about: str
    """One line for the model. It is outside text."""


class Plug(Described):
    tools: dict[str, str]
    """The digest of each as the person accepted it, by name."""
    read_only: tuple[str, ...] = ()


def digest_of(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


C = TypeVar("C", bound=Connection)


class Connections(Generic[C]):
    def __init__(self, entries: Entries, kind: Kind, form: type[C]) -> None:
        self._entries, self._kind, self._form = entries, kind, form

    def all(self) -> list[C]:
        return [self._form.model_validate_json(hint) for hint in self._entries.hints(self._kind).values()]

    def get(self, name: str) -> C | None:
        return next((each for each in self.all() if each.name == name), None)

    def secrets(self, connection: C) -> Fields:
        if (fields := self._entries.get(Name(self._kind, name=connection.name))) is None:
            raise LostError(message("That item is no longer in your keyring. Save it again in Handrail."))
        return fields

    def save(self, connection: C, **secret: str) -> None:
        self._entries.put(Name(self._kind, name=connection.name), secret, connection.model_dump_json())

    def remove(self, name: str) -> None:
        self._entries.remove(Name(self._kind, name=name))
