"""Claude's tools for papers, and for whatever the person has connected. It is not told of what they have not."""

from collections.abc import Iterator

from browser.agent.effects import Tool
from browser.agent.mail_tools import mail_tools
from browser.agent.paper_tools import Papers
from browser.agent.toolset import Files
from browser.guard.door import Door
from desktop.papers.apart import read_apart
from desktop.runs.job import Job


def further_tools(job: Job, door: Door) -> Iterator[Tool]:
    errand, journal = job.errand, job.needs.journal
    vouched = [path for path in errand.attachments if path.name == "message.eml"][:1] if errand.vouched else []
    yield from Papers(door, Files(errand.attachments, journal.downloads), journal, read_apart, vouched).tools()
    if job.needs.mail:
        yield from mail_tools(door, journal)
    if job.vault.calendars.all():
        from desktop.runs.kinds.calendar_tool import calendar_tool

        yield calendar_tool(job)
