"""'My details': what forms ask about the person and the people they book for. Claude is given all of it."""

import re
from collections.abc import Mapping

from sqlmodel import Session, col, select

from browser.protocol.vault import VaultError
from desktop.store.store import Store
from desktop.store.vault import Detail
from policies.secrets import is_card_number

ME = "Me"
TOWN = "Town"
USUAL = (
    "Full name",
    "E-mail",
    "Phone",
    "Date of birth",
    "Street address",
    TOWN,
    "State or region",
    "Postcode",
    "Country",
)
_ALSO = {"name": "Full name", "address": "Street address", "city": TOWN, "hometown": TOWN, "birthdate": "Date of birth"}
_SECRET = re.compile(r"\b(password|passwort|passcode|senha|contraseña|mot de passe|wachtwoord|cvv|cvc)\b", re.I)
_CARD = re.compile(r"\b(credit|debit|visa|mastercard|amex)\b|^card( number)?$", re.I)

People = dict[str, dict[str, str]]


def _key(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.casefold())


def usual_label(label: str) -> str:
    """ "email" and "E-mail" are one field."""
    return {**_ALSO, **{_key(usual): usual for usual in USUAL}}.get(_key(label), " ".join(label.split()))


def _checked(fields: Mapping[str, str]) -> dict[str, str]:
    """Later spellings of a label replace earlier ones, and an empty value removes the field."""
    kept: dict[str, tuple[str, str]] = {}
    for given, value in fields.items():
        label, value = usual_label(given), value.strip()
        if value and not label:
            raise VaultError("Each detail needs a label, such as “Passport number”.")
        if value and (_SECRET.search(label) or (_CARD.search(label) and is_card_number(re.sub(r"\D", "", value)))):
            raise VaultError(f"“{label}” is a secret, and details are shown to Claude. Save it as a login or a card.")
        kept[_key(label)] = (label, value)
    return {label: value for label, value in kept.values() if value}


class Details:
    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self) -> People:
        """The person who asks for the errands is called "Me", and comes first."""
        with self._store.session() as session:
            return _read(session)

    def home_town(self) -> str | None:
        mine = self.all().get(ME, {})
        place = [mine[label] for label in (TOWN, "State or region", "Country") if label in mine]
        return ", ".join(place) if TOWN in mine else None

    def update(self, person: str, fields: Mapping[str, str]) -> None:
        """Sets these fields, and keeps the person's others."""
        with self._store.session(write=True) as session:
            people = _read(session)
            person = _known(person, people)
            _write(session, person, person, {**people.get(person, {}), **fields})

    def save(self, person: str, fields: Mapping[str, str], was: str | None = None) -> None:
        """Adds a person, or replaces the name and all the fields of the one who `was` called so."""
        with self._store.session(write=True) as session:
            people = _read(session)
            known = _known(person, people)
            if known != was and known in people:
                raise VaultError(f"There is already someone called “{known}”.")
            if not _checked(fields):
                raise VaultError("Fill in at least one detail.")
            _write(session, was or known, ME if known == ME else " ".join(person.split()), fields)

    def remove(self, person: str, label: str | None = None) -> None:
        with self._store.session(write=True) as session:
            people = _read(session)
            person = _known(person, people)
            if person not in people:
                raise VaultError(f"No details are saved for “{person}”.")
            if label is not None and _key(usual_label(label)) not in map(_key, people[person]):
                raise VaultError(f"“{person}” has no detail called “{label}”.")
            _write(session, person, person, {} if label is None else {**people[person], label: ""})


def _known(person: str, people: People) -> str:
    if not person.strip():
        raise VaultError("Say whose details these are, such as “Ana” or “My son”.")
    return next((known for known in (ME, *people) if _key(known) == _key(person)), " ".join(person.split()))


def _read(session: Session) -> People:
    people: People = {}
    for row in session.exec(select(Detail).order_by(col(Detail.person) != ME, col(Detail.person), col(Detail.id))):
        people.setdefault(row.person, {})[row.label] = row.value
    return people


def _write(session: Session, old: str, person: str, fields: Mapping[str, str]) -> None:
    rows = [Detail(person=person, label=label, value=value) for label, value in _checked(fields).items()]
    for row in session.exec(select(Detail).where(Detail.person == old)).all():
        session.delete(row)
    session.add_all(rows)
