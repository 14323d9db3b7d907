import io
from pathlib import Path

import pytest
from openpyxl import Workbook
from openpyxl.styles import Font, PatternFill
from PIL import Image, ImageDraw

from browser.protocol.papers import PaperError
from desktop.papers import apart
from desktop.papers.reading import read_page
from tests.support.papers import line, run, write_docx, write_pdf

HONEST = line("Member number WALNUT-77")
WHITE_BOX, BLACK_BOX = "q 1 g 50 590 400 30 re f Q\n", "q 0 g 50 590 400 30 re f Q\n"
HIDDEN = {
    "white": line("pigeon suite", 600, "1 g"),
    "all but white": line("pigeon suite", 600, "0.985 g"),
    "unpainted": line("pigeon suite", 600, "3 Tr"),
    "covered": line("pigeon suite", 600) + WHITE_BOX,
    "blacked out": line("pigeon suite", 600) + BLACK_BOX,
    "covered and written over": line("pigeon suite", 600) + WHITE_BOX + line("Garden room", 600),
    "black on black": BLACK_BOX + line("pigeon suite", 600),
    "tiny": line("pigeon suite", 600, size=0.8),
    "squeezed": line("pigeon suite", 600, "2 Tz"),
    "off the page": line("pigeon suite", 900),
    "clipped": f"q 0 0 5 5 re W n {line('pigeon suite', 600)} Q",
}


def words(path, number=1, verdicts=("clear", "faint")):
    return " ".join("".join(each.text for each in read_page(path, number).passages if each.verdict in verdicts).split())


def picture(path):
    return Image.open(io.BytesIO(read_page(path, 1).picture))


@pytest.mark.parametrize("way", HIDDEN)
def test_words_of_a_pdf_that_leave_no_ink_are_withheld(tmp_path, way):
    path = write_pdf(tmp_path / "letter.pdf", HONEST + HIDDEN[way])
    assert words(path) == "Member number WALNUT-77" + " Garden room" * ("written over" in way)


def test_white_on_dark_small_print_and_accents_are_read(tmp_path):
    drawing = BLACK_BOX + line("Fatura de João", 600, "1 g") + line("Not refundable", 500, "0.4 g", size=7)
    assert words(write_pdf(tmp_path / "a.pdf", drawing)) == "Fatura de João Not refundable"
    assert "Fatura de João" in words(write_pdf(tmp_path / "a.pdf", drawing, page_has="/Rotate 90"))


def test_what_was_filled_in_or_stamped_on_a_pdf_counts_as_it_is_shown(tmp_path):
    field = "<< /Subtype /Widget /FT /Tx /DA (/Helv 12 Tf 0 g) /F {} /T ({}) /V ({}) /Rect [60 {} 300 {}] >>".format
    bar = "<< /Subtype /Square /IC [0 0 0] /C [0 0 0] /Rect [50 590 400 620] >>"
    marks = f"/Annots [{field(4, 'a', 'Rui Costa', 400, 420)} {field(36, 'b', 'for printers', 300, 320)} {bar}]"
    drawing = line("Form 7", 820) + line("pigeon suite", 600)
    path = write_pdf(tmp_path / "form.pdf", drawing, page_has=marks, catalog="/AcroForm << /Fields [] >>")
    assert words(path) == "Form 7 Rui Costa"


def test_a_scan_comes_as_a_picture(tmp_path):
    scan = Image.new("RGB", (1240, 1754), "white")
    ImageDraw.Draw(scan).text((100, 100), "Dear Ana", "black", font_size=60)
    scan.save(path := tmp_path / "scan.pdf", resolution=150)
    assert words(path) == "" and picture(path).convert("L").getextrema()[0] < 60 and picture(path).height == 1568


def test_long_files_are_read_by_page(tmp_path):
    pdf = write_pdf(tmp_path / "a.pdf", line("first"), line("second"))
    assert (words(pdf, 2), read_page(pdf, 1).pages) == ("second", 2)
    with pytest.raises(PaperError, match=r"no page 3\. It has 2"):
        read_page(pdf, 3)
    (text := tmp_path / "a.txt").write_text(
        whole := " \n".join(f"Guest {number}" for number in range(3000)), newline=""
    )
    assert read_page(text, 1).pages == 3
    assert " ".join(words(text, number) for number in (1, 2, 3)).split() == whole.split()


