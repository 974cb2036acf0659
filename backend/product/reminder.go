package product

import "time"

// Reminder is something that a person has asked to be told at a certain time.
type Reminder struct {
	ID   string    `json:"id"`
	Text string    `json:"text"`
	At   time.Time `json:"at"`
	// Project is the code of the project that it is about, if any.
	Project string `json:"project,omitempty"`
}
