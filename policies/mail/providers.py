"""Where the common providers keep their mail, and how a person gets a password for Handrail there."""

from typing import NamedTuple

from policies.messages import message, message_template

APP_PASSWORD = message_template(
    "{provider} needs an app password, which is not your usual one. Turn on two-step verification, open {page}, "
    "make one called Handrail, and paste it here."
)
TURN_ON = message_template("In the settings of {provider}, allow access by IMAP. Then type your mail password here.")
ALLOWS_NONE = message_template(
    "{provider} gives no password to apps such as Handrail. Have it forward the mail that you need to an address "
    "at another provider, and add that one."
)
OTHER = message(
    "Your provider's help pages name its IMAP server. If it offers app passwords, make one for Handrail. "
    "Otherwise type your mail password."
)


class Provider(NamedTuple):
    name: str
    domains: str
    """One that ends in a dot stands for that name in any country."""
    server: str = ""
    """Empty if it allows no password."""
    page: str = ""
    """Where an app password is made."""
    signs_as: str = ""
    """See `vouching.is_vouched`."""

    @property
    def advice(self) -> str:
        if not self.server:
            return ALLOWS_NONE(provider=self.name)
        return APP_PASSWORD(provider=self.name, page=self.page) if self.page else TURN_ON(provider=self.name)


PROVIDERS = (
    Provider(
        "Gmail", "gmail.com googlemail.com", "imap.gmail.com", "myaccount.google.com/apppasswords", "mx.google.com"
    ),
    Provider("iCloud", "icloud.com me.com mac.com", "imap.mail.me.com", "account.apple.com", "dmarc.icloud.com"),
    Provider("Yahoo", "yahoo. ymail.com", "imap.mail.yahoo.com", "login.yahoo.com/account/security", "yahoo.com"),
    Provider("AOL", "aol.", "imap.aol.com", "login.aol.com/account/security", "yahoo.com"),
    Provider("Fastmail", "fastmail.", "imap.fastmail.com", "app.fastmail.com/settings/security"),
    Provider("Zoho", "zoho.com zohomail.com", "imap.zoho.com", "accounts.zoho.com"),
    Provider("GMX", "gmx.de gmx.net gmx.at gmx.ch", "imap.gmx.net"),
    Provider("GMX", "gmx.", "imap.gmx.com"),
    Provider("WEB.DE", "web.de", "imap.web.de"),
    Provider("UOL", "uol.com.br", "imap.uol.com.br"),
    Provider("BOL", "bol.com.br", "imap.bol.com.br"),
    Provider("Outlook", "outlook. hotmail. live. msn.com"),
    Provider("Proton", "proton.me protonmail. pm.me"),
    Provider("Tuta", "tuta. tutanota. tutamail.com"),
)


def provider_of(address: str) -> Provider | None:
    domain = address.strip().lower().rpartition("@")[2]
    name, _, ending = domain.partition(".")
    names = {domain, f"{name}." if all(0 < len(part) <= 3 for part in ending.split(".")) else ""}
    return next((provider for provider in PROVIDERS if names & {*provider.domains.split()}), None)


def signs_as(host: str) -> str:
    """By the server, since a provider also keeps mail for its customers' own domains."""
    return next((provider.signs_as for provider in PROVIDERS if provider.server == host), "")
