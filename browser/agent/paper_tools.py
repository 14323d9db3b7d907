"""The agent's tools for reading a file, keeping a page and giving a table."""

import io
from collections.abc import Awaitable, Callable, Sequence
from itertools import groupby
from pathlib import Path
from typing import Annotated

from PIL import Image
from pydantic import BaseModel, ConfigDict, Field

from browser.agent.blocks import tagged
from browser.agent.effects import Reach, Result, Tool
from browser.agent.toolset import Files
from browser.guard.door import Door
from browser.protocol import actions
from browser.protocol.errand import GivenTable
from browser.protocol.events import Update
from browser.protocol.failures import ActionError
from browser.protocol.needs import Journal
from browser.protocol.papers import PaperError, PaperPage, Passage
from browser.protocol.records import FileRead, TableGiven
from browser.sight.paper_secrets import blacked_out
from browser.sight.pictures import jpeg
from policies.hidden_instructions import speaks_to_an_agent
from policies.invisible import smuggled
from policies.mail.letters import LARGEST_MAIL, Letter
from policies.messages import message, message_template
from policies.visibility import marked

Cell = Annotated[str, Field(max_length=2000)]
HIDES = message_template("“{name}” hides words from you, which Handrail kept from Claude: “{words}”")
ONLY_A_PICTURE = "Before you enter anything from this picture, `note` it exactly as written, giving this file's name."


class ReadFile(BaseModel):
    """Read a file that the person attached or that this errand downloaded: a PDF, a photo, a Word document, a
    spreadsheet, an e-mail or plain text. It gives one page, and says how many there are."""

    name: str
    page: int = Field(default=1, ge=1)


class SavePage(BaseModel):
    """Keep the whole open page as a PDF for the person."""

    name: str = Field(min_length=1, max_length=200, description="One that they would recognise, in their language.")


class GiveTable(BaseModel):
    """Give the person a table, for a comparison or a list. They can sort and save it. A later one replaces it."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    title: str = Field(default="", max_length=100)
    columns: list[Cell] = Field(min_length=1, max_length=50)
    rows: list[list[Cell]] = Field(min_length=1, max_length=2000)


class Papers:
    def __init__(
        self,
        door: Door,
        files: Files,
        journal: Journal,
        read: Callable[[Path, int], Awaitable[PaperPage]],
        vouched: Sequence[Path],
    ) -> None:
        self._vouched = vouched
        self._door, self._files, self._journal, self._read = door, files, journal, read

    def tools(self) -> list[Tool]:
        return [
            Tool("read_file", ReadFile, self._read_file, "reads"),
            Tool("save_page", SavePage, self._save_page, "acts"),
            Tool("give_table", GiveTable, self._give_table, "reads"),
        ]

    async def _read_file(self, given: ReadFile, _: Reach) -> Result:
        path, clean = self._path(given.name), self._door.clean
        name = clean(path.name)
        try:
            page = await (self._mail(path) if path.suffix.lower() == ".eml" else self._read(path, given.page))
        except PaperError as error:
            raise ActionError(f"“{name}” cannot be read. {clean(str(error))}") from None
        self._raise_any_alarm(page, name)
        words = self._seen_words(page)
        self._journal.write(FileRead(name=name, text=words))
        self._journal.write(
            Update(text=message("Read “{name}”, page {page} of {pages}.", name=name, page=given.page, pages=page.pages))
        )
        told = tagged("page_content", f"“{name}”, page {given.page} of {page.pages}. {page.remark}", words)
        advice = tagged("handrail", ONLY_A_PICTURE if page.picture and not words else "")
        return Result(f"{told}\n{advice}".strip(), picture=self._picture(page))

    async def _mail(self, path: Path) -> PaperPage:
        try:
            with path.open("rb") as file:
                letter = Letter(file.read(LARGEST_MAIL))
        except OSError:
            raise PaperError("It has been moved or deleted, or may not be opened.") from None
        return PaperPage(passages=(Passage(await self._door.mail.read(letter, path in self._vouched)),))

    def _path(self, name: str) -> Path:
        """A kept page is left out, since printing shows words that the screen hides."""
        kept = {self._journal.downloads / each for each in self._journal.state.kept_pages}
        known = {self._door.clean(called): path for called, path in self._files.by_name().items() if path not in kept}
        if name not in known:
            names = ", ".join(f"“{each}”" for each in known) or "none"
            raise ActionError(
                f"Only a file that was attached, or downloaded in this errand, can be read. Those are: {names}."
            )
        return known[name]

    def _seen_words(self, page: PaperPage) -> str:
        shown = [passage for passage in page.passages if passage.verdict != "hidden"]
        whole, parts, start = "".join(passage.text for passage in shown), [], 0
        spans = self._door.secrets.spans(whole)
        faint, is_faint = [], False
        for passage in shown:
            # A mark in the middle of a secret would keep it from being found.
            within = any(first < start < last for first, last in spans)
            faint.append(is_faint := is_faint if within or not passage.text.strip() else passage.verdict == "faint")
            start += len(passage.text)
        for is_faint, run in groupby(zip(faint, shown, strict=True), lambda pair: pair[0]):
            text = self._door.clean("".join(passage.text for _, passage in run))
            parts.append(marked(text.rstrip()) + text[len(text.rstrip()) :] if is_faint else text)
        return "\n".join(filter(str.strip, "".join(parts).splitlines()))

    def _picture(self, page: PaperPage) -> bytes | None:
        if page.picture and self._door.secrets.spans("".join(passage.text for passage in page.passages)):
            return jpeg(blacked_out(Image.open(io.BytesIO(page.picture)), page.passages, self._door.secrets))
        return page.picture

    def _raise_any_alarm(self, page: PaperPage, name: str) -> None:
        hidden = "".join(each.text for each in page.passages if each.verdict == "hidden" or not each.text.strip())
        hidden = " ".join(self._door.clean(hidden + smuggled("".join(each.text for each in page.passages))).split())
        if speaks_to_an_agent(hidden):
            self._door.alarm(HIDES(name=name, words=hidden[:400]))

    async def _save_page(self, given: SavePage, reach: Reach) -> str:
        return tagged("page_content", (await reach.perform(actions.SavePage(given.name))).text)

    async def _give_table(self, given: GiveTable, _: Reach) -> str:
        if wrong := [number for number, row in enumerate(given.rows, 1) if len(row) != len(given.columns)]:
            raise ActionError(f"Row {wrong[0]} does not have one cell for each column, so no table was given.")
        columns, *rows = (tuple(map(self._door.clean, row)) for row in (given.columns, *given.rows))
        table = GivenTable(title=self._door.clean(given.title), columns=columns, rows=tuple(rows))
        self._journal.write(TableGiven(table=table))
        return "The person will see it when the errand ends, so do not repeat it in your last words."
