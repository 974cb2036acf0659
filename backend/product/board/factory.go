package board

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// FactoryInput names a factory, and a page of its work.
type FactoryInput struct {
	product.Paging

	Factory string `json:"factory" label:"工厂" max:"100"`
}

// FactoryWork is a factory with what it has made and quoted for, as far as the reader may see.
type FactoryWork struct {
	product.FactoryEntry

	Jobs  []FactoryJob
	Total int
}

// FactoryJob is one factory's part in one project.
type FactoryJob struct {
	Row

	Tasks []product.SampleTask
	// Quote is its latest. It is nil if there is none, and for those who may not see prices.
	Quote *product.Quote
}

// GetFactoryWork is for a factory's page on the board, and stays out of the catalogue.
var GetFactoryWork = action.Define(action.Spec{
	Name: "get_factory_work", Title: "查看工厂", Who: action.Only(action.Member), Reads: true,
}, getFactoryWork)

func getFactoryWork(c *action.Call, in FactoryInput) (work FactoryWork, err error) {
	factory, err := state.FactoryCalled(c, "factory", in.Factory)
	if err != nil {
		return work, err
	}
	entries, err := state.FactoryEntries(c, []db.Factory{factory})
	if err != nil {
		return work, err
	}
	ids, err := c.DB.ProjectsAtFactory(c, readerOf(c.Actor), factory.ID, c.Actor.SeesPrices())
	if err != nil {
		return work, err
	}
	work = FactoryWork{FactoryEntry: entries[0], Total: len(ids)}
	roster, err := team.LoadRoster(c)
	if err != nil {
		return work, err
	}
	rows, err := loadRows(c, roster, product.Paged(c, ids, in.Paging))
	if err == nil {
		err = addCovers(c, rows)
	}
	for i := 0; i < len(rows) && err == nil; i++ {
		var job FactoryJob
		job, err = loadJob(c, rows[i], factory)
		work.Jobs = append(work.Jobs, job)
	}
	return work, err
}

func loadJob(c *action.Call, row Row, factory db.Factory) (FactoryJob, error) {
	job := FactoryJob{Row: row}
	p, err := state.ByID(c, state.IDIn(row.ID))
	if err != nil {
		return job, err
	}
	v, err := p.View(c)
	if err != nil {
		return job, err
	}
	for _, task := range p.Tasks {
		if task.Factory.ID == factory.ID {
			job.Tasks = append(job.Tasks, v.SampleTask(task.SampleTask.ID))
		}
	}
	quotes, err := v.Quotes()
	if latest, quoted := seq.Last(quotes, func(q product.Quote) bool { return q.Factory == factory.Name }); quoted {
		job.Quote = &latest
	}
	return job, err
}
