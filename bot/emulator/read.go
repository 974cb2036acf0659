package emulator

import (
	"net/http"
	"strconv"
	"strings"
)

const maxDownloadBytes = 100 << 20

func (e *Emulator) getMessage(r *http.Request) (any, error) {
	m := e.messages[r.PathValue("id")]
	if m == nil {
		return nil, refuse(231003, "the message is not found")
	}
	return success(object{"items": append([]object{e.item(m)}, e.bundled(m)...)}), nil
}

func (e *Emulator) bundled(bundle *message) []object {
	if bundle.recalled {
		return nil
	}
	var items []object
	for _, id := range bundle.forwardedIDs {
		item := e.item(e.messages[id])
		item["upper_message_id"] = bundle.id
		items = append(append(items, item), e.bundled(e.messages[id])...)
	}
	return items
}

func (e *Emulator) getResource(r *http.Request) (any, error) {
	m, kind := e.messages[r.PathValue("id")], r.URL.Query().Get("type")
	switch {
	case m == nil, kind != "image" && kind != "file":
		return nil, refuse(234001, "invalid request param")
	case m.recalled:
		return nil, refuse(230110, "the message has been deleted")
	case m.inBundle, m.kind == "merge_forward", m.kind == "interactive":
		return nil, refuse(234043, "unsupported message type")
	}
	switch file := m.resource(r.PathValue("key")); {
	case file == nil || file.kind != kind:
		return nil, refuse(234003, "file not in message")
	case len(file.data) > maxDownloadBytes:
		return nil, refuse(234037, "downloaded file size exceeds limit")
	default:
		return file, nil
	}
}

var headerText = strings.NewReplacer(`"`, `\"`, `\`, `\\`)

// write sends the name as raw UTF-8, as Feishu does. Only pictures get their type, so nothing runs in a browser.
func (r *resource) write(w http.ResponseWriter) {
	w.Header().Set("Content-Type", "application/octet-stream")
	w.Header().Set("Content-Length", strconv.Itoa(len(r.data)))
	if r.kind == "file" {
		w.Header().Set("Content-Disposition", `attachment; filename="`+headerText.Replace(r.name)+`"`)
	} else if kind := format(r.data); kind != "" {
		w.Header().Set("Content-Type", "image/"+kind)
	}
	_, _ = w.Write(r.data)
}
