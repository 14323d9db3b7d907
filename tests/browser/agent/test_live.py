"""Costs money, and runs only for someone who sets HANDRAIL_LIVE_KEY."""

import os

import pytest

from desktop.runs.kinds.practice_site import serving


@pytest.mark.skipif(not os.environ.get("HANDRAIL_LIVE_KEY"), reason="set HANDRAIL_LIVE_KEY to call the real API")
def test_claude_books_on_the_practice_site(handrail):
    handrail.env["HANDRAIL_API_KEY"] = os.environ["HANDRAIL_LIVE_KEY"]
    task = "Book two balcony tickets for Jazz Night for Ana Reis, ana@example.org, with no extras"
    with serving() as url:
        run = handrail.run("run", task, "--start", url, "--max-cost", "0.75", answer=True)
    assert (run.status, len(run.of("approval"))) == ("done", 1)
    assert run.finished["receipt"]["reference"].startswith("LR-")
