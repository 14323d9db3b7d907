"""A photo or a scan, upright and at a size that the model takes. Its place and its other metadata stay behind."""

from pathlib import Path

from pi_heif import register_heif_opener
from PIL import Image, ImageOps, UnidentifiedImageError

from browser.protocol.papers import PaperError, PaperPage, require_page
from browser.sight.flatten import flat
from browser.sight.pictures import LONGEST_SIDE, jpeg

FORMATS = ("JPEG", "PNG", "HEIF", "WEBP", "AVIF", "GIF", "BMP", "TIFF")
MOST_PIXELS = 210_000_000


def read_photo(path: Path, number: int) -> PaperPage | None:
    """None if it is no picture."""
    register_heif_opener()
    Image.MAX_IMAGE_PIXELS = None
    try:
        with Image.open(path, formats=FORMATS) as image:
            if image.width * image.height > MOST_PIXELS:
                raise PaperError("It has more than 200 megapixels, which is more than Handrail takes.")
            # In other formats, further frames are an animation or a phone's depth map.
            pages = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
            require_page(number, pages)
            if pages > 1:
                image.seek(number - 1)
            return PaperPage(pages=pages, picture=jpeg(flat(_as_shown(image))))
    except UnidentifiedImageError:
        return None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise PaperError("The picture is damaged, or was not copied whole.") from None


def _as_shown(image: Image.Image) -> Image.Image:
    image.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE))
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):
        image = image.point(lambda value: value / 256).convert("L")
    if image.mode not in ("RGB", "L") or image.has_transparency_data:
        image = image.convert("RGBA")
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")).convert("RGB")
