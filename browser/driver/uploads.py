"""Gives files to a page: to a file input, hidden or not, or to the chooser that a click opened."""

from collections.abc import Sequence
from pathlib import Path

from browser.driver.frames import Element, Script
from browser.driver.tab import Tab
from browser.protocol.failures import ActionError

FILE_INPUT = Script(__file__, "file_input.js")
NO_INPUT = "That is not a place for a file. Click the page's upload button first, then call file_upload again."


async def upload(tab: Tab, element: Element, paths: Sequence[Path]) -> str:
    """It never clicks the element itself, since only the door may judge what a click would do."""
    if not paths or not all(path.is_file() for path in paths):
        raise ActionError("That file is not there. Upload only what was attached or downloaded.")
    if found := await element.frame.run(FILE_INPUT, element.node, tab.chooser is None):
        node, multiple, disabled = found
        if disabled:
            raise ActionError("That field is switched off at the moment.")
        _check_count(paths, multiple)
        files = {"files": [str(path.resolve()) for path in paths], "objectId": await element.frame.handle(node)}
        await element.frame.cdp.send("DOM.setFileInputFiles", files)
    elif tab.chooser:
        _check_count(paths, tab.chooser.is_multiple())
        await tab.chooser.set_files(paths)
    else:
        raise ActionError(NO_INPUT)
    tab.chooser = None
    return f"Gave the page {', '.join(path.name for path in paths)}."


def _check_count(paths: Sequence[Path], multiple: bool) -> None:
    if len(paths) > 1 and not multiple:
        raise ActionError("That field takes only one file at a time.")
