"""A spoilt save, pack, position or move gives a working game or a clear refusal, and nothing else."""

import json
import random
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

import game
from game.engine.data.packs import load_manual, load_tutorial, teaches
from game.engine.errors import ChoiceError, UserError
from game.engine.players import LEVELS
from tests.engine.spoilt import from_position, short_game, sound_saves, spoilt_packs
from tests.faults import examples, no_hang, spoilt_bytes, spoilt_data, spoilt_file
from tests.helpers import TINY_EFFORT, decisions, play_out, reloaded, snapshot, support_for, viewers
from tests.marks import quick_and_soak
from tests.packs import write_pack

pytestmark = [pytest.mark.parametrize("title_id", game.catalog()), quick_and_soak("count", 40, 2_500)]

FEWEST_EXAMPLES = 15


def examples_for(title_id, count):
    """A title with long games gets fewer."""
    return examples(max(FEWEST_EXAMPLES, count // support_for(title_id).STRIDE))


def assert_works(match, folder):
    """Every bot can play it, it ends, its log can be worded, and it can be saved again."""
    rules = match.title.rules
    if match.can_undo:
        match.undo()
    if match.result is None:
        view = match.view(match.to_act)
        assert rules.view(rules.sample(view, random.Random(1)), view.seat) == view
        for level in LEVELS:
            bot = game.new_bot(match.title.id, level, effort=TINY_EFFORT)
            assert bot.explain(view, bot.choose(view))
    names = [player.name for player in play_out(match).players]
    for viewer in viewers(match):
        assert all(
            isinstance(rules.describe(event, match.content, names), str) for event in match.log(viewer)
        )
    assert reloaded(match, folder).result == match.result


def assert_works_or_is_refused(begin, refusal, folder):
    try:
        match = begin()
    except refusal as error:
        assert len(str(error).split()) > 3
    else:
        assert_works(match, folder)


def test_a_spoilt_save(title_id, count, tmp_path):
    path = tmp_path / "game.json"

    @examples_for(title_id, count)
    @given(st.one_of([spoilt_file(save, json.loads, json.dumps) for save in sound_saves(title_id)]))
    def check(data):
        path.write_bytes(data)
        with no_hang(path):
            assert_works_or_is_refused(lambda: game.load_match(path), game.SaveError, tmp_path)
        assert path.read_bytes() == data

    check()


def test_a_spoilt_pack(title_id, count, tmp_path):
    def begin(pack, players):
        match = short_game(title_id, players, pack)
        load_manual(match.title, match.start.pack)
        if teaches(match.start.pack):
            load_tutorial(match.title, match.start.pack)
        return match

    @examples_for(title_id, count)
    @given(spoilt_packs(title_id), st.sampled_from(game.catalog()[title_id].players))
    def check(contents, players):
        shutil.rmtree(tmp_path / "pack", ignore_errors=True)
        pack = write_pack(tmp_path / "pack", contents, title_id)
        with no_hang(pack):
            assert_works_or_is_refused(lambda: begin(pack, players), (game.DataError, ChoiceError), tmp_path)

    check()


def test_a_spoilt_position(title_id, count, tmp_path):
    @examples_for(title_id, count)
    @given(spoilt_data(support_for(title_id).POSITION))
    def check(position):
        with no_hang(position):
            assert_works_or_is_refused(lambda: from_position(title_id, position), UserError, tmp_path)

    check()


def test_spoilt_move_text(title_id, count):
    record = play_out(short_game(title_id)).record
    moves = sorted({entry for entry in record if isinstance(entry, str)})
    words = st.sampled_from(" ".join(moves).split()) | st.text(st.characters(), max_size=5)
    slips = st.sampled_from(moves).flatmap(lambda move: spoilt_bytes(move.encode()))
    texts = st.lists(words, max_size=3).map(" ".join) | slips.map(
        lambda data: data.decode(errors="surrogateescape")
    )

    @examples_for(title_id, count)
    @given(st.lists(texts | st.sampled_from(moves), min_size=10, max_size=10))
    def check(attempts):
        match = short_game(title_id)
        for text, _ in zip(attempts, decisions(match), strict=False):
            before, offered = snapshot(match), list(map(str, match.legal_moves()))
            try:
                match.play(text)
            except game.IllegalMove:
                assert " ".join(text.split()) not in offered
                assert snapshot(match) == before
            else:
                assert match.record[-1] in offered

    check()
