"""What the table shows keeps step with the game, and follows the data."""

import random

import pytest
from msgspec.structs import replace
from pygame import FRect

import game
from game.engine.files import ART
from game.titles.darien.content.board import Hex
from game.titles.darien.table.painters import pieces
from game.titles.darien.table.parts.track import side_by_side
from game.titles.darien.table.places import Hexes
from game.titles.darien.table.tableau import Tableau


def on_show(view):
    return (
        view.worlds,
        view.companies,
        view.scores,
        view.horsemen,
        view.omen_spaces,
        view.card,
        view.turn,
        view.first,
    )


@pytest.mark.parametrize(("players", "level"), [(1, "easy"), (4, "easy"), (2, "random")])
def test_the_events_alone_bring_the_pieces_to_where_the_next_view_has_them(players, level):
    match = game.new_match("darien", players, seed=players, options={"difficulty": "edge_of_the_world"})
    bot, rng = game.new_bot("darien", level, seed=1), random.Random(1)
    shown = Tableau(match.view())
    while match.result is None:
        move = bot.choose(match.view(match.to_act)) if rng.random() < 0.9 else rng.choice(match.legal_moves())
        for event in match.play(move):
            shown.enter(event)
        assert on_show(shown.board) == on_show(match.view()), move


@pytest.mark.parametrize("seed", range(8))
def test_an_opening_that_is_wound_back_and_performed_ends_as_it_began(seed):
    match = game.new_match("darien", 3, seed=seed, options={"difficulty": "difficult"})
    shown = Tableau(match.view())
    shown.rewind(match.log())
    assert shown.board.card is None and not any(world.horseman for world in shown.board.worlds.values())
    for event in match.log():
        shown.enter(event)
    assert on_show(shown.board) == on_show(match.view())


def test_every_building_terrain_and_leader_has_a_picture_of_its_own():
    content = game.new_match("darien", seed=1).content
    pictures = [
        *map(pieces.building_picture, content.kinds.values()),
        *map(pieces.terrain_picture, content.terrains.values()),
        *map(pieces.leader_picture, content.leader_of.values()),
    ]
    assert len(set(pictures)) == len(pictures) and not any(name.endswith("plain") for name in pictures)


def test_a_picture_that_a_pack_names_and_we_lack_is_replaced_by_a_plain_one():
    content = game.new_match("darien", seed=1).content
    stand_ins = [
        pieces.building_picture(replace(content.kinds["fort"], art="castle")),
        pieces.terrain_picture(replace(content.terrains["green"], art="")),
        pieces.leader_picture(replace(content.leader_of["paterson"], art="nobody")),
    ]
    assert all(name.endswith("plain") and (ART / f"{name}.svg").is_file() for name in stand_ins)


def test_a_map_of_another_shape_is_fitted_to_its_room():
    tall = tuple(Hex(f"{row}{q + 1}", q, r, coast=True) for r, row in enumerate("ABCDEF") for q in range(4))
    room = FRect(100, 50, 500, 280)
    hexes = Hexes(replace(game.new_match("darien", seed=1).content.map, hexes=tall), room)
    for hex in tall:
        assert room.inflate(1, 1).contains(hexes.rect(hex.id))
        under = [other.id for other in tall if hexes.covers(other.id, hexes.centres[hex.id])]
        assert under == [hex.id]


def test_score_pins_stand_side_by_side_in_their_order_and_never_above_their_score():
    assert side_by_side([30, 80, 30, 35], 10) == [25, 80, 15, 35]
