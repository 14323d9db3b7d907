"""Judges how an errand ended. A model reads the page with a clean context, and code verifies what it quotes."""

from contextlib import suppress
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field

from browser.agent.blocks import picture, prompt, separate_blocks, tagged
from browser.agent.briefing import Briefing
from browser.agent.claude import Claude
from browser.agent.proof import downloads, proof, settle_doubt
from browser.agent.receipts import ANY_CASE, Findings, background, receipt_for
from browser.guard.door import Door
from browser.protocol.errand import Ending
from browser.protocol.failures import ActionError, LimitError, RunError
from browser.protocol.needs import Journal
from browser.protocol.records import LastPage
from browser.protocol.run_state import RunState
from browser.sight.reading import Reading, View
from policies.messages import joined, message

MOST_CHARACTERS, KEPT_CHARACTERS = 30_000, 4000
MOST_ROWS = 20
UNCONFIRMED = message("The site did not confirm it.")


class Outcome(BaseModel):
    outcome: Annotated[Literal["unknown", "done", "pending", "failed", "blocked"], ANY_CASE]
    evidence: str = Field(description="One quotation from the page that shows the outcome.")
    summary: str = Field(description="One or two plain sentences for the person: what happened, or the answer.")


class Report(Findings, Outcome):
    pass


class Sighting(NamedTuple):
    """What the site shows at the end."""

    reading: Reading
    view: View | None
    earlier: list[str]
    """The other pages that were seen since the last commit."""


async def observe(door: Door, journal: Journal) -> Sighting:
    reading, view, state = Reading(), None, journal.state
    with suppress(ActionError):
        view = await door.look()
        reading = await door.read()
        journal.write(LastPage(text=reading.clear_text[:KEPT_CHARACTERS], url=door.clean(door.tabs.active.url)))
    earlier = [
        text for text in door.seen if text != reading.clear_text and (not view or text != view.reading.clear_text)
    ]
    # A file can answer a question, and can never confirm a commit.
    if not (state.is_to_commit or state.commits.by_number):
        earlier += [read.text for read in state.files_read[-2:]]
    return Sighting(reading, view, earlier)


async def check(claude: Claude, door: Door, briefing: Briefing, last_words: str) -> Ending:
    journal, state, before = briefing.journal, briefing.journal.state, ""
    reading, view, earlier = sighting = await observe(door, journal)
    with suppress(ActionError):
        before = await background(door, journal)
    others = *earlier[-3:], *(reply.text for reply in state.replies[-2:])
    page = "\n\n".join([reading.clear_text[:MOST_CHARACTERS], *(text[:KEPT_CHARACTERS] for text in others)])
    files = tagged("downloads", *(door.clean(file.name) for file in downloads(journal)))
    told = (
        briefing.today(),
        *briefing.persons_words(),
        briefing.commits(),
        files,
        tagged("notes", last_words, _table(state)),
    )
    told += (tagged("approved", before),)
    content = [*separate_blocks(*told, tagged("page_content", page)), *(picture(view)[:1] if view else [])]
    last_words = door.clean(last_words)
    try:
        report = await claude.fill_in(Report, prompt("checker"), content)
    except RunError as error:
        if isinstance(error, LimitError) and not journal.state.commits.by_number:
            raise
        return Ending(status="unconfirmed", summary=message("The result could not be checked. {error}", error=error))
    return await conclude(report, sighting, door, briefing, last_words)


async def conclude(
    report: Report | None, sighting: Sighting, door: Door, briefing: Briefing, last_words: str
) -> Ending:
    """Whoever made the report, "done" stands only if the journal and the pages bear it out."""
    journal, (reading, view, earlier) = briefing.journal, sighting
    if report is None or report.outcome == "unknown":
        return _unconfirmed(last_words)
    if report.outcome in ("failed", "blocked"):
        address = door.clean(door.tabs.active.url) if report.outcome == "blocked" and door.tabs.all else None
        return Ending(status="failed", summary=report.summary or last_words or UNCONFIRMED, own_browser=address)
    pending = report.outcome == "pending"
    now = filter(None, (view.reading.clear_text if view else "", reading.clear_text))
    evidence = proof(journal, report.evidence, [*earlier, *now], pending)
    if evidence is None:
        return _unconfirmed(last_words)
    settle_doubt(journal)
    receipt = await receipt_for(report, evidence, door, briefing, view, pending)
    summary = report.summary or last_words or evidence or message("The file was downloaded.")
    return Ending(status=report.outcome, summary=summary, receipt=receipt)


def _table(state: RunState) -> str:
    rows = (state.table.table.columns, *state.table.table.rows[:MOST_ROWS]) if state.table else ()
    return "\n".join(" | ".join(row)[:400] for row in rows)


def _unconfirmed(last_words: str) -> Ending:
    """The driver's words are passed on as its own, since nothing bears them out."""
    claim = last_words and message("Claude says: “{words}”", words=last_words)
    return Ending(status="unconfirmed", summary=joined(UNCONFIRMED, claim))
