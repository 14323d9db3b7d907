"""Saved logins, and the seeds of their one-time codes."""

import re
from urllib.parse import parse_qs, urlencode, urlsplit

import pyotp
from pydantic import SecretStr

from browser.protocol.vault import Account, Login, VaultError
from desktop.vault.entries import Entries, LostError, Name
from desktop.vault.loans import Loans
from policies.fence import host_of, scheme_of, site_of
from policies.messages import message

_HAS_CODE = "code"


def place_of(address: str) -> tuple[str, str]:
    """The site and the host of an address as a person or a password manager writes it."""
    address = address.strip()
    if "://" in address and scheme_of(address) not in ("http", "https"):
        raise VaultError(message("That is the address of an app, not of a web site."))
    host, site = host_of(address), site_of(address)
    is_email = not scheme_of(address) and "@" in address.partition("/")[0]
    # A bare word is more likely a site's name than a host, unless it is written as an address.
    if not host or is_email or not (scheme_of(address) or re.search(r"[.:]|^localhost$", host)):
        raise VaultError(message("That is not a web address. Write it like example.com."))
    host = host.removeprefix("www.")
    return site, host if host.endswith(f".{site}") else ""


def read_seed(text: str) -> str:
    """The otpauth:// address for a set-up key, or for the address in a site's QR code."""
    text = text.strip()
    try:
        if "://" in text:
            parts = urlsplit(text)
            if (parts.scheme.lower(), parts.netloc.lower()) != ("otpauth", "totp"):
                raise ValueError
            given = {key.lower(): values[0] for key, values in parse_qs(parts.query).items()}
        else:
            given = {"secret": text}
        secret = re.sub(r"[\s=-]", "", given["secret"]).upper()
        if not re.fullmatch(r"[A-Z2-7]{16,}", secret) or "encoder" in given:
            raise ValueError
        options = {key: given[key].upper() for key in ("algorithm", "digits", "period") if key in given}
        seed = "otpauth://totp/Handrail?" + urlencode([("secret", secret), *options.items()])
        pyotp.parse_uri(seed).at(0)  # type: ignore[attr-defined]
    except (ValueError, KeyError, ArithmeticError):
        raise VaultError(
            message(
                "That is not a set-up key for one-time codes. It is the long row of letters that the site shows "
                "beside its QR code, not the six digits that change."
            )
        ) from None
    return seed


def new_login(address: str, username: str, password: str, seed: str = "") -> Login:
    """Checks what a person gave. The password is kept exactly, spaces and all."""
    site, host = place_of(address)
    if not password:
        raise VaultError(message("The password is empty."))
    code = SecretStr(read_seed(seed)) if seed.strip() else None
    return Login(site=site, host=host, username=username.strip(), password=SecretStr(password), seed=code)


class Logins:
    """Listing never touches the keyring. The rest blocks on it."""

    def __init__(self, entries: Entries) -> None:
        self._entries = entries

    def all(self, site: str | None = None) -> list[Account]:
        return [
            Account(site=name.site, host=name.host, username=name.name, has_code=hint == _HAS_CODE)
            for name, hint in self._entries.hints("login", site).items()
        ]

    def matching(self, address: str, username: str | None = None) -> list[Account]:
        """The logins that a person means by an address: those of that very host, or else all of its site's."""
        site, host = place_of(address)
        found = [account for account in self.all(site) if username in (None, account.username)]
        return [account for account in found if account.host == host] or found

    def get(self, account: Account) -> Login:
        fields = self._entries.get(_name(account))
        if fields is None:
            raise LostError(message("The login for {site} is no longer saved.", site=account.site))
        seed = SecretStr(fields["seed"]) if "seed" in fields else None
        password = SecretStr(fields["password"])
        return Login(site=account.site, host=account.host, username=account.username, password=password, seed=seed)

    def save(self, login: Login) -> None:
        """Replaces the same account's password. Its seed stays unless a new one is given."""
        seed = login.seed or self._seed_of(login.account)
        fields = {"password": login.password.get_secret_value()}
        if seed:
            fields["seed"] = seed.get_secret_value()
        self._entries.put(_name(login.account), fields, _HAS_CODE if seed else "")

    def add(self, address: str, username: str, password: str, seed: str = "") -> None:
        """Unlike `save`, it never replaces a password."""
        login = new_login(address, username, password, seed)
        self._require_free(login)
        self.save(login)

    def change(self, account: Account, address: str, username: str, password: str = "", seed: str = "") -> Login:
        """Edits a login. An empty password or seed keeps the saved one."""
        login = new_login(address, username, password or self.get(account).password.get_secret_value(), seed)
        moved = _name(login.account) != _name(account)
        if moved:
            self._require_free(login)
        login = login.model_copy(update={"seed": login.seed or self._seed_of(account)})
        self.save(login)
        if moved:
            self.remove(account)
        return login

    def remove(self, account: Account) -> None:
        self._entries.remove(_name(account))
        Loans(self._entries).end(account)

    def _require_free(self, login: Login) -> None:
        if _name(login.account) in map(_name, self.all(login.site)):
            raise VaultError(message("Another login for that site already has that username."))

    def _seed_of(self, account: Account) -> SecretStr | None:
        if self._entries.hints("login", account.site).get(_name(account)) != _HAS_CODE:
            return None
        try:
            return self.get(account).seed
        except LostError:
            return None


def _name(account: Account) -> Name:
    return Name("login", account.site, account.host, account.username)
