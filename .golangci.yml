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
          files: ["**/handlers/**", "!$test"]
          deny:
            - { pkg: github.com/hanoi/hanoi/internal/store, desc: a handler calls a use case }
            - { pkg: database/sql, desc: all SQL is in the store }
        web:
          files: ["**/handlers/web/*.go", "**/handlers/paths/*.go", "**/views/*.go"]
          deny:
            - { pkg: github.com/hanoi/hanoi/handlers/play, desc: what is shared knows no part }
            - { pkg: github.com/hanoi/hanoi/handlers/replay, desc: what is shared knows no part }
            - { pkg: github.com/hanoi/hanoi/handlers/account, desc: what is shared knows no part }
            - { pkg: github.com/hanoi/hanoi/handlers/class, desc: what is shared knows no part }
            - { pkg: github.com/hanoi/hanoi/handlers/site, desc: what is shared knows no part }
            - { pkg: github.com/hanoi/hanoi/views/play, desc: what is shared knows no part }
            - { pkg: github.com/hanoi/hanoi/views/replay, desc: what is shared knows no part }
            - { pkg: github.com/hanoi/hanoi/views/account, desc: what is shared knows no part }
            - { pkg: github.com/hanoi/hanoi/views/class, desc: what is shared knows no part }
            - { pkg: github.com/hanoi/hanoi/views/site, desc: what is shared knows no part }
        puzzle:
          files: ["**/internal/puzzle/*.go", "**/internal/ranking/*.go", "!$test"]
          allow:
            - $gostd
            - golang.org/x/text
            - github.com/hanoi/hanoi/game
            - github.com/hanoi/hanoi/internal/problem
            - github.com/hanoi/hanoi/internal/ranking
            - github.com/hanoi/hanoi/internal/words
        views:
          files: ["**/views/**", "!$test"]
          allow:
            - $gostd
            - github.com/a-h/templ
            - github.com/hanoi/hanoi/game
            - github.com/hanoi/hanoi/internal/check
            - github.com/hanoi/hanoi/internal/words
            - github.com/hanoi/hanoi/internal/puzzle
            - github.com/hanoi/hanoi/static
            - github.com/hanoi/hanoi/views
        inner:
          files: ["**/internal/**/*.go", "!**/internal/bench/*.go", "!$test"]
          deny:
            - { pkg: net/http, desc: use cases know nothing of HTTP }
            - { pkg: github.com/labstack/echo, desc: only handlers knows Echo }
            - { pkg: github.com/gorilla, desc: only handlers knows gorilla }
            - { pkg: github.com/hanoi/hanoi/views, desc: use cases return values and not markup }
            - { pkg: github.com/hanoi/hanoi/handlers, desc: use cases build no addresses }
  exclusions:
    presets:
      - std-error-handling
formatters:
  enable:
    - gofmt
