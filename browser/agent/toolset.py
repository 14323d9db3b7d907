"""The SDK's browser toolset, with the door behind every member."""

import base64
from collections.abc import Sequence
from pathlib import Path
from typing import Any, cast

from anthropic.tools import ToolError
from anthropic.tools.browser import (
    BetaAsyncAbstractBrowserToolset20260801,
    BetaBrowserMemberResult,
    BetaBrowserNavigateResult,
    BetaBrowserState,
    BetaScreenshotResult,
    BetaToolsetCallContext,
    BetaURLContext,
)
from anthropic.types.beta import BetaBrowserStateTabEntryParam, BetaToolUseBlock

from browser.agent.blocks import Block, sections, tagged
from browser.agent.members import action_for
from browser.guard.door import Door, Outcome
from browser.protocol import actions
from browser.protocol.failures import ActionError
from browser.sight.reading import View

TAB_MEMBERS = frozenset({"new_tab", "list_tabs", "switch_tab", "close_tab"})
"""Their result is the list of tabs and nothing else."""
PICTURE_MEMBERS = frozenset({"screenshot", "zoom"})
TEXT_MEMBERS = frozenset({"read_page", "find", "get_page_text"})
LOOKING_MEMBERS = PICTURE_MEMBERS | TEXT_MEMBERS | {"list_tabs"}


class Files:
    """The model knows files by name alone, so it learns nothing of this computer's folders."""

    def __init__(self, attached: Sequence[Path], downloads: Path) -> None:
        self._attached, self._downloads = attached, downloads

    def by_name(self) -> dict[str, Path]:
        named: dict[str, Path] = {}
        for path in (*self._attached, *sorted(self._downloads.glob("*"))):
            named[path.name if path.name not in named else f"{len(named)}-{path.name}"] = path
        return named

    def resolve_upload_paths(self, context: BetaURLContext, paths: Sequence[str]) -> list[str]:
        known = self.by_name()
        known |= {str(path): path for path in known.values()}
        if any(path not in known for path in paths):
            raise ToolError("Only a file that the person attached, or that this errand downloaded, can be uploaded.")
        return [str(known[path]) for path in paths]

    def resolve_upload_documents(self, context: BetaURLContext, document_ids: Sequence[str]) -> list[str]:
        raise ToolError("Give the file's name in paths.")

    def is_path_visible(self, path: str) -> bool:
        return False


class BrowserToolset(BetaAsyncAbstractBrowserToolset20260801):
    def __init__(self, door: Door, files: Files) -> None:
        # `confirm` knows nothing of what a click does. The door asks instead.
        super().__init__(configs={"file_upload": {"enabled": True}}, confirm=lambda _: True, file_policy=files)
        self._door = door
        self._reason, self._look = "", False
        self._outcome: Outcome | None = None
        self._fatal: Exception | None = None

    async def run(self, call: BetaToolUseBlock, reason: str, look: bool) -> tuple[Block, list[Block], View | None]:
        """The call's result, what there is to add to it, and the screenshot taken after it."""
        self._reason, self._look, self._outcome = reason, look, None
        result = cast(Block, await self.tool_result(call))
        if self._fatal:
            raise self._fatal
        if isinstance(result["content"], str):
            result["content"] = sections(result["content"])
        outcome = cast(Outcome | None, self._outcome)
        if outcome is None or result.get("is_error"):
            return result, [], None
        said = "" if call.name in TEXT_MEMBERS | {"list_tabs"} else outcome.text
        faint = outcome.view.faint if outcome.view and call.name in PICTURE_MEMBERS else []
        return result, sections(tagged("page_content", said, *faint)), outcome.view

    async def execute(self, context: BetaToolsetCallContext, name: str, input: Any) -> BetaBrowserMemberResult:
        try:
            return await self._perform(name, input)
        except ActionError as error:
            raise ToolError(str(error)) from None
        except Exception as error:
            # The SDK would pass its text to the model, password and all, and carry on.
            self._fatal = error
            raise ToolError("The errand has ended.") from None

    async def _perform(self, name: str, given: Any) -> BetaBrowserMemberResult:
        action = action_for(name, given)
        tab = None if name in TAB_MEMBERS else given.tab_id
        if tab and tab != (await self._active_tab())["tab_id"]:
            await self._door.perform(actions.SwitchTab(tab), look=False)
        outcome = self._outcome = await self._door.perform(action, self._reason, look=self._look)
        if name in PICTURE_MEMBERS and outcome.view:
            data = base64.b64encode(outcome.view.picture).decode()
            return BetaScreenshotResult.model_validate({"data": data, "media_type": "image/jpeg"})
        if name in TEXT_MEMBERS:
            return tagged("page_content", outcome.text)
        if name == "navigate":
            active = await self._active_tab()
            return BetaBrowserNavigateResult(url=active["url"], title=active["title"] or None)
        if name in ("new_tab", "switch_tab"):
            return await self._active_tab()
        return await self._tabs() if name == "list_tabs" else None

    async def _browser_state(self, context: BetaToolsetCallContext) -> BetaBrowserState:
        try:
            return BetaBrowserState(tabs=[] if self._fatal else await self._tabs())
        except ActionError:
            return BetaBrowserState(tabs=[])
        except Exception as error:
            self._fatal = error
            return BetaBrowserState(tabs=[])

    async def _tabs(self) -> list[BetaBrowserStateTabEntryParam]:
        tabs = await self._door.tab_list()
        return [{"tab_id": id, "title": title, "url": url, "active": active} for id, title, url, active in tabs]

    async def _active_tab(self) -> BetaBrowserStateTabEntryParam:
        for tab in await self._tabs():
            if tab["active"]:
                return tab
        raise ActionError("No tab is open. Open one with new_tab.")


def declaration() -> Block:
    """The toolset's entry in `tools`, for a request that has no browser behind it."""
    return dict(BrowserToolset(cast(Door, None), Files((), Path())).to_dict())
