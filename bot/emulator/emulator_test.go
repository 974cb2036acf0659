package emulator_test

import (
	"bytes"
	"context"
	"encoding/json"
	"image"
	"image/png"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"net/textproto"
	"strings"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/bot/emulator"
)

const base = "http://127.0.0.1"

type object = map[string]any

// A tenant is an emulator with one account and a token, called without a network.
type tenant struct {
	*emulator.Emulator
	ctx      context.Context
	designer *emulator.User
	token    string
}

func newTenant(t *testing.T, config emulator.Config) *tenant {
	t.Helper()
	config.AppID, config.AppSecret = "cli_test", "secret"
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Minute)
	t.Cleanup(cancel)
	e := &tenant{Emulator: emulator.New(config), ctx: ctx}
	t.Cleanup(e.Close)
	e.designer = e.AddAccount(emulator.Account{Name: "设计师"})
	e.token = e.call(request("POST /open-apis/auth/v3/tenant_access_token/internal",
		object{"app_id": "cli_test", "app_secret": "secret"})).Token
	return e
}

type answer struct {
	Code  int
	Msg   string
	Token string `json:"tenant_access_token"`
	Data  struct {
		ImageKey string `json:"image_key"`
	}
}

func (e *tenant) serve(req *http.Request) *httptest.ResponseRecorder {
	if _, set := req.Header["Authorization"]; !set {
		req.Header.Set("Authorization", "Bearer "+e.token)
	}
	recorder := httptest.NewRecorder()
	e.ServeHTTP(recorder, req)
	return recorder
}

func (e *tenant) call(req *http.Request) answer {
	got := answer{Code: -1}
	_ = json.Unmarshal(e.serve(req).Body.Bytes(), &got)
	return got
}

func (e *tenant) send(kind string, content any) *http.Request {
	return request("POST /open-apis/im/v1/messages?receive_id_type=open_id",
		object{"receive_id": e.designer.OpenID, "msg_type": kind, "content": content})
}

func request(route string, body object) *http.Request {
	method, path, _ := strings.Cut(route, " ")
	data, _ := json.Marshal(body)
	return with(httptest.NewRequest(method, base+path, bytes.NewReader(data)), "Content-Type", "application/json")
}

func with(req *http.Request, header, value string) *http.Request {
	req.Header.Set(header, value)
	return req
}

// form is a multipart request with one field and one file, which is typed as a PNG.
func form(path, field, value, fileField string, file []byte) *http.Request {
	var body bytes.Buffer
	writer := multipart.NewWriter(&body)
	_ = writer.WriteField(field, value)
	part, _ := writer.CreatePart(textproto.MIMEHeader{
		"Content-Disposition": {multipart.FileContentDisposition(fileField, "file")}, "Content-Type": {"image/png"},
	})
	_, _ = io.Copy(part, bytes.NewReader(file))
	_ = writer.Close()
	return with(httptest.NewRequest(http.MethodPost, base+path, &body), "Content-Type", writer.FormDataContentType())
}

func upload(data []byte) *http.Request {
	return form("/open-apis/im/v1/images", "image_type", "message", "image", data)
}

func picture(width int) []byte {
	var data bytes.Buffer
	_ = png.Encode(&data, image.NewGray(image.Rect(0, 0, width, 1)))
	return data.Bytes()
}

func cardOf(elements ...string) string {
	return `{"schema":"2.0","body":{"elements":[` + strings.Join(elements, ",") + `]}}`
}

func imageCard(key string) string {
	return cardOf(`{"tag":"img","img_key":"` + key + `","alt":{"tag":"plain_text","content":""}}`)
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestRestartKeepsPeopleChatsAndUploadsButRepeatsNoID(t *testing.T) {
	config := emulator.Config{UploadDir: t.TempDir()}
	before, after := newTenant(t, config), newTenant(t, config)
	first, second := before.designer.Direct().Image(picture(1)), after.designer.Direct().Image(picture(1))
	if before.designer.OpenID != after.designer.OpenID || first.ChatID != second.ChatID ||
		before.AddGroup("产品群").ID != after.AddGroup("产品群").ID {
		t.Error("an open_id or chat id changed")
	}
	if first.ID == second.ID || first.Images[0] == second.Images[0] {
		t.Error("a message id or key was used again")
	}
	key := before.call(upload(picture(1))).Data.ImageKey
	if got := after.call(after.send("interactive", imageCard(key))); got.Code != 0 {
		t.Errorf("an earlier upload was refused: %+v", got)
	}
}
