"""Each call's packet loss and jitter. Earlier calls have none."""

from alembic import op
from sqlalchemy import Column, Double

revision = "4"
down_revision = "3"


def upgrade() -> None:
    for name in ("packet_loss", "jitter_seconds"):
        op.add_column("calls", Column(name, Double))
