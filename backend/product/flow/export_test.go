package flow

// EachMove visits the table's arrows in order.
func EachMove(visit func(action string, from, to Stage, automatic bool)) {
	for _, m := range moves {
		for _, from := range m.from {
			for _, to := range m.to {
				visit(m.action, from, to, m.automatic)
			}
		}
	}
}
