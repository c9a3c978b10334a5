#!/bin/sh
# Runs the race detector on the packages that start a goroutine, in their code or
# their tests, or that have the window's host run work in the background.
set -eu
cd "$(dirname "$0")/.."

starts='^[[:space:]]*go [[:alpha:]][[:alnum:]_.]*\(|\.Go\(|\.AfterFunc\(|host\.Progress'
packages=$(grep -rlE --include='*.go' "$starts" cmd ui engine storage assets | sed 's|/[^/]*$||; s|^|./|' | sort -u)
# shellcheck disable=SC2086 # The list is to be split.
CGO_ENABLED=1 LANGUAGE=en go test -race -short -tags ci $packages
