package storage

import (
	"net/url"
	"strings"
	"testing"
	"time"
)

// Signing an address sends nothing once the region is known.
func TestEachServiceIsAddressedAsItRequires(t *testing.T) {
	for place, want := range map[string]string{
		"oss-cn-hangzhou.aliyuncs.com/studio?region=cn-hangzhou":      "https://studio.oss-cn-hangzhou.aliyuncs.com/ab/abc?",
		"cos.ap-guangzhou.myqcloud.com/studio-12?region=ap-guangzhou": "https://studio-12.cos.ap-guangzhou.myqcloud.com/ab/abc?",
		"files.invalid/studio/a/b/?region=r&tls=off":                  "http://files.invalid/studio/a/b/ab/abc?",
		"files.invalid/studio?region=r&style=host":                    "https://studio.files.invalid/ab/abc?",
	} {
		address, _ := url.Parse("s3://key:se%2Fcret@" + place)
		b, err := openBucket(address)
		if err != nil {
			t.Fatal(err)
		}
		got, err := b.client.PresignedGetObject(t.Context(), b.name, b.key("abc"), time.Minute, nil)
		if err != nil || !strings.HasPrefix(got.String(), want) {
			t.Errorf("%s: got %v, %v, want %s", place, got, err, want)
		}
	}
}
