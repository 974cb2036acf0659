package web

import (
	"net/http"
	"net/url"

	"github.com/a-h/templ"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/pages"
)

// page is what lies behind a link.
type page struct {
	// show reads what the page needs, as the visitor.
	show func(*visit) (templ.Component, error)
	// actions are those that its forms may post to.
	actions []*action.Definition
	// adjust, if set, turns what was typed into an action's fields, where the two differ.
	adjust func(url.Values)
}

var pageTable = map[link.Page]page{
	link.InspirationCapture: inspirationCapture,
	link.InspirationReview:  inspirationReview,
	link.ImageReview:        imageReview,
	link.ModelBrief:         modelBrief,
	link.SampleFeedback:     sampleFeedback,
	link.ProgressBoard:      progressBoard,
	link.ApprovalReview:     approvalReview,
	link.SignOffs:           signOffs,
	link.Quotes:             quotes,
	link.Factory:            factoryPage,
	link.Modeler:            modelerPage,
	link.Enquiry:            enquiryPage,
	link.Licensor:           licensorPage,
	link.Admin:              admin,
	link.Idea:               ideaThread,
	link.Plan:               planTimeline,
}

func (s *server) routePages(mux *http.ServeMux) {
	mux.Handle("GET /p/{token}", s.handle(showPage))
	mux.Handle("POST /p/{token}", s.handle(submitForm))
	mux.Handle("POST /p/{token}/upload", s.handle(uploadFile))
	mux.Handle("POST /p/{token}/tokens", s.handle(createToken))
	mux.Handle("POST /p/{token}/spreadsheets", s.handle(chooseSpreadsheets))
	mux.Handle("GET /p/{token}/export", s.handle(export))
	mux.Handle("GET /p/{token}/files/{id}/{variant}", s.handle(serveGuestFile))
	mux.Handle("GET /files/{id}/{variant}", s.handle(serveFile))
}

func showPage(v *visit) error {
	if err := v.enter(); err != nil {
		return err
	}
	if v.link.Expired {
		return v.render(http.StatusGone, pages.Expired(v.link, nil))
	}
	v.takeFlash()
	return v.show(http.StatusOK)
}

func (v *visit) show(status int) error {
	content, err := pageTable[v.link.Page].show(v)
	if err != nil {
		return err
	}
	return v.render(status, content)
}
