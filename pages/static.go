package pages

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"net/http"
	"path"
	"sync"
)

//go:embed static/*.js static/*.svg styles
var sources embed.FS

const stylesheet = "lingxi.css"

var mediaTypes = map[string]string{
	".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml",
}

// bundle returns the static files by name, with the parts in styles joined in name order, and a version that changes with any of them.
var bundle = sync.OnceValues(func() (map[string][]byte, string) {
	files := map[string][]byte{}
	digest := sha256.New()
	names, _ := fs.Glob(sources, "*/*") // Embedded files cannot fail to read.
	for _, name := range names {
		content, _ := sources.ReadFile(name)
		digest.Write(content)
		name = path.Base(name)
		if path.Ext(name) == ".css" {
			name = stylesheet
		}
		files[name] = append(files[name], content...)
	}
	return files, hex.EncodeToString(digest.Sum(nil)[:6])
})

func staticPath(name string) string {
	_, version := bundle()
	return "/static/" + version + "/" + name
}

// Static serves the stylesheet and the scripts under /static/.
func Static() http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		files, _ := bundle()
		name := path.Base(r.URL.Path)
		content, ok := files[name]
		if !ok {
			http.NotFound(w, r)
			return
		}
		// Another version is asked for while nodes are being upgraded. It gets ours, but must not keep it.
		if r.URL.Path == staticPath(name) {
			w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
		}
		w.Header().Set("Content-Type", mediaTypes[path.Ext(name)])
		_, _ = w.Write(content)
	})
}
