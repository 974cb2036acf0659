package imagegen

import (
	"encoding/base64"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"net/http"
)

const maxImageSize = 50 << 20

var extensions = map[string]string{"image/png": ".png", "image/jpeg": ".jpg", "image/webp": ".webp"}

// newImage goes by the content, since services label their files carelessly.
func newImage(data []byte) (Image, error) {
	mediaType := http.DetectContentType(data)
	if extensions[mediaType] == "" {
		return Image{}, fail(Lost, unfetchable, errors.New("the result is not a PNG, JPEG or WebP picture"))
	}
	return Image{MediaType: mediaType, Data: data}, nil
}

// Extension is the ending of the picture's file name, with its dot.
func (i Image) Extension() string { return extensions[i.MediaType] }

// dataURLs is how references travel, since a service cannot reach the studio's files.
func dataURLs(images []Image) []string {
	urls := make([]string, len(images))
	for i, image := range images {
		urls[i] = "data:" + image.MediaType + ";base64," + base64.StdEncoding.EncodeToString(image.Data)
	}
	return urls
}

// checkReferences refuses before paying, because dropping a reference silently would draw something else.
func (r Request) checkReferences(most int) error {
	if len(r.References) <= most {
		return nil
	}
	message := fmt.Sprintf("当前的生图模型最多接受 %d 张参考图。请去掉一些后再出图。", most)
	if most == 0 {
		message = "当前的生图模型不接受参考图。请只用文字描述出图，或请管理员更换 LINGXI_IMAGE_MODEL。"
	}
	return fail(Refused, reason{message: message}, fmt.Errorf("%d references, but the model takes %d", len(r.References), most))
}

func newSeed() int64 { return 1 + rand.Int64N(math.MaxInt32-1) }
