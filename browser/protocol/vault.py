"""What a run may ask of the vault."""

from typing import Protocol


class Vault(Protocol):
    async def details(self) -> dict[str, dict[str, str]]:
        """ "My details", by person and then by label. Empty when there are none or they cannot be read."""
