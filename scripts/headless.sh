# shellcheck shell=sh
# Sourced before Go runs with the tag ci. That is Fyne's in-memory driver, which
# needs no display and, except on macOS, no C compiler.
export CGO_ENABLED=0
[ "$(uname -s)" != Darwin ] || CGO_ENABLED=1
# Fyne complains at length of the C locale.
export LANGUAGE=en
