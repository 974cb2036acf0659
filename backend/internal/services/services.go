// Package services tells verbs which outside services the installation has.
package services

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/model"
)

// Set is the services of one installation. The zero Set has none.
type Set struct {
	// Model writes drafts, and is called only through [action.Prepare]. When it is nil, templates write them.
	Model *model.Client
	// ImageModel names the model that draws concepts. When it is empty, they are uploaded.
	ImageModel string
	// ChainNode says that chain tasks have a node to read from.
	ChainNode bool
	// FeishuQuota is how many calls a month the tenant's Feishu plan allows, or 0 if the operator has not said.
	FeishuQuota int64
}

// Of returns the site's services.
func Of(site action.Site) Set {
	set, _ := site.Services.(Set)
	return set
}
