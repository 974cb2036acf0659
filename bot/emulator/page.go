package emulator

import (
	"embed"
	"errors"
	"net/http"
	"reflect"
	"slices"
	"strings"
)

const (
	accountCookie = "emulator_account"
	pagePolicy    = "default-src 'self'; img-src 'self' blob: data:; frame-src http:; base-uri 'none'; frame-ancestors 'none'"
)

//go:embed static
var static embed.FS

// A pageAction is something done in a chat on the page. Its error is shown to the person.
type pageAction func(chat Chat, r *http.Request) (Toast, error)

func (e *Emulator) routePage(mux *http.ServeMux) {
	mux.HandleFunc("GET /{$}", e.showPage)
	mux.Handle("GET /static/{file}", http.FileServerFS(static))
	mux.HandleFunc("GET /chat/state", e.showState)
	mux.HandleFunc("GET /chat/pages/{name}", e.showGuidedPage)
	mux.HandleFunc("GET /chat/files/{id}/{key}", e.showFile)
	mux.HandleFunc("POST /chat/{account}/{room}/say", e.act(sayFromPage))
	mux.HandleFunc("POST /chat/{account}/{room}/voice", e.act(speakFromPage))
	mux.HandleFunc("POST /chat/{account}/{room}/press", e.act(pressFromPage))
	mux.HandleFunc("POST /chat/{account}/{room}/read", e.act(markRead))
}

func (e *Emulator) showPage(w http.ResponseWriter, r *http.Request) {
	if openID := r.URL.Query().Get("as"); openID != "" {
		http.SetCookie(w, &http.Cookie{ //nolint:gosec // The emulator is plain HTTP on loopback.
			Name: accountCookie, Value: openID, Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode,
		})
		http.Redirect(w, r, "/", http.StatusSeeOther)
		return
	}
	w.Header().Set("Content-Security-Policy", pagePolicy)
	http.ServeFileFS(w, r, static, "static/chat.html")
}

// Visitor returns the open_id of the account that a browser has chosen on the chat page.
func (e *Emulator) Visitor(r *http.Request) string {
	if user := e.visitor(r); user != nil {
		return user.OpenID
	}
	return ""
}

// visitor is the account chosen in this browser, or else the first. It is nil only when there are no accounts.
func (e *Emulator) visitor(r *http.Request) *User {
	e.mu.Lock()
	defer e.mu.Unlock()
	if cookie, err := r.Cookie(accountCookie); err == nil && e.user(cookie.Value) != nil {
		return e.user(cookie.Value)
	}
	return find(e.users, func(u *User) bool { return !u.Bot })
}

func (e *Emulator) showFile(w http.ResponseWriter, r *http.Request) {
	var file *resource
	e.mu.Lock()
	if m := e.messages[r.PathValue("id")]; m != nil {
		file = m.resource(r.PathValue("key"))
	}
	if data := e.upload(r.PathValue("key")); data != nil {
		file = &resource{kind: "image", data: data}
	}
	e.mu.Unlock()
	if file == nil {
		http.Error(w, "找不到这个文件：演示重启后，之前的消息不再保留", http.StatusNotFound)
		return
	}
	w.Header().Set("Cache-Control", "private, max-age=86400, immutable")
	file.write(w)
}

// act takes the account from the address, so a tab acts as the one it shows, whatever another tab has chosen since.
func (e *Emulator) act(action pageAction) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		e.mu.Lock()
		chat := Chat{user: e.user(r.PathValue("account")), room: e.room(r.PathValue("room"))}
		allowed := chat.room != nil && slices.Contains(chat.room.members, chat.user) && !chat.user.left
		e.mu.Unlock()
		if !allowed {
			writeJSON(w, http.StatusForbidden, Toast{"error", "这个账号不在该会话里，请刷新页面"})
			return
		}
		r.Body = http.MaxBytesReader(w, r.Body, maxDownloadBytes)
		toast, err := action(chat, r)
		if err != nil {
			writeJSON(w, http.StatusBadRequest, Toast{"error", err.Error()})
			return
		}
		writeJSON(w, http.StatusOK, toast)
	}
}

// sayFromPage sends as a phone does: each attachment as a message of its own, then the words. In a group, where a bare
// picture never reaches the bot, pictures and words go together as rich text.
func sayFromPage(chat Chat, r *http.Request) (Toast, error) {
	if r.ParseMultipartForm(maxDownloadBytes) != nil { //nolint:gosec // act has limited the body.
		return Toast{}, errors.New("没有发出：一次最多 100 MB，请分几次发送")
	}
	text, parts := strings.TrimSpace(r.PostForm.Get("text")), r.MultipartForm.File["file"]
	switch {
	case text == "" && len(parts) == 0:
		return Toast{}, errors.New("请先输入文字或选择文件")
	case len(text) > maxTextBytes:
		return Toast{}, errors.New("没有发出：文字超过 150 KB，请分几条发送")
	}
	chat.parentID = r.PostForm.Get("quote")
	var pictures [][]byte
	for _, part := range parts {
		switch data, err := readPart(part); {
		case err != nil:
			return Toast{}, errors.New("读不到 " + part.Filename + "，请重新选择")
		case format(data) == "":
			chat.File(part.Filename, data)
		case chat.room.group && text != "":
			pictures = append(pictures, data)
		default:
			chat.Image(data)
		}
	}
	if pictures != nil {
		chat.Post(text, pictures...)
	} else if text != "" {
		chat.Say(text)
	}
	return Toast{}, nil
}

// speakFromPage sends a voice note. Without text, it is one whose words Feishu does not supply.
func speakFromPage(chat Chat, r *http.Request) (Toast, error) {
	var note struct {
		Text  string `json:"text"`
		Quote string `json:"quote"`
	}
	if decode(r, &note) != nil || len(note.Text) > maxTextBytes {
		return Toast{}, errors.New("没有发出：这条语音太长，请分几条发送")
	}
	chat.parentID = note.Quote
	chat.Voice(strings.TrimSpace(note.Text))
	return Toast{}, nil
}

func pressFromPage(chat Chat, r *http.Request) (Toast, error) {
	var press struct {
		Message string            `json:"message"`
		Value   object            `json:"value"`
		Form    map[string]string `json:"form"`
	}
	if decode(r, &press) != nil || press.Value == nil {
		return Toast{}, errors.New("这个按钮无法识别，请刷新页面")
	}
	pressed := Button{Value: press.Value} // a card that has changed since it was drawn can still be pressed
	for _, button := range chat.user.emulator.Current(Message{ID: press.Message}).Buttons {
		if reflect.DeepEqual(button.Value, press.Value) {
			pressed = button
		}
	}
	return chat.press(r.Context(), press.Message, pressed, press.Form)
}

func markRead(chat Chat, _ *http.Request) (Toast, error) {
	chat.user.emulator.change(func() { chat.room.read[chat.user] = len(chat.room.messages) })
	return Toast{}, nil
}
