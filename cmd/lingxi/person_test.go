package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

// person is someone at the demo with a phone, who goes between the chat and the pages that it links to.
type person struct {
	*webtest.Tab

	t       *testing.T
	demoURL string
	photos  []string
	screens int
}

// newPerson has a few drawn photos, or those in the folder that LINGXI_TEST_PHOTOS names.
func newPerson(t *testing.T) *person {
	demo := newMachine(t).start("demo", "--empty") // First, so that it outlives the browser.
	p := &person{Tab: webtest.NewTab(t, webtest.Phone), t: t, demoURL: demo.url}
	if folder := os.Getenv("LINGXI_TEST_PHOTOS"); folder != "" {
		p.photos, _ = filepath.Glob(filepath.Join(folder, "*"))
		p.photos = slices.DeleteFunc(p.photos, func(path string) bool { return filepath.Ext(path) == ".txt" }) // Such as their licence.
	}
	for i := len(p.photos); i < 5; i++ {
		var file bytes.Buffer
		tint := color.Palette{color.RGBA{R: byte(50 * i), B: 120, A: 255}}
		must(t, jpeg.Encode(&file, image.NewPaletted(image.Rect(0, 0, 400, 300), tint), nil))
		p.photos = append(p.photos, filepath.Join(t.TempDir(), fmt.Sprint(i, ".jpg")))
		must(t, os.WriteFile(p.photos[i], file.Bytes(), 0o600))
	}
	return p
}

// become opens the chat as the account with the given name.
func (p *person) become(name string) {
	p.t.Helper()
	p.Open(p.demoURL)
	p.Click("切换身份")
	p.Click(name, "#accounts")
	p.Wait("the account "+name, fmt.Sprintf(`document.getElementById("me").innerText === %q`, name))
}

func (p *person) say(words string, photos ...string) {
	p.t.Helper()
	if len(photos) > 0 {
		p.Do(chromedp.SetUploadFiles(chromedp.CSS("#files"), photos))
	}
	p.Fill("消息内容", words)
	p.Click("发送")
}

// hears waits for Hermes's latest message that holds every text, and marks it as the one to press or follow.
func (p *person) hears(texts ...string) {
	p.t.Helper()
	wanted, _ := json.Marshal(texts)
	p.Wait(fmt.Sprint("Hermes to say ", texts), fmt.Sprintf(`(document.querySelector("[data-heard]")?.removeAttribute("data-heard"),
		[...document.querySelectorAll("#messages .bot")].findLast((m) => %s.every((text) => m.innerText.includes(text)))
			?.toggleAttribute("data-heard", true))`, wanted))
	p.look("chat")
}

func (p *person) press(label string) {
	p.t.Helper()
	p.Click(label, "[data-heard]")
}

// follow opens the page that the message links to, signing in through Feishu on the way.
func (p *person) follow(label string) {
	p.t.Helper()
	p.Open(webtest.Eval[string](p.Tab,
		fmt.Sprintf(`[...document.querySelectorAll("[data-heard] a")].findLast((a) => a.innerText.includes(%q)).href`, label)))
	p.look(label)
}

// look saves a numbered screenshot, when those are asked for.
func (p *person) look(name string) {
	p.t.Helper()
	p.screens++
	p.Shoot(fmt.Sprintf("journey-%02d-%s", p.screens, name))
}

func (p *person) choosePhoto(label, path string) {
	p.t.Helper()
	content, err := os.ReadFile(path)
	must(p.t, err)
	p.Upload(label, filepath.Base(path), content)
}
