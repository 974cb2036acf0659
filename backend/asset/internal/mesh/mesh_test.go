package mesh

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/asset/meshtest"
)

func read(name string, content []byte) (*Mesh, error) {
	format, _ := FormatOf(name)
	return format.Read(io.NewSectionReader(bytes.NewReader(content), 0, int64(len(content))))
}

func mustRead(t *testing.T, name string, content []byte) *Mesh {
	t.Helper()
	m, err := read(name, content)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return m
}

// The fixtures hold a pyramid with a corner at the origin and edges of 1, 2 and 3 along the axes. Its volume is 1.
var (
	corners = [][3]float32{{0, 0, 0}, {1, 0, 0}, {0, 2, 0}, {0, 0, 3}}
	faces   = [][3]uint16{{0, 2, 1}, {0, 1, 3}, {0, 3, 2}, {1, 2, 3}}
)

func binarySTL(header string) []byte {
	file := make([]byte, stlHeader)
	copy(file, header)
	file[80] = byte(len(faces))
	for _, f := range faces {
		file, _ = binary.Append(file, binary.LittleEndian, [4][3]float32{{}, corners[f[0]], corners[f[1]], corners[f[2]]})
		file = append(file, 0, 0)
	}
	return file
}

func textSTL() string {
	text := "solid 醒狮\n"
	for _, f := range faces {
		text += " facet normal 0 0 0\n  outer loop\n"
		for _, i := range f {
			text += fmt.Sprintf("\tvertex %e %e %e\n", corners[i][0], corners[i][1], corners[i][2])
		}
		text += "  endloop\n endfacet\n"
	}
	return text + "endsolid"
}

const obj = "# 醒狮\nv 0 0 -0\nv 1 0 0 0.5 0.5 0.5\nv 0 2 0\nv 0 0 3\nvn 0 0 1\n" +
	"f 1//1 3//1 2//1\nf -4 -3 -1 # back\nf 1/1 4/1 \\\n 3/1\nf 2 3 4\n"

// glb takes the description's nodes, of which the first is the scene, and anything more for its root.
func glb(nodes, more string) []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, corners)
	data, _ = binary.Append(data, binary.LittleEndian, faces)
	data, _ = binary.Append(data, binary.LittleEndian, []uint16{0, 2, 1, 3, 0, 2})
	return packGLB([]byte(`{"scenes": [{"nodes": [0]}], "nodes": [`+nodes+`], `+more+`
		"meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]},
			{"primitives": [{"attributes": {"POSITION": 0}, "indices": 2, "mode": 5}]}],
		"accessors": [{"bufferView": 0, "componentType": 5126, "count": 4}, {"bufferView": 1, "componentType": 5123, "count": 12},
			{"bufferView": 1, "byteOffset": 24, "componentType": 5123, "count": 6}],
		"bufferViews": [{"byteLength": 48}, {"byteOffset": 48, "byteLength": 36}]}`), data)
}

const (
	pyramid3MF = `<object id="1"><mesh><vertices><vertex x="0" y="0" z="0"/><vertex x="1" y="0" z="0"/><vertex x="0" y="2" z="0"/>
		<vertex x="0" y="0" z="3"/></vertices><triangles><triangle v1="0" v2="2" v3="1"/><triangle v1="0" v2="1" v3="3"/>
		<triangle v1="0" v2="3" v3="2"/><triangle v1="1" v2="2" v3="3"/></triangles></mesh></object>`
	model3MF = `<model xmlns="http://schemas.microsoft.com/3dmanufacturing/core/2015/02"
		xmlns:p="http://schemas.microsoft.com/3dmanufacturing/production/2015/06" unit="%s"><resources>%s</resources><build>%s</build></model>`
	related3MF = `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
		<Relationship Id="r" Target="%s" Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/></Relationships>`
)

// threeMF also has the pyramid in a part of its own, as slicers save it.
func threeMF(unit, objects, items string) []byte {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for name, content := range map[string]string{
		"[Content_Types].xml": `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
			<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
			<Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/></Types>`,
		"_rels/.rels":                 fmt.Sprintf(related3MF, "/3D/3dmodel.model"),
		"3D/_rels/3dmodel.model.rels": fmt.Sprintf(related3MF, "/3D/Objects/one.model"),
		"3D/3dmodel.model":            fmt.Sprintf(model3MF, unit, objects, items),
		"3D/Objects/one.model":        fmt.Sprintf(model3MF, unit, pyramid3MF, ""),
	} {
		part, _ := archive.Create(name)
		_, _ = io.WriteString(part, content)
	}
	_ = archive.Close()
	return file.Bytes()
}

