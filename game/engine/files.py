"""Where the shipped files are, and how a file is read and written safely."""

import contextlib
import os
import time
from pathlib import Path
from typing import TypeAlias

PathLike: TypeAlias = str | os.PathLike[str]

MEGABYTE = 1024 * 1024
MAX_DEPTH = 64
DRAFT_SECONDS = 600  # No write takes this long.
# Windows will not replace a file while a virus scanner or another copy of the app is reading it.
REPLACE_PAUSES = (0.02, 0.1, 0.4) if os.name == "nt" else ()

# A wheel carries these folders inside the package; a checkout and the packaged app have them beside it.
_PACKAGE = Path(__file__).resolve().parent.parent
ASSETS = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent
DATA = ASSETS / "data"
ART = ASSETS / "art"
PACKS = ASSETS / "packs"


def read_limited(path: Path, megabytes: int) -> bytes:
    """Read a regular file, or raise OSError with a short reason."""
    _check_name(path)
    if path.exists() and not path.is_file():
        raise OSError("it is not a file")
    with path.open("rb") as file:
        if os.fstat(file.fileno()).st_size > megabytes * MEGABYTE:
            raise OSError(f"it is larger than the limit of {megabytes} MB")
        return file.read()


def write_whole(path: Path, data: bytes) -> None:
    """However the program ends, `path` holds either all of its old bytes or all of the new."""
    _check_name(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, path)
    except OSError:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise


def sweep_drafts(folder: Path) -> None:
    """Delete what `write_whole` left behind when its program was killed."""
    for draft in listed(folder, ".*.tmp"):
        with contextlib.suppress(OSError):
            if time.time() - draft.stat().st_mtime > DRAFT_SECONDS:
                draft.unlink()


def listed(folder: Path, pattern: str) -> list[Path]:
    """In order of name; none if the folder is missing or cannot be read."""
    try:
        return sorted(folder.glob(pattern))
    except OSError:
        return []


def is_folder(path: Path) -> bool:
    """False too for a folder that cannot be reached, where `Path.is_dir` would raise."""
    try:
        return path.is_dir()
    except OSError:
        return False


def reason(error: OSError) -> str:
    """The cause in a few words, with no error number."""
    return (error.strerror or str(error)).lower() if error.errno else str(error)


def _replace(draft: Path, path: Path) -> None:
    for pause in REPLACE_PAUSES:
        with contextlib.suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    draft.replace(path)


def _check_name(path: Path) -> None:
    if not path.name or "\0" in str(path):
        raise OSError("that is not a file's name")
