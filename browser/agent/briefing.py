"""Tells a new conversation where the errand stands, from the journal alone."""

from datetime import datetime

from browser.agent.blocks import tagged
from browser.agent.memory import current_notes, latest_summary
from browser.protocol.errand import Errand, Receipt
from browser.protocol.events import Answered, Approval, Finished, Plan, Question, Said, Step
from browser.protocol.history import latest_answers, latest_commits
from browser.protocol.needs import Journal
from browser.protocol.records import Commit
from browser.protocol.situation import Situation
from policies.deal import Deal
from policies.pruning import STEP_LINES

ANSWERS = 80
STATES = {
    "sent": "SENT, with the person's yes. Do not repeat it",
    "sending": "MAYBE SENT: it was interrupted. Look on the site for whether it went through, before any new try",
    "not_sent": "not sent",
}


class Briefing:
    """Each method gives tagged text. Only the `person` tag holds the person's words, and it holds nothing else."""

    def __init__(self, errand: Errand, journal: Journal, situation: Situation) -> None:
        self.errand, self.journal, self.situation = errand, journal, situation

    def today(self) -> str:
        here = self.situation
        return tagged(
            "handrail",
            f"Now: {datetime.now():%A %d %B %Y, %H:%M}. Time zone: {here.zone}. Language: {here.language}.",
            f"Home town: {here.home_town or 'not given'}.",
        )

    def wishes(self) -> str:
        """The errand, and everything that the person has said since, word for word."""
        asks: dict[int, Approval | Question] = {}
        parts = [tagged("person", self.errand.task)]
        for record in self.journal.read(Said, Question, Approval, Answered, Finished):
            match record:
                case Said():
                    parts.append(tagged("person", record.text))
                case Approval() | Question():
                    asks[record.approval] = record
                case Answered(by="person") if record.text or record.allow is False:
                    parts += [asked(asks[record.approval]), tagged("person", record.text or "No")]
                case Finished(receipt=Receipt() as receipt):
                    parts.append(tagged("page_content", f"The errand then ended {record.status}: {facts(receipt)}"))
        return "\n".join(parts)

    def details(self) -> str:
        people = self.situation.details.items()
        return tagged("details", *(f"{who}: {label}: {value}" for who, own in people for label, value in own.items()))

    def receipts(self) -> str:
        lines = [f"{earlier.on}: {facts(earlier.receipt)}" for earlier in self.situation.earlier]
        return tagged("page_content", "Receipts of recent errands:", *lines) if lines else ""

    def plan(self) -> str:
        return "".join(
            tagged(
                "plan",
                *(f"{number}. {step}" for number, step in enumerate(plan.steps, 1)),
                "Sites: " + ", ".join(plan.sites) if plan.sites else "",
                plan.success and f"Success: {plan.success}",
            )
            for plan in self.journal.read(Plan, last=1)
        )

    def commits(self) -> str:
        return tagged("commits", *map(commit_line, latest_commits(self.journal)))

    def progress(self) -> str:
        summary = latest_summary(self.journal)
        steps = self.journal.read(Step, after=summary.seq if summary else 0, last=STEP_LINES)
        answers = latest_answers(self.journal, last=4 * ANSWERS)[-ANSWERS:]
        parts = (
            tagged("notes", summary.summary if summary else "", *current_notes(self.journal)),
            self.commits(),
            tagged("entered", *(f"{entry.label}: {entry.value}" for entry in answers)),
            tagged("steps", *(f"{step.n}. {step.summary}{' (failed)' if step.failed else ''}" for step in steps)),
        )
        return "\n\n".join(filter(None, parts))


def asked(ask: Approval | Question) -> str:
    if isinstance(ask, Question):
        return tagged("notes", f"The person was asked: {ask.text}")
    return tagged("page_content", f"The person was asked to approve: {deal_line(ask.deal)}")


def deal_line(deal: Deal) -> str:
    return " | ".join(filter(None, (deal.summary, deal.item, deal.date, deal.amount)))


def commit_line(commit: Commit) -> str:
    state = "SENT by the person's own hand" if commit.by_person and commit.state == "sent" else STATES[commit.state]
    return f"{deal_line(commit.deal)}: {state}."


def facts(receipt: Receipt) -> str:
    known = receipt.model_dump(include={"site", "what", "when", "amount", "reference", "manage_url"}, exclude_none=True)
    return "; ".join(f"{name}: {value}" for name, value in known.items())
