# PyInstaller's parts work only while it runs a spec file. The recipe itself is typed and linted code.
from build_scripts.package.freeze import freeze

freeze()
