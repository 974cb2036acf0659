package wire

import (
	"errors"
	"io"
	"net/http"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
)

// UploadTooLarge is the refusal of a request that is longer than any file may be.
func UploadTooLarge() error {
	return action.Errorf(action.CodeTooLarge, "文件超过 %d MB，请压缩后再传，或改发网盘链接。", asset.MaxFileBytes>>20)
}

// ReadBody reads a JSON request. One that says it is too large is refused unread.
func ReadBody(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	return ReadBodyUpTo(w, r, action.MaxInputBytes, action.InputTooLarge())
}

// ReadBodyUpTo is ReadBody with another limit, and the refusal for passing it.
func ReadBodyUpTo(w http.ResponseWriter, r *http.Request, limit int64, tooLarge error) ([]byte, error) {
	if r.ContentLength > limit {
		return nil, tooLarge
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return nil, tooLarge
	} else if err != nil {
		return nil, action.Invalid("请求没有传完，什么都没有改动。请检查网络后重试。")
	}
	if action.TooDeep(body) {
		return nil, action.InputTooDeep()
	}
	return body, nil
}
