"""What the person can set. Each field is stored under its own name."""

from pathlib import Path
from typing import Literal

from platformdirs import user_downloads_path
from pydantic import Field

from policies.budget import DEFAULT_MODEL, Limits
from policies.plain import Plain
from policies.pruning import HAND_OFF_TOKENS


class Settings(Plain):
    model: str = Field(default=DEFAULT_MODEL, min_length=1)
    limits: Limits = Limits()
    monthly_cap_usd: float | None = Field(default=None, gt=0, allow_inf_nan=False)
    cap_unattended: bool = True
    """Without a monthly cap of the person's own, what starts by itself has the usual one."""
    schedules_paused: bool = False
    errands_at_once: int = Field(default=2, ge=1, le=8)
    answer_minutes: float = Field(default=30, gt=0, allow_inf_nan=False)
    """How long an unanswered question keeps the browser open before the run is parked."""
    screenshot_days: int = Field(default=30, ge=0, le=36_500)
    hand_off_tokens: int = Field(default=HAND_OFF_TOKENS, ge=20_000)
    theme: Literal["system", "light", "dark"] = "system"
    text_size: int = Field(default=100, ge=100, le=200)
    """As a percentage of the system's."""
    claude_helps: tuple[str, ...] = ()
    """The routines that Claude takes over without asking, when they are stuck."""
    save_to: Path | None = None
    signed_in_by_hand: tuple[str, ...] = ()
    """Sites whose cookies must not be cleared to empty a basket."""
    webhook_port: int | None = None
    reminders: bool = True
    language: str = "system"
    welcomed: bool = False

    @property
    def files_folder(self) -> Path:
        return self.save_to or user_downloads_path() / "Handrail"
