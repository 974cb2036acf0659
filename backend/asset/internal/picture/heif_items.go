package picture

import (
	"slices"
	"strings"
)

// item is one picture in a HEIF file: the main one, a tile of it, or its transparency.
type item struct {
	kind       string
	properties []box // in the order in which they apply
	extents    []extent
	// tiles are those of a grid, in reading order.
	tiles         []*item
	auxiliaries   []*item
	premultiplied bool
}

// extent is a run of an item's bytes in the file.
type extent struct{ offset, size int64 }

// itemTable holds a file's items by their numbers.
type itemTable map[int]*item

// primaryItem returns the file's main picture.
func primaryItem(file *source) (*item, error) {
	data, err := topLevelBox(file, "meta")
	if err != nil {
		return nil, err
	}
	meta := boxes(skip(data, fullBoxHeaderSize))
	items := itemTable{}
	items.readKinds(content(meta, "iinf"))
	items.readLocations(content(meta, "iloc"))
	items.readProperties(boxes(content(meta, "iprp")))
	items.readReferences(content(meta, "iref"))
	return items.get(int(bigEndian(skip(content(meta, "pitm"), fullBoxHeaderSize)))), nil
}

// get returns an item of no kind for a number that the file does not list.
func (t itemTable) get(id int) *item {
	if found, ok := t[id]; ok {
		return found
	}
	return &item{}
}

func (t itemTable) readKinds(data []byte) {
	r := bitReader{data: data}
	version, _ := r.version()
	r.id(version > 0) // the count
	for _, entry := range boxes(r.bytes(len(data))) {
		r := bitReader{data: entry.data}
		version, _ := r.version()
		id := r.id(version > 2)
		r.skip(16) // protection
		t[id] = &item{kind: string(r.bytes(4))}
	}
}

func (t itemTable) readLocations(data []byte) {
	r := bitReader{data: data}
	version, _ := r.version()
	offsetBits := 8 * r.read(4)
	sizeBits := 8 * r.read(4)
	baseBits := 8 * r.read(4)
	indexBits := 8 * r.read(4)
	if version == 0 {
		indexBits = 0
	}
	for range min(r.id(version > 1), maxSections) {
		it := t.get(r.id(version > 1))
		inFile := version == 0 || r.read(16)&0xf == 0
		r.skip(16) // data reference
		base := r.read(baseBits)
		const maxExtents = 64
		for range min(r.read(16), maxExtents) {
			r.skip(indexBits)
			offset := base + r.read(offsetBits)
			size := r.read(sizeBits)
			if inFile {
				it.extents = append(it.extents, extent{int64(offset), int64(size)})
			}
		}
	}
}

func (t itemTable) readProperties(children []box) {
	all := boxes(content(children, "ipco"))
	r := bitReader{data: content(children, "ipma")}
	version, flags := r.version()
	indexBits := 7 + 8*(flags&1)
	for range min(r.read(32), maxSections) {
		it := t.get(r.id(version > 0))
		const maxProperties = 32
		for range r.read(8) {
			r.skip(1) // whether it is essential
			n := r.read(indexBits)
			if n >= 1 && n <= len(all) && len(it.properties) < maxProperties {
				it.properties = append(it.properties, all[n-1])
			}
		}
	}
}

func (t itemTable) readReferences(data []byte) {
	r := bitReader{data: data}
	version, _ := r.version()
	for _, reference := range boxes(r.bytes(len(data))) {
		r := bitReader{data: reference.data}
		from := t.get(r.id(version > 0))
		r.skip(16) // the count
		for n := 0; r.more() && n < maxSections; n++ {
			to, listed := t[r.id(version > 0)]
			switch {
			case !listed:
			case reference.name == "dimg":
				from.tiles = append(from.tiles, to)
			case reference.name == "auxl":
				to.auxiliaries = append(to.auxiliaries, from)
			case reference.name == "prem":
				from.premultiplied = true
			}
		}
	}
}

func (it *item) size() (width, height int) {
	r := bitReader{data: skip(content(it.properties, "ispe"), fullBoxHeaderSize)}
	return r.read(32), r.read(32)
}

// alpha returns the item that holds this one's transparency, or nil. Other auxiliaries are depth and gain maps.
func (it *item) alpha() *item {
	names := []string{
		"urn:mpeg:hevc:2015:auxid:1", "urn:mpeg:avc:2015:auxid:1", "urn:mpeg:mpegB:cicp:systems:auxiliary:alpha",
	}
	for _, auxiliary := range it.auxiliaries {
		name, _, _ := strings.Cut(string(skip(content(auxiliary.properties, "auxC"), fullBoxHeaderSize)), "\x00")
		if slices.Contains(names, name) {
			return auxiliary
		}
	}
	return nil
}

// colourBox returns the content of the item's colour box of one of the given kinds, or nil.
func (it *item) colourBox(kinds ...string) []byte {
	for _, p := range slices.Backward(it.properties) {
		if p.name == "colr" && len(p.data) > 4 && slices.Contains(kinds, string(p.data[:4])) {
			return p.data[4:]
		}
	}
	return nil
}

// codedData reads the item's bytes.
func (it *item) codedData(file *source) ([]byte, error) {
	var data []byte
	for _, e := range it.extents {
		if e.size == 0 { // to the end of the file
			e.size = file.size - e.offset
		}
		part := file.bytesAt(e.offset, e.size)
		if part == nil {
			return nil, ErrTruncated
		}
		if int64(len(data)+len(part)) > file.size {
			return nil, ErrUnsupported
		}
		data = append(data, part...)
	}
	return data, nil
}
