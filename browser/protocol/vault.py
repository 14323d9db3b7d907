"""What a run may ask of the vault."""

import warnings
from typing import Any, Literal, Protocol, get_args

from pydantic import SecretStr

from policies.plain import Plain
from policies.private_details import DetailName

LoginField = Literal["username", "password", "code"]
CardField = Literal["card_number", "card_expiry", "card_expiry_month", "card_expiry_year", "card_cvc", "card_name"]
LOGIN_FIELDS: tuple[str, ...] = get_args(LoginField)
CARD_FIELDS: tuple[str, ...] = get_args(CardField)
FIELDS = LOGIN_FIELDS + CARD_FIELDS

# The site chooses a seed's length, so pyotp's warning about short ones is nothing the person can act on.
warnings.filterwarnings("ignore", r"Loaded a \d+-bit OTP secret")


class VaultError(Exception):
    """The vault is locked, missing or was given something unusable. The message is for the person."""


class Account(Plain):
    """The part of a login that is no secret."""

    site: str
    username: str
    host: str = ""
    """Where on the site it was saved. This tells apart two logins with one username."""
    has_code: bool = False


class Login(Plain):
    site: str
    username: str
    password: SecretStr
    host: str = ""
    seed: SecretStr | None = None
    """The otpauth:// address from which one-time codes are made."""

    @property
    def account(self) -> Account:
        return Account(site=self.site, username=self.username, host=self.host, has_code=self.seed is not None)


class Card(Plain):
    name: str
    """What the person calls it, such as "Visa ending 4242"."""
    number: SecretStr
    month: int
    year: int
    holder: str = ""
    cvc: SecretStr | None = None


class SignIn(Plain):
    """What keeps a browser signed in to one site."""

    cookies: tuple[dict[str, Any], ...] = ()
    storage: dict[str, dict[str, str]] = {}  # noqa: RUF012 - pydantic copies defaults
    """Local storage, by origin."""


class Vault(Protocol):
    """Names and ordinary details need no keyring. The rest may wait for it to unlock, and raises `VaultError`."""

    async def details(self) -> dict[str, dict[str, str]]:
        """Those that are not private, by person and label. The one who asks for the errands is "Me", and first."""

    async def private_details(self) -> list[DetailName]: ...

    async def detail(self, name: DetailName) -> str: ...

    async def secure_details(self) -> None:
        """Moves private details that are still in the database to the keyring, if there is one."""

    async def is_lent(self, item: Account | DetailName, host: str) -> bool:
        """Whether the person has said that this host may have the item from now on."""

    async def lend(self, item: Account | DetailName, host: str) -> None: ...

    async def home_town(self) -> str | None: ...

    async def accounts(self, site: str) -> list[Account]: ...

    async def card_names(self) -> list[str]: ...

    async def require_keyring(self) -> None:
        """Raises if there is none. It does not unlock it."""

    async def login(self, account: Account) -> Login: ...

    async def card(self, name: str) -> Card: ...

    async def save_login(self, login: Login) -> None: ...

    async def sign_in(self, site: str) -> SignIn | None: ...

    async def save_sign_in(self, site: str, sign_in: SignIn) -> None:
        """An empty one forgets the site's sign-in."""
