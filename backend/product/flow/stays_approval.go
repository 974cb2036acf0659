package flow

var approvalStays = map[string]stages{}
