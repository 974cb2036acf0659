package web_test

import (
	"testing"

	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

func TestMain(m *testing.M) {
	release := webtest.KeepBrowser()
	defer release()
	m.Run()
}
