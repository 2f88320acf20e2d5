"""A strategy's conditions, such as `gains_to_end <= 4 or deck.smithy < deck.size / 11`."""

import ast
import math
import re
from typing import Final

from mypy_extensions import mypyc_attr

from hoitoi.core.errors import quote
from hoitoi.core.picklable import Picklable
from hoitoi.games.dominion.bot.buy_lists.measures import measured, read_measure
from hoitoi.games.dominion.bot.buy_lists.typed_names import refuse
from hoitoi.games.dominion.rules.cards import NUMBERS
from hoitoi.games.dominion.rules.player import Player
from hoitoi.games.dominion.rules.position import Position

MOST_TOKENS: Final = 200  # in one condition, which bounds how deep it goes
ROUNDING: Final = 1e-9  # so that 0.1 * 30 equals 3

# Whether each holds when the left side is less, equal or greater.
COMPARISONS: Final = {
    "Lt": (True, False, False),
    "LtE": (True, True, False),
    "Eq": (False, True, False),
    "NotEq": (True, False, True),
    "GtE": (False, True, True),
    "Gt": (False, False, True),
}
OPERATIONS: Final = ("Add", "Sub", "Mult", "Div")
SPELLINGS: Final = {
    **{"=": "==", "≤": "<=", "≥": ">=", "≠": "!=", "×": "*", "÷": "/", "−": "-"},
    **{"&&": "and", "且": "and", "||": "or", "或": "or"},
}
_TOKEN: Final = re.compile(r"[0-9]*\.?[0-9]+|[^\W\d][\w.]*|[<>=!]=|&&|\|\||\S")
_SIGN: Final = re.compile(r"[-+*/()<>]|[<>=!]=|and|or|not")
_NUMBER: Final = re.compile(r"[0-9]{0,6}(?:\.[0-9]{1,6})?")
_TWO_WORDS: Final = re.compile(
    "|".join([name.replace("_", "[ -]") for name in NUMBERS if "_" in name])
)


@mypyc_attr(serializable=True)
class Amount(Picklable):
    def value(self, position: Position, me: Player, coins: int) -> float:
        raise NotImplementedError


@mypyc_attr(serializable=True)
class Constant(Amount):
    def __init__(self, number: float) -> None:
        self.number = number

    def value(self, position: Position, me: Player, coins: int) -> float:
        return self.number


@mypyc_attr(serializable=True)
class Measure(Amount):
    def __init__(self, measure: int) -> None:
        self.measure = measure

    def value(self, position: Position, me: Player, coins: int) -> float:
        return float(measured(self.measure, position, me, coins))


@mypyc_attr(serializable=True)
class Operation(Amount):
    def __init__(self, left: Amount, operation: str, right: Amount) -> None:
        self.left = left
        self.operation = operation
        self.right = right

    def value(self, position: Position, me: Player, coins: int) -> float:
        left, right = self.left.value(position, me, coins), self.right.value(position, me, coins)
        if self.operation == "Add":
            return left + right
        if self.operation == "Sub":
            return left - right
        if self.operation == "Mult":
            return left * right
        return left / right if right != 0.0 else left * math.inf  # 0 / 0 compares with nothing


@mypyc_attr(serializable=True)
class Condition(Picklable):
    def holds(self, position: Position, me: Player, coins: int) -> bool:
        raise NotImplementedError


@mypyc_attr(serializable=True)
class Comparison(Condition):
    def __init__(self, left: Amount, comparison: str, right: Amount) -> None:
        self.left = left
        self.right = right
        self.if_less, self.if_equal, self.if_greater = COMPARISONS[comparison]

    def holds(self, position: Position, me: Player, coins: int) -> bool:
        excess = self.left.value(position, me, coins) - self.right.value(position, me, coins)
        if excess < -ROUNDING:
            return self.if_less
        if excess > ROUNDING:
            return self.if_greater
        return self.if_equal and not math.isnan(excess)


@mypyc_attr(serializable=True)
class Joined(Condition):
    def __init__(self, parts: list[Condition], one_is_enough: bool) -> None:
        self.parts = parts
        self.one_is_enough = one_is_enough

    def holds(self, position: Position, me: Player, coins: int) -> bool:
        for part in self.parts:
            if part.holds(position, me, coins) == self.one_is_enough:
                return self.one_is_enough
        return not self.one_is_enough


@mypyc_attr(serializable=True)
class Negation(Condition):
    def __init__(self, condition: Condition) -> None:
        self.condition = condition

    def holds(self, position: Position, me: Player, coins: int) -> bool:
        return not self.condition.holds(position, me, coins)


def read_condition(text: str) -> Condition:
    """Python's parser gives the shape. It sees only signs and numbers, and nothing is run."""
    tokens = _TOKEN.findall(_TWO_WORDS.sub(_one_word, text.lower()))
    if len(tokens) > MOST_TOKENS:
        raise refuse("condition_too_long", text=quote(text), most=MOST_TOKENS)
    source = " ".join([_in_python(SPELLINGS.get(token, token)) for token in tokens])
    try:
        return _condition(ast.parse(source, mode="eval").body)
    except (SyntaxError, MemoryError):  # the second is how the parser says "nested too deeply"
        raise refuse("condition", text=quote(text)) from None


def _one_word(found: re.Match[str]) -> str:
    return re.sub("[ -]", "_", found[0])


def _in_python(token: str) -> str:
    """A measure becomes `m` and its number."""
    if _SIGN.fullmatch(token):
        return token
    if _NUMBER.fullmatch(token):
        return repr(float(token))
    return f"m{read_measure(token)}" if token[0].isalpha() else "?"


def _condition(node: ast.expr) -> Condition:
    if isinstance(node, ast.BoolOp):
        return Joined([_condition(each) for each in node.values], isinstance(node.op, ast.Or))
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        return Negation(_condition(node.operand))
    if not isinstance(node, ast.Compare):
        raise SyntaxError
    sides = [_amount(side) for side in [node.left, *node.comparators]]
    chain: list[Condition] = [
        Comparison(sides[at], type(sign).__name__, sides[at + 1])
        for at, sign in enumerate(node.ops)
    ]
    return chain[0] if len(chain) == 1 else Joined(chain, False)


def _amount(node: ast.expr) -> Amount:
    if isinstance(node, ast.Name):
        return Measure(int(node.id[1:]))
    if isinstance(node, ast.Constant) and isinstance(node.value, float):
        return Constant(node.value)
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        return Operation(Constant(0.0), "Sub", _amount(node.operand))
    if isinstance(node, ast.BinOp) and type(node.op).__name__ in OPERATIONS:
        return Operation(_amount(node.left), type(node.op).__name__, _amount(node.right))
    raise SyntaxError
