"""The parts of a package that need no build."""

import io
import os
import shutil
import subprocess
import sys

import pygame
import pytest

from build_scripts.package import icons, licences
from build_scripts.package.places import HERE, BuildError

# From pygame-ce's wheels for Linux, Windows and macOS.
LIBRARIES = {
    "libSDL2-2-50d19f93.0.so.0.3200.10": "SDL",
    "SDL2_image.dll": "SDL_image",
    "libopus-0.dll": "Opus",
    "libopusfile.0.dylib": "opusfile",
    "libz.1.3.1.zlib-ng.dylib": "zlib",
}


def size_of(png):
    return pygame.image.load(io.BytesIO(png)).size


@pytest.mark.parametrize(("file", "name"), LIBRARIES.items())
def test_a_library_is_known_by_its_file_on_any_system(tmp_path, file, name):
    for each in (file, "base.cpython-311-x86_64-linux-gnu.so", "sound.wav"):
        (tmp_path / each).touch()
    assert [part.name for part in licences.libraries_in(tmp_path)] == [name]


def test_a_library_or_a_package_with_no_licence_listed_stops_the_build(tmp_path):
    (tmp_path / "libzebra.so.1").touch()
    with pytest.raises(BuildError, match="libzebra"):
        licences.libraries_in(tmp_path)
    with pytest.raises(BuildError, match="for zebra"):
        licences.require_known(["game.cli", "json.decoder", "yaml.events", "zebra.stripes"])


def test_the_windows_icon_indexes_a_picture_of_each_size(tmp_path):
    data = icons.write_ico(tmp_path / "icon.ico").read_bytes()
    count = icons.ICO_HEADER.unpack_from(data)[-1]
    entries = icons.ICO_ENTRY.iter_unpack(data[icons.ICO_HEADER.size :][: count * icons.ICO_ENTRY.size])
    sizes = [size_of(data[offset : offset + length]) for *_, length, offset in entries]
    assert sizes == [(side, side) for side in icons.ICO_SIDES]


def test_the_macos_icon_holds_a_picture_under_each_tag(tmp_path):
    data = icons.write_icns(tmp_path / "icon.icns").read_bytes()
    assert icons.ICNS_HEADER.unpack_from(data) == (b"icns", len(data))
    rest, sides = data[icons.ICNS_HEADER.size :], {}
    while rest:
        tag, length = icons.ICNS_HEADER.unpack_from(rest)
        sides[tag], rest = size_of(rest[icons.ICNS_HEADER.size : length])[0], rest[length:]
    assert sides == icons.ICNS_SIDES


@pytest.mark.skipif(sys.platform != "linux", reason="a menu entry is for Linux")
def test_the_menu_entry_points_at_the_folder_however_it_is_named(tmp_path):
    folder = shutil.copytree(HERE / "linux", tmp_path / "Zoë's $5 games, 100%")
    environment = os.environ | {"XDG_DATA_HOME": str(tmp_path)}
    subprocess.run(["sh", folder / "add-to-menu.sh"], env=environment, check=True)
    lines = (tmp_path / "applications" / "endtimes.desktop").read_text(encoding="utf-8").splitlines()
    assert [line for line in lines if line.startswith(("Exec", "Icon"))] == [
        rf'''Exec="{tmp_path}/Zoë's \\$5 games, 100%%/EndTimes" %f''',
        f"Icon={folder}/endtimes.png",
    ]
