"""'My details': what forms ask about the person and the people they book for.

Ordinary ones are rows of the database, and Claude is given them. Private ones are items of the keyring. A private one
that is still a row, from before it counted as private, is treated as private and moves when a keyring opens.
"""

import re
from collections.abc import Collection, Mapping
from contextlib import suppress

from sqlmodel import col, delete, select

from browser.protocol.vault import VaultError
from desktop.store.store import Store
from desktop.store.vault import Detail
from desktop.vault.entries import Entries, LostError, Name
from desktop.vault.loans import Loans
from policies.messages import message
from policies.private_details import ME, DetailName, holds_card_number, is_private
from policies.secrets import MASK, is_card_number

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


def _tidied(fields: Mapping[str, str]) -> dict[str, str]:
    """Later spellings of a label replace earlier ones."""
    return dict({_key(usual_label(label)): (usual_label(label), fields[label].strip()) for label in fields}.values())


def _check(label: str, value: str) -> None:
    if not label:
        raise VaultError(message("Each detail needs a label, such as “Passport number”."))
    if holds_card_number(value) or (_CARD.search(label) and is_card_number(re.sub(r"\D", "", value))):
        raise VaultError(message("“{label}” holds a card's number. Save it as a card.", label=label))
    if _SECRET.search(label):
        raise VaultError(message("“{label}” is a secret. Save it as a login or a card.", label=label))


