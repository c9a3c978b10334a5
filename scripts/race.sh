#!/bin/sh
# Runs the race detector on the packages that start a goroutine, in their code or
# their tests, or that have the window's host run work in the background.
set -eu
cd "$(dirname "$0")/.."

starts='^[[:space:]]*go [[:alpha:]][[:alnum:]_.]*\(|\.Go\(|\.AfterFunc\(|host\.Progress'
packages=$(grep -rlE --include='*.go' "$starts" cmd ui engine storage assets | sed 's|/[^/]*$||; s|^|./|' | sort -u)

# In the largest packages, most tests use one goroutine or repeat the same start. These do neither.
chosen() {
	case $1 in
	./engine/sim) cat "$1/sim_test.go" ;;
	./storage/store) cat "$1/behind_test.go" ;;
	./ui) cat "$1/start_test.go" "$1/saving_test.go" "$1/failure_test.go" ;;
	./ui/internal/sheetview) grep -h '^func Test.*Portrait' "$1"/*_test.go ;;
	*) find "$1" -maxdepth 1 -name '*_test.go' -exec cat {} + ;;
	esac
}
source=$(for package in $packages; do chosen "$package" || exit; done)
tests=$(printf '%s\n' "$source" | sed -n 's/^func \(Test[^(]*\).*/\1/p' | paste -s -d '|' -)
# shellcheck disable=SC2086 # The list is to be split.
CGO_ENABLED=1 LANGUAGE=en go test -race -short -vet=off -tags ci -run "^($tests)\$" $packages
