#!/bin/sh
# Builds the package for linux, windows or macos into dist/, from FyneApp.toml.
set -eu
cd "$(dirname "$0")/.."
root=$PWD
detail() { sed -n "s/^$1 = \"\(.*\)\"/\1/p" FyneApp.toml; }
name="riposte-$(detail Version)-$1"
out="$root/dist/$name"
rm -rf "$out" "$out.zip" "$out.tar.gz"
mkdir -p "$out"
export CGO_ENABLED=1 GOFLAGS="${GOFLAGS:-} -trimpath -ldflags=-s"

# The licences of the font, of Go, and of every module that is linked in.
licences() {
	{
		printf '==== Riposte Sans\n\n' && cat assets/fonts/OFL.txt
		[ ! -f "$(go env GOROOT)/LICENSE" ] || { printf '\n\n==== Go\n\n' && cat "$(go env GOROOT)/LICENSE"; }
		go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/riposte | sort -u |
			while read -r module dir; do
				find "$dir" -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) ! -name '*.go' ! -path '*/testdata/*' | sort |
					while read -r file; do
						printf '\n\n==== %s%s\n\n' "$module" "${file#"$dir"}" && cat "$file"
					done
			done
	} >"$out/LICENCES.txt"
	cp -R README.md docs "$out"
}

# No build has a tag but the tests' ci, so that what is shipped is what was tested. Fyne's packager
# can add release, and migrated_fynedo, which unlocks caches that two goroutines use at the start.
untagged() {
	settings=$(go version -m "$1")
	case $settings in *-tags=*) echo "package.sh: $1 was built with tags that the tests do not have." >&2 && exit 1 ;; esac
}

# fyne_package SYSTEM PROGRAM. The packager reads FyneApp.toml only beside the main package, and rewrites it.
fyne_package() {
	[ -x .tools/bin/fyne ] || env -u CC CGO_ENABLED=0 GOBIN="$root/.tools/bin" go install fyne.io/tools/cmd/fyne@v1.7.4
	trap 'rm -f "$root/cmd/riposte/FyneApp.toml" "$root/cmd/riposte/Riposte.exe"' EXIT
	sed 's|^Icon = "|Icon = "../../|' FyneApp.toml >cmd/riposte/FyneApp.toml
	(cd cmd/riposte && "$root/.tools/bin/fyne" package --os "$1" --executable "$2")
}

# plist FILE KEY VALUE replaces a string. It fails if the key has gone from Fyne's template.
plist() {
	sed "/<key>$2</{n;s|>.*<|>$3<|;}" "$1" >"$1.new"
	mv "$1.new" "$1"
	grep -q ">$3<" "$1"
}

case "$1" in
linux)
	scripts/setup.sh build
	licences
	go build -o "$out/riposte" ./cmd/riposte
	untagged "$out/riposte"
	cp "$(detail Icon)" "$out/$(detail ID).png"
	cp scripts/install-linux.sh "$out/install.sh"
	cat >"$out/$(detail ID).desktop" <<-ENTRY
		[Desktop Entry]
		Type=Application
		Name=$(detail Name)
		GenericName=$(detail GenericName)
		GenericName[ja]=戦闘アシスタント
		GenericName[fr]=Assistant de combat
		Comment=$(detail Comment)
		Comment[ja]=TRPGの戦闘を進行します
		Comment[fr]=Menez vos combats de jeu de rôle
		Exec=riposte
		Icon=$(detail ID)
		StartupWMClass=$(detail Name)
		Categories=Game;RolePlaying;
	ENTRY
	tar -C dist --owner=0 --group=0 -czf "$out.tar.gz" "$name"
	echo "Built dist/$name.tar.gz"
	;;
windows)
	scripts/setup.sh windows
	export CC=x86_64-w64-mingw32-gcc
	GOOS=windows licences
	unset GOOS
	# Given a program, even an empty one, the packager builds once. Otherwise it builds twice, and forgets -ldflags.
	: >cmd/riposte/Riposte.exe
	fyne_package windows Riposte.exe
	mv cmd/riposte/Riposte.exe "$out"
	untagged "$out/Riposte.exe"
	(cd dist && zip -qr "$name.zip" "$name")
	echo "Built dist/$name.zip"
	;;
macos)
	[ "$(uname -s)" = Darwin ] || { echo "The macOS bundle can only be built on a Mac." >&2 && exit 1; }
	licences
	export MACOSX_DEPLOYMENT_TARGET=12.0 # The oldest that Go 1.26 runs on.
	go build -o "$out/riposte" ./cmd/riposte
	untagged "$out/riposte"
	fyne_package darwin "$out/riposte"
	rm "$out/riposte"
	mv cmd/riposte/Riposte.app "$out"
	info="$out/Riposte.app/Contents/Info.plist"
	plist "$info" LSMinimumSystemVersion $MACOSX_DEPLOYMENT_TARGET
	plist "$info" LSApplicationCategoryType public.app-category.role-playing-games
	cp "$out/LICENCES.txt" "$out/Riposte.app/Contents/Resources"
	# Apple silicon calls a bundle with no signature damaged. Any later change would break this one.
	codesign --force --deep --sign - "$out/Riposte.app"
	codesign --verify --deep --strict "$out/Riposte.app"
	ditto -c -k --keepParent "$out" "$out.zip"
	echo "Built dist/$name.zip"
	;;
*) echo "package.sh: unknown system $1" >&2 && exit 2 ;;
esac
