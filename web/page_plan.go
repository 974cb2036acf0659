package web

var planTimeline = page{}
