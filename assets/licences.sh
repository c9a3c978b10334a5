#!/bin/sh
# Rewrites licences.txt from the modules that the program links on any system.
set -eu
cd "$(dirname "$0")"
{
	printf '=== Go\n'
	cat "$(go env GOROOT)/LICENSE"
	for system in linux windows darwin; do
		GOOS=$system CGO_ENABLED=1 go list -e -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ../cmd/riposte
	done | sort -u | while read -r module dir; do
		printf '\n=== %s\n' "$module"
		find "$dir" -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice' \) ! -name '*.go' ! -path '*/testdata/*' ! -path '*/cmd/*' |
			sort | while read -r file; do cat "$file" && echo; done
	done
} | tr -d '\r' >licences.txt
