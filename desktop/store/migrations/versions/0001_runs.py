"""Runs, their journals, model spending and settings."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "run",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("errand", sa.String, nullable=False),
        sa.Column("started", sa.DateTime, nullable=False, index=True),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("summary", sa.String, nullable=False),
        sa.Column("cost_usd", sa.Float, nullable=False),
        sa.Column("alarmed", sa.Boolean, nullable=False),
    )
    op.create_table(
        "record",
        sa.Column("run", sa.String, sa.ForeignKey("run.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("type", sa.String, nullable=False),
        sa.Column("body", sa.String, nullable=False),
        sa.Index("ix_record_type", "run", "type", "seq"),
    )
    op.create_table(
        "spend",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("run", sa.String, sa.ForeignKey("run.id", ondelete="SET NULL"), index=True),
        sa.Column("at", sa.DateTime, nullable=False, index=True),
        sa.Column("model", sa.String, nullable=False),
        sa.Column("usd", sa.Float, nullable=False),
    )
    op.create_table(
        "setting",
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("value", sa.String, nullable=False),
    )
