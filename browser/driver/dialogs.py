"""The page's own alert, confirm, prompt and leave-this-page boxes. Until one is answered, its page stands still."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager, suppress

from playwright.async_api import Dialog, Error, Page

from browser.driver.news import News
from browser.driver.tab import Tab
from browser.protocol.failures import ActionError

LONGEST = 2000


class Dialogs:
    """`holding` marks the page as waiting for the person, and `tab_of` finds its tab."""

    def __init__(
        self, news: News, holding: Callable[[], AbstractContextManager[None]], tab_of: Callable[[Page | None], Tab]
    ) -> None:
        self._news, self._holding, self._tab_of = news, holding, tab_of
        self.on_confirm: Callable[[Tab, str], Awaitable[bool]] | None = None
        self.on_prompt: Callable[[Tab, str, str], Awaitable[str | None]] | None = None
        """Given the question and its default; None cancels. With no hook, a confirm or a prompt is cancelled."""
        self._left: list[Dialog] = []

    def leave_to_person(self, dialog: Dialog) -> None:
        self._left.append(dialog)

    async def dismiss_left(self) -> None:
        while self._left:
            with suppress(Error):
                await self._left.pop().dismiss()

    async def answer(self, dialog: Dialog) -> None:
        words = f"“{dialog.message}”" if len(dialog.message) <= LONGEST else "a very long text"
        reply: str | None = None
        try:
            if dialog.type == "alert":
                reply = ""
                self._news.add(f"The page showed a message, which Handrail closed: {words}")
            elif dialog.type == "beforeunload":
                reply = ""
                self._news.add(
                    "The page warned that leaving it may lose what was entered. Handrail left it all the same."
                )
            else:
                reply = await self._ask(dialog)
                given = "Cancel" if reply is None else f"“{reply}”" if reply else "OK"
                self._news.add(f"The page asked {words} and the answer was {given}.")
        finally:
            with suppress(Error):
                await (dialog.dismiss() if reply is None else dialog.accept(reply))

    async def _ask(self, dialog: Dialog) -> str | None:
        with self._holding(), suppress(ActionError, Error):
            tab = self._tab_of(dialog.page)
            if dialog.type == "confirm" and self.on_confirm:
                return "" if await self.on_confirm(tab, dialog.message) else None
            if dialog.type == "prompt" and self.on_prompt:
                return await self.on_prompt(tab, dialog.message, dialog.default_value)
        return None
