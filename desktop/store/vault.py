"""The vault's tables. They hold names and ciphertext, never a secret."""

from sqlmodel import Field, SQLModel


class VaultEntry(SQLModel, table=True):
    """Names one item in the keyring, since a keyring cannot be listed on every system."""

    __tablename__ = "vault_entry"

    id: str = Field(primary_key=True)
    kind: str
    site: str = Field(default="", index=True)
    host: str = ""
    name: str = ""
    hint: str = ""
    """What a list shows beside the name."""
    parts: int = 1
    litter_after: float | None = None
    """None while the item is in use. One that is half written or replaced is swept away after this time."""


class Detail(SQLModel, table=True):
    __tablename__ = "detail"

    id: int | None = Field(default=None, primary_key=True)
    person: str
    label: str
    value: str


class SealedSignIn(SQLModel, table=True):
    __tablename__ = "sign_in"

    site: str = Field(primary_key=True)
    sealed: bytes
