from game.ai.picking import best_above, best_of, preferring


def test_a_wish_narrows_the_candidates_unless_none_grants_it():
    assert preferring([1, 2, 3], lambda number: number > 1) == [2, 3]
    assert preferring([1, 2, 3], lambda number: number > 3) == [1, 2, 3]


def test_a_tie_goes_to_the_earlier():
    worths = {"poor": 1, "good": 2, "as good": 2}
    assert best_of(worths) == best_above(0, worths) == "good"


def test_nothing_is_picked_unless_it_beats_the_margin():
    assert best_above(2, {"level": 2}) is None
    assert best_above(0, {}) is None
