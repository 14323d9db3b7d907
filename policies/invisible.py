"""Characters that paint nothing. A model reads them all the same, so they can spell a message."""

import re

# Unicode's default-ignorable code points, with controls, blank fillers and lone surrogates.
_UNPAINTED = re.compile(
    "[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    "\u2060-\u206f\u2800\u3164\ud800-\udfff\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffb\U0001bca0-\U0001bca3"
    "\U0001d173-\U0001d17a\U000e0000-\U000e0fff]+"
)
# Hebrew to Mongolian: scripts whose letters are shaped or ordered by joiners and direction marks.
_SHAPED = re.compile("[\u0590-\u109f\u1780-\u18af\ufb1d-\ufdff\ufe70-\ufefc]")
_SHAPERS = frozenset("\u200c\u200d\u200e\u200f\u061c\u180b\u180c\u180d\u180e")
_EMOJI = re.compile("[\xa9\xae\u203c\u2049\u2122-\u2bff\u3030\u303d\u3297\u3299\U0001f000-\U0001faff]")
_IDEOGRAPH = re.compile("[\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]")
_TAG = 0xE0000
_FLAGS = {"".join(chr(_TAG + ord(letter)) for letter in f"gb{land}\x7f") for land in ("eng", "sct", "wls")}


def painted(text: str) -> str:
    """The text without them, but for the single ones that spelling and emoji need."""
    return _UNPAINTED.sub(lambda run: run[0] if _needed(run) else "", text)


def bare(text: str) -> str:
    """The text without any of them."""
    return _UNPAINTED.sub("", text)


def smuggled(text: str) -> str:
    """What the invisible characters spell, as tag letters, variation selectors or zero-width bits."""
    runs = "".join(run[0] for run in _UNPAINTED.finditer(text) if not _needed(run))
    codes = [ord(character) for character in runs]
    tags = "".join(chr(code - _TAG) for code in codes if _TAG + 0x20 <= code < _TAG + 0x7F)
    selectors = bytes(code - 0xE0100 + 16 for code in codes if 0xE0100 <= code <= 0xE01EF)
    return bare(tags + selectors.decode(errors="ignore") + _bits(runs)).strip()


def _needed(run: re.Match[str]) -> bool:
    marks, text = run[0], run.string
    before, after = text[max(run.start() - 1, 0) : run.start()], text[run.end() : run.end() + 1]
    if marks in _SHAPERS and (_SHAPED.match(before) or _SHAPED.match(after)):
        return True
    if marks in ("\u200d", "\ufe0f\u200d"):
        return bool(_EMOJI.match(before) and _EMOJI.match(after))
    if marks in ("\ufe0e", "\ufe0f"):
        return bool(_EMOJI.match(before)) or after == "\u20e3"
    if len(marks) == 1 and "\U000e0100" <= marks <= "\U000e0107":
        return bool(_IDEOGRAPH.match(before))
    return before == "\U0001f3f4" and marks in _FLAGS


def _bits(runs: str) -> str:
    digits = sorted(set(runs))
    if len(digits) != 2 or len(runs) < 32:
        return ""
    for zero in digits:
        bits = "".join("0" if mark == zero else "1" for mark in runs)
        spelled = bytes(int(bits[at : at + 8], 2) for at in range(0, len(bits) - 7, 8))
        # The marks that open and close each word of a line take turns, which spells one letter over and over.
        if spelled.isascii() and len(set(spelled)) > 1:
            return spelled.decode()
    return ""
