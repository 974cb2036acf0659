package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/imagegen"
	"github.com/lingxi-zaowu/lingxi/backend/model"
	"github.com/lingxi-zaowu/lingxi/web"
)

// advice is a check's finding that is worth reading, but no failure.
type advice string

func (a advice) Error() string { return string(a) }

// doctor prints one line for each check. A failure names its fix, and does not stop the checks that can still be made.
func doctor(ctx context.Context, in *invocation) error {
	deep := in.flags.Bool("deep", false, "also read the whole database and every file, and check each project against the state machine")
	if err := in.parse(); err != nil {
		return err
	}
	var failures int
	check := func(name string, fn func(context.Context) error) bool {
		ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
		defer cancel()
		err := fn(ctx)
		if note, ok := errors.AsType[advice](err); ok {
			in.printf("note  %s: %s\n", name, note)
		} else if err != nil {
			in.printf("FAIL  %s: %s\n", name, strings.ReplaceAll(err.Error(), "\n", "\n      "))
			failures++
		} else {
			in.printf("ok    %s\n", name)
		}
		return err == nil
	}

	var s settings
	if check("settings", func(context.Context) (err error) { s, err = loadSettings(in.console); return err }) {
		examine(ctx, s, in.console, *deep, check)
	}
	if failures > 0 {
		return fmt.Errorf("%d of the checks failed", failures)
	}
	return nil
}

// examine opens the data and reads it whole under ctx, without a check's time limit, since both take as long as the data is large.
func examine(ctx context.Context, s settings, c console, deep bool, check func(string, func(context.Context) error) bool) {
	var st *studio
	if check("database", func(context.Context) (err error) {
		st, err = openStudio(ctx, s.withoutModels(), c.logger())
		return err
	}) {
		defer func() { _ = st.store.Close() }()
		check("files", func(context.Context) error { return st.checkFiles(ctx) })
		check("privacy", st.checkPrivacy)
		check("backups", st.checkBackups)
		if deep {
			check("every row", func(context.Context) error { return st.checkRows(ctx) })
			check("every file", func(context.Context) error { return st.checkHashes(ctx) })
			check("every project", func(context.Context) error { return st.checkProjects(ctx) })
		}
		check("admin", st.checkAdmin)
		check("Feishu", st.checkFeishu)
	}
	check("public URL", s.checkPublicURL)
	check("language model", s.checkModel)
	check("image provider", s.checkImages)
}

// withoutModels lets the data be checked even when the models' settings are wrong.
func (s settings) withoutModels() settings {
	s.model, s.images = model.Config{}, imagegen.Config{}
	return s
}

func (st *studio) checkFiles(ctx context.Context) error {
	hash, err := st.store.Blobs.Put(ctx, strings.NewReader("lingxi doctor"))
	if err != nil {
		return fmt.Errorf("cannot store a file; free some space, or make LINGXI_DATA or LINGXI_BLOB_URL writable: %w", err)
	}
	file, err := st.store.Blobs.Open(ctx, hash)
	if err != nil {
		return fmt.Errorf("cannot read a stored file; check the permissions under LINGXI_DATA or LINGXI_BLOB_URL: %w", err)
	}
	if err := file.Close(); err != nil {
		return err
	}
	missing, err := st.store.MissingFiles(ctx)
	if err != nil {
		return err
	}
	return findings(missing, "check LINGXI_DATA and LINGXI_BLOB_URL, or copy each back from the folder files inside a backup")
}

func (st *studio) checkPrivacy(context.Context) error {
	if err := st.store.Protect(); err != nil {
		return fmt.Errorf("other accounts can read the data; give it to this account, or chmod 700 its folder: %w", err)
	}
	if info, err := os.Stat(".env"); err == nil && info.Mode().Perm()&0o004 != 0 {
		return advice("every account on this machine can read the secrets in .env; run chmod 600 .env")
	}
	return nil
}

func (st *studio) checkBackups(ctx context.Context) error {
	used, err := st.store.HoldsData(ctx)
	switch {
	case err != nil:
		return err
	case !used:
		return advice("the studio is empty; if it should not be, check LINGXI_DATA, LINGXI_DATABASE_URL and the current folder")
	case st.settings.backupDir == "":
		return advice("no copy leaves this disk, and its daily snapshots hold no files; " +
			"set LINGXI_BACKUP_DIR to a folder on another disk")
	}
	return nil
}

func (st *studio) checkAdmin(ctx context.Context) error {
	people, err := st.roster(ctx)
	if err == nil && len(people.With(action.Admin)) == 0 {
		return advice("there is none; send Hermes the code that lingxi serve logs, or run lingxi user add NAME --role admin")
	}
	return err
}

func (st *studio) checkFeishu(ctx context.Context) error {
	if !st.settings.hasChat() {
		return advice("the chat is off; set FEISHU_APP_ID and FEISHU_APP_SECRET to switch it on")
	}
	hermes, err := st.newBot()
	if err != nil {
		return err
	}
	if err := hermes.Check(ctx); err != nil {
		return err
	}
	// No API tells which redirect addresses the console holds.
	return advice("the app and its bot work; see that the console's redirect URLs hold " + st.Runner.PublicURL + web.CallbackPath)
}

func (s settings) checkPublicURL(ctx context.Context) error {
	if s.publicURL == "" && s.hasChat() {
		return errors.New("phones cannot open Hermes's links; set LINGXI_PUBLIC_URL to the address where they reach this server")
	} else if s.publicURL == "" {
		return advice("links lead to " + s.siteURL(s.addr) + "; set LINGXI_PUBLIC_URL for them to open on other machines")
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, s.publicURL+"/healthz", nil)
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return fmt.Errorf("nothing answers; start lingxi serve, and see that LINGXI_PUBLIC_URL leads to %s: %w", s.addr, err)
	}
	defer response.Body.Close()
	if body, _ := io.ReadAll(io.LimitReader(response.Body, 100)); string(body) != healthy {
		return fmt.Errorf("/healthz answers %s, and not as Lingxi does; point LINGXI_PUBLIC_URL or its proxy at %s", response.Status, s.addr)
	}
	if site, _ := url.Parse(s.publicURL); site.Hostname() == "localhost" || net.ParseIP(site.Hostname()).IsLoopback() {
		return advice("it answers, but on this machine only; phones need an address that they can reach")
	}
	return nil
}

func (s settings) checkModel(ctx context.Context) error {
	language, err := model.New(s.model)
	if err != nil {
		return err
	} else if language == nil {
		return advice("none is set, so Hermes uses its rules alone and drafts come from templates; see LINGXI_MODEL_URL")
	}
	return language.Ping(ctx)
}

func (s settings) checkImages(ctx context.Context) error {
	provider, err := imagegen.New(s.images)
	if err != nil {
		return err
	} else if provider == nil {
		return advice("none is set, so concepts are uploaded by hand; see LINGXI_IMAGE_PROVIDER")
	}
	return imagegen.Check(ctx, provider)
}
