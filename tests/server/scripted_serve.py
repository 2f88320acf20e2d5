"""`hoitoi`, but a table's next chance outcomes come from chance.json in the working folder."""

import json
from pathlib import Path

from hoitoi.cli import main
from hoitoi.core.chance import ScriptedChance
from hoitoi.tables import play, seating


def scripted():
    return ScriptedChance(json.loads(Path("chance.json").read_text("utf-8")))


if __name__ == "__main__":
    play.SystemChance = seating.SystemChance = scripted
    main()
