package api

import (
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/web/internal/wire"
)

// maxUploadBytes leaves room for the multipart framing around the largest file.
const maxUploadBytes = asset.MaxFileBytes + 64<<10

var errSecondFile = errors.New("the form has a second file")

func (s server) addAsset(w http.ResponseWriter, r *http.Request, req action.Request) (none action.Reply[any], err error) {
	if strings.HasPrefix(r.Header.Get("Content-Type"), "application/json") {
		input, err := wire.ReadBody(w, r)
		if err != nil {
			return none, err
		}
		return wire.Import(r.Context(), s.backend.Files, req, input)
	}
	if r.ContentLength > maxUploadBytes {
		return none, wire.UploadTooLarge()
	}
	r.Body = http.MaxBytesReader(w, r.Body, maxUploadBytes)
	reply, err := s.upload(r, req)
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return none, wire.UploadTooLarge()
	} else if errors.Is(err, errSecondFile) {
		return none, action.Invalid("一次只能上传一个文件，这次都没有保存。请分开上传。").In("file")
	}
	return action.Reply[any]{Result: reply.Result, Outcome: reply.Outcome}, err
}

// upload streams the form's file to the library.
func (s server) upload(r *http.Request, req action.Request) (action.Reply[asset.Asset], error) {
	form, err := r.MultipartReader()
	var file *multipart.Part
	if err == nil {
		file, err = nextFile(form)
	}
	if err != nil {
		missing := action.Invalid("请求里没有文件。请用 multipart/form-data 把文件放在 file 字段，例如 curl -F file=@photo.jpg。")
		return action.Reply[asset.Asset]{}, errors.Join(missing.In("file"), err)
	}
	return s.backend.Files.Upload(r.Context(), req, file.FileName(), &onlyFile{form: form, file: file})
}

func nextFile(form *multipart.Reader) (*multipart.Part, error) {
	for {
		part, err := form.NextPart()
		if err != nil || part.FormName() == "file" {
			return part, err
		}
	}
}

// onlyFile reads a file, and fails at its end if another follows, which would otherwise be dropped in silence.
type onlyFile struct {
	form *multipart.Reader
	file *multipart.Part
	end  error
}

func (o *onlyFile) Read(p []byte) (int, error) {
	if o.end != nil {
		return 0, o.end
	}
	n, err := o.file.Read(p)
	if errors.Is(err, io.EOF) {
		if _, err = nextFile(o.form); err == nil {
			err = errSecondFile
		}
	}
	o.end = err
	return n, err
}
