"""Build the app for the system that this runs on, as an archive in dist/."""

import argparse
import shutil
import sys

from build_scripts.package import archive, extras, licences, wine
from build_scripts.package.places import APP_FOLDER, BUILD, HERE, STAGE, BuildError


def main() -> int:
    parser = argparse.ArgumentParser(prog="dev.py package", description=__doc__)
    parser.add_argument("--wine", action="store_true", help="on Linux, build the Windows app under Wine")
    try:
        if parser.parse_args().wine:
            wine.build()
        else:
            build()
    except BuildError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


def build() -> None:
    from PyInstaller.__main__ import run

    shutil.rmtree(STAGE, ignore_errors=True)
    flags = ["--noconfirm", "--log-level=WARN", f"--workpath={BUILD}", f"--distpath={STAGE}"]
    run([*flags, str(HERE / "endtimes.spec")])
    licences.write(APP_FOLDER)
    extras.write(APP_FOLDER)
    packed = archive.pack(APP_FOLDER)
    print(f"Built {packed.name} in dist/ ({packed.stat().st_size / 1e6:.1f} MB)")


if __name__ == "__main__":
    sys.exit(main())
