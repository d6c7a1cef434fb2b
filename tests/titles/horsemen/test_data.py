"""The shipped cards, and a pack's mistakes."""

import re
from pathlib import Path

import msgspec
import pytest

import game
from game.titles.horsemen.language import chips
from game.titles.horsemen.language.effects import Column, every_effect
from game.titles.horsemen.language.loops import best_gain
from game.titles.horsemen.language.sentences import sentence
from tests.helpers import SENTENCE
from tests.packs import pack_with, shipped, write_pack
from tests.titles.horsemen.support import CONTENT


def column(*effects):
    return msgspec.convert(effects, Column)


def every_column():
    for relic in CONTENT.relics:
        yield from (relic.cost, *relic.columns.values())
    for event in CONTENT.events:
        yield event.omen
        yield from (each for row in (event.prevent, *event.rows) for each in row.for_heroes.values())
    yield from (power.effects for hero in CONTENT.heroes for power in hero.powers)
    yield from (scenario.hooks for scenario in CONTENT.scenarios)
    yield from (
        part for rite in CONTENT.rituals for part in (rite.preparation, rite.final_event, rite.finale)
    )


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("relics", "use: [{general: 2}]", "use: [{genral: 2}]", "unknown key; the nearest is 'general'"),
        ("relics", "use: [{general: 2}]", "use: [{general: 2, zeal: 1}]", "one verb"),
        ("relics", "use: [{general: 2}]", "use: [{who: all}]", "no verb"),
        ("relics", "use: [{general: 2}]", "use: [{general: 2, which: war}]", "does not take"),
        ("relics", "use: [{general: 2}]", "use: [{token: 1, kind: frog}]", "no scenario has a piece frog"),
        ("relics", "use: [{general: 2}]", "use: [{zeal: {per: {acquired: grail}}}]", "no relic grail"),
        ("relics", "motif: dove", "motif: dodo", "a picture in art/horsemen/motifs"),
        ("relics", "when: free_move", "when: enter_zone", "could loop for ever"),
        (
            "heroes",
            "[{faith: -3}, {zeal: 4}]",
            "[{faith: -3}, {zeal: 5}]",
            "Call to Arms could loop for ever",
        ),
        ("heroes", "role: Healer", "fixture: true", "unknown key"),
        ("heroes", "manna, tobiahs_fish", "manna, tobiahs_dog", "no relic tobiahs_dog"),
        (
            "scenarios",
            "[a_humming_in_the_walls, the_sky_goes_black]",
            "[the_giants]",
            "one event for each stage",
        ),
        ("scenarios", "hours: 11", "hours: 12", "expected one of 6, 8, 11, 13, 15"),
    ],
)
def test_a_mistake_is_refused_with_its_file_and_line(tmp_path, file, old, new, message):
    text = shipped(f"{file}.yaml", "horsemen")
    line = text[: text.index(old)].count("\n") + 1
    pack = pack_with(tmp_path / "pack", "horsemen", f"{file}.yaml", old, new)
    with pytest.raises(game.DataError, match=rf"{file}\.yaml, line {line}\b.*{message}"):
        game.new_match("horsemen", pack=pack)


@pytest.mark.parametrize(
    "effects",
    [
        [{"zeal": -1}, {"wisdom": 1}],
        [{"demon": 1}, {"zeal": 1}],
        [{"draw": -1}, {"demon": -1}],
        [{"zeal": -3}, {"wisdom": 1, "who": "all"}],
        [{"zeal": -2}, {"wisdom": "half_d6"}],
        [{"zeal": -9}, {"wisdom": {"per": "wisdom"}}],
        [{"zeal": -1}, {"wisdom": "-X"}, {"spiritual": "X"}],
        [{"zeal": -4}, {"horseman": -1}],
        [{"zeal": -2, "if": {"q": "demons", "min": 1}}, {"wisdom": 1}],
        [{"or": [[{"zeal": -5}], []]}, {"wisdom": 1}],
        [{"zeal": -1}, {"rule": "discount", "of": "acquire", "by": 1, "until": "hour"}],
        [{"zeal": -9}, {"play_top": "boon"}],
        [{"zeal": -9}, {"upkeep": [{"zeal": 1}]}],
    ],
)
def test_a_power_that_could_break_even_at_its_best_fails_the_test_for_loops(effects):
    assert best_gain(column(*effects)) >= 0


def test_the_manuals_relic_and_hero_load_as_a_pack(tmp_path):
    manual = (Path(__file__).parents[3] / "docs" / "horsemen-cards.md").read_text(encoding="utf-8")
    examples = zip(
        ("relics.yaml", "heroes.yaml"), re.findall(r"```yaml\n(.*?)```", manual, re.S), strict=True
    )
    pack = write_pack(
        tmp_path / "pack", {name: shipped(name, "horsemen") + more for name, more in examples}, "horsemen"
    )
    match = game.new_match("horsemen", players=1, pack=pack, options={"heroes": ["deborah"]})
    assert "salamanders_skin" in (*match.view().heroes[0].hand, *match.view().heroes[0].deck)


def test_the_content_survives_json():
    assert msgspec.convert(msgspec.json.decode(msgspec.json.encode(CONTENT)), type(CONTENT)) == CONTENT


def test_every_column_has_a_sentence_and_known_icons():
    for effects in filter(None, every_column()):
        assert SENTENCE.fullmatch(sentence(effects, CONTENT))
        drawn = [chip for line in chips.lines(effects, CONTENT) for chip in line]
        assert len(drawn) >= sum(1 for effect in every_effect(effects) if not effect.branches)
        assert {chip.icon for chip in drawn} <= {"", *chips.ICON_NAMES}


def test_a_cards_icons_are_made_from_the_same_effects():
    assert chips.lines(column({"demon": -2}, {"corruption": 1, "who": "other"}), CONTENT) == (
        (("-2", "demon", "good"),),
        (("Other", "", "keyword"), ("+1", "corruption", "bad")),
    )
