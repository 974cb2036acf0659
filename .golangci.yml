version: "2"

run:
  timeout: 20m

linters:
  default: none
  enable:
    - bodyclose
    - depguard
    - errcheck
    - errorlint
    - gocritic
    - gosec
    - govet
    - ineffassign
    - lll
    - misspell
    - nilerr
    - noctx
    - nolintlint
    - revive
    - rowserrcheck
    - sqlclosecheck
    - staticcheck
    - unconvert
    - unparam
    - unused

  settings:
    # The import table of the design. In each rule the longest matching prefix wins.
    depguard:
      rules:
        storage:
          list-mode: lax
          files: ["${config-path}/storage/**"]
          allow:
            - github.com/lingxi-zaowu/lingxi/storage
            - github.com/lingxi-zaowu/lingxi/skills
            - github.com/lingxi-zaowu/lingxi/backend/backendtest
          deny:
            - { pkg: github.com/lingxi-zaowu/lingxi, desc: storage imports no other part }
        skills:
          list-mode: lax
          files: ["${config-path}/skills/**"]
          allow:
            - github.com/lingxi-zaowu/lingxi/skills
            - github.com/lingxi-zaowu/lingxi/storage/storagetest
            - github.com/lingxi-zaowu/lingxi/backend/backendtest
          deny:
            - { pkg: github.com/lingxi-zaowu/lingxi, desc: skills imports no other part }
        backend:
          list-mode: lax
          files: ["${config-path}/backend/**"]
          allow:
            - github.com/lingxi-zaowu/lingxi/backend
            - github.com/lingxi-zaowu/lingxi/storage
            - github.com/lingxi-zaowu/lingxi/skills
          deny:
            - { pkg: github.com/lingxi-zaowu/lingxi, desc: backend imports only storage and skills }
        action:
          list-mode: lax
          files: ["${config-path}/backend/action/**", "!$test"]
          allow:
            - github.com/lingxi-zaowu/lingxi/backend/action
            - github.com/lingxi-zaowu/lingxi/backend/internal/db
            - github.com/lingxi-zaowu/lingxi/backend/internal/text
          deny:
            - { pkg: github.com/lingxi-zaowu/lingxi/backend, desc: the runner knows no verb and no outside service }
        flow:
          list-mode: lax
          files: ["${config-path}/backend/product/flow/*.go", "${config-path}/backend/product/route/*.go", "!$test"]
          deny:
            - { pkg: github.com/lingxi-zaowu/lingxi, desc: the transition table and the routes are pure }
        product:
          list-mode: lax
          files: ["${config-path}/backend/product/*.go"]
          allow:
            - github.com/lingxi-zaowu/lingxi/backend/product/flow
            - github.com/lingxi-zaowu/lingxi/backend/product/route
            - github.com/lingxi-zaowu/lingxi/backend/product/internal/seq
          deny:
            - { pkg: github.com/lingxi-zaowu/lingxi/backend/product, desc: the shared types know no verb }
            - { pkg: github.com/lingxi-zaowu/lingxi/backend/internal/db, desc: the shared types hold no SQL }
        product-features:
          list-mode: lax
          files: ["${config-path}/backend/product/**", "!$test", "!**/producttest/*.go"]
          allow:
            - github.com/lingxi-zaowu/lingxi/backend/product$
            - github.com/lingxi-zaowu/lingxi/backend/product/flow
            - github.com/lingxi-zaowu/lingxi/backend/product/route
            - github.com/lingxi-zaowu/lingxi/backend/product/internal
            - github.com/lingxi-zaowu/lingxi/backend/product/concept/internal
          deny:
            - { pkg: github.com/lingxi-zaowu/lingxi/backend/product, desc: features import state and never one another }
        intent:
          list-mode: lax
          files: ["${config-path}/bot/internal/intent/**"]
          allow:
            - github.com/lingxi-zaowu/lingxi/bot/internal/intent
            - github.com/lingxi-zaowu/lingxi/backend/chinese
          deny:
            - { pkg: github.com/lingxi-zaowu/lingxi, desc: intent is pure }
        pages:
          list-mode: lax
          files: ["${config-path}/pages/**"]
          allow:
            - github.com/lingxi-zaowu/lingxi/pages$
            - github.com/lingxi-zaowu/lingxi/backend
            - github.com/lingxi-zaowu/lingxi/skills
            - github.com/lingxi-zaowu/lingxi/storage/storagetest
          deny:
            - { pkg: github.com/lingxi-zaowu/lingxi, desc: "a page imports the backend and the shared components, never another page" }
        web:
          list-mode: lax
          files: ["${config-path}/web/**"]
          allow:
            - github.com/lingxi-zaowu/lingxi/web
            - github.com/lingxi-zaowu/lingxi/pages
            - github.com/lingxi-zaowu/lingxi/backend
            - github.com/lingxi-zaowu/lingxi/skills
            - github.com/lingxi-zaowu/lingxi/storage/storagetest
          deny:
            - { pkg: github.com/lingxi-zaowu/lingxi, desc: web imports only pages and backend }
        dialects:
          list-mode: lax
          files: ["${config-path}/web/api/*/**"]
          allow:
            - github.com/lingxi-zaowu/lingxi/web/api/internal
          deny:
            - { pkg: github.com/lingxi-zaowu/lingxi/web/api, desc: a dialect of the API never imports another }
        bot:
          list-mode: lax
          files: ["${config-path}/bot/**"]
          allow:
            - github.com/lingxi-zaowu/lingxi/bot
            - github.com/lingxi-zaowu/lingxi/backend
            - github.com/lingxi-zaowu/lingxi/storage
            - github.com/lingxi-zaowu/lingxi/skills
          deny:
            - { pkg: github.com/lingxi-zaowu/lingxi, desc: bot imports only backend and storage }
        feishu-sdk:
          list-mode: lax
          files: ["$all", "!${config-path}/bot/internal/feishu/**", "!${config-path}/bot/emulator/**"]
          deny:
            - { pkg: github.com/larksuite/oapi-sdk-go, desc: only bot/internal/feishu and bot/emulator use the SDK }
        # The rules above let the two test packages in everywhere; this one keeps them to tests.
        test-packages:
          list-mode: lax
          files: ["$all", "!$test", "!**/*test/*.go"]
          deny:
            - { pkg: github.com/lingxi-zaowu/lingxi/storage/storagetest, desc: it is for tests }
            - { pkg: github.com/lingxi-zaowu/lingxi/backend/backendtest, desc: it is for tests }
            - { pkg: github.com/lingxi-zaowu/lingxi/backend/product/internal/producttest, desc: it is for tests }
    errcheck:
      exclude-functions:
        - (*database/sql.Tx).Rollback
    gosec:
      excludes:
        - G101 # takes the name of a setting or column for a credential
        - G104 # errcheck's job
        - G115 # flags every integer conversion
        - G117 # flags every field called Key or Secret
        - G304 # file names come from the operator's settings
        - G404 # math/rand serves jitter and seeded tests
        - G703 # G703 to G706 taint the operator's own settings and structured log fields
        - G704
        - G705
        - G706
    lll:
      line-length: 140
      tab-width: 1
    misspell:
      ignore-rules: [cancelled]
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      rules:
        - name: blank-imports
        - name: context-as-argument
          arguments: [{ allowTypesBefore: "*testing.T,testing.TB" }]
        - name: context-keys-type
        - name: dot-imports
        - name: error-naming
        - name: error-return
        - name: errorf
        - name: exported
          arguments: [disableStutteringCheck]
        - name: increment-decrement
        - name: indent-error-flow
        - name: package-comments
        - name: range
        - name: receiver-naming
        - name: superfluous-else
        - name: time-naming
        - name: unexported-return
        - name: unreachable-code
        - name: unused-parameter
        - name: var-declaration
        - name: var-naming

  exclusions:
    generated: strict
    presets: [std-error-handling]
    rules:
      - path: _test\.go$
        linters: [gosec, noctx]
      - source: 'jsonschema:"' # A struct tag cannot be wrapped.
        linters: [lll]

formatters:
  enable: [gofmt, goimports]
  exclusions:
    generated: strict

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