var sound = []struct {
	name    string
	content []byte
	size    Vector
	volume  float64
}{
	{"binary.stl", binarySTL(""), Vector{1, 2, 3}, 1},
	{"solid header and a last byte.STL", append(binarySTL("solid pyramid"), 0), Vector{1, 2, 3}, 1},
	{"text.stl", []byte(textSTL()), Vector{1, 2, 3}, 1},
	{"from windows.stl", []byte("\uFEFF" + strings.ToUpper(strings.ReplaceAll(textSTL(), "\n", "\r\n"))), Vector{1, 2, 3}, 1},
	{"all corners.obj", []byte(obj), Vector{1, 2, 3}, 1},
	{"from windows.obj", []byte("\uFEFF" + strings.ReplaceAll(strings.TrimPrefix(obj, "# 醒狮\n"), "\n", "\r\n")), Vector{1, 2, 3}, 1},
	{"open quad.obj", []byte("v 0 0 0\nv 4 0 0\nv 4 5 0\nv 0 5 1\nf 1 2 3 4"), Vector{4, 5, 1}, 0},
	{"metres.glb", glb(`{"mesh": 0}`, ""), Vector{1000, 2000, 3000}, 1e9},
	{"strip.glb", glb(`{"mesh": 1, "scale": [0.001, 0.001, 0.001]}`, ""), Vector{1, 2, 3}, 1},
	{"turned.glb", glb(`{"children": [1], "rotation": [0, 0, 0.70710678, 0.70710678]}, {"mesh": 0, "scale": [0.01, 0.001, 0.001]}`, ""),
		Vector{2, 10, 3}, 10},
	{"mirrored.glb", glb(`{"children": [1, 2], "scale": [0.001, 0.001, 0.001]}, {"mesh": 0},
		{"mesh": 0, "matrix": [-1,0,0,0, 0,1,0,0, 0,0,1,0, -4,0,0,1]}`, ""), Vector{6, 2, 3}, 2},
	{"inches.3MF", threeMF("inch", pyramid3MF, `<item objectid="1"/>`), Vector{25.4, 50.8, 76.2}, 25.4 * 25.4 * 25.4},
	{"twice.3mf", threeMF("millimeter", pyramid3MF, `<item objectid="1"/><item objectid="1" transform="1 0 0 0 1 0 0 0 2 9 0 0"/>`),
		Vector{10, 2, 6}, 3},
	{"from a slicer.3mf", threeMF("centimeter",
		`<object id="2"><components><component objectid="1" p:path="/3D/Objects/one.model"/></components></object>`, `<item objectid="2"/>`),
		Vector{10, 20, 30}, 1000},
}

func TestEachFormatGivesItsTrueSizeAndVolume(t *testing.T) {
	for _, file := range sound {
		m := mustRead(t, file.name, file.content)
		if m.Size().minus(file.size).length() > 1e-4 || math.Abs(m.Volume()-file.volume) > 1e-5*file.volume {
			t.Errorf("%s measures %v and holds %v, want %v and %v", file.name, m.Size(), m.Volume(), file.size, file.volume)
		}
	}
}

func TestATubeHasNoVolumeThoughItFacesEveryWayAlike(t *testing.T) {
	const tube = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 5\nv 1 0 5\nv 0 1 5\nf 1 2 5 4\nf 2 3 6 5\nf 3 1 4 6\n"
	if volume := mustRead(t, "tube.obj", []byte(tube)).Volume(); volume != 0 {
		t.Errorf("an open tube holds %v", volume)
	}
	if volume := mustRead(t, "prism.obj", []byte(tube+"f 1 3 2\nf 4 5 6")).Volume(); math.Abs(volume-2.5) > 1e-9 {
		t.Errorf("with its ends it holds %v", volume)
	}
}

func TestABadFileIsKnownByItsFault(t *testing.T) {
	const loop = `<object id="2"><components><component objectid="2"/><component objectid="2"/></components></object>`
	notANumber := binarySTL("")
	binary.LittleEndian.PutUint32(notANumber[stlHeader+12:], math.Float32bits(float32(math.NaN())))
	for _, file := range []struct {
		name    string
		content []byte
		want    error
	}{
		{"cut.stl", binarySTL("solid")[:200], ErrTruncated},
		{"cut text.stl", []byte(textSTL()[:300]), ErrTruncated},
		{"no end.stl", []byte(strings.TrimSuffix(textSTL(), "endsolid")), ErrTruncated},
		{"a web page.stl", []byte("<html>" + strings.Repeat("登录已过期 ", 30)), ErrMalformed},
		{"nan.stl", notANumber, ErrMalformed},
		{"nothing.stl", []byte("solid a\nendsolid a\n"), ErrEmpty},
		{"points.obj", []byte("v 1 2 3\n"), ErrEmpty},
		{"lost corner.obj", []byte("v 1 2 3\nf 1 2 3\n"), ErrMalformed},
		{"cut.glb", glb(`{"mesh": 0}`, "")[:500], ErrTruncated},
		{"draco.glb", glb(`{"mesh": 0}`, `"extensionsRequired": ["KHR_draco_mesh_compression"],`), ErrCompressed},
		{"apart.glb", glb(`{"mesh": 0}`, `"buffers": [{"uri": "mesh.bin"}],`), ErrCompressed},
		{"loop.glb", glb(`{"children": [0, 0]}`, ""), ErrMalformed},
		{"an stl.glb", binarySTL(""), ErrMalformed},
		{"an stl.3mf", binarySTL(""), ErrMalformed},
		{"loop.3mf", threeMF("millimeter", loop, `<item objectid="2"/>`), ErrMalformed},
		{"crowded.3mf", threeMF("millimeter", strings.Repeat("<a/>", mostElements), ""), ErrTooLarge},
	} {
		if _, err := read(file.name, file.content); !errors.Is(err, file.want) {
			t.Errorf("%s: got %v, want %v", file.name, err, file.want)
		}
	}
}

