"""How an errand's options are declared: each group is a dataclass, which a command takes as one parameter."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, is_dataclass
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from browser.protocol.errand import Errand
from desktop.cli.output import fail
from policies.fence import is_web, site_of, web_address
from policies.messages import message, message_template

NO_PAIR = message_template("{option} needs two parts with “=” between them, and “{text}” has none.")


def option(name: str, about: str, metavar: str | None = None) -> object:
    return typer.Option(name, help=about, metavar=metavar, show_default=False)


def with_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Shows Typer the fields of each group as options, and gives the command the groups filled in."""
    parameters = inspect.signature(command).parameters
    groups: dict[str, Any] = {
        name: each.annotation for name, each in parameters.items() if is_dataclass(each.annotation)
    }
    fields = {name: inspect.signature(group).parameters for name, group in groups.items()}

    @wraps(command)
    def gather(**given: object) -> None:
        filled = {name: groups[name](**{field: given.pop(field) for field in fields[name]}) for name in groups}
        command(**given, **filled)

    flat = [each for name in parameters for each in fields.get(name, {name: parameters[name]}).values()]
    gather.__dict__["__signature__"] = inspect.Signature([each.replace(kind=each.KEYWORD_ONLY) for each in flat])
    return gather


Text = str | None
Many = list[str] | None
Values = Annotated[Many, option("--set", "A value for a routine's input.", "LABEL=VALUE")]
Attach = Annotated[list[Path] | None, option("--attach", "A file that may be read or uploaded.", "FILE")]
SaveTo = Annotated[Path | None, option("--save-to", "Where its downloads, pages and table go.", "FOLDER")]


@dataclass(frozen=True)
class Scope:
    """Where an errand may go, what it may read and upload, and where its files go."""

    start: Annotated[Text, option("--start", "The page to start on.", "URL")] = None
    allow: Annotated[Many, option("--allow", "A site that may open unasked.", "SITE")] = None
    attach: Attach = None
    save_to: SaveTo = None

    def applied(self, errand: Errand) -> Errand:
        if self.start is not None and not is_web(web_address(self.start)):
            fail(message("--start needs a web address, such as https://example.org."), 2)
        if wrong := [site for site in self.allow or () if not site_of(site)]:
            fail(message("“{site}” is not a site. Write one like example.org.", site=wrong[0]), 2)
        files = (*errand.attachments, *(path.absolute() for path in self.attach or ()))
        changes = {
            "start": web_address(self.start) if self.start else errand.start,
            "allow": (*errand.allow, *(self.allow or ())),
            "attachments": tuple(dict.fromkeys(files)),
            "save_to": self.save_to and self.save_to.expanduser().absolute(),
        }
        return errand.model_copy(update=changes)


@dataclass(frozen=True)
class SheetOptions:
    tab: Annotated[Text, option("--sheet", "Which of the file's sheets.", "NAME")] = None
    columns: Annotated[Many, option("--column", "The column for an input.", "LABEL=COLUMN")] = None
    saved: Annotated[Many, option("--saved", "Give every row this input's saved value.", "LABEL")] = None
    swaps: Annotated[Many, option("--map", "Such as Sexo:F=Feminino.", "LABEL:CELL=VALUE")] = None
    key: Annotated[Text, option("--key", "The column that tells rows apart.", "COLUMN")] = None
    dates: Annotated[Literal["day-first", "month-first"] | None, option("--dates", "How to read 01/02/2027.")] = None
    decimal: Annotated[Literal["point", "comma"] | None, option("--decimal", "The sheet's decimal mark.")] = None
    encoding: Annotated[Text, option("--encoding", "A CSV's encoding, such as cp1250.", "NAME")] = None
    again: Annotated[list[int] | None, option("--again", "Send a row that you have checked did not arrive.", "ROW")] = (
        None
    )


def pairs(given: Many, option: str, known: list[str] | None = None) -> dict[str, str]:
    """Splits at the first "=", unless a known name holds one itself."""
    found = {}
    for text in given or ():
        if "=" not in text:
            fail(NO_PAIR(option=option, text=text), 2)
        name = next((name for name in known or () if text.startswith(f"{name}=")), text.partition("=")[0])
        found[name] = text[len(name) + 1 :]
    return found
