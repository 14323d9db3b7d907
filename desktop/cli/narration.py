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
from desktop.cli.output import dollars
from desktop.language.formats import tr, translated
from policies.deal import Deal, Entry
from policies.messages import message
from policies.visibility import unmarked

WIDEST_COLUMN = 50
SOURCES = {
    "you": message("you said"),
    "details": message("your details"),
    "vault": message("saved"),
    "site": message("filled by the site"),
    "model": message("the AI's choice"),
}
STATUSES = {
    "done": message("Done"),
    "pending": message("Pending"),
    "unconfirmed": message("Unconfirmed"),
    "failed": message("Failed"),
    "stopped": message("Stopped"),
    "waiting": message("Waiting"),
}
STATES: dict[str, str] = {
    word.id: word
    for word in (
        message("done"), message("pending"), message("unconfirmed"), message("failed"), message("stopped"),
        message("waiting"), message("running"), message("interrupted"), message("started"), message("approval"),
        message("question"), message("rejected"),
    )
}  # fmt: skip
"""A run's status or an event's type, as one word of a list."""


def narrate(event: Event, cost_usd: float = 0) -> str:
    match event:
        case Started():
            title = tr("Errand {run}: {task}").format(run=event.run, task=translated(event.task))
            return title if event.uses_model or event.by_assistant else f"{title}\n{tr('No AI is involved.')}"
        case Plan() if event.steps:
            return "\n".join([tr("Plan:"), *(f"  {n}. {step}" for n, step in enumerate(event.steps, 1))])
        case Step():
            notes = (event.failed and tr("(did not work)"), event.withheld and tr("(hidden text withheld)"))
            line = " ".join([f"{event.n:>3}.", _one_line(event.summary), *(str(note) for note in notes if note)])
            return f"{line}  [{dollars(cost_usd)}]" if cost_usd else line
        case Update():
            return tr("Update: {text}").format(text=_one_line(event.text))
        case Notice():
            return tr("Note: {text}").format(text=_one_line(event.text))
        case Approval():
            title = tr("Approval {number}: {summary}").format(number=event.approval, summary=_one_line(event.summary))
            return "\n".join(["", title, *_terms(event.deal)])
        case Question():
            choices = (f"  {n}. {_one_line(choice)}" for n, choice in enumerate(event.choices, 1))
            text = "\n  | ".join(map(_one_line, translated(event.text).splitlines()))
            return "\n".join(["", tr("Question {number}: {text}").format(number=event.approval, text=text), *choices])
        case Answered(by="person") if event.choice is not None:
            return tr("You picked: {choice}").format(choice=_one_line(event.text or ""))
        case Answered(by="person"):
            verdict = {True: tr("yes") + ".", False: tr("no") + ".", None: ""}[event.allow]
            return " ".join(filter(None, (tr("You said:"), verdict, event.text)))
        case Said():
            return f"{tr('You said:')} {event.text}"
        case Granted():
            return f"{_one_line(event.deal.summary)} {_one_line(event.reason)}"
        case Progress():
            count = tr("{done} of {total}").format(done=event.done, total=event.total)
            return f"{count}. {translated(event.text)}"
        case Rejected():
            return translated(event.reason)
        case Finished():
            ending = f"\n{translated(STATUSES[event.status])}: {translated(event.summary)}"
            by_hand = event.own_browser and tr("Finish in your own browser: {url}").format(url=event.own_browser)
            cost = event.cost_usd and tr("Claude cost {amount}.").format(amount=dollars(event.cost_usd))
            lines = ending, *_receipt(event.receipt), *_results(event), by_hand, cost
            return "\n".join(str(line) for line in lines if line)
    return ""


def _terms(deal: Deal) -> list[str]:
    careful = tr("Careful")
    return _lines(
        (careful, deal.maybe_sent and tr("this may have been sent already")),
        (careful, deal.resembles and tr("this site looks like {site}, but is not").format(site=deal.resembles)),
        *((careful, caution) for caution in deal.cautions),
        *((tr("Changed"), change) for change in deal.changed),
        (tr("Site"), deal.site),
        (tr("What"), deal.item),
        (tr("When"), deal.date),
        (tr("Total"), deal.amount),
        (tr("Repeats"), deal.recurring),
        *((tr("It asks") if deal.kind == "partner" else tr("The page says"), line) for line in deal.shown),
        *((tr("Ticked by the site"), extra) for extra in deal.extras),
        *((entry.label, f"{unmarked(translated(entry.value))} ({_source(entry)})") for entry in deal.answers),
        (tr("Why Handrail asks"), deal.reason),
    )


def _source(entry: Entry) -> str:
    return tr("From “{name}”").format(name=entry.file) if entry.source == "file" else translated(SOURCES[entry.source])


def _results(finished: Finished) -> list[str]:
    rows = [[*map(_one_line, row)] for row in (finished.table.columns, *finished.table.rows)] if finished.table else []
    widths = [min(max(map(len, cells)), WIDEST_COLUMN) for cells in zip(*rows, strict=True)]
    table = ["  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    return [*table, *_lines(*((tr("File"), file) for file in finished.files))]


def _receipt(receipt: Receipt | None) -> list[str]:
    names = {
        "what": tr("What"), "business": tr("Where"), "place": tr("Address"), "when": tr("When"), "amount": tr("Total"),
        "reference": tr("Reference"), "cancel_by": tr("Cancel by"), "manage_url": tr("Manage"),
        "to_do": tr("Still to do"), "deadline": tr("By"), "payment_code": tr("Payment code"),
    }  # fmt: skip
    return _lines(*((words, getattr(receipt, name)) for name, words in names.items())) if receipt else []


def _lines(*facts: tuple[str, object]) -> list[str]:
    return [f"  {_one_line(name)}: {_one_line(str(value))}" for name, value in facts if value]


def _one_line(text: str) -> str:
    """A page's words stay on their own line and move no cursor, so that they cannot forge another."""
    return " ".join("".join(letter if letter.isprintable() else " " for letter in translated(text)).split())
