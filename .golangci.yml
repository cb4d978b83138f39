version: "2"
linters:
  default: standard
  enable: [bodyclose, depguard, errorlint, gochecknoinits, misspell, nilerr, revive, rowserrcheck, unconvert, usestdlibvars, wastedassign]
  settings:
    depguard:
      rules:
        sudoku:
          files: ["**/solver/sudoku/*.go", "!$test"]
          list-mode: lax
          deny:
            - {pkg: github.com/pencilmark/pencilmark, desc: "the board imports nothing of ours"}
        solver:
          files: ["**/solver/**"]
          list-mode: lax
          allow:
            - github.com/pencilmark/pencilmark/solver
          deny:
            - {pkg: github.com/pencilmark/pencilmark, desc: "the library needs no store, views or server"}
        assets:
          files: ["**/static/*.go", "**/migrations/*.go"]
          list-mode: lax
          deny:
            - {pkg: github.com/pencilmark/pencilmark, desc: "embedded files import nothing of ours"}
        store:
          files: ["**/store/**"]
          list-mode: lax
          allow:
            - github.com/pencilmark/pencilmark/solver
            - github.com/pencilmark/pencilmark/store
            - github.com/pencilmark/pencilmark/migrations
          deny:
            - {pkg: github.com/pencilmark/pencilmark, desc: "the store knows nothing of pages"}
        views:
          files: ["**/views/**"]
          list-mode: lax
          allow:
            - github.com/pencilmark/pencilmark/solver
            - github.com/pencilmark/pencilmark/views
          deny:
            - {pkg: github.com/pencilmark/pencilmark, desc: "views take plain data"}
        handlers:
          files: ["**/handlers/**"]
          list-mode: lax
          deny:
            - {pkg: github.com/pencilmark/pencilmark/cmd, desc: "arrows point from cmd to handlers to the store"}
            - {pkg: github.com/pencilmark/pencilmark/migrations, desc: "arrows point from cmd to handlers to the store"}
        features:
          files: ["**/handlers/*/*.go", "!**/handlers/servertest/*.go"]
          list-mode: lax
          allow:
            - github.com/pencilmark/pencilmark/handlers/web
            - github.com/pencilmark/pencilmark/handlers/access
            - github.com/pencilmark/pencilmark/handlers/viewmodel
            - github.com/pencilmark/pencilmark/handlers/player
            - github.com/pencilmark/pencilmark/handlers/cells
            - github.com/pencilmark/pencilmark/handlers/deck
            - github.com/pencilmark/pencilmark/handlers/entry
          deny:
            - {pkg: github.com/pencilmark/pencilmark/handlers, desc: "feature handlers never import each other"}
        sql:
          files: ["$all", "!**/store/**", "!$test"] # a test may open the file as another program would
          list-mode: lax
          deny:
            - {pkg: database/sql, desc: "all the SQL is in store"}
            - {pkg: github.com/mattn/go-sqlite3, desc: "all the SQL is in store"}
        echo:
          files: ["$all", "!**/handlers/**"]
          list-mode: lax
          deny:
            - {pkg: github.com/labstack/echo, desc: "Echo stays inside handlers"}
  exclusions:
    presets: [std-error-handling]
    generated: disable # so that depguard sees what the templates import
    rules:
      - path: _templ\.go$
        linters: [bodyclose, errcheck, errorlint, govet, ineffassign, misspell, nilerr, revive, staticcheck, unconvert, unused, usestdlibvars, wastedassign]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt]
