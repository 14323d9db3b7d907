"""A mail's sender, words and attachments."""

import hashlib
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from email import message_from_bytes, policy
from email.message import EmailMessage
from email.utils import parsedate_to_datetime
from typing import cast

from policies.fence import host_of
from policies.mail.vouching import is_vouched

LARGEST_MAIL = 25 * 1024 * 1024


class Letter:
    """Its headers alone will do for all but its words and its attachments."""

    def __init__(self, data: bytes, signs_as: str = "") -> None:
        self.data, self._mail = data, EmailMessage()
        # The parser raises all manner of errors on a broken mail, and one of those must not hold up the rest.
        with suppress(Exception):
            self._mail = message_from_bytes(data, policy=policy.default)
        self._headers = [(name.lower(), str(value)) for name, value in self._mail.raw_items()]
        self.sender = self._sender()
        """Its address, never its display name. Empty unless there is exactly one."""
        self.domain = host_of(self.sender.rpartition("@")[2])
        self.vouched = is_vouched(self._headers, self.domain, signs_as)

    @property
    def key(self) -> str:
        """The same in a copy of it, and after its mailbox is renumbered."""
        lasting = [value for name, value in self._headers if name in ("message-id", "from", "date", "subject")]
        has_id = any(name == "message-id" for name, _ in self._headers)
        return hashlib.sha256(repr(lasting if has_id else self._headers or self.data).encode()).hexdigest()

    @property
    def subject(self) -> str:
        with suppress(Exception):
            return " ".join(str(self._mail.get("subject", "")).split())[:300]
        return ""

    @property
    def dated(self) -> datetime | None:
        with suppress(ValueError, OverflowError):
            when = parsedate_to_datetime(dict(self._headers).get("date", ""))
            return when if when.tzinfo else when.replace(tzinfo=UTC)
        return None

    def is_from(self, wanted: str) -> bool:
        """`wanted` is an address, or a domain, which takes in its subdomains."""
        return self.sender == wanted if "@" in wanted else f".{self.domain}".endswith(f".{wanted}")

    def body(self) -> tuple[str, bool]:
        """The part that a person is shown, and whether that is HTML. Raises LookupError or ValueError if broken."""
        part = self._mail.get_body(("html", "plain"))
        return (part.get_content(), part.get_content_subtype() == "html") if part else ("", False)

    def attachments(self) -> Iterator[tuple[str, bytes]]:
        """Without the pictures that only adorn its HTML."""
        for part in cast(Iterator[EmailMessage], self._mail.walk()):
            with suppress(Exception):
                adorns = part.get_content_maintype() == "image" and "content-id" in part and not part.is_attachment()
                name, data = part.get_filename(), part.get_payload(decode=True)
                if name and not adorns and isinstance(data, bytes):
                    yield name, data

    def _sender(self) -> str:
        with suppress(Exception):
            [header] = self._mail.get_all("from", [])
            [address] = header.addresses
            return str(address.addr_spec).lower() if re.fullmatch(r"[\w.-]+", address.domain) else ""
        return ""
