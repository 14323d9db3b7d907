"""What keeps a connection from working, as the service last found it."""

from sqlmodel import Field, SQLModel, select

from desktop.store.store import Store
from policies.plain import Worded


class TroubleRow(SQLModel, table=True):
    __tablename__ = "trouble"

    name: str = Field(primary_key=True)
    body: str


class Trouble(Worded):
    words: str


def troubles(store: Store) -> dict[str, str]:
    """By the name that the listener gave, such as a schedule's id."""
    with store.session() as session:
        return {row.name: Trouble.model_validate_json(row.body).words for row in session.exec(select(TroubleRow))}


def trouble_of(store: Store, revision: str) -> str | None:
    return next((words for name, words in troubles(store).items() if name.startswith(revision)), None)


def note_trouble(store: Store, name: str, words: str) -> None:
    """No words mean that it works."""
    if troubles(store).get(name, "") == words:
        return
    with store.session(write=True) as session:
        row = session.merge(TroubleRow(name=name, body=Trouble(words=words).model_dump_json()))
        if not words:
            session.delete(row)
