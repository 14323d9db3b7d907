"""`handrail inspect`."""

import asyncio
import io
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import typer
from PIL import Image

from browser.protocol.failures import ActionError
from browser.sight.inspection import Inspection, inspections
from desktop.cli.output import Json, complain, fail, show
from desktop.language.formats import translated
from desktop.processes.scratch import scratch_folder
from policies.fence import is_web, web_address
from policies.messages import message


def inspect(
    pages: Annotated[list[str], typer.Argument(metavar="URL_OR_FILE...")],
    screenshot: Annotated[
        Path | None, typer.Option(metavar="PNG", help="Save the picture that the model would get.")
    ] = None,
    json: Json = False,
) -> None:
    with scratch_folder():
        raise typer.Exit(asyncio.run(_report([_address(page) for page in pages], screenshot, json)))


def _address(page: str) -> str:
    if not is_web(page) and Path(page).is_file():
        return Path(page).resolve().as_uri()
    if not is_web(address := web_address(page)) or (not is_web(page) and page.endswith(("html", ".htm"))):
        fail(message("“{page}” is neither a file nor a web address.", page=page), 2)
    return address


async def _report(urls: list[str], screenshot: Path | None, json: bool) -> int:
    code = number = 0
    async for found in inspections(urls, pictures=screenshot is not None):
        number += 1
        if isinstance(found, ActionError):
            complain(str(found))
            code = 1
            continue
        _show(found, json)
        if screenshot and found.picture:
            path = screenshot if len(urls) == 1 else screenshot.with_stem(f"{screenshot.stem}-{number}")
            try:
                Image.open(io.BytesIO(found.picture)).save(path, "PNG")
            except OSError as error:
                complain(
                    message("The picture could not be saved as {path}: {reason}.", path=path, reason=error.strerror)
                )
                code = 1
    return code


def _show(found: Inspection, json: bool) -> None:
    texts = [{"text": t.text, "verdict": t.verdict, "reason": t.reason, "alarm": t.alarm} for t in found.reading.texts]
    controls = [
        {"id": c.id, "label": c.label, "risk": "ask" if v.ask else "safe", "reason": v.reason, "rule": v.rule}
        | {"kind": (v.kind or "send") if v.ask else c.role}
        for c, v in found.controls
    ]
    lines = [
        found.url,
        *(f"  {'ALARM' if t['alarm'] else t['verdict']:<7}{t['text']!s:.100}  ({_why(t)})" for t in texts),
        *(f"  {c['risk']:<7}{c['kind']} “{c['label']}”  ({c['rule']}: {_why(c)})" for c in controls),
        found.reading.cut,
    ]
    show(
        json, {"url": found.url, "texts": texts, "controls": controls, "cut": bool(found.reading.cut)}, "\n".join(lines)
    )


def _why(found: Mapping[str, object]) -> str:
    return translated(str(found["reason"]))
