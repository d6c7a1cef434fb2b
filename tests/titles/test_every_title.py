"""What every title in the catalog must do, at every player count and with each option value.

A title brings tests/titles/ID/support.py, which holds:
- QUICK: options that shorten its games, and STRIDE: how many times sparser a long game's checks should be;
- SLOW, if any option values make games so long that only the soak can run them;
- POSITION: a position, as plain data;
- check_components(match): asserts that nothing has been lost or made up;
- disguised(match, seat, rng): a match that has had the same moves, and differs only in what the seat may
  not know, the seed included.
"""

import json
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

import game
from game.engine.players import LEVELS
from tests.helpers import (
    SENTENCE,
    decisions,
    log_lines,
    moves_of,
    plain_save,
    play_out,
    reloaded,
    repeat_entry,
    replayed,
    seen,
    snapshot,
    support_for,
    true_state,
    viewers,
)
from tests.marks import case, quick_and_soak
from tests.processes import python_output
from tests.titles.setups import (
    SEED,
    begin,
    is_slow,
    rehearsal,
    setups_for,
    spot_checks,
    stride_of,
    thinking_bots,
)

MOST_TRIED = 80  # Moves, at one decision.


def name_of(setup):
    title_id, players, options = setup
    return "-".join([title_id, str(players), *(f"{name}={value}" for name, value in options.items())])


SETUPS = [setup for title_id in game.catalog() for setup in setups_for(title_id)]


def as_param(setup):
    return case(setup, quick=not is_slow(setup), id=name_of(setup))


@pytest.fixture(params=list(map(as_param, SETUPS)))
def setup(request):
    return request.param


@pytest.fixture
def match(setup):
    return begin(setup)


@quick_and_soak("games", 2, 100)
def test_games_end_and_components_are_conserved(setup, games):
    for seed in range(games):
        match = begin(setup, seed)
        check_components = support_for(match.title.id).check_components
        for seat in decisions(match, seed=seed):
            check_components(match)
            assert seat in range(len(match.players))
        check_components(match)
        assert (match.to_act, match.legal_moves()) == (None, [])
        assert len(match.result.scores) == len(match.players)
        assert set(match.result.winners) <= set(range(len(match.players)))
        assert SENTENCE.fullmatch(match.result.reason)


def test_legal_moves_are_distinct_and_only_the_seat_to_act_sees_them(match):
    for seat in spot_checks(match):
        moves = match.legal_moves()
        assert len(set(map(str, moves))) == len(moves) > 0
        for viewer in viewers(match):
            assert list(match.view(viewer).moves) == (moves if viewer == seat else [])


def test_a_view_counts_the_moves_played_and_is_json_without_its_content(match):
    for seat in spot_checks(match, every=5):
        view = seen(match, seat)
        assert view["decision"] == len(moves_of(match))
        assert "content" not in view
        assert json.loads(json.dumps(view)) == view
    log = game.to_plain(match.log(0))
    assert json.loads(json.dumps(log)) == log


def test_a_seed_repeats_and_another_seed_differs(setup):
    first = rehearsal(setup)
    assert play_out(begin(setup)).to_bytes() == first.to_bytes()
    assert play_out(begin(setup, SEED + 1)).log(0) != first.log(0)


@pytest.mark.parametrize("title_id", game.catalog())
def test_a_seed_repeats_in_processes_that_hash_differently(title_id):
    code = f"from tests.titles.setups import fingerprint; print(fingerprint({title_id!r}))"
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(lambda seed: python_output(code, PYTHONHASHSEED=seed), ("1", "2"))
    assert first == second != ""


def test_clones_are_independent(match):
    rules, rng = match.title.rules, random.Random(SEED)
    for _ in spot_checks(match, every=20):
        before = match.to_bytes()
        clone = true_state(match).clone()
        assert clone == true_state(match)
        while rules.to_act(clone) is not None:
            rules.apply(clone, rng.choice(rules.legal_moves(clone)))
        assert match.to_bytes() == before


def test_views_and_logs_once_given_out_never_change(match):
    kept = [(match.view(seat), match.log(seat)) for seat in viewers(match)]
    before = game.to_plain(kept)
    play_out(match)
    assert game.to_plain(kept) == before


