"""The cards that are no part of a kingdom."""

from hoitoi.games.dominion.rules.card import (
    COLONY,
    COPPER,
    CURSE,
    CURSE_TYPE,
    DUCHY,
    ESTATE,
    GOLD,
    PLATINUM,
    PROVINCE,
    SILVER,
    TREASURE,
    VICTORY,
    Card,
)


class Copper(Card):
    number = COPPER
    cost = 0
    types = TREASURE
    coins = 1


class Silver(Card):
    number = SILVER
    cost = 3
    types = TREASURE
    coins = 2


class Gold(Card):
    number = GOLD
    cost = 6
    types = TREASURE
    coins = 3


class Estate(Card):
    number = ESTATE
    cost = 2
    types = VICTORY
    points = 1


class Duchy(Card):
    number = DUCHY
    cost = 5
    types = VICTORY
    points = 3


class Province(Card):
    number = PROVINCE
    cost = 8
    types = VICTORY
    points = 6


class Curse(Card):
    number = CURSE
    cost = 0
    types = CURSE_TYPE
    points = -1


class Platinum(Card):
    number = PLATINUM
    cost = 9
    types = TREASURE
    coins = 5


class Colony(Card):
    number = COLONY
    cost = 11
    types = VICTORY
    points = 10
