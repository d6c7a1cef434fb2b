"""The licence of everything in the app. A package or a library that is not listed here stops the build.

A Python package brings its own text. The native libraries inside pygame-ce's wheel do not, so notices/ holds
theirs, as their makers wrote them.
"""

import re
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from build_scripts.package.places import HERE, ROOT, BuildError

NOTICES = HERE / "notices"
LICENCE_FILE = re.compile(r"licen[cs]e|lgpl|copying", re.IGNORECASE)
SHARED_LIBRARY = re.compile(r"(?!.*\.(cpython|abi3))(.+\.(dll|dylib|so(\.[\d.]+)?))", re.IGNORECASE)
LGPL = "pygame-ce"  # Its licence is the text of the LGPL 2.1.
INCORPORATED = "python-incorporated"


class Part(NamedTuple):
    name: str
    licence: str
    text: str  # The name of its file in the licences folder.
    files: str = ""  # For a library of its own: how its file's name begins, less any "lib".


# By the name that is imported; `text` is also the name that is installed.
PACKAGES = {
    "pygame": Part("pygame-ce (source at pyga.me)", "LGPL 2.1", LGPL),
    "yaml": Part("PyYAML", "MIT", "PyYAML"),
    "msgspec": Part("msgspec", "BSD", "msgspec"),
    "platformdirs": Part("platformdirs", "MIT", "platformdirs"),
    "fontpkg_cinzel": Part("Cinzel", "SIL Open Font License 1.1", "fontpkg-cinzel"),
    "fontpkg_fira_sans": Part("Fira Sans", "SIL Open Font License 1.1", "fontpkg-fira-sans"),
    "fontpkg_spectral": Part("Spectral", "SIL Open Font License 1.1", "fontpkg-spectral"),
    "fonticon_mdi7": Part("Material Design Icons", "Apache 2.0 and MIT", "fonticon-materialdesignicons7"),
    "_pyi_rth_utils": Part(
        "PyInstaller's launcher", "GPL 2 with an exception for bundled apps", "pyinstaller"
    ),
}
ALWAYS = (
    Part("Python", "PSF License", "python"),
    Part("Software inside Python", "various", INCORPORATED),
    Part(
        "The coastlines of Europe: Natural Earth, by way of world-atlas", "public domain; ISC", "world-atlas"
    ),
    Part("LibYAML, inside PyYAML", "MIT", "libyaml"),
    Part("SDL_gfx, inside pygame-ce", "zlib", "sdl-gfx"),
    Part("sse2neon, inside pygame-ce", "MIT", "sse2neon"),
    Part("NanoSVG, QOI and stb, inside SDL_image", "zlib and MIT", "sdl2-image-incorporated"),
    Part("HarfBuzz", "MIT", "harfbuzz", "harfbuzz"),  # On Windows it is inside SDL_ttf.
)
LIBRARIES = (
    Part("Python's shared library", "PSF License", "python", "python3"),
    Part("OpenSSL", "Apache 2.0", INCORPORATED, "crypto|ssl"),
    Part("Expat", "MIT", INCORPORATED, "expat"),
    Part("libffi", "MIT", INCORPORATED, "ffi"),
    Part("libmpdec", "BSD", INCORPORATED, "mpdec"),
    Part("zlib", "zlib", "zlib", r"z\.|zlib"),
    Part("Microsoft Visual C++ runtime", "Microsoft's terms", "msvc-runtime", "vcruntime|msvcp"),
    Part("SDL", "zlib", "sdl2", r"sdl2[-.]"),
    Part("SDL_image", "zlib", "sdl2-image", "sdl2_image"),
    Part("SDL_mixer", "zlib", "sdl2-mixer", "sdl2_mixer"),
    Part("SDL_ttf", "zlib", "sdl2-ttf", "sdl2_ttf"),
    Part("FreeType", "FreeType License", "freetype", "freetype"),
    Part("Brotli", "MIT", "brotli", "brotli"),
    Part("libjpeg, the work of the Independent JPEG Group", "IJG", "jpeg", "jpeg"),
    Part("libpng", "libpng", "png", "png"),
    Part("LibTIFF", "libtiff", "tiff", "tiff"),
    Part("libwebp", "BSD", "webp", "webp|sharpyuv"),
    Part("FLAC", "BSD", "flac", "flac"),
    Part("Ogg and Vorbis", "BSD", "ogg-vorbis", "ogg|vorbis"),
    Part("Opus", "BSD", "opus", r"opus[-.]"),
    Part("opusfile", "BSD", "opusfile", "opusfile"),
    Part("WavPack", "BSD", "wavpack", "wavpack"),
    Part("libxmp", "MIT", "xmp", "xmp"),
    Part("PortMidi", "MIT", "portmidi", "portmidi"),
    Part("alsa-lib (source at alsa-project.org)", "LGPL 2.1", LGPL, "asound"),
    Part("FluidSynth (source at fluidsynth.org)", "LGPL 2.1", LGPL, "fluidsynth"),
    Part("libsndfile (source at libsndfile.github.io)", "LGPL 2.1", LGPL, "sndfile"),
    Part("mpg123 (source at mpg123.org)", "LGPL 2.1", LGPL, "mpg123"),
)
HEADING = """\
End Times comes with the work of others, listed here with each licence and the file that holds its text.
The libraries under the LGPL are unchanged, and are separate files that you may replace with your own builds.

"""


def require_known(modules: Iterable[str]) -> None:
    packages = {module.partition(".")[0] for module in modules}
    foreign = {name for name in packages - {"game", *sys.stdlib_module_names} if "sysconfigdata" not in name}
    if unknown := sorted(foreign - PACKAGES.keys()):
        raise BuildError(f"No licence is listed for {', '.join(unknown)}. See {Path(__file__).name}.")


def write(app: Path) -> None:
    folder = app / "licences"
    parts = [*ALWAYS, *PACKAGES.values(), *libraries_in(app)]
    folder.mkdir()
    texts = _texts()
    for part in parts:
        text = b"\n\n".join(path.read_bytes() for path in texts[part.text])
        (folder / f"{part.text}.txt").write_bytes(text)
    lines = [f"{part.name}\n    {part.licence}: {part.text}.txt\n" for part in dict.fromkeys(parts)]
    (folder / "README.txt").write_text(HEADING + "".join(lines), encoding="utf-8")


def libraries_in(app: Path) -> list[Part]:
    names = sorted({path.name for path in app.rglob("*") if SHARED_LIBRARY.fullmatch(path.name)})
    return [_library(name) for name in names]


def _library(file: str) -> Part:
    for part in (*ALWAYS, *LIBRARIES):
        if part.files and re.match(f"(lib)?({part.files})", file, re.IGNORECASE):
            return part
    raise BuildError(f"No licence is listed for {file}. See {Path(__file__).name}.")


def _texts() -> dict[str, list[Path]]:
    texts = {path.stem: [path] for path in NOTICES.glob("*.txt")}
    texts |= {part.text: _installed_texts(part.text) for part in PACKAGES.values()}
    return texts | {"python": [_python_text()], "world-atlas": [ROOT / "build_scripts" / "europe" / "NOTICE"]}


def _installed_texts(package: str) -> list[Path]:
    found = [Path(file.locate()) for file in metadata.files(package) or () if LICENCE_FILE.match(file.name)]
    if not found:
        raise BuildError(f"{package} is installed without its licence.")
    return list({path.read_bytes(): path for path in found}.values())


def _python_text() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in sorted(Path(folder).glob("LICENSE*.txt")):
            return path
    raise BuildError("This Python is installed without its licence.")
