# The packages need this, and with it every target shares their compiled code.
export GOFLAGS += -trimpath
HEADLESS = . scripts/headless.sh && go

.PHONY: run build test smoke lint race bench linux windows macos wine

run: build
	bin/riposte

build:
	@scripts/setup.sh build
	go build -o bin/riposte ./cmd/riposte

test:
	@scripts/setup.sh test
	$(HEADLESS) test -tags ci ./...

smoke: build
	@scripts/setup.sh window
	scripts/smoke.sh bin/riposte

lint:
	scripts/lint.sh

race:
	@scripts/setup.sh test
	@scripts/setup.sh race
	scripts/race.sh

bench:
	$(HEADLESS) test -tags ci -p 1 -run '^$$' -bench . ./...

linux windows macos:
	scripts/package.sh $@

wine: windows
	scripts/wine.sh