func TestAnOversizedSTLIsRefusedFromItsHeader(t *testing.T) {
	header := binary.LittleEndian.AppendUint32(make([]byte, 80), MaxTriangles+1)
	format, _ := FormatOf("sculpt.stl")
	if err := format.Check(io.NewSectionReader(bytes.NewReader(header), 0, 200<<20)); !errors.Is(err, ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}

func lightCopyOf(t *testing.T, m *Mesh) *Mesh {
	t.Helper()
	light, err := m.LightCopy(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return mustRead(t, "light.glb", light)
}

func TestALightCopyHasFewerTrianglesAndLiesWhereTheOriginalDoes(t *testing.T) {
	t.Parallel()
	m := mustRead(t, "toy.stl", meshtest.Toy(85, 140_000))
	light := lightCopyOf(t, m)
	if light.Count > lightTriangles || light.Min.minus(m.Min).length() > 0.1 || light.Max.minus(m.Max).length() > 0.1 {
		t.Errorf("it has %d triangles from %v to %v, and the original is from %v to %v", light.Count, light.Min, light.Max, m.Min, m.Max)
	}
	if math.Abs(light.Volume()/m.Volume()-1) > 0.001 {
		t.Errorf("it holds %v, and the original %v", light.Volume(), m.Volume())
	}
}

func TestLoosePiecesAreReducedToo(t *testing.T) {
	t.Parallel()
	b := newBuilder()
	for i := range lightTriangles + 5000 {
		at := Vector{float64(i % 50), float64(i / 50 % 50), float64(i / 2500)}
		if err := b.add([3]Vector{at, at.plus(Vector{3.1, 0, 0.3}), at.plus(Vector{0, 3.2, 0.7})}); err != nil {
			t.Fatal(err)
		}
	}
	if count := lightCopyOf(t, b.mesh).Count; count > lightTriangles {
		t.Errorf("%d triangles are left", count)
	}
}

func TestOnlyASmallGLBThatNeedsNothingElseIsShownAsItIs(t *testing.T) {
	for more, want := range map[string]bool{
		``: false, `"materials": [{}],`: true, `"materials": [{}], "images": [{"uri": "http://127.0.0.1/a.png"}],`: false,
	} {
		if m := mustRead(t, "a.glb", glb(`{"mesh": 0}`, more)); m.IsLight(1000) != want || m.IsLight(lightBytes+1) {
			t.Errorf("with %s it is its own light copy: %t", more, !want)
		}
	}
}

func TestADrawingShowsTheNearSideUprightAndAPinInTheMiddle(t *testing.T) {
	m := mustRead(t, "pyramid.stl", binarySTL(""))
	picture := m.Draw(Camera{Eye: Vector{0.5, -8, 1.5}, Target: Vector{0.5, 0, 1.5}, Up: "z"})
	// From the front it is a triangle with its right angle at the bottom left.
	if picture.RGBAAt(340, 600) == backdrop || picture.RGBAAt(460, 200) != backdrop {
		t.Error("the pyramid is not where it should be")
	}
	camera, onModel := m.Facing(Vector{0.2, 0, 0.5}, Vector{0.2, 0, 0.5}, "z")
	if !onModel || m.Draw(camera).RGBAAt(PictureSide/2, PictureSide/2) == backdrop {
		t.Errorf("%+v does not show the point", camera)
	}
	if _, onModel := m.Facing(Vector{0, 0, 300}, Vector{}, "z"); onModel {
		t.Error("a point far above is taken to be on the model")
	}
}

func FuzzRead(f *testing.F) {
	suffixes := []string{".stl", ".obj", ".glb", ".3mf"}
	for _, file := range sound {
		f.Add(uint8(slices.Index(suffixes, strings.ToLower(file.name[len(file.name)-4:]))), file.content)
	}
	f.Fuzz(func(t *testing.T, kind uint8, content []byte) {
		m, err := read(suffixes[int(kind)%len(suffixes)], content)
		if err != nil {
			if !slices.Contains([]error{ErrTooLarge, ErrTruncated, ErrMalformed, ErrEmpty, ErrCompressed}, err) {
				t.Fatalf("a fault of the file is taken for the disk's: %v", err)
			}
			return
		}
		if sum := m.Size().length() + m.Volume(); math.IsNaN(sum) || math.IsInf(sum, 0) {
			t.Errorf("it measures %v and holds %v", m.Size(), m.Volume())
		}
		if _, err := m.LightCopy(t.Context()); err != nil {
			t.Error(err)
		}
	})
}
