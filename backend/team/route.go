package team

import "github.com/lingxi-zaowu/lingxi/backend/product/route"

// Route returns what the studio has a kind of product go through.
func (s Settings) Route(kind route.Kind) route.Route { return route.Default(kind) }
