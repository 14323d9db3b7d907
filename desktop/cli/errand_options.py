"""The options that say where an errand may go and what it may upload, shared by `run` and `schedule add`."""

from pathlib import Path
from typing import Annotated

import typer

from browser.protocol.errand import Errand
from desktop.cli.output import fail
from policies.fence import is_web, site_of, web_address

Start = Annotated[str | None, typer.Option("--start", metavar="URL", help="The page to start on.")]
Allow = Annotated[list[str] | None, typer.Option("--allow", metavar="SITE", help="A site that may open unasked.")]
Attach = Annotated[list[Path] | None, typer.Option("--attach", metavar="FILE", help="A file that may be uploaded.")]


def applied(errand: Errand, start: str | None, allow: list[str] | None, attach: list[Path] | None) -> Errand:
    if start is not None and not is_web(web_address(start)):
        fail("--start needs a web address, such as https://example.org.", 2)
    if wrong := [site for site in allow or () if not site_of(site)]:
        fail(f"“{wrong[0]}” is not a site. Write one like example.org.", 2)
    changes = {
        "start": web_address(start) if start else errand.start,
        "allow": (*errand.allow, *(allow or ())),
        "attachments": (*errand.attachments, *(path.absolute() for path in attach or ())),
    }
    return errand.model_copy(update=changes)
