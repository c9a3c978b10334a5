#!/bin/sh
# Fails if a released exported name is gone, or has changed so as to break a caller.
# At a release, `scripts/api.sh record COMMIT` adds that commit's names to those checked.
set -eu
cd "$(dirname "$0")/.."
. scripts/headless.sh
export GOFLAGS=-tags=ci

# The records are in this version's format.
version=v0.0.0-20261211212107-2c960c75c82f
apidiff="$PWD/.tools/apidiff-$version/apidiff"
[ -x "$apidiff" ] || GOBIN=$(dirname "$apidiff") go install "golang.org/x/exp/cmd/apidiff@$version"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

if [ "${1:-}" = record ]; then
	record="$PWD/testdata/api/$(git rev-parse --short "$2").zip"
	git archive "$2" | tar -x -C "$work"
	(cd "$work" && GOFLAGS="$GOFLAGS -trimpath" "$apidiff" -m -w "$record" riposte)
	# Internal packages are never compared, and are most of the size.
	zip -q -d "$record" '*/internal/*'
	exit
fi

for record in testdata/api/*.zip; do
	# apidiff exits with 0 whatever it finds, and notes each internal package on stderr.
	"$apidiff" -m -incompatible "$record" riposte >"$work/breaks" 2>"$work/notes" || { cat "$work/notes" >&2 && exit 1; }
	if [ -s "$work/breaks" ]; then
		echo "These changes break programs written against $(basename "$record" .zip):" >&2
		cat "$work/breaks" >&2
		exit 1
	fi
done
echo "apidiff: every released name is kept"
