"""A title's data: the shipped folder, with a pack's files standing in for those of the same name."""

from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.engine import files
from game.engine.data.schema import Manual, PackFile
from game.engine.errors import DataError, Flaw
from game.engine.files import PathLike
from game.engine.record import Pack
from game.engine.title import Title

T = TypeVar("T")

MANIFEST = "pack"
MANUAL = "rules"
SUFFIXES = (".yaml", ".yml")


def read_pack(folder: PathLike) -> Pack:
    path = Path(folder)
    manifest = _yaml_files(path).get(MANIFEST)
    if manifest is None:
        raise DataError(f"{path} is not a pack: it has no {MANIFEST}.yaml.")
    stated = _read(manifest, PackFile)
    return Pack(stated.name, stated.title, str(path.resolve()))


def open_pack(folder: PathLike | None, title: Title) -> Pack | None:
    if folder is None:
        return None
    pack = read_pack(folder)
    if pack.title != title.id:
        raise DataError(f"{folder} is a pack for {pack.title!r}, not for {title.id!r}.")
    return pack


def load_content(title: Title, pack: Pack | None) -> Any:
    """The content in use. Shipped files are read once; a pack is read afresh, as its owner may be editing."""
    if pack is None:
        return _shipped_content(title.id, title.rules.content_type)
    return _assemble(title.rules.content_type, _sources(title.id, pack))


def load_manual(title: Title, pack: Pack | None) -> Manual:
    """A saved game outlives its pack, and then has the shipped rules pages."""
    if pack and not Path(pack.folder).is_dir():
        pack = None
    return _read(_source(_sources(title.id, pack), MANUAL), Manual)


@cache
def _shipped_content(title_id: str, content_type: type[msgspec.Struct]) -> Any:
    return _assemble(content_type, _sources(title_id, None))


def _assemble(content_type: type[msgspec.Struct], sources: dict[str, Path]) -> Any:
    from game.engine.data.records import locate

    fields = msgspec.structs.fields(content_type)
    records = {field.name: _read(_source(sources, field.name), field.type) for field in fields}
    try:
        return content_type(**records)
    except Flaw as flaw:
        file, *field = flaw.path
        raise locate(sources[str(file)], flaw, tuple(field)) from None


def _sources(title_id: str, pack: Pack | None) -> dict[str, Path]:
    shipped = _yaml_files(files.DATA / title_id)
    replacements = _yaml_files(Path(pack.folder)) if pack else {}
    replacements.pop(MANIFEST, None)
    for name, path in replacements.items():
        if name not in shipped:
            valid = ", ".join(file.name for file in shipped.values())
            raise DataError(f"{path} replaces nothing. This title's files are: {valid}.")
    return shipped | replacements


def _source(sources: dict[str, Path], name: str) -> Path:
    if name not in sources:
        raise DataError(f"{name}.yaml is missing from the game's data. Install End Times again.")
    return sources[name]


def _yaml_files(folder: Path) -> dict[str, Path]:
    """By name, whatever the case or the ending. Hidden files, as macOS leaves them, are passed over."""
    try:
        paths = sorted(folder.iterdir())
    except OSError as error:
        raise DataError(f"{folder} could not be opened: {files.reason(error)}.") from None
    found: dict[str, Path] = {}
    for path in paths:
        if path.suffix.lower() in SUFFIXES and not path.name.startswith("."):
            twin = found.setdefault(path.stem.lower(), path)
            if twin != path:
                raise DataError(f"{path} and {twin.name} stand for the same file. Keep one.")
    return found


def _read(path: Path, kind: type[T]) -> T:
    from game.engine.data.records import read_record  # The library opens sooner without PyYAML.

    return read_record(path, kind)
