"""The page's own alert, confirm, prompt and leave-this-page boxes. Until one is answered, its page stands still."""

from contextlib import suppress
from typing import TYPE_CHECKING

from playwright.async_api import Dialog, Error

from browser.protocol.failures import ActionError

if TYPE_CHECKING:
    from browser.driver.tabs import Tabs

LONGEST = 2000


async def answer(tabs: "Tabs", dialog: Dialog) -> None:
    words = f"“{dialog.message}”" if len(dialog.message) <= LONGEST else "a very long text"
    reply: str | None = None
    try:
        if dialog.type == "alert":
            reply = ""
            tabs.tell(f"The page showed a message, which Handrail closed: {words}")
        elif dialog.type == "beforeunload":
            reply = ""
            tabs.tell("The page warned that leaving it may lose what was entered. Handrail left it all the same.")
        else:
            reply = await _ask(tabs, dialog)
            given = "Cancel" if reply is None else f"“{reply}”" if reply else "OK"
            tabs.tell(f"The page asked {words} and the answer was {given}.")
    finally:
        with suppress(Error):
            await (dialog.dismiss() if reply is None else dialog.accept(reply))


async def _ask(tabs: "Tabs", dialog: Dialog) -> str | None:
    with tabs.holding(), suppress(ActionError, Error):
        tab = tabs.showing(dialog.page)
        if dialog.type == "confirm" and tabs.on_confirm:
            return "" if await tabs.on_confirm(tab, dialog.message) else None
        if dialog.type == "prompt" and tabs.on_prompt:
            return await tabs.on_prompt(tab, dialog.message, dialog.default_value)
    return None
