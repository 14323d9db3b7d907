"""The index of bookings. Every run starts unlisted, so it is filled from the journals when it is first read."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("run", sa.Column("listed_as", sa.String, nullable=False, server_default=""))
    op.create_index("ix_run_listed_as", "run", ["listed_as", "started"])
    op.create_index("ix_run_status", "run", ["status"])
    op.create_table(
        "booking",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("run", sa.String, sa.ForeignKey("run.id", ondelete="CASCADE"), nullable=False, index=True),
        sa.Column("site", sa.String, nullable=False),
        sa.Column("reference", sa.String, nullable=False, index=True),
        sa.Column("starts", sa.String, nullable=False),
        sa.Column("until", sa.String, nullable=False),
        sa.Column("needs_person", sa.Boolean, nullable=False),
        sa.Column("remind_at", sa.String, nullable=True, index=True),
        sa.Column("words", sa.String, nullable=False),
        sa.Index("ix_booking_order", "needs_person", "until", "starts"),
        sa.Index("ix_booking_until", "until", "starts"),
        sa.Index("ix_booking_site", "site", "until"),
    )
    op.create_table(
        "booking_attempt",
        sa.Column("run", sa.String, sa.ForeignKey("run.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("place", sa.Integer, primary_key=True),
        sa.Column("booking", sa.String, sa.ForeignKey("booking.id", ondelete="CASCADE"), nullable=False, index=True),
    )
