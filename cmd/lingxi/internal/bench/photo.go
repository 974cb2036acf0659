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
	comment := rand.Text()
	head := append([]byte{0xFF, 0xD8, 0xFF, 0xFE, 0, byte(len(comment) + 2)}, comment...)
	stored, err := s.upload(ctx, "photo.jpg", io.MultiReader(bytes.NewReader(head), bytes.NewReader(photo()[2:])))
	if err == nil && stored.Width != photoWidth {
		err = fmt.Errorf("the photo was stored as %+v", stored)
	}
	return err
}
