package inspiration

// Index lets tests index in small batches.
var Index = index

// IndexBatch and MaxCandidates let tests reach both limits.
const (
	IndexBatch    = indexBatch
	MaxCandidates = maxCandidates
)
