"""The tables of runs, their journals, model spending and settings."""

from datetime import datetime

from sqlmodel import Field, Index, SQLModel, text

COMMIT_SITE = "CASE WHEN json_valid(body) THEN json_extract(body, '$.deal.site') ELSE 0 END"
"""A commit's site, or 0 if its record is damaged. A query must spell it so, or SQLite will not use the index."""


class RunRow(SQLModel, table=True):
    __tablename__ = "run"
    __table_args__ = (Index("ix_run_listed_as", "listed_as", "started"),)

    id: str = Field(primary_key=True)
    errand: str
    started: datetime = Field(index=True)
    status: str = Field(default="running", index=True)
    summary: str = ""
    cost_usd: float = 0
    alarmed: bool = False
    listed_as: str = ""
    """ "booking" or "errand", or empty until the index of bookings has read the journal's latest records."""


class RecordRow(SQLModel, table=True):
    __tablename__ = "record"
    __table_args__ = (
        Index("ix_record_type", "run", "type", "seq"),
        Index("ix_record_commit_site", text(COMMIT_SITE), "run", "seq", sqlite_where=text("type = 'commit'")),
    )

    run: str = Field(primary_key=True, foreign_key="run.id", ondelete="CASCADE")
    seq: int = Field(primary_key=True)
    type: str
    body: str


class SpendRow(SQLModel, table=True):
    """One model call. It outlives its run, so that deleting a run does not reset the monthly cap."""

    __tablename__ = "spend"

    id: int | None = Field(default=None, primary_key=True)
    run: str | None = Field(default=None, foreign_key="run.id", ondelete="SET NULL", index=True)
    at: datetime = Field(index=True)
    model: str
    usd: float
    unattended: bool = False


class SettingRow(SQLModel, table=True):
    __tablename__ = "setting"

    name: str = Field(primary_key=True)
    value: str
