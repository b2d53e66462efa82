version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - misspell
    - nilnil
    - noctx
    - revive
    - unconvert
    - unparam
  settings:
    # Imports run one way. docs/contributing.md draws the arrows.
    depguard:
      rules:
        game:
          files: ["**/game/*.go", "!$test"]
          allow: [$gostd]
        check:
          files: ["**/internal/check/*.go", "!$test"]
          allow:
            - $gostd
            - golang.org/x/text
            - github.com/hanoi/hanoi/game
            - github.com/hanoi/hanoi/internal/problem
            - github.com/hanoi/hanoi/internal/words
        handlers:
          files: ["**/handlers/*.go", "!$test"]
          deny:
            - { pkg: github.com/hanoi/hanoi/internal/store, desc: a handler calls a use case }
            - { pkg: database/sql, desc: all SQL is in the store }
        views:
          files: ["**/views/*.go", "!$test"]
          allow:
            - $gostd
            - github.com/a-h/templ
            - github.com/hanoi/hanoi/game
            - github.com/hanoi/hanoi/internal/check
            - github.com/hanoi/hanoi/internal/words
            - github.com/hanoi/hanoi/static
        inner:
          files: ["**/internal/**/*.go", "!**/internal/bench/*.go", "!$test"]
          deny:
            - { pkg: net/http, desc: use cases know nothing of HTTP }
            - { pkg: github.com/labstack/echo, desc: only handlers knows Echo }
            - { pkg: github.com/gorilla, desc: only handlers knows gorilla }
            - { pkg: github.com/hanoi/hanoi/views, desc: use cases return values and not markup }
  exclusions:
    presets:
      - std-error-handling
formatters:
  enable:
    - gofmt
