package plan

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// People is everyone who is in the studio now.
type People struct {
	Items []Ref `json:"items"`
}

// ListPeople gives the ids that an assignee or a member is named by.
var ListPeople = action.Define(action.Spec{
	Name: "list_plan_assignees", Title: "查看可以分配的人", Who: action.Only(action.Member), Reads: true,
	Description: "List the ids and names of the people who can be given a step or let into a workspace.",
}, func(c *action.Call, _ struct{}) (People, error) {
	roster, err := team.LoadRoster(c)
	var people People
	for _, id := range roster.With(action.Member) {
		people.Items = append(people.Items, person(roster, id))
	}
	c.Say("共 %d 人", len(people.Items))
	return people, err
})
