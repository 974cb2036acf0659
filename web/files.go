package web

import (
	"encoding/json"
	"errors"
	"mime"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/web/internal/bearer"
	"github.com/lingxi-zaowu/lingxi/web/internal/wire"
)

// inert are the types that a browser shows but cannot run. Any other file, such as SVG or HTML, is only ever downloaded.
var inert = []string{"image/jpeg", "image/png", "image/gif", "image/webp", "image/avif", "video/mp4", "video/webm", "video/quicktime"}

// serveFile answers a session or an API token.
func serveFile(v *visit) (err error) {
	token := bearer.Token(v.r)
	if token != "" {
		err = v.withinLimit(func() (err error) {
			v.actor, err = v.Backend.People.ByToken(v.r.Context(), token)
			return err
		})
	} else {
		err = v.identify()
	}
	if unknown, ok := errors.AsType[signInNeeded](err); ok {
		return unknown.error // A plain refusal: an image cannot follow a sign-in.
	} else if err != nil {
		return err
	}
	return v.sendFile(v.Backend.Files.Open(v.r.Context(), v.actor, v.r.PathValue("id"), v.variant()))
}

// serveGuestFile answers a guest link, which stands in front of each file's path.
func serveGuestFile(v *visit) error {
	if err := v.enter(); err != nil {
		return err
	}
	shown, err := v.guestsFiles()
	if err != nil {
		return err
	}
	return v.sendFile(v.Backend.Files.OpenForGuest(v.r.Context(), v.actor, shown, v.r.PathValue("id"), v.variant()))
}

func (v *visit) variant() asset.Variant { return asset.Variant(v.r.PathValue("variant")) }

func (v *visit) sendFile(file *asset.File, err error) error {
	if err != nil {
		return err
	}
	defer file.Close()
	mediaType := file.MediaType
	disposition := "inline"
	if !slices.Contains(inert, mediaType) {
		disposition = "attachment"
		if !strings.HasPrefix(mediaType, "image/") && v.variant() != asset.Light {
			mediaType = "application/octet-stream"
		}
	}
	header := v.w.Header()
	header.Set("Content-Type", mediaType)
	header.Set("Content-Disposition", mime.FormatMediaType(disposition, map[string]string{"filename": file.Name}))
	header.Set("Content-Security-Policy", "default-src 'none'; media-src 'self'; style-src 'unsafe-inline'; sandbox allow-same-origin")
	header.Set("Cache-Control", "private, max-age=3600")
	header.Set("ETag", `"`+file.Hash+`"`)
	http.ServeContent(v.w, v.r, "", time.Time{}, file)
	return nil
}

// uploadFile takes one file from a page's script, as the whole body. An expired link will do: it changes nothing by itself.
func uploadFile(v *visit) error {
	var reply action.Reply[asset.Asset]
	err := v.enter()
	if err == nil && v.r.ContentLength > asset.MaxFileBytes {
		err = wire.UploadTooLarge()
	}
	if err == nil {
		reply, err = v.Backend.Files.Upload(v.r.Context(), v.request(), v.query("name"), v.r.Body)
	}
	v.w.Header().Set("Content-Type", "application/json")
	var answer any = reply.Result
	if err != nil {
		refusal := v.explain(err)
		v.w.WriteHeader(wire.Status(refusal.Code))
		answer = refusal
	}
	_ = json.NewEncoder(v.w).Encode(answer) // The browser has gone if this fails.
	return nil
}
