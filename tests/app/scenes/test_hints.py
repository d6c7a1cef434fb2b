"""A hint is the hard bot's move from the person's own view, and its light leads to that move."""

import random

import game
from game.ai.bot import adviser
from game.ai.driver import play_on
from tests.app.games import advanced, on_to_a_choice
from tests.app.learner import follow_the_light, hinted
from tests.helpers import against_easy_bots, moves_of, support_for
from tests.marks import every_title, quick_and_soak

pytestmark = every_title


def test_a_hint_gives_the_hard_bots_move_and_reason_whatever_is_hidden(user, title):
    played = on_to_a_choice(advanced(title, against_easy_bots(title), 20), seed=1)
    match, twin = (played.branch(played.bookmark()) for _ in range(2))  # Neither has a move to undo.
    twin._state = title.rules.sample(match.view(0), random.Random(7))
    assert twin._state != match._state
    seen = []
    for each in (twin, match):
        user.take_seat(each)
        move = hinted(user)
        seen.append((move, user.words(), user.pixels()))
    assert seen[0] == seen[1]
    bot = adviser(title)
    assert move == bot.choose(match.view(0))
    assert bot.explain(match.view(0), move) in user.words()
    assert user.text_faults() == []
    user.click("Play it")
    assert str(move) in moves_of(match)[-2:] and user.table.hint is None


@quick_and_soak("decisions", 12, 200)
def test_any_move_has_words_and_a_light_that_leads_to_it(user, title, decisions):
    """The moves are a mix of sensible and random ones, a few from each of many moments of a game."""
    rng, led = random.Random(decisions), 0
    user.read_only()
    for view, match in moments(title, decisions, rng):
        move = rng.choice([rng.choice(view.moves), game.new_bot(title.id, "normal").choose(view)])
        user.sit_down(match)
        user.table.skip()  # A game's first decision comes after its opening has been performed.
        table = user.table.table
        table.jump(view)
        if table.forced_move(view, watched=False):
            continue
        user.wait_until(lambda: user.asked, stride=0)
        words = table.phrase(move)
        assert words[:1].isupper() and "_" not in words and not words.endswith("."), move
        table.bring_into_view(move)
        user.table.touched()
        user.app.redraw()
        assert follow_the_light(user, move) == str(move)
        led += 1
    assert led >= decisions / 2, "most of the moves played themselves"


def moments(title, count, rng):
    """Copies of a game at a person's real choices, with each kind of question as often as it can be."""
    kinds = {}
    for seed in range(1, 2 + count // 100):
        seats = against_easy_bots(title)
        options = support_for(title.id).QUICK if seed == 1 else {}
        match = game.new_match(title.id, seats=seats, seed=seed, options=options)
        while match.to_act is not None:
            if match.to_act == 0 and len(legal := match.legal_moves()) > 1:
                verbs = frozenset(move.verb for move in legal)
                kinds.setdefault(verbs, []).append((match, match.bookmark()))
            play_on(match, [game.new_bot(title.id, "easy", seed)] * len(seats), 1)
    for index in range(count):
        match, bookmark = rng.choice(list(kinds.values())[index % len(kinds)])
        branch = match.branch(bookmark)
        yield branch.view(0), branch
