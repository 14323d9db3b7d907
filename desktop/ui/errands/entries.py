"""What the timeline says about each event. Live and reopened runs both come through here."""

from dataclasses import dataclass
from typing import Literal

from browser.protocol.events import (
    Answered,
    Approval,
    Event,
    Finished,
    Granted,
    Notice,
    Plan,
    Question,
    Said,
    Started,
    Step,
    Update,
)
from desktop.ui.kit import tr, translated
from desktop.ui.kit.theme import Tone
from desktop.ui.statuses import standing


@dataclass(frozen=True)
class Entry:
    title: str
    text: str
    icon: str
    tone: Tone | Literal["plain"] = "plain"
    """A plain entry has no coloured ground."""
    picture: str | None = None
    withheld: tuple[str, ...] = ()


def entry_for(event: Event) -> Entry | None:
    match event:
        case Step():
            icon = "warning" if event.failed else "pointer"
            title, text = translated(event.summary), translated(event.reason)
            return Entry(title, text, icon, picture=event.picture, withheld=event.withheld)
        case Started():
            return Entry(tr("Started") if event.seq <= 1 else tr("Carried on"), "", "play", "muted")
        case Plan() if event.steps or event.sites:
            return Entry(tr("The plan"), _plan(event), "errands", "muted")
        case Update():
            return Entry(tr("Update"), translated(event.text), "chat", "accent")
        case Notice(kind="hidden_text"):
            return Entry(tr("Hidden text, kept from the AI"), translated(event.text), "shield", "warn", event.picture)
        case Notice():
            return Entry(tr("Please note"), translated(event.text), "info", "warn", event.picture)
        case Approval():
            total = [event.amount] if event.amount and event.amount not in event.summary else []
            text = "\n".join([translated(event.summary), *total])
            return Entry(tr("Asked for your yes"), text, "shield", "accent", event.picture)
        case Question():
            return Entry(tr("Asked you"), translated(event.text), "question", "accent")
        case Answered():
            return _answered(event)
        case Granted():
            text = f"{translated(event.deal.summary)}\n{translated(event.reason)}"
            return Entry(tr("You said yes in advance"), text, "check", "good")
        case Said():
            return Entry(tr("You said"), event.text, "person", "muted")
        case Finished():
            words, tone, icon = standing(event.status)
            return Entry(words, translated(event.summary), icon, tone)
    return None


def _plan(plan: Plan) -> str:
    lines = [f"{number}. {step}" for number, step in enumerate(plan.steps, 1)]
    if plan.sites:
        lines.append(tr("Sites: {sites}").format(sites=", ".join(plan.sites)))
    if plan.success:
        lines.append(tr("Finished when: {success}").format(success=plan.success))
    return "\n".join(lines)


def _answered(event: Answered) -> Entry:
    if event.by == "withdrawn":
        return Entry(tr("That answer is no longer needed"), "", "close", "muted")
    if event.choice:
        return Entry(tr("You picked"), translated(event.text or ""), "person", "muted")
    title = {True: tr("You said yes"), False: tr("You said no"), None: tr("You answered")}[event.allow]
    return Entry(title, event.text or "", "person", "good" if event.allow else "muted")
