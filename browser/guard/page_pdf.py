"""Writes a page as a PDF, with no secret in it."""

import asyncio
import base64
import ctypes
import io
from pathlib import Path

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from playwright.async_api import Error

from browser.driver.downloads import claim
from browser.driver.tab import Tab
from browser.protocol.failures import ActionError
from browser.protocol.papers import Passage
from browser.sight.paper_secrets import blacked_out
from browser.sight.pdf_words import Sheet
from browser.sight.pictures import jpeg
from policies.file_names import safe_name
from policies.secrets import Secrets

SECONDS = 60
A4 = {"paperWidth": 8.27, "paperHeight": 11.69, "preferCSSPageSize": True, "printBackground": True}
SCALE = 2.5


async def as_pdf(tab: Tab, folder: Path, name: str, secrets: Secrets) -> Path:
    try:
        printed = await asyncio.wait_for(tab.cdp.send("Page.printToPDF", A4), SECONDS)
        data = await asyncio.to_thread(without_secrets, base64.b64decode(printed["data"]), secrets)
        stem = secrets.blank(name).replace("/", "-").replace("\\", "-").removesuffix(".pdf").strip(". ")
        (path := claim(folder, safe_name(f"{stem or 'Page'}.pdf"))).write_bytes(data)
    except (Error, TimeoutError, OSError, pdfium.PdfiumError) as error:
        raise ActionError("The page could not be kept as a PDF.") from error
    return path


def without_secrets(data: bytes, secrets: Secrets) -> bytes:
    """A page that holds one becomes a picture, since a black bar would leave the words beneath it."""
    with pdfium.PdfDocument(data) as printed, pdfium.PdfDocument.new() as clean:
        changed = any(map(secrets.spans, printed.get_metadata_dict().values()))
        for place, page in enumerate(printed):
            if any(map(secrets.spans, (page.get_textpage().get_text_range(), *_links(printed, page)))):
                _add_as_picture(clean, Sheet(page, SCALE), secrets)
                changed = True
            else:
                clean.import_pages(printed, [place])
        clean.save(kept := io.BytesIO())
    return kept.getvalue() if changed else data


def _add_as_picture(document: pdfium.PdfDocument, sheet: Sheet, secrets: Secrets) -> None:
    picture = blacked_out(sheet.picture(), [Passage(word.text, box=word.box) for word in sheet.words()], secrets)
    image, page = pdfium.PdfImage.new(document), document.new_page(*sheet.page.get_size())
    image.load_jpeg(io.BytesIO(jpeg(picture)), inline=True)
    image.set_matrix(pdfium.PdfMatrix().scale(*page.get_size()))
    page.insert_obj(image)
    page.gen_content()


def _links(document: pdfium.PdfDocument, page: pdfium.PdfPage) -> list[str]:
    place, link, found = ctypes.c_int(), raw.FPDF_LINK(), []
    while raw.FPDFLink_Enumerate(page, place, link):
        action = raw.FPDFLink_GetAction(link)
        address = ctypes.create_string_buffer(size := raw.FPDFAction_GetURIPath(document, action, None, 0))
        raw.FPDFAction_GetURIPath(document, action, address, size)
        found.append(address.value.decode(errors="replace"))
    return found
