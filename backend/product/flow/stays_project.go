package flow

var projectStays = map[string]stages{
	"advance_workflow_state":  open,
	"update_project":          active,
	"update_project_members":  active,
	"bind_project_group":      active,
	"attach_reference_assets": active,
	"remove_reference_assets": active,
}
