package wire

import (
	"errors"
	"io"
	"net/http"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
)

// bodyPatience is how long a sender may take over a JSON body.
const bodyPatience = time.Minute

// ReadBody reads a JSON request. One that says it is too large is refused unread.
func ReadBody(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	if r.ContentLength > action.MaxInputBytes {
		return nil, action.InputTooLarge()
	}
	connection := http.NewResponseController(w)
	_ = connection.SetReadDeadline(time.Now().Add(bodyPatience)) // Not every writer has a connection.
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, action.MaxInputBytes))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return nil, action.InputTooLarge()
	} else if err != nil {
		return nil, action.Invalid("请求没有传完，什么都没有改动。请检查网络后重试。")
	}
	_ = connection.SetReadDeadline(time.Time{})
	return body, nil
}
