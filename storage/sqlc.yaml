version: "2"
overrides:
  go:
    overrides:
      - column: "*.*_at"
        go_type: github.com/lingxi-zaowu/lingxi/storage.Time
      - column: "quotes.*_fee"
        go_type: {import: database/sql, type: NullInt64}
      - column: "quotes.unit_price"
        go_type: {import: database/sql, type: NullInt64}
      - column: "sign_off_requests.amount"
        go_type: {import: database/sql, type: NullInt64}
      - {column: assets.mesh, go_type: github.com/lingxi-zaowu/lingxi/storage.JSON}
      - {column: invitations.basis, go_type: github.com/lingxi-zaowu/lingxi/storage.JSON}
      - {column: invitations.remarks, go_type: github.com/lingxi-zaowu/lingxi/storage.JSON}
      - {column: briefs.spec, go_type: github.com/lingxi-zaowu/lingxi/storage.JSON}
      - {column: model_notes.pin, go_type: github.com/lingxi-zaowu/lingxi/storage.JSON}
      - {column: quotes.terms, go_type: github.com/lingxi-zaowu/lingxi/storage.JSON}
      - {column: quotes.cleared, go_type: github.com/lingxi-zaowu/lingxi/storage.JSON}
      - {column: factory_answers.replaced, go_type: github.com/lingxi-zaowu/lingxi/storage.JSON}
      - {column: rounds.kept_for, go_type: github.com/lingxi-zaowu/lingxi/storage.JSON}
      - {column: rounds.passes, go_type: github.com/lingxi-zaowu/lingxi/storage.JSON}
      - {column: approvals.line_up, go_type: github.com/lingxi-zaowu/lingxi/storage.JSON}
      - {column: rounds.details, go_type: github.com/lingxi-zaowu/lingxi/storage.JSON}
      - {column: revisions.details, go_type: github.com/lingxi-zaowu/lingxi/storage.JSON}
      - {column: revisions.pin, go_type: github.com/lingxi-zaowu/lingxi/storage.JSON}
      - {column: revisions.earlier_pins, go_type: github.com/lingxi-zaowu/lingxi/storage.JSON}
      - {column: approvals.revisions, go_type: github.com/lingxi-zaowu/lingxi/storage.JSON}
      - {column: approvals.chain, go_type: github.com/lingxi-zaowu/lingxi/storage.JSON}
      - {column: approvals.sign_offs, go_type: github.com/lingxi-zaowu/lingxi/storage.JSON}
      - {column: sign_off_requests.basis, go_type: github.com/lingxi-zaowu/lingxi/storage.JSON}
      - {column: sign_off_requests.chain, go_type: github.com/lingxi-zaowu/lingxi/storage.JSON}
      - {column: sign_off_requests.hand_overs, go_type: github.com/lingxi-zaowu/lingxi/storage.JSON}
      - {column: approvals.hand_overs, go_type: github.com/lingxi-zaowu/lingxi/storage.JSON}
      - db_type: pg_catalog.int8
        nullable: true
        go_type: github.com/lingxi-zaowu/lingxi/storage.OptionalID
sql:
  - engine: postgresql
    schema: migrations
    queries: ../backend/internal/db/queries
    gen:
      go:
        package: db
        out: ../backend/internal/db
        initialisms: [id, url]
        omit_unused_structs: true
        omit_sqlc_version: true
        query_parameter_limit: 3
        rename:
          receipt: FirstAnswer # In Go, a receipt is a payment's,
          sign_off: Approvable # and a sign-off is the mould's, the licensor's or the safety test's.
  - engine: postgresql
    schema: migrations
    queries: ../bot/internal/db/queries
    gen:
      go:
        package: db
        out: ../bot/internal/db
        initialisms: [id, url]
        omit_unused_structs: true
        omit_sqlc_version: true
        query_parameter_limit: 3
