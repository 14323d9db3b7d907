"""Makes a routine from what a run did."""

import re
from bisect import bisect
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from browser.protocol.events import Finished
from browser.protocol.needs import Journal
from browser.protocol.records import Acted, Commit, LastPage
from browser.routines.confirming import template
from browser.routines.drafting import Draft
from browser.routines.references import vault_field
from browser.routines.routine import Input, Routine, RoutineError, Step, checked
from policies.controls import Control
from policies.fence import is_web, site_of
from policies.messages import message
from policies.newest import is_a_past_paper
from policies.private_details import referred_to
from policies.secrets import MASK
from policies.words.vocabulary import only

KEPT_KEYS = frozenset({"return", "enter", "kp_enter", "escape", "esc", "space", "down", "up", "arrowdown", "arrowup"})
SHORT_CHOICE = 30


class Made(NamedTuple):
    routine: Routine
    sites: frozenset[str]
    """Where it worked up to its first commit. A bank that a payment then led to is not among them."""


def from_run(journal: Journal, name: str, about: str, start: str | None) -> Made:
    done = actions(journal)
    while done and done[0].action == "open" and is_web(done[0].value) and not done[0].commits:
        start = done.pop(0).value
    if not done or not (start := start or done[0].url):
        raise RoutineError(
            message("Nothing was pressed or filled in during that errand, so there is nothing to repeat.")
        )
    fetches = any(journal.downloads.glob("*")) and not any(acted.commits for acted in done)
    draft = Draft()
    draft.add(done, _latest_paper(done) if fetches else None)
    body = {"name": name, "about": about, "start": start, "steps": draft.steps, "inputs": draft.inputs}
    first = next((place for place, acted in enumerate(done) if acted.commits), len(done))
    sites = frozenset(map(site_of, (start, *(acted.url for acted in done[: first + 1])))) - {""}
    # Where the file is the point, no words may pass for it.
    return Made(checked(body | {"confirmation": "" if fetches else confirmation(journal, draft.inputs)}), sites)


def _latest_paper(done: Sequence[Acted]) -> Acted | None:
    """Nobody saves a routine to fetch the same invoice again."""
    for acted in reversed(done):
        control = acted.control if acted.action == "click" else None
        pressed = control and control.role in ("link", "button", "clickable") and not control.in_calendar
        if control and pressed and is_a_past_paper(control, date.today()):
            return acted
    return None


def repaired(routine: Routine, place: int, done: Sequence[Acted], rest: Sequence[Step] = ()) -> Routine:
    """The routine up to a step, then what was done in its stead. Inputs keep their names and saved values."""
    draft = Draft(routine, place, rest)
    draft.add(done)
    steps = [*draft.steps, *rest]
    used = {step.input for step in steps}
    return routine.changed(steps=steps, inputs=[given for given in draft.inputs if given.name in used])


def confirmation(journal: Journal, inputs: Sequence[Input]) -> str:
    receipts = [end.receipt for end in journal.read(Finished, last=1) if end.receipt]
    page = "".join(last.text for last in journal.read(LastPage, last=1))
    return template(receipts[0].evidence if receipts else "", page, [given.value for given in inputs])


def actions(journal: Journal, after: int = 0) -> list[Acted]:
    """What was done, without the slips and the clicks that only moved the focus."""
    done: list[Acted] = []
    for acted in _with_commits(journal.read(Acted, after=after), journal.read(Commit, after=after)):
        if plain := _plainly(acted):
            _supersede(done, plain)
            _drop_paging(done, plain)
            done.append(plain)
    return done


def _with_commits(done: list[Acted], commits: list[Commit]) -> list[Acted]:
    """A commit that was caught on the wire is journalled just before its press, or some time after it."""
    for commit in {commit.number: commit for commit in reversed(commits)}.values():
        place = bisect(done, commit.seq, key=lambda acted: acted.seq)
        after = done[place] if place < len(done) and not commit.by_person else None
        if not (after and (after.commits or (after.control and after.control.label == commit.deal.label))):
            place -= 1
        if place >= 0:
            done[place] = done[place].model_copy(update={"commits": True})
    return done


def _plainly(acted: Acted) -> Acted | None:
    control = acted.control
    if acted.action == "fill" and referred_to(acted.value):
        return acted
    if acted.action == "fill" and control and (control.secret or control.card or acted.value == MASK):
        return acted.model_copy(update={"action": "secret", "value": vault_field(control)})
    if acted.action == "key":
        keys = [key for key in acted.value.split() if key.lower() in KEPT_KEYS or acted.commits]
        pressed = control and control.role in ("button", "link") and keys[-1:] in (["Return"], ["Enter"], ["space"])
        change = {"action": "click", "value": ""} if pressed else {"value": " ".join(keys)}
        return acted.model_copy(update=change) if keys else None
    if control is None and acted.action not in ("open", "tab", "save_page", "mail_link"):
        return acted.model_copy(update={"action": "gesture"}) if acted.commits or acted.action != "hover" else None
    if acted.action == "click" and control and control.role in ("text", "heading") and not acted.commits:
        # Plain words among their like may be a choice that only a script knows of.
        chooses = control.role == "text" and control.among and 0 < len(control.label) <= SHORT_CHOICE
        return acted if chooses or (control.meaning and control.meaning.relation == "cell") else None
    return acted


def _supersede(done: list[Acted], acted: Acted) -> None:
    """Drops the click that focused this field, and an earlier try at filling it."""
    if acted.action not in ("fill", "secret", "upload") or not (control := acted.control):
        return
    for place in reversed(range(len(done))):
        earlier = done[place]
        if earlier.commits or earlier.url != acted.url or not earlier.control:
            return
        if _same(earlier.control, control) and earlier.action in ("click", "fill", "secret", "upload"):
            del done[place]
        elif earlier.action not in ("fill", "secret") and not earlier.control.editable:
            return


def _drop_paging(done: list[Acted], acted: Acted) -> None:
    """The way to one day is not the way to another, and a replay finds its own."""
    if acted.control and acted.control.meaning and acted.control.meaning.day:
        while done and not done[-1].commits and _pages(done[-1]):
            del done[-1]


def _pages(acted: Acted) -> bool:
    if not (control := acted.control) or acted.action not in ("click", "fill"):
        return False
    words = acted.value if acted.action == "fill" else control.label
    rest = re.sub(r"\b20\d\d\b", " ", words)
    names_a_month = only(rest, "month") or (rest != words and not rest.strip())
    return names_a_month or bool(control.meaning and control.meaning.turns)


def _same(one: Control, other: Control) -> bool:
    if one.ref and one.ref == other.ref:
        return True
    alike = all(getattr(one, name) == getattr(other, name) for name in ("role", "label", "group", "id", "part", "nth"))
    return alike and (one.near == other.near or bool(one.id))
