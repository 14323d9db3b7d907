"""The Help page. All of it is here, so that it works with no connection."""

from desktop.ui.kit import Page, Section, Text, tr


class HelpPage(Page):
    def __init__(self) -> None:
        super().__init__(tr("Help"))
        self.add(*(Section(question, "", Text(answer, selectable=True)) for question, answer in _answers().items()))


def _answers() -> dict[str, str]:
    return {
        tr("How do I book something?"): tr(
            "On the Errands page, write what you want as you would tell a friend: what, where, which day and for "
            "whom. Add the web site if you know it, and press Start. You can watch, or do something else."
        ),
        tr("Can it pay or book without me?"): tr(
            "It asks first, and shows what the site says: what, when and how much. The only exception is a yes that "
            "you gave in advance, with a limit. You can take that back in Settings."
        ),
        tr("How do I change or cancel a booking?"): tr(
            "Open the booking on the Errands page, and press Change or Cancel it. It stays as it was until the site "
            "accepts. Deleting a booking from Handrail does not cancel it."
        ),
        tr("It says “One thing left to do”"): tr(
            "The site still needs something from you, such as a payment or a click in an e-mail. Open the booking to "
            "see what, and by when. Afterwards, press I have done it."
        ),
        tr("It says “Did it go through?”"): tr(
            "Something was sent, and the site did not confirm it. Do not book again yet. Look in your e-mail or on "
            "the site, then open the booking and press It went through or It did not."
        ),
        tr("The errand is stuck, or the site wants proof that I am a person"): tr(
            "Press Take over, do that part in the browser that appears, and press Hand back. Stop ends an errand at "
            "any time, and Handrail then says whether anything was sent."
        ),
        tr("Can it read my papers, and where do its files go?"): tr(
            "Drop a PDF, a photo, a Word document or a spreadsheet on the window, and say what to do with it. What "
            "Claude reads of it goes to Anthropic. Downloads and tables go to the folder that Settings shows."
        ),
        tr("Will it remind me?"): tr(
            "While Handrail is running, it tells you the day before a booking, and before a deadline to pay or to "
            "cancel for free. Save for my calendar makes a file that your own calendar can open, with an alarm."
        ),
        tr("What does it cost?"): tr(
            "You pay Anthropic for Claude’s work, through your key. Each errand’s page shows what it cost, and "
            "Settings has the limits. The practice is free."
        ),
        tr("Who sees my passwords?"): tr(
            "They stay in this computer’s keyring, and Handrail types each one only on its own site. Claude never "
            "sees them, nor your cards. Your errand and pictures of the pages do go to Anthropic."
        ),
        tr("The text is too small"): tr("In Settings, under Appearance, choose a text size of up to 200%."),
        tr("Something else is wrong"): tr(
            "In Settings, press Save a report for support. The report holds no page, password or answer of yours."
        ),
    }
