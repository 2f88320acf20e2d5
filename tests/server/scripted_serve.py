"""`hoitoi`, but a table's next chance outcomes come from chance.json in the working folder.

Its hints are short, have no deadline, and are worked out afresh each time.
"""

import json
from pathlib import Path

from hoitoi.bots.coach import advise
from hoitoi.cli import main
from hoitoi.core.chance import ScriptedChance
from hoitoi.tables.coach import advice
from hoitoi.tables.log import play
from hoitoi.tables.requests import seating


def scripted():
    return ScriptedChance(json.loads(Path("chance.json").read_text("utf-8")))


# Each worker process runs this too.
advice.advise = lambda state, seat, seed, *_: advise(state, seat, seed, 6)
advice.HINTS_KEPT = 0

if __name__ == "__main__":
    play.SystemChance = seating.SystemChance = scripted
    main()
