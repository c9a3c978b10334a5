#!/bin/sh
# Makes sure of the system packages for one job: make, build, test, race,
# window, windows or wine. With apt it installs what is missing; elsewhere it names it.
set -eu

missing=
need() { command -v "$1" >/dev/null 2>&1 || missing="$missing $2"; }
library() { pkg-config --exists "$1" 2>/dev/null || missing="$missing $2"; }
debian() { dpkg -s "$1" >/dev/null 2>&1 || ! command -v dpkg >/dev/null 2>&1 || missing="$missing $1"; }

case "$1" in
make) need make make ;;
build)
	need "${CC:-gcc}" gcc
	if [ "$(uname -s)" = Linux ]; then
		debian libc6-dev
		need pkg-config pkg-config
		library gl libgl-dev
		for name in x11 xcursor xrandr xinerama xi xxf86vm; do library "$name" "lib$name-dev"; done
	fi
	;;
test)
	if [ "$(uname -s)" = Darwin ]; then need "${CC:-gcc}" gcc; fi
	if command -v apt-get >/dev/null 2>&1; then
		need pdftotext poppler-utils
	elif ! command -v pdftotext >/dev/null 2>&1; then
		echo "There is no pdftotext, from poppler, so the tests that read PDFs will be skipped."
	fi
	;;
race)
	need "${CC:-gcc}" gcc
	[ "$(uname -s)" != Linux ] || debian libc6-dev
	;;
window)
	need xvfb-run xvfb
	need xauth xauth
	need pdftotext poppler-utils
	need xdotool xdotool
	need openbox openbox
	debian libgl1-mesa-dri
	debian libglx-mesa0
	;;
windows)
	need x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64-win32
	need zip zip
	;;
wine)
	need wine wine
	debian wine64
	need unzip unzip
	;;
*) echo "setup.sh: unknown job $1" >&2 && exit 2 ;;
esac
[ -n "$missing" ] || exit 0

if ! command -v apt-get >/dev/null 2>&1; then
	echo "Please install these first (the names are Debian's):$missing" >&2
	exit 1
fi
echo "Installing missing system packages:$missing"
sudo=
[ "$(id -u)" = 0 ] || sudo=sudo
$sudo apt-get update -qq
# shellcheck disable=SC2086 # The list is to be split.
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >/dev/null
