"""Today's schema. Every change to it needs a migration, and a test compares the two."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, MetaData, Table, Text, false

metadata = MetaData()

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("invitation", Text),  # the hash of the key that admitted them through the tunnel
)

# One for each of a player's devices. devices.py explains the generations.
tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id"), nullable=False, index=True),
    Column("admission", Text),  # a hash of the token with the server's password
    Column("generation", Integer, nullable=False, server_default="0"),
    Column("signed_out_by", Integer),  # a later generation
)

# What a player keeps, to be given a token anywhere.
player_keys = Table(
    "player_keys",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id"), nullable=False, index=True),
    Column("generation", Integer, nullable=False),
    Column("signed_out_by", Integer),
)

# A player's personal link, which is good for one more token.
links = Table(
    "links",
    metadata,
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("hash", Text, nullable=False, unique=True),
    Column("expires_at", Double, nullable=False),
    Column("generation", Integer, nullable=False, server_default="0"),
)

# Someone without a key has asked the server's owner to be a player again.
recovery_requests = Table(
    "recovery_requests",
    metadata,
    Column("id", Text, primary_key=True),
    Column("hash", Text, nullable=False),  # of the token that approval makes good
    Column("name", Text, nullable=False),
    Column("number", Text, nullable=False),
    Column("asker", Text),  # the player that the browser is meanwhile
    Column("asked_at", Double, nullable=False),
)

# Those that were approved, until an older device accepts or reverses them.
recoveries = Table(
    "recoveries",
    metadata,
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("generation", Integer, primary_key=True, autoincrement=False),
    Column("approved_at", Double, nullable=False),
)

# Where a device takes notices of its turns, and those that it is owed. See push.py.
push_subscriptions = Table(
    "push_subscriptions",
    metadata,
    Column("device", Text, ForeignKey("tokens.hash", ondelete="CASCADE"), primary_key=True),
    Column("endpoint", Text, nullable=False),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("origin", Text, nullable=False),
    Column("heir", Text),  # the hash of the token that a notice's code last gave its browser
    Column("renewed_at", Double, nullable=False),
)

push_notices = Table(
    "push_notices",
    metadata,
    Column(
        "device",
        Text,
        ForeignKey("push_subscriptions.device", ondelete="CASCADE"),
        primary_key=True,
    ),
    Column("table_id", Text, primary_key=True),  # no reference: it is restored with its player
    Column("kind", Text, primary_key=True),
    Column("since", Integer, nullable=False),
    Column("due_at", Double, index=True),  # null once it is sent
    Column("quiet_until", Double, nullable=False),
    Column("sent_at", Double),
    Column("origin", Text),  # to which it leads
    Column("code", Text, index=True),  # a hash
)

saved_rules = Table(
    "saved_rules",
    metadata,
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("game", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("preset", Text, nullable=False),
    Column("options", Text, nullable=False),
)

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("plan", Text, nullable=False),
    Column("host", Text, nullable=False, index=True),
    Column("created_at", Double, nullable=False),
)

entries = Table(
    "entries",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("body", Text, nullable=False),
    Column("created_at", Double, nullable=False),
)

# The rest follows from the plans and the entries, and is here to be searched.

# A row for each table that is not over, so that finished games slow nothing down.
open_tables = Table(
    "open_tables",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
    Column("status", Text, nullable=False),
    Column("seq", Integer, nullable=False),
    Column("changed_at", Double, nullable=False),
    Column("due_at", Double, index=True),
)

# Who opened, is invited to or has sat at which table.
members = Table(
    "members",
    metadata,
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("table_id", Text, ForeignKey("tables.id"), primary_key=True, index=True),
    Column("played", Boolean, nullable=False, server_default=false()),  # see `who_played`
)

finishes = Table(
    "finishes",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
    Column("game", Text, nullable=False),
    Column("ending", Text, nullable=False),
    Column("rated", Boolean, nullable=False),
    Column("finished_at", Double, nullable=False),
)

standings = Table(
    "standings",
    metadata,
    Column("table_id", Text, ForeignKey("finishes.table_id"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("who", Text, index=True),
    Column("name", Text),
    Column("team", Integer, nullable=False),
    Column("place", Integer),
    Column("won", Boolean, nullable=False),
)

ratings = Table(
    "ratings",
    metadata,
    Column("game", Text, primary_key=True),
    Column("who", Text, primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("games", Integer, nullable=False),
)

# A game's review has a part for each seat that was asked about, and one for the graph.
reviews = Table(
    "reviews",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
    Column("part", Integer, primary_key=True, autoincrement=False),
    Column("asker", Text, nullable=False),
    Column("done", Integer, nullable=False),
    Column("body", Text, nullable=False),
    Column("due_at", Double, index=True),  # null once it is finished
)

# Their hosts have put them on everyone's home page.
listed_tables = Table(
    "listed_tables",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
)

# Club nights. They refer to no player, so a backup restores them even where its players are known.
evenings = Table(
    "evenings",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("body", Text, nullable=False),  # the columns below follow from it
    Column("organiser", Text, nullable=False, index=True),
    Column("season", Text, index=True),
    Column("season_name", Text),
    Column("created_at", Double, nullable=False),
    Column("listed_at", Double, index=True),  # its last change, while it is listed and not over
)

evening_members = Table(
    "evening_members",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("evening_id", Text, ForeignKey("evenings.id"), primary_key=True),
)

settings = Table(
    "settings",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)
