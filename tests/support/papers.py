"""Files for a run to read, and a way to read those that it makes."""

from zipfile import ZipFile

import pypdfium2 as pdfium

A4 = "/MediaBox [0 0 595 842]"
WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def words_of(path):
    with pdfium.PdfDocument(path) as document:
        return " ".join(" ".join(page.get_textpage().get_text_range() for page in document).split())


def line(words, down=700, before="", size=12):
    """`before` holds PDF operators, such as "1 g" for white."""
    return f"q BT {before} /Sans {size} Tf 60 {down} Td ({words}) Tj ET Q\n"


def write_pdf(path, *pages, page_has="", trailer="", catalog=""):
    """With no table of contents, which every reader rebuilds."""
    font = "/Font << /Sans << /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >> >>"
    kids = " ".join(f"{3 + 2 * place} 0 R" for place in range(len(pages)))
    parts = [
        f"<< /Type /Catalog /Pages 2 0 R {catalog} >>",
        f"<< /Type /Pages /Count {len(pages)} /Kids [{kids}] {A4} >>",
    ]
    for drawing in pages:
        has = f"/Resources << {font} >> /Contents {len(parts) + 2} 0 R {page_has}"
        parts += [
            f"<< /Type /Page /Parent 2 0 R {has} >>",
            f"<< /Length {len(drawing)} >> stream\n{drawing}\nendstream",
        ]
    body = "".join(f"{number} 0 obj {part} endobj\n" for number, part in enumerate(parts, 1))
    path.write_text(f"%PDF-1.7\n{body}trailer << /Root 1 0 R {trailer} >>\n", encoding="cp1252")
    return path


def run(words, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{words}</w:t></w:r>"


def write_docx(path, body, styles=""):
    with ZipFile(path, "w") as archive:
        archive.writestr("word/document.xml", f"<w:document {WORD}><w:body>{body}</w:body></w:document>")
        archive.writestr("word/styles.xml", f"<w:styles {WORD}>{styles}</w:styles>")
    return path
