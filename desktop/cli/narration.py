"""A run's events, for someone at a terminal."""

from browser.protocol.errand import Receipt
from browser.protocol.events import (
    Answered,
    Approval,
    Event,
    Finished,
    Granted,
    Notice,
    Plan,
    Progress,
    Question,
    Rejected,
    Said,
    Started,
    Step,
    Update,
)  # fmt: skip
from policies.deal import Deal

SOURCES = {
    "you": "you said",
    "details": "your details",
    "vault": "saved",
    "site": "filled by the site",
    "model": "Claude's choice",
}


def narrate(event: Event, cost_usd: float = 0) -> str:
    match event:
        case Started():
            return f"Errand {event.run}: {event.task}" + ("" if event.uses_model else "\nNo AI is involved.")
        case Plan():
            return (
                "\n".join(["Plan:", *(f"  {n}. {step}" for n, step in enumerate(event.steps, 1))])
                if event.steps
                else ""
            )
        case Step():
            notes = " (did not work)" * event.failed + " (hidden text withheld)" * bool(event.withheld)
            return f"{event.n:>3}. {_one_line(event.summary)}{notes}" + (f"  [${cost_usd:.2f}]" if cost_usd else "")
        case Update() | Notice():
            return f"{'Note' if isinstance(event, Notice) else 'Update'}: {_one_line(event.text)}"
        case Approval():
            return "\n".join([f"\nApproval {event.approval}: {_one_line(event.summary)}", *_terms(event.deal)])
        case Question():
            choices = (f"  {n}. {_one_line(choice)}" for n, choice in enumerate(event.choices, 1))
            text = "\n  | ".join(map(_one_line, event.text.splitlines()))
            return "\n".join([f"\nQuestion {event.approval}: {text}", *choices])
        case Answered(by="person") if event.choice is not None:
            return f"You picked: {_one_line(event.text or '')}"
        case Answered(by="person"):
            return " ".join(
                filter(None, ("You said:", {True: "yes.", False: "no.", None: ""}[event.allow], event.text))
            )
        case Said():
            return f"You said: {event.text}"
        case Granted():
            return _one_line(f"{event.deal.summary} {event.reason}")
        case Progress():
            return f"{event.done} of {event.total}. {event.text}"
        case Rejected():
            return event.reason
        case Finished():
            ending = f"\n{event.status.capitalize()}: {event.summary}"
            by_hand = event.own_browser and f"Finish in your own browser: {event.own_browser}"
            cost = event.cost_usd and f"Claude cost ${event.cost_usd:.2f}."
            return "\n".join(str(line) for line in (ending, *_receipt(event.receipt), by_hand, cost) if line)
    return ""


def _terms(deal: Deal) -> list[str]:
    return _lines(
        ("Careful", deal.maybe_sent and "this may have been sent already"),
        ("Careful", deal.resembles and f"this site looks like {deal.resembles}, but is not"),
        *(("Careful", caution) for caution in deal.cautions),
        *(("Changed", change) for change in deal.changed),
        ("Site", deal.site),
        ("What", deal.item),
        ("When", deal.date),
        ("Total", deal.amount),
        ("Repeats", deal.recurring),
        *(("The page says", line) for line in deal.shown),
        *(("Ticked by the site", extra) for extra in deal.extras),
        *((entry.label, f"{entry.value} ({SOURCES[entry.source]})") for entry in deal.answers),
        ("Why Handrail asks", deal.reason),
    )


def _receipt(receipt: Receipt | None) -> list[str]:
    names = {
        "what": "What", "when": "When", "amount": "Total", "reference": "Reference", "cancel_by": "Cancel by",
        "manage_url": "Manage", "to_do": "Still to do", "deadline": "By", "payment_code": "Payment code",
    }  # fmt: skip
    return _lines(*((words, getattr(receipt, name)) for name, words in names.items())) if receipt else []


def _lines(*facts: tuple[str, object]) -> list[str]:
    return ["  " + _one_line(f"{name}: {value}") for name, value in facts if value]


def _one_line(text: str) -> str:
    """A page's words stay on their own line and move no cursor, so that they cannot forge another."""
    return " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())
