"""The balance tool runs, counts truly, and plays the same games as a match does."""

import pytest

import game
from game.ai.driver import play_on
from tests.bench.balance.__main__ import main
from tests.bench.balance.measures import Batch, Measure
from tests.bench.balance.selfplay import Trial, content_of, play
from tests.titles.horsemen.support import logged

SOLO = ("michael",)


def test_a_batch_is_reported_and_can_be_read_back(tmp_path, capsys):
    kept, tables = str(tmp_path / "games.jsonl"), ["--tables", "all"]
    main([*tables, "--scenarios", "malaise", "--games", "2", "--counts", "1", "--keep", kept])
    report = capsys.readouterr().out
    assert "| malaise | 2 |" in report
    assert "| smite |" in report
    main([*tables, "--read", kept])
    assert capsys.readouterr().out == report


@pytest.mark.parametrize("words", [["--scenarios", "ragnarok"], ["--pack", "nowhere"], ["--hero", "thor"]])
def test_a_mistake_gets_one_line(words, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(words)
    assert words[1] in capsys.readouterr().err


def test_a_trial_is_the_game_that_a_match_plays():
    noted = play(Trial("malaise", 5, SOLO))
    match = game.new_match("horsemen", 1, 5, {"scenario": "malaise", "heroes": list(SOLO)})
    play_on(match, [game.new_bot("horsemen", "normal", 5)])
    assert (noted.ending, noted.hour) == (match.view().ending, match.view().hour)
    assert noted.bought == logged(match, "relic_acquired", "card")
    assert noted.placed == logged(match, "relic_placed", "card", "slot")
    assert noted.revealed == logged(match, "event_revealed", "card")
    assert sum(each.hits for each in Batch(content_of(None), [noted]).bought()) == len(noted.bought)


def test_ablations_take_away_what_they_name():
    assert play(Trial("malaise", 5, SOLO, change="never_prevent")).prevented == []
    assert play(Trial("malaise", 5, SOLO, change="always_prevent")).prevented != []
    assert content_of(None, "no_powers").hero["michael"].powers == ()
    assert content_of(None, "rule_off").scenario["malaise"].hooks == ()


def test_a_miss_is_sure_only_when_its_whole_interval_misses():
    few, many = Measure("few", 1, 20, (0.1, 0.7)), Measure("many", 50, 1000, (0.1, 0.7))
    assert (few.missed, few.surely_missed, many.missed, many.surely_missed) == (True, False, True, True)
    assert not Measure("fine", 10, 20, (0.1, 0.7)).missed
