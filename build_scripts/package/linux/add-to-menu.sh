#!/bin/sh
# Puts End Times in this user's applications menu. Run it again if you move the folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
entry=${XDG_DATA_HOME:-$HOME/.local/share}/applications/endtimes.desktop

# A desktop entry has its own rules for quoting a command.
quoted=$(printf %s "$here" | sed -e 's/[\\"`$]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')

mkdir -p "$(dirname "$entry")"
{
  grep -v -e '^Exec=' -e '^Icon=' "$here/endtimes.desktop"
  printf 'Exec="%s/EndTimes" %%f\nIcon=%s/endtimes.png\n' "$quoted" "$here"
} >"$entry"
printf 'End Times is in your menu. To take it out, delete %s\n' "$entry"
