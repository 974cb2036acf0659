package movie

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

func number(n int) string { return string(binary.BigEndian.AppendUint32(nil, uint32(n))) }

func boxOf(kind string, parts ...string) string {
	body := strings.Join(parts, "")
	return number(8+len(body)) + kind + body
}

func padding(box string) string { return boxOf("free", strings.Repeat("\x00", len(box)-8)) }

func trackOf(handler, chunks string, more ...string) string {
	media := boxOf("mdia", boxOf("hdlr", number(0), "mhlr", handler), boxOf("minf", boxOf("stbl", chunks)))
	return boxOf("trak", append(more, media)...)
}

// recording returns a movie as a camera writes it, and as it must come out.
func recording() (in, out string) {
	head := boxOf("ftyp", "isom") + number(1) + "mdat" + number(0) + number(16+20)
	at := func(offset int) string { return number(len(head) + offset) }
	frames := boxOf("stco", number(0), number(2), at(4), at(16))
	sound := trackOf("soun", boxOf("co64", number(0), number(1), number(0), at(12)))
	positions := trackOf("meta", boxOf("stco", number(0), number(1), at(8)))
	tag, keys, xmp := boxOf("udta", "GPS"), boxOf("meta", "GPS"), boxOf("uuid", "GPS")
	in = head + "GPS0pic1GPS1snd1pic2" + boxOf("moov", trackOf("vide", frames, tag), positions, sound, keys) + xmp
	out = head + "\x00\x00\x00\x00pic1\x00\x00\x00\x00snd1pic2" +
		boxOf("moov", trackOf("vide", frames, padding(tag)), padding(positions), sound, padding(keys)) + padding(xmp)
	return in, out
}

func TestOnlyPictureAndSoundAreLeftInEveryRange(t *testing.T) {
	in, want := recording()
	scrubbed, err := Scrub(strings.NewReader(in))
	if err != nil {
		t.Fatal(err)
	}
	if err := iotest.TestReader(scrubbed, []byte(want)); err != nil {
		t.Error(err)
	}
}

func TestAMovieThatCannotBeVouchedForIsRefused(t *testing.T) {
	in, _ := recording()
	for what, file := range map[string]string{
		"fragmented": in + boxOf("moof"),
		"cut short":  in[:len(in)-2],
		"no picture": boxOf("ftyp", "isom") + boxOf("mdat", "GPS"),
		"vast table": boxOf("moov", trackOf("vide", boxOf("stco", number(0), number(1<<30)))),
	} {
		if _, err := Scrub(strings.NewReader(file)); !errors.Is(err, ErrUnknownLayout) {
			t.Errorf("%s: got %v", what, err)
		}
	}
}

func FuzzScrubKeepsTheSize(f *testing.F) {
	in, _ := recording()
	f.Add([]byte(in))
	f.Fuzz(func(t *testing.T, file []byte) {
		scrubbed, err := Scrub(bytes.NewReader(file))
		if errors.Is(err, ErrUnknownLayout) {
			return
		}
		if n, err := io.Copy(io.Discard, scrubbed); err != nil || n != int64(len(file)) {
			t.Errorf("read %d of %d bytes: %v", n, len(file), err)
		}
	})
}
