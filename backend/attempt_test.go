package backend_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/storage"
)

type fields = map[string]any

// plausible returns a good value for each field that a write on the project may need. A code is of its latest object.
func plausible(status product.Status, picture string) fields {
	known := fields{
		"project": status.ID, "to": status.ID, "concept": "C-999999", "generation": "G-999999", "task": "S-999999", "revision": "F-999999",
		"assets": []string{picture}, "asset": picture, "number": 1, "stage": "concept", "answer": "fixed", "quote": "Q-999999",
		"prompt": "醒狮", "text": "耳朵太长", "reason": "比例不对", "factory": "深圳二厂", "tracking": "SF123", "due": "2027-03-01", "date": "2027-01-18",
		"amount": "1.2万", "payment": "M-999999", "note": "N-999999", "kind": "mould", "name": "鼓手", "figure": "鼓手", "colors": "薄荷绿",
		"factories": []string{"深圳二厂", "汕头三厂"},
	}
	for _, concept := range status.Concepts {
		known["concept"] = concept.ID
	}
	for _, generation := range status.Generations {
		known["generation"] = generation.ID
	}
	for _, quote := range status.Quotes {
		known["quote"] = quote.ID
	}
	for _, event := range status.History {
		known["note"] = cmp.Or(event.Note, known["note"].(string))
	}
	for _, payment := range status.Payments {
		known["payment"] = payment.ID
	}
	for _, task := range status.Tasks {
		known["task"] = task.ID
		for _, revision := range append(task.Revisions, task.Restorable...) {
			known["revision"] = revision.ID
		}
	}
	return known
}

// attempt runs an action by name with its required fields from known, and all of extra. The actor confirms if asked,
// after asking has been seen to change nothing of the project.
func attempt(t *testing.T, s *backendtest.Studio, actor action.Actor, name string, known, extra fields) error {
	t.Helper()
	def, err := s.Runner.Lookup(name)
	if err != nil {
		t.Fatal(err)
	}
	input := fields{}
	for _, field := range def.Fields() {
		if field.Required || field.Name == "project" {
			input[field.Name] = known[field.Name]
		}
	}
	maps.Copy(input, extra)
	raw, err := json.Marshal(input)
	if err != nil {
		t.Fatal(err)
	}
	const history = "SELECT COUNT(*) FROM history"
	before := query(t, s, history)
	reply, err := s.Runner.Do(t.Context(), name, action.Request{Actor: actor}, raw)
	if (err != nil || reply.Confirmation != nil) && query(t, s, history) != before {
		t.Errorf("%s changed the project, though it answered %q, %v", name, reply.Summary, err)
	}
	if err == nil && reply.Confirmation != nil {
		if _, err := backendtest.Try(s, actor, action.Confirm, action.ConfirmationInput{Confirmation: reply.Confirmation.ID}); err != nil {
			t.Fatalf("%s asked, and then refused: %v", name, err)
		}
	} else if err == nil && def.HighRisk {
		t.Errorf("%s is high-risk, and did not ask", name)
	}
	if action.HasCode(err, action.CodeInternal) {
		t.Fatalf("%s %s as %s: %v", name, raw, actor.Name, err)
	}
	return err
}

// query returns all that the statements select, as text.
func query(t *testing.T, s *backendtest.Studio, statements ...string) string {
	t.Helper()
	var text strings.Builder
	err := s.Store.Read(t.Context(), func(tx *storage.Tx) error {
		for _, statement := range statements {
			if err := writeRows(t, tx, statement, &text); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func writeRows(t *testing.T, tx *storage.Tx, statement string, text *strings.Builder) error {
	rows, err := tx.QueryContext(t.Context(), statement)
	if err != nil {
		return err
	}
	defer rows.Close()
	columns, err := rows.Columns()
	values, places := make([]any, len(columns)), make([]any, len(columns))
	for i := range values {
		places[i] = &values[i]
	}
	for err == nil && rows.Next() {
		err = rows.Scan(places...)
		fmt.Fprintln(text, values...)
	}
	if err != nil {
		return err
	}
	return rows.Err()
}
