version: "2"
run:
  build-tags: [ci]
  allow-parallel-runners: true
linters:
  default: standard
  enable: [errorlint, gocritic, gocyclo, nilerr, revive, unconvert, usetesting]
  settings:
    gocyclo:
      min-complexity: 20
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
