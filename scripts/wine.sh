#!/bin/sh
# Runs the Windows package under Wine: the smoke test, and then the storage
# tests, since renaming and locking differ there.
set -eu
cd "$(dirname "$0")/.."
for job in test window wine; do scripts/setup.sh $job; done
work=$(mktemp -d)
# The overrides keep Wine from downloading anything.
export WINEPREFIX="$work/prefix" WINEDLLOVERRIDES="mscoree,mshtml=" WINEDEBUG=-all
trap 'wineserver -w || true; rm -rf "$work"' EXIT
xvfb-run -a wineboot --init >/dev/null 2>&1
wineserver -w

# Go needs ProcessPrng, which Wine 8 does not have.
dll="$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"
[ -f "$dll" ] || x86_64-w64-mingw32-gcc -shared -o "$dll" -x c - -ladvapi32 <<'C'
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return RtlGenRandom(data, size); }
C

unzip -q dist/riposte-*-windows.zip -d "$work"
scripts/smoke.sh "$work"/riposte-*-windows/Riposte.exe wine
CGO_ENABLED=0 GOOS=windows go test -count=1 -timeout 1h -exec wine ./storage/store
