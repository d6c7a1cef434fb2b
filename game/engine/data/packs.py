"""A title's data: the shipped folder, with a pack's files standing in for those of the same name."""

import re
from collections.abc import Callable, Hashable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast

import msgspec

from game.engine import files
from game.engine.data.schema import Manual, PackFile
from game.engine.errors import ChoiceError, DataError, FieldPath, Flaw
from game.engine.files import PathLike
from game.engine.record import Pack
from game.engine.title import Title

if TYPE_CHECKING:
    from game.engine.data.tutorial import Tutorial

T = TypeVar("T")

MANIFEST = "pack"
MANUAL = "rules"
TUTORIAL = "tutorial"
SUFFIXES = (".yaml", ".yml")
NOTEPAD_SUFFIXES = (".yaml.txt", ".yml.txt")  # Windows adds the ending, and then hides it.
SURROGATE = re.compile("[\ud800-\udfff]")  # How Python holds a path's bytes that are not text.


def read_pack(folder: PathLike) -> Pack:
    path = Path(folder)
    stated = _read(_manifest(path), PackFile)
    storable = str(path.resolve())
    if SURROGATE.search(storable):
        raise DataError(f"{storable!a} cannot be named in a save, as it is not valid text. Rename it.")
    name, description = " ".join(stated.name.split()), " ".join((stated.description or "").split())
    return Pack(name, stated.title, storable, tuple(sorted(stated.players)), description)


def title_of(pack: Pack, find_title: Callable[[str], Title]) -> Title:
    try:
        return find_title(pack.title)
    except ChoiceError as error:
        raise _wrong(pack.folder, "title", str(error).removesuffix(".")) from None


def open_pack(folder: PathLike | None, title: Title) -> Pack | None:
    if folder is None:
        return None
    pack = read_pack(folder)
    if pack.title != title.id:
        raise _wrong(folder, "title", f"this is a pack for {pack.title!r}, not for {title.id!r}")
    if not set(pack.players) <= set(title.players):
        raise _wrong(folder, "players", f"{title.name} is for {', '.join(map(str, title.players))} players")
    return pack


def shipped_files(title_id: str) -> dict[str, Path]:
    """The files that a pack may replace, by name."""
    return _yaml_files(files.DATA / title_id)


def load_content(title: Title, pack: Pack | None) -> Any:
    """The content in use. Shipped files are read once; a pack is read afresh, as its owner may be editing."""
    if pack is None:
        return _shipped_content(title.id, title.rules.content_type)
    return _assemble(title.rules.content_type, _sources(title.id, pack))


def load_manual(title: Title, pack: Pack | None) -> Manual:
    """A saved game outlives its pack, and then has the shipped rules pages."""
    if pack and not files.is_folder(Path(pack.folder)):
        pack = None
    return _read(_source(_sources(title.id, pack), MANUAL), Manual)


def load_tutorial(title: Title, pack: Pack | None) -> "Tutorial[Any]":
    from game.engine.data.tutorial import Tutorial  # The library opens sooner without it.

    kind: Any = Tutorial.__class_getitem__(title.rules.position_type)  # type: ignore[attr-defined]
    tutorial: Tutorial[Any] = _read(_source(_sources(title.id, pack), TUTORIAL), kind)
    return tutorial


def teaches(pack: Pack) -> bool:
    """It has a tutorial of its own. The shipped one is only ever played with the shipped data."""
    return TUTORIAL in _yaml_files(Path(pack.folder))


@cache
def _shipped_content(title_id: str, content_type: type[msgspec.Struct]) -> Any:
    return _assemble(content_type, _sources(title_id, None))


def _assemble(content_type: type[msgspec.Struct], sources: dict[str, Path]) -> Any:
    fields = msgspec.structs.fields(content_type)
    records = {field.name: _read(_source(sources, field.name), field.type) for field in fields}
    try:
        return content_type(**records)
    except Flaw as flaw:
        file, *field = flaw.path
        raise _locate(sources[str(file)], flaw, tuple(field)) from None


def _manifest(folder: Path) -> Path:
    manifest = _yaml_files(folder).get(MANIFEST)
    if manifest is None:
        raise DataError(f"{folder} is not a pack: it has no {MANIFEST}.yaml.")
    return manifest


def _wrong(folder: PathLike, field: str, problem: str) -> DataError:
    """Place a problem on its line of pack.yaml."""
    return _locate(_manifest(Path(folder)), Flaw(problem), (field,))


def _sources(title_id: str, pack: Pack | None) -> dict[str, Path]:
    shipped = shipped_files(title_id)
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
        paths = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError as error:
        raise DataError(f"{folder} could not be opened: {files.reason(error)}.") from None
    found: dict[str, Path] = {}
    for path in paths:
        if path.name.lower().endswith(NOTEPAD_SUFFIXES):
            raise DataError(f"{path} would not be read. Rename it to {path.stem}.")
        if path.suffix.lower() in SUFFIXES:
            twin = found.setdefault(path.stem.lower(), path)
            if twin != path:
                raise DataError(f"{path} and {twin.name} stand for the same file. Keep one.")
    return found


def _read(path: Path, kind: type[T]) -> T:
    """A shipped file is read once, however many packs leave it as it is."""
    if not path.is_relative_to(files.DATA):
        return _read_afresh(path, kind)
    return cast(T, _read_once(path, cast(Hashable, kind)))


@cache
def _read_once(path: Path, kind: Any) -> Any:
    return _read_afresh(path, kind)


def _read_afresh(path: Path, kind: type[T]) -> T:
    from game.engine.data.records import read_record  # The library opens sooner without PyYAML.

    return read_record(path, kind)


def _locate(path: Path, flaw: Flaw, field: FieldPath) -> DataError:
    from game.engine.data.records import locate

    return locate(path, flaw, field)
