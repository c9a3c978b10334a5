#!/bin/sh
# Formatting, the compiler and go vet for all three systems, and golangci-lint.
set -eu
cd "$(dirname "$0")/.."
export CGO_ENABLED=0

unformatted=$(gofmt -l cmd ui engine storage assets)
if [ -n "$unformatted" ]; then
	printf 'gofmt would change:\n%s\n' "$unformatted" >&2
	exit 1
fi
echo "gofmt: ok"

go build -tags ci ./...
go vet -tags ci ./...
GOOS=windows go vet -tags ci ./...
# Fyne needs Apple's headers, so for macOS only the packages free of it can be vetted here.
GOOS=darwin go vet ./engine/... ./storage/... ./assets/... ./cmd/internal/cli/...
echo "go vet: ok for this system, Windows and macOS"

PATH="$PATH:$PWD/.tools/bin:$PWD/.tools/lint/bin"
if ! command -v golangci-lint >/dev/null 2>&1; then
	echo "Installing golangci-lint in .tools"
	# conda-forge's build takes seconds; compiling it takes minutes.
	{ command -v micromamba >/dev/null 2>&1 && micromamba create -q -y -p "$PWD/.tools/lint" -c conda-forge "golangci-lint=2.12"; } ||
		GOBIN="$PWD/.tools/bin" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.12.2
fi
golangci-lint run --timeout 30m
