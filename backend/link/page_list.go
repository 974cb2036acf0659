package link

// Pages lists the pages that [Create] makes links to.
func Pages() []Page {
	pages := make([]Page, len(pageRules))
	for i, rule := range pageRules {
		pages[i] = rule.page
	}
	return pages
}