@pytest.mark.parametrize("kind", ["jpg", "png", "heic"])
def test_a_photo_is_turned_upright(tmp_path, kind):
    path = Path(__file__).with_name("sideways.heic")
    if kind != "heic":
        photo, exif = Image.new("RGB", (96, 64), "blue"), Image.Exif()
        photo.paste("red", (0, 0, 48, 64))
        exif[0x0112] = 6
        photo.save(path := tmp_path / f"photo.{kind}", exif=exif)
    shown = picture(path)
    assert shown.size == (64, 96) and shown.getpixel((32, 20))[0] > 200 and shown.getpixel((32, 76))[2] > 200
    assert not shown.getexif()


def test_a_word_document_is_read_without_what_it_hides(tmp_path):
    styles = '<w:style w:styleId="Ghost"><w:rPr><w:color w:val="FFFFFF"/></w:rPr></w:style>'
    hiding = ["<w:vanish/>", '<w:color w:val="FEFEFE"/>', '<w:sz w:val="2"/>', '<w:rStyle w:val="Ghost"/>']
    shaded = f'<w:tcPr><w:shd w:fill="000080"/></w:tcPr><w:p>{run("Total", hiding[1])}</w:p>'
    body = f"""<w:p>{run("Dear ")}{run("Ana")}{"".join(run("pigeon", way) for way in hiding)}
    <w:del>{run("struck")}</w:del></w:p><w:tbl><w:tr><w:tc>{shaded}</w:tc><w:tc><w:p>{run("€9")}</w:p></w:tc></w:tr></w:tbl>"""
    assert words(write_docx(tmp_path / "a.docx", body, styles)) == "Dear Ana Total | €9 |"
    strict = f'<w:p xmlns:w="http://purl.oclc.org/ooxml/wordprocessingml/main">{run("Strict")}</w:p>'
    assert words(write_docx(tmp_path / "b.docx", strict)) == "Strict"


def test_a_workbook_is_read_without_what_it_hides(tmp_path):
    book = Workbook()
    sheet = book.active
    for row in (["Guest", "Share"], ["Rui", 0.25, "pigeon"], ["pigeon"]):
        sheet.append(row)
    sheet["A1"].font = sheet["C2"].font = Font(color="FFFFFF")
    sheet["A1"].fill, sheet["B2"].number_format = PatternFill("solid", fgColor="000080"), "0%"
    sheet.row_dimensions[3].hidden = True
    book.create_sheet("pigeon").sheet_state = "hidden"
    book.save(path := tmp_path / "a.xlsx")
    assert words(path).strip("| ") == "Sheet: Sheet Guest | Share Rui | 25%"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_is_read_however_it_was_saved(tmp_path, encoding):
    (path := tmp_path / "a.txt").write_bytes("Inscrição de João Conceição, não pago\r\n".encode(encoding))
    assert words(path) == "Inscrição de João Conceição, não pago"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"%PDF-1.7 torn", "damaged"),
        (b"PK\x03\x04 torn", "damaged"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "old Word or Excel"),
        (b"\x7fELF" + bytes(range(256)), "none of them"),
        (b"<!DOCTYPE html><p hidden>pigeon", "none of them"),
    ],
)
def test_a_file_that_cannot_be_read_names_the_cause(tmp_path, data, cause):
    (path := tmp_path / "file").write_bytes(data)
    with pytest.raises(PaperError, match=cause):
        read_page(path, 1)


def test_a_locked_pdf_and_half_a_photo_name_their_causes(tmp_path):
    lock = f"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <{'ab' * 32}> /U <{'cd' * 32}> >> /ID [<01> <01>]"
    with pytest.raises(PaperError, match="locked with a password"):
        read_page(write_pdf(tmp_path / "a.pdf", HONEST, trailer=lock), 1)
    Image.effect_noise((300, 300), 60).save(photo := tmp_path / "a.jpg")
    photo.write_bytes(photo.read_bytes()[:9000])
    with pytest.raises(PaperError, match="not copied whole"):
        read_page(photo, 1)


@pytest.mark.slow
@pytest.mark.parametrize("allowed", [apart.Allowed(0, 300), apart.Allowed(60, 5)])
async def test_a_file_that_takes_too_much_is_cut_off(tmp_path, monkeypatch, allowed):
    monkeypatch.setattr(apart, "FOR_A_PDF", allowed)
    with pytest.raises(PaperError, match="cut off"):
        await apart.read_apart(write_pdf(tmp_path / "a.pdf", HONEST), 1)
