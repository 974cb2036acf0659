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
	if e.policy.GuardsGroups && !e.config.AllGroupMessages && m.room.group && m.sender != nil && !m.reachesBot {
		return nil, refuse(230027, "Lack of necessary permissions, ext=need scope: "+groupScope)
	}
	wholeCards := r.URL.Query().Get("card_msg_content_type") == "user_card_content"
	return success(object{"items": append([]object{e.item(m, wholeCards)}, e.bundled(m, wholeCards)...)}), nil
}

func (e *Emulator) bundled(bundle *message, wholeCards bool) []object {
	if bundle.recalled {
		return nil
	}
	var items []object
	for _, id := range bundle.forwardedIDs {
		item := e.item(e.messages[id], wholeCards)
		item["upper_message_id"] = bundle.id
		items = append(append(items, item), e.bundled(e.messages[id], wholeCards)...)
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
	case m.refuseDownloads != 0:
		return nil, askedRefusal(m.refuseDownloads)
	case m.inBundle, m.kind == "merge_forward" && !e.policy.OpensBundles, m.kind == "interactive":
		return nil, refuse(234043, "unsupported message type")
	}
	switch file := e.resourceIn(m, r.PathValue("key")); {
	case file == nil || file.kind != kind:
		return nil, refuse(234003, "file not in message")
	case len(file.data) > maxDownloadBytes:
		return nil, refuse(234037, "downloaded file size exceeds limit")
	default:
		return file, nil
	}
}

// resourceIn also looks through the messages that m bundles.
func (e *Emulator) resourceIn(m *message, key string) *resource {
	for _, id := range m.forwardedIDs {
		if file := e.resourceIn(e.messages[id], key); file != nil {
			return file
		}
	}
	return m.resource(key)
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
