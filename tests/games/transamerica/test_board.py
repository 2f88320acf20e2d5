from collections import Counter

from hoitoi.games.transamerica import GAME
from hoitoi.games.transamerica.rules.board import (
    ALL_DECKS,
    COSTS,
    EXITS,
    FIRST_DOUBLE,
    LINE_IDS,
    LINES,
    POINT_IDS,
    POINTS,
    SMALL_TABLE_DECKS,
    nearest_city,
    point_named,
)


def test_the_counts_of_the_printed_board():
    assert len(set(POINT_IDS)) == POINTS == 188
    assert len(set(LINE_IDS)) == LINES == 509
    assert COSTS == [1] * FIRST_DOUBLE + [2] * 109
    assert Counter(map(len, EXITS)) == {3: 14, 4: 30, 5: 8, 6: 136}
    assert [len(deck) for deck in ALL_DECKS] == [7] * 5


def test_a_line_joins_every_two_neighbours_on_the_grid():
    neighbours = {
        f"{id}-{chr(ord(id[0]) + down)}{int(id[1:]) + along}"
        for id in POINT_IDS
        for down, along in [(0, 1), (1, 0), (1, 1)]
    }
    assert {line for line in neighbours if line.split("-")[1] in POINT_IDS} == set(LINE_IDS)


def test_single_lines_span_the_map_so_one_is_in_reach_until_all_are_complete():
    reached = [0]
    for point in reached:
        reached += [end for line, end in EXITS[point] if COSTS[line] == 1 and end not in reached]
    assert len(reached) == POINTS


def test_the_ten_cities_left_out_at_a_small_table():
    names = "Seattle,San Diego,Duluth,Buffalo,Denver,Kansas City,Houston,Atlanta,Boston,Richmond"
    dealt = {city for deck in SMALL_TABLE_DECKS for city in deck}
    left_out = {city for deck in ALL_DECKS for city in deck} - dealt
    assert left_out == {point_named(name) for name in names.split(",")}


def test_each_city_is_read_by_the_name_under_which_it_is_shown():
    for city in (city for deck in ALL_DECKS for city in deck):
        assert point_named(GAME.texts()[f"city.{POINT_IDS[city]}"]["en"]) == city
        assert nearest_city(city) == city
    assert nearest_city(point_named("e8")) == point_named("Omaha")
