//go:build race

package storagetest

// slowdown allows for the race detector, under which a picture takes ten times as long.
const slowdown = 5
