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

# Fyne's packager reads FyneApp.toml only beside the main package, and rewrites it.
fyne_package() {
	[ -x .tools/bin/fyne ] || env -u GOOS -u CC GOBIN="$root/.tools/bin" go install fyne.io/tools/cmd/fyne@v1.7.4
	trap 'rm -f "$root/cmd/riposte/FyneApp.toml"' EXIT
	sed 's|^Icon = "|Icon = "../../|' FyneApp.toml >cmd/riposte/FyneApp.toml
	(cd cmd/riposte && "$root/.tools/bin/fyne" package --release --os "$1")
}

case "$1" in
linux)
	scripts/setup.sh build
	licences
	go build -trimpath -ldflags '-s -w' -o "$out/riposte" ./cmd/riposte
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
		Categories=Game;RolePlaying;
	ENTRY
	tar -C dist --owner=0 --group=0 -czf "$out.tar.gz" "$name"
	echo "Built dist/$name.tar.gz"
	;;
windows)
	scripts/setup.sh windows
	export CGO_ENABLED=1 CC=x86_64-w64-mingw32-gcc
	GOOS=windows licences
	unset GOOS
	fyne_package windows
	mv cmd/riposte/Riposte.exe "$out"
	(cd dist && zip -qr "$name.zip" "$name")
	echo "Built dist/$name.zip"
	;;
macos)
	[ "$(uname -s)" = Darwin ] || { echo "The macOS bundle can only be built on a Mac." >&2 && exit 1; }
	licences
	fyne_package darwin
	mv cmd/riposte/Riposte.app "$out"
	cp "$out/LICENCES.txt" "$out/Riposte.app/Contents/Resources"
	# Apple silicon calls a bundle with no signature damaged. Any later change would break this one.
	codesign --force --deep --sign - "$out/Riposte.app"
	codesign --verify --deep --strict "$out/Riposte.app"
	ditto -c -k --keepParent "$out" "$out.zip"
	echo "Built dist/$name.zip"
	;;
*) echo "package.sh: unknown system $1" >&2 && exit 2 ;;
esac
