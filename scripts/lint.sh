#!/bin/sh
# Formatting, the compiler and go vet for all three systems, and golangci-lint.
set -eu
cd "$(dirname "$0")/.."
. scripts/headless.sh

unformatted=$(gofmt -l cmd ui engine storage assets)
if [ -n "$unformatted" ]; then
	printf 'gofmt would change:\n%s\n' "$unformatted" >&2
	exit 1
fi
echo "gofmt: ok"

# Two of Fyne's files need Apple's headers, so macOS is vetted against a copy of
# Fyne with Go in their place. The copy's path is fixed for the sake of Go's cache.
stub_fyne() {
	fyne="$PWD/.tools/darwin/fyne-$(go list -m -f '{{.Version}}' fyne.io/fyne/v2)"
	if [ ! -d "$fyne" ]; then
		rm -rf .tools/darwin
		mkdir -p .tools/darwin
		copy=.tools/darwin/unfinished
		cp -R "$(go list -m -f '{{.Dir}}' fyne.io/fyne/v2)" $copy
		chmod -R u+w $copy
		rm $copy/internal/app/theme_darwin.m $copy/internal/widget/scroller_behavior_darwin.m
		echo 'package app; import "fyne.io/fyne/v2"; func DefaultVariant() fyne.ThemeVariant { return 0 }' >$copy/internal/app/theme_darwin.go
		echo 'package widget; func isScrollerPageOnTap() bool { return false }' >$copy/internal/widget/scroller_behavior_darwin.go
		mv $copy "$fyne"
	fi
	cp go.mod go.sum .tools/darwin
	go mod edit -replace "fyne.io/fyne/v2=$fyne" .tools/darwin/go.mod
}

go build -tags ci ./...
CGO_ENABLED=0 GOOS=linux go vet -tags ci ./...
CGO_ENABLED=0 GOOS=windows go vet -tags ci ./...
stub_fyne
CGO_ENABLED=0 GOOS=darwin go vet -modfile .tools/darwin/go.mod -tags ci ./...
echo "go vet: ok for Linux, Windows and macOS"

PATH="$PATH:$PWD/.tools/bin:$PWD/.tools/lint/bin"
if ! command -v golangci-lint >/dev/null 2>&1; then
	echo "Installing golangci-lint in .tools"
	# conda-forge's build takes seconds; compiling it takes minutes.
	{ command -v micromamba >/dev/null 2>&1 && micromamba create -q -y -p "$PWD/.tools/lint" -c conda-forge "golangci-lint=2.12"; } ||
		GOBIN="$PWD/.tools/bin" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.12.2
fi
# Its cache remembers findings by the path of the checkout that they came from. Shared
# with another one, it reports that one's files, and misses their nolint comments.
GOLANGCI_LINT_CACHE="$PWD/.tools/lint-cache" golangci-lint run --timeout 30m
