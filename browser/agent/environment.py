"""Keeps the SDK from taking its settings from the environment."""

import os

API_URL = "https://api.anthropic.com"


def ignore_anthropic_variables() -> None:
    """They could send the key elsewhere, replace it, or log every request. One is read when the SDK is imported."""
    for name in [name for name in os.environ if name.upper().startswith("ANTHROPIC_")]:
        del os.environ[name]


def api_url() -> str:
    return os.environ.get("HANDRAIL_API_URL") or API_URL
