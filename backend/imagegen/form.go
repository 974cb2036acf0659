package imagegen

import (
	"bytes"
	"fmt"
	"mime/multipart"
	"net/textproto"
)

// form is a multipart body: plain values, and pictures that share one field.
type form struct {
	values     map[string]string
	imageField string
	images     []Image
}

func (f form) encode() (body []byte, contentType string, err error) {
	var buffer bytes.Buffer
	writer := multipart.NewWriter(&buffer)
	for name, value := range f.values {
		if err := writer.WriteField(name, value); err != nil {
			return nil, "", err
		}
	}
	for i, image := range f.images {
		name := fmt.Sprint("reference-", i+1, image.Extension())
		part, err := writer.CreatePart(textproto.MIMEHeader{
			"Content-Disposition": {multipart.FileContentDisposition(f.imageField, name)},
			"Content-Type":        {image.MediaType},
		})
		if err != nil {
			return nil, "", err
		}
		if _, err := part.Write(image.Data); err != nil {
			return nil, "", err
		}
	}
	err = writer.Close()
	return buffer.Bytes(), writer.FormDataContentType(), err
}
