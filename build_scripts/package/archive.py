"""The app's folder as one file to download, with checksums of the archive and of every file in it."""

import hashlib
import shutil
import tarfile
from pathlib import Path

from build_scripts.package.places import DIST, MACHINE, NAME, SYSTEM
from game.engine.version import VERSION

GZIP_LEVEL = 6  # That of gzip itself. The default of tarfile, 9, is much slower.


def pack(folder: Path) -> Path:
    inside = sorted(path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())
    _write_checksums(folder / "SHA256SUMS", inside)
    DIST.mkdir(exist_ok=True)
    for outdated in DIST.glob(f"{NAME}-*-{SYSTEM}-{MACHINE}.*"):
        outdated.unlink()
    stem = DIST / f"{NAME}-{VERSION}-{SYSTEM}-{MACHINE}"
    archive = _zip(folder, stem) if SYSTEM == "windows" else _tar(folder, stem)
    _write_checksums(Path(f"{archive}.sha256"), [archive])
    return archive


def _write_checksums(listing: Path, paths: list[Path]) -> None:
    """In the form that `sha256sum --check` reads."""
    lines = []
    for path in paths:
        digest = hashlib.sha256(path.read_bytes()).hexdigest()
        lines.append(f"{digest}  {path.relative_to(listing.parent).as_posix()}\n")
    listing.write_bytes("".join(lines).encode())


def _zip(folder: Path, stem: Path) -> Path:
    return Path(shutil.make_archive(str(stem), "zip", folder.parent, folder.name))


def _tar(folder: Path, stem: Path) -> Path:
    """Unlike a zip, it keeps the links and modes that the app needs."""
    path = Path(f"{stem}.tar.gz")
    with tarfile.open(path, "w:gz", compresslevel=GZIP_LEVEL) as archive:
        archive.add(folder, folder.name, filter=_unowned)
    return path


def _unowned(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    return entry
