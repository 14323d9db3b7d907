"""The planner. It is shown no page, so no page can widen the fence through it."""

from collections.abc import Sequence

from pydantic import BaseModel, Field

from browser.agent.blocks import Block, prompt, separate_blocks, tagged
from browser.agent.briefing import Briefing
from browser.agent.claude import Claude
from browser.protocol.events import Plan
from browser.protocol.records import Preliminaries
from browser.protocol.situation import Earlier
from policies.fence import is_private, site_of, web_address

MOST_STEPS, MOST_SITES, MOST_QUESTIONS = 10, 5, 6


class Draft(BaseModel):
    steps: list[str] = Field(description="Two to six short steps.")
    sites: list[str] = Field(description="The domains that the errand needs, such as example.com.")
    success: str = Field(description="What the site will show once the errand has succeeded.")
    missing: list[str] = Field(description="Essentials that only the person can give, each as a short question.")
    repeats: int = Field(description="The number of the earlier errand that booked this very thing, or 0.")
    commits: bool = Field(description="Whether it is to pay, book, send, sign up, change, cancel or delete anything.")


def public_site(name: str) -> str | None:
    """A plan cannot open a private address. Only the person can."""
    address = web_address(name.strip())
    return site_of(address) if address and "." in name and not is_private(address) else None


async def make_plan(claude: Claude, briefing: Briefing) -> None:
    """Plans for the person's latest wish, and journals that with whatever must be settled before the first step."""
    journal = briefing.journal
    heard = journal.state.asks.said_at
    under_way = bool(journal.state.memory.plan and journal.state.steps)
    # A partner's words must not reach the planner, whose sites open unasked.
    draft = None if briefing.errand.outsider else await claude.fill_in(Draft, prompt("planner"), page_free(briefing))
    if draft is None:
        journal.write(Plan(steps=(), heard=heard))
        return
    # A routine's task is its name, which may have come from a file.
    named = dict.fromkeys(filter(None, map(public_site, draft.sites))) if briefing.errand.kind == "agent" else {}
    sites = tuple(named)[:MOST_SITES]
    if not under_way:
        booked_already = await repeated(claude, briefing, draft, sites)
        missing = "\n".join(question for question in draft.missing[:MOST_QUESTIONS] if question.strip())
        journal.write(Preliminaries(booked_already=booked_already, missing=missing))
    steps = tuple(draft.steps[:MOST_STEPS])
    journal.write(Plan(steps=steps, sites=sites, success=draft.success, commits=draft.commits, heard=heard))


def page_free(briefing: Briefing, planned: Sequence[str] = ()) -> list[Block]:
    """Holds no outside text: no file's name, no question or choice of the model's, no deal and no receipt."""
    errand, state, situation = briefing.errand, briefing.journal.state, briefing.situation
    ending = state.last_ending
    labels = {who: list(own) for who, own in situation.details.items()}
    for who, label in situation.private_details:
        labels.setdefault(who, []).append(label)
    given = (
        errand.start and f"The errand starts at {errand.start}",
        "The driver will be given the booking that is meant, so ask nothing about it." if errand.follows else "",
        f"Attached files: {len(errand.attachments)}" if errand.attachments else "",
        *(f"Details on file for {who}: {', '.join(own)}" for who, own in labels.items()),
        f"The errand has been run before, and last ended as: {ending.status}" if ending else "",
    )
    earlier = (earlier_line(number, earlier) for number, earlier in enumerate(briefing.earlier(planned), 1))
    said = (tagged("person", words) for words in (errand.task, *state.asks.typed_words))
    return separate_blocks(
        briefing.today(), tagged("handrail", *filter(None, given)), tagged("earlier", *earlier), *said
    )


def earlier_line(number: int, earlier: Earlier) -> str:
    """Holds none of the receipt's quotations, which are a page's words."""
    booked_for = f", for {earlier.receipt.starts}" if earlier.receipt.starts else ""
    return f"Earlier errand {number}, done on {earlier.on} at {earlier.receipt.site}{booked_for}: {earlier.task}"


async def repeated(claude: Claude, briefing: Briefing, draft: Draft, sites: Sequence[str]) -> str:
    """What an earlier errand booked, if this one would book it again."""
    earlier, number = briefing.earlier(sites), draft.repeats
    if earlier != briefing.earlier():
        # Only the plan has told which site is meant, so the planner has not seen that site's errands yet.
        again = await claude.fill_in(Draft, prompt("planner"), page_free(briefing, sites))
        number = again.repeats if again else 0
    if not 0 < number <= len(earlier):
        return ""
    receipt = earlier[number - 1].receipt
    return ", ".join(filter(None, (receipt.what, receipt.when, receipt.reference)))


async def redraft(claude: Claude, briefing: Briefing, obstacle: str) -> Plan | None:
    """New steps for what is left. Pages have been read by now, so it opens no site and keeps the old `commits`."""
    parts = briefing.today(), *briefing.persons_words(), briefing.plan(), briefing.progress(), tagged("notes", obstacle)
    new = await claude.fill_in(Draft, f"{prompt('planner')}\n\n{prompt('replanner')}", separate_blocks(*parts))
    if not (new and new.steps):
        return None
    old = briefing.journal.state.memory.plan or Plan(steps=())
    return Plan(steps=tuple(new.steps[:MOST_STEPS]), success=new.success, commits=old.commits, heard=old.heard)
