#!/bin/sh
# Drives the real window by keyboard under Xvfb: starts the sample fight by Enter, hands the dice to the players, plays,
# kills the app between a roll and the defence, starts it with no display and with no
# OpenGL, restarts it, and checks what was saved.
# Usage: smoke.sh PROGRAM [LAUNCHER], where LAUNCHER may be wine.
set -eu
if [ -z "${RIPOSTE_SMOKE_DISPLAY:-}" ]; then
	RIPOSTE_SMOKE_DISPLAY=own exec xvfb-run -a -s '-screen 0 1400x900x24' "$0" "$@"
fi
program=$(realpath "$1")
launcher=${2:-env}
work=$(mktemp -d)
cd "$work"
export LANG=C.UTF-8
unset LANGUAGE LC_ALL
app=
openbox >/dev/null 2>&1 &
manager=$!
trap 'kill $app $manager 2>/dev/null || true; rm -rf "$work"' EXIT

fail() {
	echo "smoke: FAIL: $1" >&2
	cat app.log >&2
	exit 1
}
riposte() { "$launcher" "$program" --data data --lang en "$@"; }
log() { riposte log --campaign "The Salt Road" "$@"; }
has_steps() { log --format json >fight.json 2>/dev/null && [ "$(grep -c '"do":' fight.json)" = "$1" ]; }
await() {
	what=$1
	shift
	for _ in $(seq 120); do
		if "$@"; then
			sleep 1
			return
		fi
		sleep 0.5
	done
	fail "$what"
}
focus() { xdotool search --onlyvisible --name Riposte windowactivate --sync >/dev/null 2>&1; }
start() {
	"$launcher" "$program" --data data --lang en >>app.log 2>&1 &
	app=$!
	await "no window appeared" focus
	sleep 2
}
# refuses WHY TEXT COMMAND...: started through COMMAND, it ends with status 1 and says TEXT in French.
refuses() {
	why=$1 text=$2 status=0
	shift 2
	"$@" timeout 60 "$program" --data data --lang fr >refusal.log 2>&1 || status=$?
	cat refusal.log >>app.log
	[ $status = 1 ] && grep -q "^riposte: .*$text" refusal.log || fail "with $why, it ended with status $status or did not say why"
}
press() { xdotool key --delay 300 "$@"; }

: >app.log
[ "$launcher" != env ] || [ -z "$(riposte --version 2>&1 >/dev/null)" ] || fail "a command writes on standard error"

start
press Return
await "Enter did not open the sample fight" has_steps 0
press Return
await "Enter did not roll initiative" has_steps 1
press ctrl+z ctrl+k
xdotool type --delay 120 "players roll"
press Return
await "the dice were not handed to the four players" has_steps 4
for result in 19/6 3/2 2/2 1/1; do
	xdotool type --delay 120 "$result"
	press Return
done
await "initiative was not saved" has_steps 5
xdotool type --delay 120 "7/5"
press Return
sleep 2
kill -9 "$app"
wait "$app" 2>/dev/null || true

# The next start shows that these leave the campaign unlocked and whole.
if [ "$launcher" = env ]; then
	refuses "no display" DISPLAY env -u DISPLAY
	refuses "no OpenGL" "OpenGL.*2.1" xvfb-run -a -s '-extension GLX'
fi

start
press c Return
await "the attack was not resolved after the restart" has_steps 6
grep -q '"defence":"none".*"achievement":7,"ln":5' fight.json || fail "the roll did not survive the restart"
cp fight.json before.json
press ctrl+z
await "undo was not saved" has_steps 5
press ctrl+y
await "redo was not saved" has_steps 6
cmp -s before.json fight.json || fail "redo changed the fight"
press ctrl+q
wait "$app" || fail "the app did not quit cleanly"

riposte play fight.json >/dev/null || fail "the saved fight does not replay"
log --format pdf -o fight.pdf && pdftotext fight.pdf - | grep -q "attacks" || fail "the PDF lacks the attack"
riposte check >/dev/null || fail "the stored data is damaged"
echo "smoke: ok"
