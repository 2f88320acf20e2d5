import re

import pytest

from hoitoi.adapters.saved_games import read_saved_game
from hoitoi.core.errors import BadRecord
from hoitoi.core.record import replay
from tests.adapters.bsw_writer import NAMES, Wild, heading, logged_game
from tests.cli.command import answer, complaint, hoitoi
from tests.shared_data import shared_data

LOG, SHEET = logged_game(1)
FIRST_ROUND = LOG[: LOG.index(heading("Gr.Tichukarten"), 1)]
MADE_UP = "last deal is made up"


def read(log):
    """The engine's scores, and the warnings."""
    record, _, warnings = read_saved_game(log.encode() if isinstance(log, str) else log)
    *_, last = replay(record)
    return last.state.view(None)["sheet"], [str(each) for each in warnings]


def refusal(log):
    with pytest.raises(BadRecord) as refused:
        read(log)
    return str(refused.value)


# Real games


def test_real_rounds_score_as_logged_but_for_one_with_two_grands():
    rounds, differing = 0, []
    for path in sorted(shared_data("tichu-bsw").glob("*.tch")):
        results = re.findall(r"Ergebnis: (\S+) - (\S+)", path.read_text("latin-1"))
        sheet, warnings = read(path.read_bytes())
        pairs = zip(sheet, [[int(score) for score in pair] for pair in results], strict=True)
        wrong = [(path.name, ours, theirs) for ours, theirs in pairs if ours != theirs]
        assert len(warnings) == len(wrong)
        rounds, differing = rounds + len(sheet), differing + wrong
    assert rounds >= 91
    assert differing == [("game07.tch", [15, 85], [15, 285])]


# Files as people save them


def test_a_whole_game_reads_without_a_warning():
    assert read(LOG) == (SHEET, [])
    assert read_saved_game(LOG.encode()).names == NAMES


