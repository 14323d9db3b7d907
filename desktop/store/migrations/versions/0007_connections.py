"""What mail and webhooks have brought, what the phone has been told, and which connections are in trouble."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "arrival",
        sa.Column("schedule", sa.String, sa.ForeignKey("schedule.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("key", sa.String, primary_key=True),
        sa.Column("at", sa.Float, nullable=False),
        sa.Column("vouched", sa.Boolean, nullable=False),
        sa.Column("run", sa.String, nullable=True),
        sa.Column("body", sa.LargeBinary, nullable=True),
    )
    op.create_table(
        "mail_place",
        sa.Column("schedule", sa.String, sa.ForeignKey("schedule.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("since", sa.Float, nullable=False),
        sa.Column("numbering", sa.Integer, nullable=False),
        sa.Column("next", sa.Integer, nullable=False),
    )
    op.create_table(
        "told",
        sa.Column("run", sa.String, sa.ForeignKey("run.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("what", sa.String, primary_key=True),
    )
    op.create_table(
        "trouble", sa.Column("name", sa.String, primary_key=True), sa.Column("body", sa.String, nullable=False)
    )
