"""What needs a library's native code, data files or metadata, any of which packaging can leave behind."""

import asyncio
import io
import json
import socket
import sys
from contextlib import ExitStack
from urllib.parse import urlsplit
from zipfile import ZipFile

from mcp import Client, StdioServerParameters
from PIL import Image
from playwright._impl._driver import compute_driver_executable

from browser.protocol.papers import PaperPage
from desktop.assistant.tools import TOOLS
from desktop.packaging import contents
from desktop.packaging.release import ROOT
from desktop.packaging.trial.installed import PATIENCE_SECONDS, Installed, require, until

ONLY_ON_LINUX = ("browser.driver.x11",)
PHOTO, PHOTO_UPRIGHT = ROOT / "tests" / "desktop" / "papers" / "sideways.heic", (64, 96)
PDF = """%PDF-1.7
1 0 obj << /Type /Catalog /Pages 2 0 R >> endobj
2 0 obj << /Type /Pages /Count 1 /Kids [3 0 R] /MediaBox [0 0 595 842] >> endobj
3 0 obj << /Type /Page /Parent 2 0 R /Contents 4 0 R
/Resources << /Font << /Sans << /Subtype /Type1 /BaseFont /Helvetica >> >> >> >> endobj
4 0 obj << /Length 45 >> stream
BT /Sans 18 Tf 60 700 Td (Invoice 4821) Tj ET
endstream endobj
trailer << /Root 1 0 R >>
"""
DAILY = """BEGIN:VCALENDAR
BEGIN:VEVENT
UID:lunch
DTSTART;TZID=Asia/Tokyo:20200106T121700
DURATION:PT5M
RRULE:FREQ=DAILY
END:VEVENT
END:VCALENDAR
"""


def load_modules(installed: Installed) -> None:
    modules = [name for name in contents.modules() if sys.platform == "linux" or name not in ONLY_ON_LINUX]
    installed.call("--import", *modules)


def read_pdf(installed: Installed) -> None:
    (path := installed.folder / "cobrança.pdf").write_bytes(PDF.encode())
    page = PaperPage.model_validate_json(installed.call("--read-file", path, "1"))
    seen = "".join(passage.text for passage in page.passages if passage.verdict == "clear")
    require(seen.strip() == "Invoice 4821", f"It read {page.passages}.")


def read_heic(installed: Installed) -> None:
    page = PaperPage.model_validate_json(installed.call("--read-file", PHOTO, "1"))
    size = page.picture and Image.open(io.BytesIO(page.picture)).size
    require(size == PHOTO_UPRIGHT, f"The picture's size is {size}.")


def expand_calendar(installed: Installed) -> None:
    (path := installed.folder / "daily.ics").write_bytes(DAILY.encode())
    installed.call("calendar", "add", path, "--name", "Trial")
    try:
        said = installed.call("calendar", "test", "Trial")
    finally:
        installed.call("calendar", "remove", "Trial")
    require("busy 7 times" in said, f"Of a daily event, it said: {said}")


def list_tools(installed: Installed) -> None:
    command = [installed.console, "mcp"]
    if installed.bundle:
        with ZipFile(installed.bundle) as bundle:
            bundle.extractall(installed.folder)
            entry = json.loads(bundle.read("manifest.json"))["server"]["entry_point"]
        node, _ = compute_driver_executable()
        command = [node, str(installed.folder / entry)]

    async def offered() -> list[str]:
        server = StdioServerParameters(command=command[0], args=command[1:], env=installed.env, cwd=installed.folder)
        async with asyncio.timeout(PATIENCE_SECONDS), Client(server) as client:
            return [tool.name for tool in (await client.list_tools()).tools]

    tools = asyncio.run(offered())
    require(tools == [*TOOLS], f"It offers {tools}.")


def meet_partner(installed: Installed) -> None:
    """Handrail is its own partner, which tries both the server and the client."""
    with ExitStack() as stack:
        invitation = json.loads(installed.call("partners", "invite", "Guest", "--json"))
        stack.callback(installed.call, "partners", "remove", "Guest")
        window = stack.enter_context(installed.window())
        until(lambda: _is_open(invitation["url"]), "the service was listening", window)
        added = installed.call("partners", "add", "Host", invitation["url"], "--token", given=invitation["token"])
        installed.call("partners", "remove", "Host")
        require("Runs an errand" in added, f"Its card says: {added}")


def _is_open(url: str) -> bool:
    address = urlsplit(url)
    with socket.socket() as probe:
        return probe.connect_ex((address.hostname, address.port)) == 0