SAVED = {
    "CRLF and a BOM": lambda log: log.replace("\n", "\r\n").encode("utf-8-sig"),
    "CR": lambda log: log.replace("\n", "\r"),
    "UTF-16": lambda log: log.encode("utf-16"),
    "trimmed": lambda log: log.replace(" \n", "\n").rstrip(),
    "blank lines and indents": lambda log: log.replace("\n", "\n\n\t"),
    "upper case": str.upper,
    "lower case": str.lower,
    "no name": lambda log: log.replace("Anna", ""),
    "a name with spaces and colons": lambda log: log.replace("Anna", "A: n\xa0na :-)"),
    "a name that is a card": lambda log: log.replace("Anna", "Dr"),
    "a name that is a pass": lambda log: log.replace("Anna", "passt."),
    "a replaced player": lambda log: log.replace("Anna", "Otto", 7),
    "a remark on bombs": lambda log: log.replace(heading("Runde")[:20], "BOMBE: (1)x \n-Runde"),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_log_reads_the_same_however_it_is_saved(how):
    changed = SAVED[how](FIRST_ROUND)
    assert changed != FIRST_ROUND
    saved, clean = (
        read_saved_game(each.encode() if isinstance(each, str) else each)
        for each in (changed, FIRST_ROUND)
    )
    assert saved.record[1:] == clean.record[1:]
    assert saved.names[1].lower() == "jürgen"
    assert len(saved.warnings) == 1


@pytest.mark.many_games
@pytest.mark.parametrize("added_by_an_editor", [b"", b"\r\n"])
def test_a_log_that_is_cut_anywhere_keeps_its_finished_rounds(added_by_an_editor):
    data = LOG.encode()
    ends = [found.start() for found in re.finditer(b"Ergebnis", data)]
    for cut in range(48, ends[1] + 30, 37):
        saved = data[:cut].decode(errors="ignore").encode() if added_by_an_editor else data[:cut]
        sheet, warnings = read(saved + added_by_an_editor)
        assert sheet == SHEET[: len(sheet)]
        assert len(sheet) >= sum(end <= cut for end in ends)
        assert warnings


@pytest.mark.many_games
@pytest.mark.parametrize("seed", range(4))
def test_wild_play_with_every_bomb_and_reading_is_read_back(seed):
    log, sheet = logged_game(seed, Wild)
    assert read(log)[0] == sheet


def test_a_score_that_disagrees_is_a_warning():
    sheet, (warning,) = read(re.sub("Ergebnis: .*", "Ergebnis: 5 - -5", LOG, count=1))
    assert sheet == SHEET
    assert warning.startswith(f"Line {FIRST_ROUND.count(chr(10))}: The log scores 5 - -5")


def test_text_around_the_game_is_skipped_with_a_warning():
    sheet, warnings = read(f"[Friday's game]\nwe won\n{FIRST_ROUND}--END GAME--\n")
    assert sheet == SHEET[:1]
    assert ["skipped" in warning for warning in warnings] == [True, False, True]


@pytest.mark.parametrize("lines", [5, 10, 30])
def test_a_round_that_was_broken_off_is_left_out(lines):
    sheet, warnings = read("".join(LOG.splitlines(keepends=True)[:lines]) + FIRST_ROUND)
    assert sheet == SHEET[:1]
    assert "left out" in warnings[0]


ROUNDS = [heading("Gr.Tichukarten") + each for each in LOG.split(heading("Gr.Tichukarten"))[1:4]]
FAULTS = {
    "an illegal move": lambda round: round.replace(" passt.", ": Dr Hu", 1),
    "an unknown card": lambda round: round.replace(" passt.", ": X9", 1),
    "a card dealt twice": lambda round: round.replace(" Dr ", " Ph "),
    "a lost hand": lambda round: re.sub(r"\(2\).*\n", "", round, count=1),
    "a damaged heading": lambda round: round.replace("Tichukarten", "Tichuk"),
    "an endless line": lambda round: round.replace(" passt.", " x" * 999, 1),
}


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("at", range(3))
def test_a_faulty_round_costs_no_other(fault, at):
    rounds = [*ROUNDS[:at], FAULTS[fault](ROUNDS[at]), *ROUNDS[at + 1 :]]
    sheet, warnings = read("".join(rounds))
    assert sheet == SHEET[:at] + SHEET[at + 1 : 3]
    first, last = ("".join(rounds[:end]).count("\n") for end in (at, at + 1))
    lines = [int(re.match(r"Line (\d+): ", each)[1]) for each in warnings if MADE_UP not in each]
    assert lines
    assert all(first < line <= last for line in lines)


def test_the_warning_about_a_faulty_round_gives_the_line_and_the_rule():
    faulty = a_round(*OUT_ON_THE_DRAGON, "Drache an: (2)")
    assert read(faulty + FIRST_ROUND)[1][0] == (
        'Line 26: Round 1 is left out, since "Drache an: (2)" is refused: '
        "The Dragon has won the trick, which must go to an opponent."
    )


def test_the_zeros_that_a_crash_leaves_at_the_end_cost_no_round():
    assert read(FIRST_ROUND + "\0" * 4096)[0] == SHEET[:1]


def test_a_remark_after_the_score_spoils_no_round():
    sheet, warnings = read(f"{ROUNDS[0]}(1) good game\n{ROUNDS[1]}")
    assert sheet == SHEET[:2]
    assert "skipped" in warnings[0]


def test_play_after_the_target_raises_the_records_target():
    sheet, warnings = read(LOG + FIRST_ROUND)
    assert sheet == [*SHEET, SHEET[0]]
    assert any("went on after 1000" in warning for warning in warnings)


# One round, line by line


HANDS = [
    "Ma R2 G3 B4 S5 R6 G7 B8 S9 R10 GB BD SK Dr",
    "RA GA BA SA RK GK R3 B3 Ph R9 G2 B2 S2 Hu",
    "BK RD GD SD RB BB SB G10 B10 S10 G9 B9 R8 G8",
    "S8 R7 B7 S7 G6 B6 S6 R5 G5 B5 R4 G4 S4 S3",
]
STRAIGHT = "(0): SK BD GB R10 S9 B8 G7 R6 S5 B4 G3 R2 Ma"
ALL_PASS = ["(1) passt.", "(2) passt.", "(3) passt."]
OUT_ON_THE_DRAGON = [STRAIGHT, *ALL_PASS, "(0) passt.", "(0): Dr", *ALL_PASS]
FIRST_PLAY = 17  # its line


def a_round(*lines, calls=()):
    """The exchange leaves each seat with its line of `HANDS`."""
    hands = [hand.split() for hand in HANDS]
    gifts = [[hands[(seat + step) % 4][step - 1] for step in (1, 2, 3)] for seat in range(4)]
    dealt = [hand[3:] + gift for hand, gift in zip(hands, gifts, strict=True)]
    return "\n".join(
        [
            heading("Gr.Tichukarten"),
            *(f"({seat}) {' '.join(hand[:8])}" for seat, hand in enumerate(dealt)),
            heading("Startkarten"),
            *(f"({seat}) {' '.join(hand)}" for seat, hand in enumerate(dealt)),
            *calls,
            "Schupfen:",
            *(
                f"({seat}) gibt: " + "".join(f": {card} - " for card in gifts[seat])
                for seat in range(4)
            ),
            heading("Rundenverlauf"),
            *lines,
            "",
        ]
    )


def moves(log):
    """Those after the exchange, and the warnings but for the last, that the log is cut short."""
    record, _, warnings = read_saved_game(log.encode())
    told = [f"{seat} {text}" for seat, text, _ in record.moves if text[:4] not in ("gran", "give")]
    return told, [str(each) for each in warnings if "The log ends" not in str(each)]


@pytest.mark.parametrize(
    ("lines", "rule"),
    [
        (["(1): R9"], "not your turn"),
        (["(0): RA"], "does not hold ar"),
        (["(0): R2 G3"], "not a combination"),
        (["(0): SK", "(1): R9"], "must be higher"),
        (["(0): Ma", "Wunsch:9", "(1) passt."], "wish is for nines"),
        (["(0) passt."], "cannot pass"),
        (["(0): R2", *ALL_PASS, "(0) passt.", "(1): RA GA BA SA"], "needs a play on the table"),
        (["(0): R2", "(1): R9", "Tichu: (0)"], "before you play your first card"),
        ([*OUT_ON_THE_DRAGON, "Drache an: (2)"], "must go to an opponent"),
        (["(0): R2", "Wunsch:9"], "after the Mah Jong"),
        (["(0): X2"], '"X2", which is no card'),
        (["(4): R2"], "a seat from (0) to (3)"),
    ],
)
def test_an_illegal_line_is_reported_with_its_number_and_the_rule(lines, rule):
    reason = refusal(a_round(*lines))
    assert reason.startswith(f'line {FIRST_PLAY + len(lines) - 1} ("{lines[-1]}")')
    assert rule in reason


def test_an_illegal_play_is_no_less_so_for_ending_the_file():
    assert "not a combination" in refusal(a_round("(0): R2 Dr").rstrip())
    assert "breaks off" in moves(a_round("(0): R6 S5").rstrip())[1][0]


def test_a_card_that_is_dealt_twice_is_reported():
    assert 'line 10 ("(3) ' in refusal(a_round().replace("S3", "Dr"))


def test_calls_count_once_wherever_the_log_puts_them():
    early = a_round("Tichu: (3)", "Tichu: (3)", calls=["Grosses Tichu: (1)x", "Tichu: (2)"])
    *_, last = replay(read_saved_game(early.encode()).record)
    assert last.state.view(None)["calls"] == [None, "grand", "tichu", "tichu"]
    told, (warning,) = moves(a_round("(0): R2", "Tichu: (0)"))
    assert told == ["0 tichu", "0 play 2r"]
    assert warning.startswith(f"Line {FIRST_PLAY + 1}: This call")


TWOS = ["(0): R2", "(1): RK", "(2) passt.", "(3) passt.", "(0) passt.", "(1) passt."]


@pytest.mark.parametrize(("cards", "rank"), [("Ph R3 B3 G2 B2", "3"), ("R3 B3 Ph G2 B2", "2")])
def test_the_phoenixs_place_in_the_line_gives_its_rank(cards, rank):
    assert moves(a_round(*TWOS, f"(1): {cards}"))[0][-1].endswith(f"phoenix={rank}")


def test_the_phoenix_takes_its_other_rank_if_only_that_explains_the_next_play():
    told, (warning,) = moves(a_round(*TWOS, "(1): Ph RA GA G2 B2", "(2): RD GD SD R8 G8"))
    assert told[-2].endswith("phoenix=2")
    assert "other rank" in warning


def test_a_dragons_trick_that_nobody_is_given_goes_to_the_next_seat():
    told, (warning,) = moves(a_round(*OUT_ON_THE_DRAGON, "(1): R9"))
    assert told[-2:] == ["0 collect 1", "1 play 9r"]
    assert "Nobody is given" in warning


def finished_after_a_doubtful_bomb(result):
    """Seat 0 goes out on a straight worth 25, and the next seat plays a bomb."""
    others_pass = ["(2) passt.", "(3) passt.", "(1) passt."]
    return a_round(
        *("(0): Dr", *ALL_PASS, "(0) passt.", "Drache an: (1)", STRAIGHT, *ALL_PASS),
        *("(1): RA GA BA SA", *others_pass, "(1): R3 B3 G2 B2 S2", *others_pass),
        *("(1): Ph RK GK", *others_pass, "(1): R9", *others_pass, "(1): Hu"),
        *("(3): R7 B7 G6 B6 R5 G5 R4 G4", "(2) passt.", "(3) passt."),
        "(3): S8 S7 S6 B5 S4 S3",
        "(2) passt.",
        f"Ergebnis: {result}",
    )


@pytest.mark.parametrize(
    ("logged", "scores", "warning"),
    [
        ("0 - 100", [0, 100], MADE_UP),
        ("25 - 75", [25, 75], "taken to open a new trick"),
        ("50 - 50", [0, 100], "The log scores 50 - 50"),
    ],
)
def test_the_score_shows_whether_a_bomb_took_the_trick_of_a_winner_who_is_out(
    logged, scores, warning
):
    sheet, warnings = read(finished_after_a_doubtful_bomb(logged))
    assert sheet == [scores]
    assert any(warning in each for each in warnings)


def test_a_play_after_the_rounds_end_is_refused():
    log = finished_after_a_doubtful_bomb("0 - 100").replace("Ergebnis", "(2): BK\nErgebnis")
    assert '("(2): BK") is refused: the round ended' in refusal(log)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "it is empty"),
        (b"%PDF-1.7", "nor a Tichu log"),
        (b"Tichukarten", "no round begins"),
        (FIRST_ROUND.encode() + b"\n" * 60_000, "more than 50,000 lines"),
        (a_round("(0): " + "R2 " * 9999, *ALL_PASS), "longer than 500 characters"),
        (re.sub(r"\(2\).*\n", "", FIRST_ROUND, count=1).encode(), "lacks the cards of seat 2"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_what_is_no_log_is_refused(data, cause):
    assert cause in refusal(data)


# The command


def test_replay_gives_the_same_rounds_for_a_log_and_for_the_record_that_it_writes(tmp_path):
    (log := tmp_path / "game.tch").write_text(FIRST_ROUND, "utf-8")
    ran = hoitoi("replay", log, "--out", record := tmp_path / "game.json")
    assert (ran.returncode, MADE_UP in ran.stderr) == (0, True)
    from_log, from_record = answer("replay", log), answer("replay", record)
    assert (from_log["rounds"], from_log["names"]) == (SHEET[:1], NAMES)
    assert from_record == {**from_log, "warnings": []}
    assert "write over" in complaint("replay", log, "--out", log)
