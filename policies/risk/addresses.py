"""What merely opening an address does."""

import re
from urllib.parse import parse_qsl, unquote

from policies.deal import Kind
from policies.risk.labels import commit_kind
from policies.words.vocabulary import only, says


def deed_at(url: str) -> Kind | None:
    """Opening an address is harmless, unless it names both a deed and one particular thing to do it to."""
    path, _, query = url.partition("#")[0].split("://", 1)[-1].partition("/")[2].partition("?")
    pairs = parse_qsl(query, keep_blank_values=True)
    segments = [re.sub(r"\.\w{2,5}$", "", unquote(part)) for part in path.split("/") if part]
    ordered = [value for name, value in pairs if says(name, "deed_parameter")]
    flagged = [name for name, value in pairs if value.lower() in ("", "1", "true", "yes") or value.isdigit()]
    everything = " ".join((*segments, *ordered))
    particular = bool(pairs) or any(re.search(r"\d", part) for part in segments)
    if says(everything, "basket", "information", "aftermath") or says(" ".join(segments[:1]), "articles"):
        return None
    for part in (*segments, *ordered, *flagged):
        if not only(part, "delete", "end", "cancel", "final", "deal", "deed"):
            continue
        kind = commit_kind(part)
        if kind in ("delete", "cancel") and (particular or says(everything, "deal", "end")):
            return kind
        if says(part, "deed") and particular and says(everything, "deal") and not says(everything, "next"):
            return kind or "send"
    return None
