"""Which of "My details" the model may read, and how a routine names one that it may not."""

import re
import unicodedata
from typing import NamedTuple

from policies.secrets import is_card_number
from policies.words.vocabulary import fold

ME = "Me"

_PHONES = (
    "phone telephone tel mobile cell cellphone landline whatsapp whats fax telefone celular telemovel telefono movil "
)
_PHONES += "portable telefon handy telefonnummer handynummer cellulare telefoon telefoonnummer mobiel"
_NUMBERED = f"{_PHONES} house street door flat apartment floor porta casa rua hausnummer huisnummer civico"
_ORDINARY = """
name names surname forename firstname lastname nickname initials title salutation pronouns gender sex age
nome sobrenome apelido nombre apellido apellidos nom prenom vorname nachname anrede cognome naam voornaam achternaam
email mail correo courriel website address town city state region province county district neighbourhood neighborhood
postcode postal zip country endereco morada bairro cidade estado pais cep complemento direccion calle ciudad provincia
adresse rue ville pays strasse stadt ort wohnort plz postleitzahl land indirizzo via citta paese cap adres straat
woonplaats birth birthday born nascimento nacimiento naissance geburtsdatum nascita geboortedatum idade sexo genero
nationality nacionalidade nacionalidad nationalite language idioma langue sprache company employer organisation
organization occupation profession job empresa profissao entreprise firma beruf seat size
"""
_BESIDE = """
my full first last middle given family preferred preference home work office business billing delivery shipping other
app second line 1 2 e of or and date shoe shirt t clothing de do da di du del data fecha completo complet electronico
"""
_NUMBER = frozenset({"number", "no", "nr", "numero", "nummer", "code", "codigo"})
_IBAN = re.compile(r"\b[A-Z]{2}\d\d(?: ?[A-Z0-9]{4}){3,7}", re.I)
# A CPF, a social security number, a codice fiscale, and letters before a long number, as in a passport.
_IDENTITY = re.compile(
    r"\b(\d{3}\.\d{3}\.\d{3}-\d\d|\d{3}-\d\d-\d{4}|[A-Z]{6}\d\d[A-Z]\d\d[A-Z]\d{3}[A-Z]|[A-Z]{1,3}\d{6,}[A-Z]?)\b"
)
_CARD = re.compile(r"[2-6]\d{15}|[456]\d{16,18}|3[47]\d{13}|3[0689]\d{12}")
_REFERENCE = re.compile(r"\{detail(?: of (.+?))?: (.+)\}")


class DetailName(NamedTuple):
    person: str
    label: str

    @property
    def reference(self) -> str:
        """Stands for the value in a journal or a routine."""
        return f"{{detail: {self.label}}}" if self.person == ME else f"{{detail of {self.person}: {self.label}}}"


def referred_to(text: str) -> DetailName | None:
    found = _REFERENCE.fullmatch(text)
    return DetailName(found[1] or ME, found[2]) if found else None


def is_private(label: str, value: str) -> bool:
    """Everything is, but for what is plainly a name, an address, a phone or the like."""
    words = set(fold(label).split())
    if not _is_ordinary(label, words) or holds_card_number(value):
        return True
    if "@" in value and " " not in value:
        return False
    long_number = re.search(r"\d{11}", re.sub(r"[ .-]", "", value)) and not words & set(_PHONES.split())
    return bool(long_number or _IBAN.search(value) or _IDENTITY.search(value))


def _is_ordinary(label: str, words: set[str]) -> bool:
    numbered, ordinary = words & set(_NUMBERED.split()), words & set(_ORDINARY.split())
    may_have_number = numbered or words & {"postal", "zip", "post"}
    unknown = words - numbered - ordinary - set(_BESIDE.split()) - ({*_NUMBER, "post"} if may_have_number else set())
    other_script = any(letter.isalpha() and "LATIN" not in unicodedata.name(letter, "") for letter in label)
    return bool(may_have_number or ordinary) and not unknown and not other_script


def holds_card_number(value: str) -> bool:
    """However it is grouped, and whatever stands beside it. Part of an IBAN or of a phone number is not one."""
    text = re.sub(r"\+[\d ()-]{7,18}(?![\d -])", "", _IBAN.sub("", unicodedata.normalize("NFKC", value)))
    for run in re.findall(r"\d+(?:[\W_]{1,3}\d+)*", text):
        groups = ["".join(str(int(digit)) for digit in group) for group in re.findall(r"\d+", run)]
        joined = ("".join(groups[at : at + count]) for at in range(len(groups)) for count in range(1, 20))
        if any(_CARD.fullmatch(digits) and is_card_number(digits) for digits in joined):
            return True
    return False


def is_distinctive(value: str) -> bool:
    """Whether a page that shows it can only mean this detail. "Vegetarian" stands on any menu."""
    return any(map(str.isdigit, value)) and sum(map(str.isalnum, value)) >= 6
