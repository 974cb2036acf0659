package emulator

import (
	"bytes"
	"fmt"
	"image"
	_ "image/gif"  // Feishu takes GIF,
	_ "image/jpeg" // JPEG,
	_ "image/png"  // PNG,
	"io"
	"mime/multipart"
	"net/http"
	"os"
	"path/filepath"
	"regexp"

	_ "golang.org/x/image/bmp"  // BMP,
	_ "golang.org/x/image/tiff" // TIFF
	_ "golang.org/x/image/webp" // and WebP.
)

const (
	maxImageBytes = 10 << 20
	maxImageSide  = 12_000
	maxGIFSide    = 2000
)

var (
	imageKey  = regexp.MustCompile(`^img_v3_[a-z0-9]+$`)
	heicBrand = regexp.MustCompile(`^ftyp(hei[cxms]|hev[cx]|m[is]f1)`)
)

func (e *Emulator) uploadImage(r *http.Request) (any, error) {
	err := r.ParseMultipartForm(maxRequestBytes) //nolint:gosec // serve has limited the body.
	if err != nil || r.PostForm.Get("image_type") != "message" || len(r.MultipartForm.File["image"]) != 1 {
		return nil, refuse(234001, "the form needs image_type=message and one image")
	}
	data, err := readPart(r.MultipartForm.File["image"][0])
	if err != nil {
		return nil, err
	}
	size, kind, _ := image.DecodeConfig(bytes.NewReader(data))
	switch side := max(size.Width, size.Height); {
	case len(data) == 0:
		return nil, refuse(234010, "the file's size cannot be 0")
	case len(data) > maxImageBytes:
		return nil, refuse(234006, "the file's size exceeds the limit")
	case format(data) == "":
		return nil, refuse(234011, "the image format is not recognised")
	case side > maxImageSide, kind == "gif" && side > maxGIFSide:
		return nil, refuse(234039, "the image resolution exceeds the limit")
	}
	key := newID("img_v3_")
	if err := e.keepUpload(key, data); err != nil {
		return nil, fmt.Errorf("keep the upload: %w", err)
	}
	return success(object{"image_key": key}), nil
}

func (e *Emulator) keepUpload(key string, data []byte) error {
	if e.config.UploadDir == "" {
		e.uploads[key] = data
		return nil
	}
	if err := os.MkdirAll(e.config.UploadDir, 0o700); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(e.config.UploadDir, key), data, 0o600)
}

// upload returns a picture that the bot uploaded, or nil.
func (e *Emulator) upload(key string) []byte {
	if e.config.UploadDir == "" || !imageKey.MatchString(key) {
		return e.uploads[key]
	}
	data, _ := os.ReadFile(filepath.Join(e.config.UploadDir, key))
	return data
}

func (e *Emulator) uploaded(key string) bool { return e.upload(key) != nil }

// format names the type of a picture, and is empty for anything else.
func format(data []byte) string {
	if len(data) >= 12 && heicBrand.Match(data[4:12]) {
		return "heic"
	}
	if _, kind, err := image.DecodeConfig(bytes.NewReader(data)); err == nil {
		return kind
	}
	return ""
}

func readPart(part *multipart.FileHeader) ([]byte, error) {
	file, err := part.Open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(file)
}
