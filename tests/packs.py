"""Packs for a test to play with."""

from game.engine import files


def shipped(name, title_id="apocalypse"):
    return (files.DATA / title_id / name).read_text(encoding="utf-8")


def edited(name, old, new, title_id="apocalypse"):
    """A shipped file with one change."""
    text = shipped(name, title_id)
    assert old in text
    return text.replace(old, new, 1)


def write_pack(folder, contents, title_id="apocalypse"):
    """A pack with these files, each given as text or bytes."""
    folder.mkdir(exist_ok=True)
    for name, data in ({"pack.yaml": f"name: Trial\ntitle: {title_id}\n"} | contents).items():
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return folder


def pack_with(folder, title_id, name, old, new):
    """A pack with one change to one shipped file."""
    return write_pack(folder, {name: edited(name, old, new, title_id)}, title_id)
