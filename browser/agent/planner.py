"""The planner. It is shown no page, so no page can widen the fence through it."""

from pydantic import BaseModel, Field

from browser.agent.blocks import prompt, sections, tagged
from browser.agent.briefing import Briefing
from browser.agent.claude import Claude
from browser.protocol.events import Plan
from browser.protocol.situation import Earlier
from policies.fence import is_private, site_of, web_address

MOST_STEPS, MOST_SITES = 10, 5


class Draft(BaseModel):
    steps: list[str] = Field(description="Two to six short steps.")
    sites: list[str] = Field(description="The domains that the errand needs, such as example.com.")
    success: str = Field(description="What the site will show once the errand has succeeded.")
    missing: list[str] = Field(description="Essentials that only the person can give, each as a short question.")
    repeats: int = Field(description="The number of the earlier errand that booked this very thing, or 0.")

    def plan(self) -> Plan:
        sites = dict.fromkeys(filter(None, map(public_site, self.sites)))
        return Plan(steps=tuple(self.steps[:MOST_STEPS]), sites=tuple(sites)[:MOST_SITES], success=self.success)


def public_site(name: str) -> str | None:
    """A plan cannot open a private address. Only the person can."""
    address = web_address(name.strip())
    return site_of(address) if address and "." in name and not is_private(address) else None


async def draft(claude: Claude, briefing: Briefing) -> Draft | None:
    errand = briefing.errand
    given = (
        errand.start and f"The errand starts at {errand.start}",
        *(f"Attached file: {path.name}" for path in errand.attachments),
        *(f"Details on file for {who}: {', '.join(own)}" for who, own in briefing.situation.details.items()),
        *(earlier_line(number, earlier) for number, earlier in enumerate(briefing.situation.earlier, 1)),
    )
    content = sections(briefing.today(), tagged("handrail", *filter(None, given)), briefing.wishes())
    return await claude.fill_in(Draft, prompt("planner"), content)


def earlier_line(number: int, earlier: Earlier) -> str:
    """Holds none of the receipt's quotations, which are a page's words."""
    booked_for = f", for {earlier.receipt.starts}" if earlier.receipt.starts else ""
    return f"Earlier errand {number}, done on {earlier.on} at {earlier.receipt.site}{booked_for}: {earlier.task}"


async def redraft(claude: Claude, briefing: Briefing, obstacle: str) -> Plan | None:
    """A new plan for what is left. Pages have been read by now, so its sites are not let into the fence."""
    parts = briefing.today(), briefing.wishes(), briefing.plan(), briefing.progress(), tagged("notes", obstacle)
    new = await claude.fill_in(Draft, f"{prompt('planner')}\n\n{prompt('replanner')}", sections(*parts))
    return Plan(steps=tuple(new.steps[:MOST_STEPS]), success=new.success) if new and new.steps else None
