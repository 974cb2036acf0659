package emulator

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"
	"unicode/utf8"

	"github.com/lingxi-zaowu/lingxi/bot/emulator/toy"
)

const (
	maxPictures   = 10
	maxReferences = 16
	maxPrompt     = 32_000
	maxFormBytes  = 200 << 20
)

// Pictures are numbered from a random start, so that those of one run differ clearly and a restart does not repeat
// them: the product stores files by content.
var (
	firstPicture  = rand.Uint64N(1 << 32)
	picturesDrawn atomic.Uint64
)

type imageOrder struct {
	Prompt string `json:"prompt"`
	Count  int    `json:"n"`
	Size   string `json:"size"`
}

// drawImages answers both of OpenAI's image routes with placeholders, which take nothing from the prompt.
func (e *Emulator) drawImages(w http.ResponseWriter, r *http.Request) {
	fail := func(status int, code string, err error) {
		writeJSON(w, status, object{"error": object{"type": "invalid_request_error", "code": code, "message": err.Error()}})
	}
	if key := bearer(r); key == "" || key != e.config.ImageAPIKey {
		fail(http.StatusUnauthorized, "invalid_api_key", errors.New("the API key is missing or incorrect"))
		return
	}
	order, err := readImageOrder(w, r)
	if err != nil {
		fail(http.StatusBadRequest, "invalid_value", err)
		return
	}
	width, height, err := order.check()
	if err != nil {
		fail(http.StatusBadRequest, "invalid_value", err)
		return
	}
	pictures := make([]object, max(order.Count, 1))
	for i := range pictures {
		var data bytes.Buffer
		picture := placeholder(firstPicture+picturesDrawn.Add(1), width, height)
		_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&data, picture) // a buffer takes every write
		pictures[i] = object{"b64_json": data.Bytes()}
	}
	writeJSON(w, http.StatusOK, object{"created": time.Now().Unix(), "data": pictures})
}

// placeholder returns picture number n. Those with nearby numbers differ in animal and colours, and no two are turned alike.
func placeholder(n uint64, width, height int) image.Image {
	coats := []toy.Colour{0xe9826b, 0x8fbfa8, 0xf2d9b8, 0x9db4dd, 0xd9a0c0}
	backdrops := []toy.Colour{0xf3e2d0, 0xd8e6dc, 0xf5d9d4, 0xdbe2f0, 0xefe8c8, 0xe6dcee, 0xe9e4dc}
	animal := toy.Animals()[n%uint64(len(toy.Animals()))]
	return animal(coats[n%uint64(len(coats))]).Draw(toy.Shot{
		Width: width, Height: height, Backdrop: backdrops[n%uint64(len(backdrops))], Turn: rand.New(rand.NewPCG(n, n)).Float64() - 0.5,
	})
}

func readImageOrder(w http.ResponseWriter, r *http.Request) (order imageOrder, err error) {
	if !strings.HasSuffix(r.URL.Path, "/edits") {
		err = decode(r, &order)
		return order, err
	}
	r.Body = http.MaxBytesReader(w, r.Body, maxFormBytes)
	if err := r.ParseMultipartForm(maxFormBytes); err != nil { //nolint:gosec // The body is limited just above.
		return order, fmt.Errorf("an edit is a multipart form: %w", err)
	}
	references := slices.Concat(r.MultipartForm.File["image"], r.MultipartForm.File["image[]"])
	if len(references) == 0 || len(references) > maxReferences {
		return order, errors.New("an edit takes 1 to 16 images")
	}
	for _, part := range references {
		data, err := readPart(part)
		kind := format(data)
		if err != nil || !slices.Contains([]string{"png", "jpeg", "webp"}, kind) ||
			part.Header.Get("Content-Type") != "image/"+kind {
			return order, fmt.Errorf("%s must be PNG, JPEG or WebP, under its true content type", part.Filename)
		}
	}
	order = imageOrder{Prompt: r.PostForm.Get("prompt"), Size: r.PostForm.Get("size")}
	if order.Count, err = strconv.Atoi(cmp.Or(r.PostForm.Get("n"), "1")); err != nil {
		return order, errors.New("n must be a number")
	}
	return order, nil
}

func (o imageOrder) check() (width, height int, err error) {
	if strings.TrimSpace(o.Prompt) == "" || utf8.RuneCountInString(o.Prompt) > maxPrompt {
		return 0, 0, errors.New("prompt must have 1 to 32000 characters")
	}
	if o.Count < 0 || o.Count > maxPictures {
		return 0, 0, errors.New("n must be 1 to 10")
	}
	if o.Size == "" || o.Size == "auto" {
		return 512, 512, nil
	}
	_, err = fmt.Sscanf(o.Size, "%dx%d", &width, &height)
	if err != nil || min(width, height) < 256 || max(width, height) > 2048 || width%16 != 0 || height%16 != 0 {
		return 0, 0, errors.New("size must be WIDTHxHEIGHT, in multiples of 16 from 256 to 2048")
	}
	return width, height, nil
}
