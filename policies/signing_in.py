"""Finds the way through an ordinary sign-in, where no model is there to find it."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from policies.controls import FIELDS, Control, Surroundings
from policies.risk.press import Press, judge
from policies.words.vocabulary import only, says


class Move(NamedTuple):
    """The fields to fill, by the vault's name for what goes in each, and then the control to press."""

    fill: dict[str, Control]
    press: Control


def next_move(controls: Sequence[Control], tried: Collection[str]) -> Move | None:
    """`tried` holds "link" and the items filled so far. None is tried twice, since that could lock the account."""
    usable = [control for control in controls if not control.disabled]
    fields = _fields(usable, on_sign_in_page="link" in tried)
    if fields.keys() & {"password", "code"} & set(tried) or (fields.keys() == {"username"} and "username" in tried):
        return None
    if fields:
        press = _button(usable, after=list(fields.values())[-1])
        return Move(fields, press) if press else None
    links = (control for control in usable if not control.submits and _is_pressed(control, "way_in"))
    link = None if tried else next(links, None)
    return Move({}, link) if link else None


def wants_password(controls: Sequence[Control]) -> bool:
    return any(control.input_type == "password" for control in controls)


def _fields(controls: list[Control], on_sign_in_page: bool) -> dict[str, Control]:
    passwords = [control for control in controls if control.input_type == "password"]
    if len(passwords) > 1:
        return {}
    if passwords:
        before = [each for each in controls[: controls.index(passwords[0])] if each.form == passwords[0].form]
        names = [control for control in before if _takes_username(control)]
        return ({"username": names[-1]} if names else {}) | {"password": passwords[0]}
    if codes := [control for control in controls if control.secret]:
        return {"code": codes[0]} if len(codes) == 1 else {}
    names = [control for control in controls if on_sign_in_page and _takes_username(control)]
    return {"username": names[0]} if len(names) == 1 else {}


def _takes_username(control: Control) -> bool:
    named = says(f"{control.label} {control.hint}", "user_field", "email_field")
    return control.editable and not control.secret and (named or control.input_type == "email")


def _button(controls: list[Control], after: Control) -> Control | None:
    """The field's own button, unless the gate would take it for a commit, as on a form for signing up."""
    for control in controls[controls.index(after) + 1 :]:
        if control.form == after.form and (control.submits or _is_pressed(control, "way_in", "next")):
            return None if judge(Press(control, Surroundings())).ask else control
    return None


def _is_pressed(control: Control, *concepts: str) -> bool:
    return control.role not in FIELDS and only(control.label, *concepts)
