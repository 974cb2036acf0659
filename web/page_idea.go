package web

var ideaThread = page{}
