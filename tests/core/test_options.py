import pytest

from hoitoi import BadOptions
from hoitoi.core.options import as_typed
from hoitoi.plugin import Choice, Flag, Number, Selection

FLAG = Flag("open", False)
NUMBER = Number("rounds", None, 1, 9, optional=True)
CHOICE = Choice("deck", "full", ["full", "half"])
SELECTION = Selection("cards", "any", ["moat", "mine", "witch"], 2, "card", values=["any", "first"])


@pytest.mark.parametrize(
    ("option", "typed", "value"),
    [
        (FLAG, " Yes ", True),
        (FLAG, "0", False),
        (NUMBER, "7", 7),
        (NUMBER, "None", None),
        (CHOICE, "HALF ", "half"),
        (SELECTION, "First", "first"),
        (SELECTION, "Witch, moat", ["witch", "moat"]),
        (SELECTION, "", "any"),
    ],
)
def test_an_option_is_read_as_people_type_it(option, typed, value):
    assert option.read(typed) == value
    assert option.read(as_typed(value)) == value


@pytest.mark.parametrize("nothing", [None, " "])
def test_a_number_that_is_left_empty_is_asked_for(nothing):
    with pytest.raises(BadOptions, match=r"^limit needs a whole number from 1 to 9\.$"):
        Number("limit", 5, 1, 9).accept(nothing)


@pytest.mark.parametrize(
    ("option", "typed"),
    [
        (FLAG, "maybe"),
        (NUMBER, "10"),
        (NUMBER, "-1"),
        (NUMBER, "9" * 5000),
        (CHOICE, "quarter"),
        (SELECTION, "moat,moat"),
        (SELECTION, "moat,mine,witch"),
        (SELECTION, "moot"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_value_is_refused_in_a_short_sentence_that_names_the_option(option, typed):
    with pytest.raises(BadOptions, match=f"^{option.name} .{{,140}}$"):
        option.read(typed)
