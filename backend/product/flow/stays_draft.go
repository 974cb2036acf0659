package flow

var draftStays = map[string]stages{}
