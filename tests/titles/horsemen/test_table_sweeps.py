"""Whole games and the whole box, laid out with no window in the way."""

import random

import pytest

import game
from game.engine.files import ART
from game.titles.horsemen.language import chips
from game.titles.horsemen.moves import SPLIT, Assign, Call, Place, Pull, Push, Resolve, Travel, UsePower
from game.titles.horsemen.table import HorsemenTable
from game.titles.horsemen.table.painters import cards, glyphs
from game.titles.horsemen.table.scenery import Piece
from tests.titles.horsemen.frame import Frame, draw

HARD = {"scenario": "beelzebub", "omens": True, "accelerated_start": True}
GAMES = [(4, HARD), (2, {"full_control": True, "random_relics": True}), (1, {})]
TWO_PRESSES = (Assign, Call, Place, Pull, Push, Resolve, Travel, UsePower)  # test_table.py plays these.


def on_the_boards(view):
    heroes = [
        (hero.zone, hero.divinity, hero.corruption, hero.wisdom, hero.zeal, hero.prestige, hero.spiritual)
        for hero in view.heroes
    ]
    held = [(sorted(hero.hand), [placed.card for placed in hero.placed]) for hero in view.heroes]
    return heroes, held, view.demons, view.horsemen, view.event_row, view.hour, view.phase


def wander(match, rng):
    view = match.view(match.to_act)
    match.play(view.suggestion if rng.random() < 0.9 else rng.choice(view.moves))


@pytest.mark.parametrize(("heroes", "options"), GAMES)
def test_performing_the_events_leaves_the_table_as_the_rules_have_it(heroes, options):
    match, rng = (
        game.new_match("horsemen", seats=["human"] * heroes, seed=3, options=options),
        random.Random(3),
    )
    table = HorsemenTable(Frame(match), match.view())
    while match.result is None:
        told, was_setup = len(match.log()), match.view().phase == "setup"
        wander(match, rng)
        for event in match.log()[told:]:
            list(table.perform(event))
        assert was_setup or match.result or on_the_boards(table.shown.view) == on_the_boards(match.view())
        table.show(match.view())


@pytest.mark.parametrize("seed", [1, *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(2, 8))])
@pytest.mark.parametrize(("heroes", "options"), GAMES[:2])
def test_each_kind_of_question_is_readable_and_has_a_piece_for_each_answer(user, heroes, options, seed):
    seats = ["human", "human", "easy", "easy"][:heroes]
    match, rng = game.new_match("horsemen", seats=seats, seed=seed, options=options), random.Random(seed)
    canvas, seen = user.app.canvas, set()
    while match.result is None:
        view = match.view(match.to_act)
        kind = view.topic if seed == 1 else (view.topic, view.hour, view.seat)
        if kind not in seen:
            seen.add(kind)
            host = Frame(match, asking=True)
            draw(HorsemenTable(host, view), canvas)
            assert user.text_faults() == []
            for target in canvas.targets:
                if isinstance(target, Piece) and target.folio:
                    assert target.folio().title
                if target.ready and target.choice:
                    target.press()
            keys = [target.key for target in canvas.targets if target.ready]
            wanted = [move for move in view.moves if not isinstance(move, TWO_PRESSES)]
            missing = [move for move in wanted if move not in (*host.played, *keys)]
            assert [move for move in missing if getattr(move, "how", None) != SPLIT] == []
        wander(match, rng)


def test_every_icon_and_trait_of_the_effect_language_has_a_picture():
    drawn = {path.stem for path in (ART / "horsemen" / "icons").glob("*.svg")}
    motifs = {path.stem for path in (ART / "horsemen" / "motifs").glob("*.svg")}
    assert set(chips.ICON_NAMES) - drawn == set(cards.TRAIT_MOTIFS)
    assert set(cards.TRAIT_MOTIFS.values()) <= motifs


def test_a_row_of_icons_is_remembered_once_however_often_its_column_is_rebuilt():
    content = game.new_match("horsemen").content
    effect = content.relics[0].boon[0]
    assert glyphs.of_column((effect,), content) is glyphs.of_column((effect,), content)