def test_an_illegal_move_gives_its_rule_and_changes_nothing(setup, match):
    rng = random.Random(SEED)
    notations = sorted(set(moves_of(rehearsal(setup))))
    for _ in spot_checks(match, every=7):
        before = match.to_bytes(), snapshot(match)
        tried = rng.sample(notations, min(len(notations), MOST_TRIED))
        for text in {*tried, "", "nonsense"} - set(map(str, match.legal_moves())):
            with pytest.raises(game.IllegalMove, match=r"\w \w+.*\.$"):
                match.play(text)
        assert (match.to_bytes(), snapshot(match)) == before
    with pytest.raises(game.IllegalMove, match="over"):
        match.play(notations[0])


def test_undo_restores_the_game_exactly(setup, match):
    for count, entry in enumerate(rehearsal(setup).record):
        before = None if count % stride_of(match) else match.to_bytes()
        repeat_entry(match, entry)
        if before and match.can_undo:
            match.undo()
            assert match.to_bytes() == before
            repeat_entry(match, entry)
    assert not match.can_undo


@quick_and_soak("thorough", False, True)
def test_saving_and_loading_at_any_decision_changes_nothing(setup, match, tmp_path, thorough):
    control, stride = begin(setup), 1 if thorough else 3 * stride_of(match)
    for count, entry in enumerate(rehearsal(setup).record):
        repeat_entry(control, entry)
        repeat_entry(match, entry)
        if count % stride == 0:
            match = reloaded(match, tmp_path)
            assert snapshot(match) == snapshot(control)
            assert match.to_bytes() == control.to_bytes()
    assert plain_save(reloaded(match, tmp_path))["finished"]


def test_the_record_replays_even_from_a_save(match, tmp_path):
    for count, seat in enumerate(spot_checks(match, every=30)):
        match.set_seat(seat, LEVELS[count % len(LEVELS)])
    assert replayed(reloaded(match, tmp_path)).to_bytes() == match.to_bytes()


@pytest.mark.parametrize("title_id", game.catalog())
def test_a_position_saves_plays_to_its_end_and_replays(title_id, tmp_path):
    match = game.match_from_position(title_id, support_for(title_id).POSITION, seed=SEED)
    finished = play_out(reloaded(match, tmp_path))
    assert replayed(finished).to_bytes() == finished.to_bytes() == play_out(match).to_bytes()


@quick_and_soak("games", 1, 20)
def test_a_sample_fits_its_view_and_is_a_sound_state(setup, games):
    rng = random.Random(SEED)
    for seed in range(games):
        match = begin(setup, seed)
        rules = match.title.rules
        for seat in spot_checks(match, seed=seed):
            for viewer in (seat, rng.choice(viewers(match))):
                view = match.view(viewer)
                state = rules.sample(view, rng)
                assert rules.view(state, viewer) == view
                rules.validate(state, len(match.players))


def test_views_and_logs_do_not_vary_with_hidden_facts(match):
    rng = random.Random(SEED)
    for _ in spot_checks(match, every=5):
        viewer = rng.choice(viewers(match))
        twin = support_for(match.title.id).disguised(match, viewer, rng)
        assert true_state(twin) != true_state(match)
        assert twin.view(viewer) == match.view(viewer)
        assert twin.log(viewer) == match.log(viewer)


def test_bots_and_refusals_do_not_vary_with_hidden_facts(match):
    rng, bots = random.Random(SEED), thinking_bots(match)
    earlier_moves = []
    for seat in spot_checks(match, every=17):
        twin = support_for(match.title.id).disguised(match, seat, rng)
        for bot in bots:
            move = bot.choose(match.view(seat))
            assert bot.choose(twin.view(seat)) == move
            assert bot.explain(twin.view(seat), move) == bot.explain(match.view(seat), move)
        earlier_moves = [*earlier_moves, *match.legal_moves()][-MOST_TRIED:]
        assert list(map(twin.refusal, earlier_moves)) == list(map(match.refusal, earlier_moves))


def test_every_bot_chooses_a_legal_move_and_every_move_is_explained_in_a_sentence(match):
    bots = thinking_bots(match)
    for count, seat in enumerate(spot_checks(match, every=3)):
        bot, view = bots[count % len(bots)], match.view(seat)
        assert bot.choose(view) in match.legal_moves()
        for move in view.moves[:: 1 + len(view.moves) // MOST_TRIED]:
            assert SENTENCE.fullmatch(bot.explain(view, move))


def test_the_log_is_worded_in_sentences(match):
    lines = log_lines(play_out(match), seat=0)
    assert lines and [line for line in lines if not SENTENCE.fullmatch(line)] == []
