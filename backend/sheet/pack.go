package sheet

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
)

// OpenPack reads an approved product's production pack. Its files are those that a guest would get, with no position in them.
func OpenPack(ctx context.Context, runner *action.Runner, files *asset.Library, req action.Request, code string) (*Archive, error) {
	reply, err := factory.GetPack.Run(ctx, runner, req, product.Input{Project: code})
	if err != nil {
		return nil, err
	}
	pack := reply.Result
	a := &Archive{
		Name:  safeName(pack.Project + " " + pack.Product + " 签样资料"),
		paths: map[string]string{},
		open: func(ctx context.Context, id string) (*asset.File, error) {
			return files.OpenForGuest(ctx, req.Actor, nil, id, asset.Original)
		},
		now: runner.Now().In(runner.Zone),
	}
	a.worksheets = []worksheet{a.standard(pack), a.signedFigures(pack), a.flaws(pack)}
	return a, a.leaveOutUnfit(ctx, pack.Withheld)
}

func (a *Archive) standard(pack factory.Pack) worksheet {
	t := worksheet{name: "签样", headings: []string{"项", "内容"}}
	t.rows = [][]any{{"产品", pack.Product}, {"工厂", pack.Factory}, {"审批通过", pack.ApprovedAt}}
	for _, r := range pack.Samples {
		name := fmt.Sprintf("第 %d 轮%s", r.Number, r.Type)
		t.add("签样", strings.TrimSpace(name+" "+r.Figures.String()))
		t.add("实测尺寸", r.MeasuredSize)
		t.add("实测重量", r.Weight)
		t.add("签样照片", a.keep("签样照片", name, r.Photos...))
	}
	t.add("需求单", fmt.Sprint("v", pack.Brief.Version))
	for _, line := range pack.Brief.Written() {
		t.add(line.Label, line.Value)
	}
	t.add("方案图", a.keepConcept(pack.Brief.Concept))
	t.add(pack.Kind.Reword("模型文件"), a.keep(pack.Kind.Reword("模型文件"), "", pack.Models...))
	return t
}

func (a *Archive) keepConcept(concept *product.Concept) string {
	switch {
	case concept == nil:
		return ""
	case concept.AIMade:
		return a.keep("方案图", "AI生成", concept.Image)
	}
	return a.keep("方案图", "", concept.Image)
}

func (a *Archive) signedFigures(pack factory.Pack) worksheet {
	folder := pack.Kind.Reword("模型文件")
	t := worksheet{name: "款", headings: []string{"款", "尺寸", "颜色", "方案图", folder}}
	for _, f := range pack.Figures {
		t.add(f.Label(), f.Size, f.Colors, a.keepConcept(f.Concept), a.keep(folder, f.Name, cmp.Or(f.Model, &product.ModelNote{}).Files...))
	}
	return t
}

func (a *Archive) flaws(pack factory.Pack) worksheet {
	t := worksheet{name: "让步接收", headings: []string{"第几条", "款", "部位", "问题", "照片"}}
	for _, r := range pack.Flaws {
		t.add(r.Number, r.Figure, r.Part, r.Text, a.keep("让步接收", r.ID, r.Photos...))
	}
	return t
}

// leaveOutUnfit drops the files that turn out not to be fit for a guest only when they are read, and says how many are missing.
func (a *Archive) leaveOutUnfit(ctx context.Context, missing int) error {
	var fit []entry
	for _, e := range a.entries {
		file, err := a.open(ctx, e.asset)
		if action.HasCode(err, action.CodeRefused) {
			missing++
			continue
		} else if err != nil {
			return err
		}
		if err := file.Close(); err != nil {
			return err
		}
		fit = append(fit, e)
	}
	a.entries = fit
	if missing > 0 {
		a.worksheets[0].add("没有放进来的文件", fmt.Sprintf("%d 个。它们的格式去不掉拍摄位置，请向工作室另要。", missing))
	}
	return nil
}
