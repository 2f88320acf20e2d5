import asyncio
from types import SimpleNamespace

import pytest

import hoitoi
from hoitoi.tables.coach import advice
from hoitoi.tables.coach.advice import Hints, hint_for


def test_a_hint_follows_from_the_view_alone(monkeypatch):
    monkeypatch.setattr(advice, "QUICK_BUDGETS_A_SECOND", 1)
    monkeypatch.setattr(advice, "FULL_SECONDS", 600)
    state = hoitoi.new("nimmt", seed=1)
    assert hint_for(state.view(0)) == hint_for(state.sample(0, 2).view(0))


def test_a_hint_is_worked_out_once_unless_that_fails():
    runs = []

    async def run(_, view, owner):
        runs.append(view["seat"])
        await asyncio.sleep(0)
        if len(runs) == 1:
            raise ZeroDivisionError
        return [view["seat"]]

    async def ask_often():
        hints = Hints(SimpleNamespace(run=run))
        with pytest.raises(ZeroDivisionError):
            await hints.for_view({"seat": 0}, "Ada")
        together = await asyncio.gather(*(hints.for_view({"seat": n}, "Ada") for n in (0, 1, 0)))
        return [*together, await hints.for_view({"seat": 1}, "Ada")]

    assert (asyncio.run(ask_often()), runs) == ([[0], [1], [0], [1]], [0, 0, 1])