class Details:
    """`ordinary`, `private` and `home_town` never touch the keyring. The rest may block on it."""

    def __init__(self, store: Store, entries: Entries) -> None:
        self._store, self._entries = store, entries

    def ordinary(self) -> People:
        """The person who asks for the errands is called "Me", and comes first."""
        return _by_person({name: value for name, value in self._rows().items() if not is_private(name.label, value)})

    def private(self) -> list[DetailName]:
        waiting = [name for name, value in self._rows().items() if is_private(name.label, value)]
        return list(dict.fromkeys([*self._in_keyring(), *waiting]))

    def all(self) -> People:
        """For the person's own eyes. A value that the keyring does not give is `MASK`."""
        self.secure()
        values = dict.fromkeys(self._names(), MASK)
        for name in values:
            with suppress(VaultError):
                values[name] = self.value(name)
        return _by_person(values)

    def value(self, name: DetailName) -> str:
        if (value := self._rows().get(name)) is not None:
            return value
        if (fields := self._entries.get(_entry(name))) is None:
            raise LostError(message("“{label}” is no longer saved.", label=name.label))
        return fields["value"]

    def home_town(self) -> str | None:
        mine = self.ordinary().get(ME, {})
        place = [mine[label] for label in (TOWN, "State or region", "Country") if label in mine]
        return ", ".join(place) if TOWN in mine else None

    def secure(self) -> None:
        """Moves private rows to the keyring. With none, or a locked one, they stay as they are."""
        with suppress(VaultError):
            for name, value in self._rows().items():
                if is_private(name.label, value):
                    self._put_private(name, value)

    def update(self, person: str, fields: Mapping[str, str], private: bool = False) -> None:
        """Sets these fields, and keeps the person's others. An empty value removes one. A private one stays so."""
        self.secure()
        person, fields = self._known(person), _tidied(fields)
        hidden = {_key(name.label) for name in self._in_keyring() if name.person == person}
        self._write(person, person, fields, [label for label in fields if private or _key(label) in hidden])

    def save(
        self, person: str, fields: Mapping[str, str], was: str | None = None, marked: Collection[str] = ()
    ) -> None:
        """Adds a person, or replaces the name and all the fields of the one who `was` called so.

        `marked` are the labels that the person wants private, whatever they are.
        """
        known, fields = self._known(person), _tidied(fields)
        if known != was and any(name.person == known for name in self._names()):
            raise VaultError(message("There is already someone called “{person}”.", person=known))
        if not any(fields.values()):
            raise VaultError(message("Fill in at least one detail."))
        gone = {name.label: "" for name in self._names() if name.person == was}
        person = ME if known == ME else " ".join(person.split())
        self._write(was or known, person, _tidied(gone | fields), [usual_label(label) for label in marked])

    def remove(self, person: str, label: str | None = None) -> None:
        person = self._known(person)
        own = [name for name in self._names() if name.person == person]
        if not own:
            raise VaultError(message("No details are saved for “{person}”.", person=person))
        meant = [name for name in own if label is None or _key(name.label) == _key(usual_label(label))]
        if not meant:
            raise VaultError(message("“{person}” has no detail called “{label}”.", person=person, label=label))
        for name in meant:
            self._forget(name)

    def _write(self, old: str, person: str, fields: Mapping[str, str], marked: Collection[str]) -> None:
        """Checks all, then saves what the keyring may refuse, and removes last, so that a failure loses nothing."""
        rows, before = self._rows(), {_key(name.label): name for name in self._names() if name.person == old}
        ordinary: dict[DetailName, str] = {}
        private: dict[DetailName, str] = {}
        for label, value in fields.items():
            name, earlier = DetailName(person, label), before.get(_key(label))
            if not value or (value == MASK and name == earlier):
                continue
            if value == MASK:
                raise VaultError(
                    message(
                        "“{label}” could not be read from your keyring. Unlock it, or type the detail again.",
                        label=label,
                    )
                )
            if not (earlier and self._is(earlier, value)):
                _check(label, value)
            waiting = earlier is not None and rows.get(earlier) == value and is_private(earlier.label, value)
            if is_private(label, value):
                (ordinary if waiting else private)[name] = value
            else:
                (private if label in marked else ordinary)[name] = value
        for name, value in private.items():
            self._put_private(name, value)
        self._put_rows(ordinary)
        for label, value in fields.items():
            if (earlier := before.get(_key(label))) and (not value or earlier != (person, label)):
                self._forget(earlier)
        self.secure()

    def _is(self, name: DetailName, value: str) -> bool:
        with suppress(VaultError):
            return self.value(name) == value
        return False

    def _put_rows(self, values: Mapping[DetailName, str]) -> None:
        with self._store.session(write=True) as session:
            for name, value in values.items():
                row = session.exec(select(Detail).filter_by(**name._asdict())).first()
                row = row or Detail(person=name.person, label=name.label, value=value)
                row.value = value
                session.add(row)
        for name in values:
            self._entries.remove(_entry(name))

    def _put_private(self, name: DetailName, value: str) -> None:
        self._entries.put(_entry(name), {"value": value})
        if self._entries.get(_entry(name)) != {"value": value}:
            raise LostError(message("Your keyring did not keep “{label}”.", label=name.label))
        self._delete_row(name)

    def _forget(self, name: DetailName) -> None:
        self._entries.remove(_entry(name))
        self._delete_row(name)
        Loans(self._entries).end(name)

    def _delete_row(self, name: DetailName) -> None:
        with self._store.session(write=True) as session:
            deleted = session.exec(delete(Detail).filter_by(**name._asdict())).rowcount
        if deleted:
            self._store.forget_deleted()

    def _rows(self) -> dict[DetailName, str]:
        with self._store.session() as session:
            rows = session.exec(select(Detail).order_by(col(Detail.id)))
            return {DetailName(row.person, row.label): row.value for row in rows}

    def _in_keyring(self) -> list[DetailName]:
        return [DetailName(name.host, name.name) for name in self._entries.hints("detail")]

    def _names(self) -> list[DetailName]:
        return list(dict.fromkeys([*self._rows(), *self._in_keyring()]))

    def _known(self, person: str) -> str:
        if not person.strip():
            raise VaultError(message("Say whose details these are, such as “Ana” or “My son”."))
        people = (ME, *(name.person for name in self._names()))
        return next((known for known in people if _key(known) == _key(person)), " ".join(person.split()))


def _entry(name: DetailName) -> Name:
    return Name("detail", host=name.person, name=name.label)


def _by_person(values: Mapping[DetailName, str]) -> People:
    people: People = {}
    for name in sorted(values, key=lambda name: (name.person != ME, name.person)):
        people.setdefault(name.person, {})[name.label] = values[name]
    return people
