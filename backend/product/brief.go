package product

import "time"

// Brief is one version of a modeling brief. Once anything is based on its confirmation, it never changes.
type Brief struct {
	BriefSpec

	Version int      `json:"version"`
	Concept *Concept `json:"concept,omitempty"`
	// Changed holds the labels of the fields that differ from the version before.
	Changed []string `json:"changed,omitempty"`
	// Differences holds the same fields with their old and new text, after the concept if that was replaced.
	Differences []Difference `json:"differences,omitempty"`
	CarriedIn   bool         `json:"carried_in,omitempty"`
	Confirmed   bool         `json:"confirmed"`
	ConfirmedBy string       `json:"confirmed_by,omitempty"`
	ConfirmedAt time.Time    `json:"confirmed_at,omitzero"`
}
