"""The app's SVG icon in each system's format. Both .ico and .icns are a short index of PNG files."""

import io
import struct
from pathlib import Path

import pygame

from game.engine.files import ART

SOURCE = ART / "shared" / "icon.svg"
ICO_SIDES = (16, 24, 32, 48, 64, 128, 256)
ICO_HEADER = struct.Struct("<HHH")  # Reserved, 1 for an icon, and the count.
ICO_ENTRY = struct.Struct("<BBBBHHII")  # Width, height, palette, reserved, planes, bits, length, offset.
ICNS_SIDES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
ICNS_HEADER = struct.Struct(">4sI")  # A tag, and a length that counts this header.


def png(side: int) -> bytes:
    file = io.BytesIO()
    pygame.image.save(pygame.image.load_sized_svg(SOURCE, (side, side)), file, "png")
    return file.getvalue()


def write_ico(path: Path) -> Path:
    pictures = [png(side) for side in ICO_SIDES]
    index = ICO_HEADER.pack(0, 1, len(pictures))
    offset = ICO_HEADER.size + len(pictures) * ICO_ENTRY.size
    for side, picture in zip(ICO_SIDES, pictures, strict=True):
        index += ICO_ENTRY.pack(side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)  # 0 means 256.
        offset += len(picture)
    path.write_bytes(index + b"".join(pictures))
    return path


def write_icns(path: Path) -> Path:
    pictures = b"".join(_icns_block(tag, png(side)) for tag, side in ICNS_SIDES.items())
    path.write_bytes(_icns_block(b"icns", pictures))
    return path


def _icns_block(tag: bytes, data: bytes) -> bytes:
    return ICNS_HEADER.pack(tag, ICNS_HEADER.size + len(data)) + data
