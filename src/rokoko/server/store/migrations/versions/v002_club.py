"""Players and their devices, results, open tables and leagues. No existing row changes."""

import sqlalchemy as sa
from alembic import op

revision = "002"
down_revision = "001"


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.String(24), primary_key=True),
        sa.Column("name", sa.Text),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("recovery", sa.String(64), index=True),
        sa.Column("link", sa.String(64), index=True),
        sa.Column("link_expires_at", sa.Double),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        sa.Column("rated_games", sa.Integer, nullable=False),
        sa.Column("rated_at", sa.Double, nullable=False),
        sa.Column("totals", sa.Text),
    )
    op.create_table(
        "devices",
        sa.Column("key", sa.String(64), primary_key=True),
        sa.Column(
            "player_id", sa.String(24), sa.ForeignKey("players.id"), nullable=False, index=True
        ),
        sa.Column("label", sa.Text, nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False),
        sa.Column("subscription", sa.Text),
    )
    op.create_table(
        "seats",
        sa.Column("player_id", sa.String(24), sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("game_id", sa.String(24), primary_key=True, index=True),
        sa.Column("ended_at", sa.Double),
        sa.Index("seats_history", "player_id", "ended_at", "game_id"),
    )
    op.create_table(
        "results",
        sa.Column("game_id", sa.String(24), primary_key=True),
        sa.Column("rated_at", sa.Double),
        sa.Column("document", sa.Text, nullable=False),
    )
    op.create_table(
        "open_tables",
        sa.Column(
            "game_id",
            sa.String(24),
            sa.ForeignKey("games.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("changed_at", sa.Double, nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False, index=True),
        sa.Column("document", sa.Text, nullable=False),
    )
    op.create_table(
        "leagues",
        sa.Column("id", sa.String(24), primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("unopened", sa.Integer, nullable=False, index=True),
        sa.Column("document", sa.Text, nullable=False),
    )
    op.create_table(
        "members",
        sa.Column("player_id", sa.String(24), sa.ForeignKey("players.id"), primary_key=True),
        sa.Column(
            "league_id",
            sa.String(24),
            sa.ForeignKey("leagues.id", ondelete="CASCADE"),
            primary_key=True,
            index=True,
        ),
        sa.Column("active", sa.Boolean, nullable=False),
    )
