"""Every card in the box shows all its words and icons, wherever it is laid."""

from itertools import product

import pytest

import game
from game.app.scenes.learning import gallery
from game.titles.horsemen.table import HorsemenTable, folios, places, spread
from game.titles.horsemen.table.gallery import pages
from game.titles.horsemen.table.painters import cards, folio, glass
from game.ui import paint
from tests.titles.horsemen.frame import Frame, draw
from tests.titles.horsemen.proofs import proofread

LARGER = [(1366, 768), (1600, 900), (1920, 1080), (2560, 1440)]
SIZES = [(1280, 720), *(pytest.param(size, marks=pytest.mark.soak) for size in LARGER)]


@pytest.fixture(scope="module")
def content():
    return game.new_match("horsemen").content


@pytest.fixture(params=SIZES, ids=str)
def user(request, open_app):
    return open_app(request.param)


@pytest.fixture
def faults(user, monkeypatch):
    """Pictures and frames take most of the time, and hold no words."""
    monkeypatch.setattr(glass, "window", lambda art, size, *_, **__: paint.blank(size))
    monkeypatch.setattr(paint, "rounded", lambda picture, *_: picture)
    yield proofread(monkeypatch, user.app.canvas)
    proofread(monkeypatch, user.app.canvas)  # Forgets the blank pictures.


def test_the_proof_reader_notices_a_row_that_is_cut(user, content, faults):
    face = cards.relic_face(content, content.relics[0])
    cards.relic(face._replace(lines=(cards.Line("use", face.lines[0].row * 40),)), user.app.canvas.scale)
    assert any(fault.startswith("cut") for fault in faults)


def test_every_face_in_the_gallery_is_whole(user, content, faults):
    canvas = user.app.canvas
    for shelf in HorsemenTable.shelves(content):
        for exhibit in shelf.exhibits(*shelf.unfiltered):
            canvas.begin()
            exhibit.face(canvas, gallery.ROOM.clip(gallery.ROOM.topleft, shelf.size))
            assert user.text_faults() == [], exhibit.key
    assert faults == set()


def test_every_relic_is_whole_in_each_slot_and_in_a_hand_of_any_size(user, content, faults):
    canvas = user.app.canvas
    for relic, slot in product(content.relics, ("boon", "use", "sacrifice")):
        cards.tile(
            cards.relic_face(content, relic, only=slot), canvas.px_size(*places.SLOT_SIZE), canvas.scale
        )
    faces = [cards.relic_face(content, relic) for relic in content.relics]
    for held in (6, 9):
        for first in range(0, len(faces), held):
            lay_out(faces[first : first + held], canvas)
    assert faults == set()


def lay_out(hand, canvas):
    if width := spread.upright_width(hand, canvas.scale):
        for face in hand:
            cards.relic(face, canvas.scale, width)
        return
    for face, berth in zip(hand, spread.as_slips(hand, canvas.scale), strict=True):
        assert places.HAND.contains(berth.rect)
        cards.slip(face, canvas.px_size(*berth.rect.size), canvas.scale)


@pytest.mark.parametrize("heroes", [1, 4, *(pytest.param(count, marks=pytest.mark.soak) for count in (2, 3))])
def test_every_event_is_whole_in_every_spot(user, content, faults, heroes):
    canvas = user.app.canvas
    for event, (spot, rect) in product(content.events, enumerate(places.EVENT_SPOTS)):
        if event.suits(heroes):
            cards.event(
                cards.event_face(content, event, heroes, spot), canvas.px_size(*rect.size), canvas.scale
            )
    assert faults == set()


def test_every_heros_powers_are_whole(user, content, faults):
    for hero in content.heroes:
        match = game.new_match("horsemen", seats=["human"], seed=1, options={"heroes": [hero.id]})
        draw(HorsemenTable(Frame(match), match.view(0)), user.app.canvas)
        assert [power.name for power in hero.powers if power.name not in user.words()] == []
    assert faults == set()


@pytest.mark.soak
def test_every_card_enlarges_to_a_page_that_fits_the_screen_unshrunk(user, content, faults):
    every_page = [pages.relic(content, relic) for relic in content.relics]
    every_page += [pages.event(content, event, 4 if event.suits(4) else 1) for event in content.events]
    every_page += [pages.scenario(content, card) for card in content.scenarios]
    every_page += [folios.ritual(content, card) for card in content.rituals]
    every_page += [pages.hero(content, card) for card in content.heroes]
    scale, room = user.app.canvas.scale, places.PAGE_HEIGHT
    assert [page.title for page in every_page if folio.page(page, scale, room).height > room * scale] == []
    assert faults == set()
