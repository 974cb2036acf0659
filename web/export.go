package web

import (
	"cmp"
	"io"
	"mime"
	"net/http"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/backend/sheet"
	"github.com/lingxi-zaowu/lingxi/pages"
)

// export answers with what the board shows at the same address:
// the matching projects as a workbook, or one project as a zip. The approval page answers with the production pack.
func export(v *visit) error {
	if err := v.enter(); err != nil {
		return err
	}
	if v.link.Page != link.ProgressBoard && v.link.Page != link.ApprovalReview {
		return action.NotFound("这个页面不能导出，请到项目看板里导出。")
	}
	if v.link.Expired {
		return v.render(http.StatusGone, pages.Expired(v.link, nil))
	}
	project := cmp.Or(v.link.Subject, v.query("project"))
	if project != "" {
		open := sheet.OpenArchive
		if v.link.Page == link.ApprovalReview {
			open = sheet.OpenPack
		}
		archive, err := open(v.r.Context(), v.Backend.Runner, v.Backend.Files, v.request(), project)
		if err != nil {
			return err
		}
		write := func(w io.Writer) error { return archive.Write(v.r.Context(), w) }
		v.download(archive.Name+".zip", "application/zip", write)
		return nil
	}
	board, err := read(v, board.Export, boardFilter(v))
	if err == nil {
		const xlsx = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
		v.download("项目进度.xlsx", xlsx, func(w io.Writer) error { return sheet.WriteBoard(w, board) })
	}
	return err
}

// download streams a file. A failure cuts the connection, or the browser would keep half a file as a whole one.
func (v *visit) download(name, mediaType string, write func(io.Writer) error) {
	v.w.Header().Set("Content-Type", mediaType)
	v.w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	if err := write(v.w); err != nil {
		if v.r.Context().Err() == nil {
			v.Log.Error("export", "route", v.r.Pattern, "error", err)
		}
		panic(http.ErrAbortHandler)
	}
}
