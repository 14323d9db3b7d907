"""Grants and their uses; schedules and their history."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "grant",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("site", sa.String, nullable=False, index=True),
        sa.Column("holder", sa.String),
        sa.Column("given", sa.DateTime, nullable=False),
        sa.Column("body", sa.String, nullable=False),
    )
    op.create_table(
        "grant_use",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("grant", sa.String, sa.ForeignKey("grant.id", ondelete="CASCADE"), nullable=False, index=True),
        sa.Column("run", sa.String, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.Column("amount", sa.String, nullable=False),
        sa.Column("facts", sa.String, nullable=False),
    )
    op.create_table(
        "schedule",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("made", sa.DateTime, nullable=False),
        sa.Column("body", sa.String, nullable=False),
        sa.Column("files", sa.String, nullable=False),
    )
    op.create_table(
        "firing",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("schedule", sa.String, sa.ForeignKey("schedule.id", ondelete="CASCADE"), nullable=False, index=True),
        sa.Column("due", sa.DateTime, nullable=False),
        sa.Column("run", sa.String),
        sa.Column("late", sa.Boolean, nullable=False),
        sa.Column("skipped", sa.String),
        sa.Column("times", sa.Integer, nullable=False),
    )
