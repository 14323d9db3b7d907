"""The sites that each routine may open, and the rows of spreadsheets that it has sent."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "routine_site",
        sa.Column("routine", sa.String, primary_key=True),
        sa.Column("site", sa.String, primary_key=True),
    )
    op.create_table(
        "sent_row",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("routine", sa.String, nullable=False, index=True),
        sa.Column("values", sa.String, nullable=False),
        sa.Column("key_column", sa.String, nullable=False),
        sa.Column("key", sa.String, nullable=False),
        sa.Column("run", sa.String, nullable=False),
        sa.Column("state", sa.String, nullable=False),
        sa.Column("reference", sa.String, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
    )
