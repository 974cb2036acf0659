package main

import (
	"bytes"
	"context"
	"crypto/rand"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"io"
	"mime/multipart"
	"net/http"
	"sync"
)

const photoWidth, photoHeight = 4032, 3024

// swatch returns a different small PNG for each number.
func swatch(n int) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewPaletted(image.Rect(0, 0, 48, 32), color.Palette{color.RGBA{R: byte(n), G: byte(n >> 8), A: 255}}))
	return file.Bytes()
}

// photo is a JPEG of 12 megapixels. Its grain makes it as large as a phone's, and as slow to decode.
var photo = sync.OnceValue(func() []byte {
	canvas := image.NewYCbCr(image.Rect(0, 0, photoWidth, photoHeight), image.YCbCrSubsampleRatio420)
	_, _ = rand.Read(canvas.Y)
	for i, grain := range canvas.Y {
		canvas.Y[i] = byte(i%photoWidth/40+i/photoWidth/30) + grain%20
	}
	for i := range canvas.Cb {
		canvas.Cb[i], canvas.Cr[i] = byte(96+i%canvas.CStride/32), byte(96+i/canvas.CStride/24)
	}
	var file bytes.Buffer
	_ = jpeg.Encode(&file, canvas, &jpeg.Options{Quality: 90})
	return file.Bytes()
})

// uploadPhoto sends a photo that the server has not seen: each has a comment of its own, so each is decoded.
func (s *site) uploadPhoto(ctx context.Context, _ int) error {
	var head bytes.Buffer
	form := multipart.NewWriter(&head)
	if _, err := form.CreateFormFile("file", "photo.jpg"); err != nil {
		return err
	}
	comment := rand.Text()
	head.Write(append([]byte{0xFF, 0xD8, 0xFF, 0xFE, 0, byte(len(comment) + 2)}, comment...))
	body := io.MultiReader(&head, bytes.NewReader(photo()[2:]), bytes.NewBufferString("\r\n--"+form.Boundary()+"--\r\n"))
	header := http.Header{"Authorization": {"Bearer " + s.token}, "Content-Type": {form.FormDataContentType()}}
	return s.post(ctx, "/api/assets", header, body, holding(fmt.Sprintf(`"width":%d`, photoWidth), 1))
}
