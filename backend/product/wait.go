package product

// Sent reports whether the factory has handed the sample to a courier.
func (d RoundDetails) Sent() bool { return d.Shipped != "" || d.Tracking != "" }
