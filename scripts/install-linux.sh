#!/bin/sh
# Installs Riposte for this user, from the unpacked archive. It also runs in place.
set -eu
cd "$(dirname "$0")"
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$HOME/.local/bin" "$data/applications" "$data/icons"
install -m 755 riposte "$HOME/.local/bin/riposte"
cp ./*.png "$data/icons"
for entry in *.desktop; do
	{ grep -v '^Exec=' "$entry" && printf 'Exec="%s"\n' "$HOME/.local/bin/riposte"; } >"$data/applications/$entry"
done
echo "$HOME/.local/bin/riposte"
