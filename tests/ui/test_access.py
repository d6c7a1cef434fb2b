"""The kit's part in reduced motion, the volumes and the names of a pad's buttons."""

import pytest

from game.ui.actions import Action, Device
from game.ui.controls import Pad, family_of
from game.ui.motion import Motion, Pose
from game.ui.sound import Speaker


@pytest.mark.parametrize(("end", "seen_at"), [(Pose(900, 0), 900), (Pose(900, 0, opacity=0), 0)])
def test_with_reduced_motion_a_piece_fades_in_where_it_lands_or_out_where_it_was(end, seen_at):
    motion = Motion()
    motion.calm = True
    motion.end_frame()
    motion.follow("card", end, enter=Pose(0, 0), seconds=1)
    motion.end_frame()
    motion.advance(0.5)
    pose = motion.follow("card", end)
    assert pose.x == seen_at and 0 < pose.opacity < 1


@pytest.mark.parametrize(
    ("kind", "sound"), [("menus", "press"), ("pieces", "card"), ("chimes", "turn"), ("effects", "apophis/go")]
)
def test_each_kind_of_sound_has_its_own_volume_under_the_master(kind, sound):
    speaker = Speaker()
    speaker.switch_on()
    speaker.volume, speaker.volumes = 0.8, {kind: 0.5}
    for name in ("press", "card", "turn", "apophis/go"):
        speaker.play(name)
        heard = speaker._sounds[name if "/" in name else f"shared/{name}"].get_volume()
        assert heard == pytest.approx((0.4 if name == sound else 0.8) ** 2, abs=0.01)


@pytest.mark.parametrize(
    ("model", "accept"), [("Xbox One Controller", "A"), ("PS5 Controller", "Cross"), ("Unheard of", "A")]
)
def test_a_pads_buttons_go_by_the_names_on_it(model, accept):
    assert family_of(Pad(0, model)).button(Action.ACCEPT) == accept
    assert Device.KEYBOARD.button(Action.ACCEPT) == "Enter"
