"""Each sent row's site, traits and answers, which spending started by itself, and an index of commits by site."""

import sqlalchemy as sa
from alembic import op

from policies.fence import site_of

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("sent_row", sa.Column("site", sa.String, nullable=False, server_default=""))
    op.add_column("sent_row", sa.Column("traits", sa.String, nullable=True))
    op.add_column("sent_row", sa.Column("answers", sa.String, nullable=True))
    op.add_column("spend", sa.Column("unattended", sa.Boolean, nullable=False, server_default=sa.false()))
    site = sa.text("CASE WHEN json_valid(body) THEN json_extract(body, '$.deal.site') ELSE 0 END")
    op.create_index("ix_record_commit_site", "record", [site, "run", "seq"], sqlite_where=sa.text("type = 'commit'"))
    connection = op.get_bind()
    connection.exec_driver_sql(
        "UPDATE spend SET unattended = 1 "
        "WHERE run IN (SELECT id FROM run WHERE json_extract(errand, '$.schedule') IS NOT NULL)"
    )
    starts = "SELECT id, json_extract(errand, '$.start') FROM run WHERE id IN (SELECT run FROM sent_row)"
    for run, start in connection.exec_driver_sql(starts).all():
        connection.exec_driver_sql("UPDATE sent_row SET site = ? WHERE run = ?", (site_of(start or ""), run))
