"""What Sight found on a page."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from browser.driver.frames import Frame
from policies.excerpt import Line
from policies.geometry import Box
from policies.visibility import Verdict, marked

Part = Literal["text", "value", "placeholder", "option", "before", "after", "marker", "label"]
ASIDE = ("option", "label")


@dataclass(frozen=True)
class Text:
    """A run of words with one verdict. A node that is only partly visible gives several, in order."""

    text: str
    """Secrets are blanked and invisible characters dropped. Never give a hidden one to a model."""
    verdict: Verdict
    reason: str
    alarm: bool
    box: Box
    """On the screenshot, so beyond its edges for what scrolling would reach. Empty if not laid out."""
    frame: Frame
    node: int
    """The `handrail.id` of the text node if `part` is "text", and otherwise of the element."""
    part: Part = "text"
    gap: str = " "
    """What parts it from the text before: nothing, a space, a tab between cells, or a new line."""
    heading: bool = False


def join(texts: Iterable[Text], mark: bool = False) -> str:
    """The texts that are not hidden, with their own spacing. Neighbouring faint ones share a mark."""
    runs: list[tuple[bool, str, list[str]]] = []
    gap = ""
    for text in texts:
        gap = max(gap, text.gap, key=("", " ", "\t", "\n").index)
        if text.verdict == "hidden":
            continue
        faint = mark and text.verdict == "faint"
        if runs and runs[-1][0] == faint and gap != "\n":
            runs[-1][2].append(gap + text.text)
        else:
            runs.append((faint, gap, [text.text]))
        gap = ""
    return "".join(gap + (marked("".join(run)) if faint else "".join(run)) for faint, gap, run in runs).strip()


@dataclass(frozen=True)
class Reading:
    texts: tuple[Text, ...] = ()
    """In reading order, one frame after another."""
    frames: tuple[Frame, ...] = ()
    """The frames that were read. Their closed shadow roots are open to `handrail.shadow`."""
    cut: str = ""
    """Tells the model what was left unread, if anything was."""

    def of(self, frame: Frame, node: int) -> list[Text]:
        return self._by_node.get((frame.id, node), [])

    def words(self, frame: Frame, node_ids: Iterable[int], mark: bool = False) -> str:
        """What a person can see of these nodes, on one line. For the model, `mark` the faint words."""
        texts = (text for node in node_ids for text in self.of(frame, node) if text.part not in ASIDE)
        return " ".join(join(texts, mark).split())

    def clear_words(self, frame: Frame, node_ids: Iterable[int]) -> str:
        texts = (text for node in node_ids for text in self.of(frame, node) if text.verdict != "faint")
        return " ".join(join(texts).split())

    @cached_property
    def written(self) -> list[Text]:
        """What stands on the page as it is, without closed lists' options and unseen names."""
        return [text for text in self.texts if text.part not in ASIDE]

    @cached_property
    def clear_text(self) -> str:
        return join(text for text in self.written if text.verdict != "faint")

    @cached_property
    def lines(self) -> list[Line]:
        rows: list[list[Text]] = [[]]
        for text in self.written:
            if text.gap == "\n":
                rows.append([])
            rows[-1].append(text)
        return [Line(words, all(text.heading for text in row)) for row in rows if (words := join(row))]

    @cached_property
    def _by_node(self) -> dict[tuple[str, int], list[Text]]:
        found: dict[tuple[str, int], list[Text]] = {}
        for text in self.texts:
            found.setdefault((text.frame.id, text.node), []).append(text)
        return found


@dataclass(frozen=True)
class View:
    picture: bytes
    """A JPEG that is safe to give to the model."""
    faint: list[str]
    """The faint text in the picture, each already marked as untrusted."""
    withheld: list[str]
    """A sample of the hidden text, for the trace. Never give it to a model."""
    reading: Reading
