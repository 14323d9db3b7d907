"""The agent's tools for the mail that its site has just sent."""

from pydantic import BaseModel, Field

from browser.agent.blocks import tagged
from browser.agent.effects import Reach, Tool
from browser.guard.door import Door
from browser.guard.site_mail import PATIENCE
from browser.protocol import actions
from browser.protocol.events import Update
from browser.protocol.needs import Journal
from policies.messages import message


class WaitForMail(BaseModel):
    """Wait for the e-mail that the open site has just sent the person, and read it. Its code is blanked: type that
    with fill_secret, field mailed_code. Its links are numbered, for open_mail_link."""

    seconds: float = Field(default=PATIENCE, ge=0, le=600)


class OpenMailLink(BaseModel):
    """Open a numbered link of the e-mail that you read last, in this tab."""

    number: int


def mail_tools(door: Door, journal: Journal) -> list[Tool]:
    async def wait_for_mail(given: WaitForMail, _: Reach) -> str:
        journal.write(Update(text=message("Waiting for the site's e-mail.")))
        return tagged("page_content", await door.mail.wait(given.seconds))

    async def open_mail_link(given: OpenMailLink, reach: Reach) -> str:
        return tagged(
            "page_content", (await reach.perform(actions.Navigate(door.mail.link(given.number)))).text or "Opened."
        )

    return [
        Tool("wait_for_mail", WaitForMail, wait_for_mail, "reads"),
        Tool("open_mail_link", OpenMailLink, open_mail_link, "acts"),
    ]
