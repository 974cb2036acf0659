package asset

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"io"
	"io/fs"
	"os"
	"runtime/debug"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset/internal/mesh"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// Mesh is what was measured of a 3D file's original.
type Mesh struct {
	Triangles int `json:"triangles"`
	// Size is that of the box around it, along the file's own x, y and z.
	Size [3]float64 `json:"size_mm"`
	// Volume is left out unless the surface is closed.
	Volume float64 `json:"volume_mm3,omitempty"`
	// UnitAssumed marks a file that states no unit, and is taken as millimetres.
	UnitAssumed bool `json:"unit_assumed,omitempty"`
	// Up is the axis that is upright in most files of its kind: "y" or "z".
	Up string `json:"up"`
}

// Height is its size along the upright axis.
func (m Mesh) Height() float64 {
	if m.Up == "y" {
		return m.Size[1]
	}
	return m.Size[2]
}

// reading is what is stored about a 3D file. It is zero until a job has read the file.
type reading struct {
	Mesh  *Mesh  `json:"mesh,omitempty"`
	Fault string `json:"fault,omitempty"`
}

func (r reading) stored() storage.JSON {
	stored, _ := json.Marshal(r) // Its numbers are finite.
	return storage.JSON(stored)
}

func awaitsReading(row db.Asset) bool { return row.Mesh == reading{}.stored() }

var errKillsServer = errors.New("the server dies whenever it reads the file")

var meshFaults = map[error]string{
	mesh.ErrTooLarge:   fmt.Sprintf("面数太多（最多 %d 万个三角面，3MF 约 150 万），请减面后再传一份", mesh.MaxTriangles/10_000),
	mesh.ErrTruncated:  "不完整，可能没有传完或没有导出完，请重新导出再传",
	mesh.ErrMalformed:  "已损坏，或内容和扩展名不符，请重新导出再传",
	mesh.ErrEmpty:      "里没有任何面，请检查导出时是否选中了模型",
	mesh.ErrCompressed: "的网格是压缩的（如 Draco）或在别的文件里，请关掉压缩，导出成单个文件再传",
	fs.ErrNotExist:     "的原文件已经丢失，请重新上传",
	errKillsServer:     "读取时占用的内存太多，请减面后再传一份",
}

// faultOf returns the reading that says what is wrong with a file, or the error if it is not the file's fault.
func faultOf(name string, err error) (reading, error) {
	for fault, words := range meshFaults {
		if errors.Is(err, fault) {
			return reading{Fault: "「" + name + "」" + words + "。它不能预览，已作为文件保存。"}, nil
		}
	}
	return reading{}, err
}

// examineMesh notes what a 3D file's header shows to be wrong. A job reads the rest.
func examineMesh(file *upload, format mesh.Format, content *io.SectionReader) error {
	found, err := faultOf(file.Name, format.Check(content))
	file.Mesh = found.stored()
	file.NoPreview = found.Fault
	return err
}

type readMeshJob struct {
	Asset int64 `json:"asset"`
}

func (readMeshJob) Kind() string { return "read_mesh" }
func (readMeshJob) Slow()        {}

// readingMesh lets one file be in memory at a time.
var readingMesh = semaphore.NewWeighted(1)

func (l *Library) serveMeshes(queue *storage.Queue) {
	storage.Handle(queue, func(ctx context.Context, job readMeshJob, _ storage.Attempt) error {
		if !readingMesh.TryAcquire(1) { // Waiting here would keep a worker from other slow jobs.
			return storage.Later(time.Second)
		}
		defer readingMesh.Release(1)
		return l.settleMesh(ctx, job.Asset, l.readMesh)
	})
	storage.OnCrashes(queue, func(ctx context.Context, job readMeshJob) error {
		return l.settleMesh(ctx, job.Asset, func(context.Context, db.Asset) (upload, error) { return upload{}, errKillsServer })
	})
}

// readMeshesWith reads the 3D files with that content that were stored by an earlier release, and so have no job.
func (l *Library) readMeshesWith(ctx context.Context, hash string) error {
	var ids []int64
	err := l.runner.View(ctx, action.System(), func(c *action.Call) (err error) {
		ids, err = c.DB.MeshesByHash(c, hash)
		return err
	})
	if err != nil || len(ids) == 0 {
		return err
	}
	if err := readingMesh.Acquire(ctx, 1); err != nil {
		return err
	}
	defer readingMesh.Release(1)
	for _, id := range ids {
		err = errors.Join(err, l.settleMesh(ctx, id, l.readMesh))
	}
	return err
}

// settleMesh stores what comes of reading a 3D file, unless that has been done.
func (l *Library) settleMesh(ctx context.Context, id int64, read func(context.Context, db.Asset) (upload, error)) error {
	row, err := l.row(ctx, id)
	if err != nil || !awaitsReading(row) {
		return err
	}
	file, err := read(ctx, row)
	if err != nil {
		fault, err := faultOf(row.Name, err)
		if err != nil {
			return err
		}
		file = upload{Mesh: fault.stored()}
	}
	return l.runner.Maintain(ctx, func(c *action.Call) error {
		return c.DB.SetMesh(c, db.SetMeshParams{
			ID: id, Mesh: file.Mesh, Width: file.Width, Height: file.Height,
			LargeHash: file.LargeHash, MediumHash: file.MediumHash, SmallHash: file.SmallHash, LightHash: file.lightHash,
		})
	})
}

func (l *Library) row(ctx context.Context, id int64) (row db.Asset, err error) {
	err = l.runner.View(ctx, action.System(), func(c *action.Call) error {
		row, err = c.DB.Asset(c, id)
		return err
	})
	return row, err
}

// readMesh measures a 3D file, and stores its previews and its light copy.
func (l *Library) readMesh(ctx context.Context, row db.Asset) (file upload, err error) {
	defer debug.FreeOSMemory()
	format, _ := mesh.FormatOf(row.Name)
	shape, err := l.openMesh(ctx, row.Hash, format)
	if err != nil {
		return file, err
	}
	drawn, err := encodeJPEG(shape.Draw(shape.Portrait(format.Up)))
	if err != nil {
		return file, err
	}
	if err := l.makePreviews(ctx, &file, drawn); err != nil {
		return file, err
	}
	measured := Mesh{Triangles: shape.Count, Size: shape.Size(), Volume: shape.Volume(), UnitAssumed: !format.StatesUnit, Up: format.Up}
	file.Mesh = reading{Mesh: &measured}.stored()
	if shape.IsLight(row.Size) {
		file.lightHash = row.Hash
		return file, nil
	}
	light, err := shape.LightCopy(ctx)
	if err == nil {
		file.lightHash, err = l.blobs.Put(ctx, bytes.NewReader(light))
	}
	return file, err
}

// openMesh makes a local copy of a file that lies across the network, since the readers jump about in it.
func (l *Library) openMesh(ctx context.Context, hash string, format mesh.Format) (*mesh.Mesh, error) {
	content, err := l.blobs.Open(ctx, hash)
	if err != nil {
		return nil, err
	}
	defer content.Close()
	if file, onDisk := content.(*os.File); onDisk {
		size, err := file.Seek(0, io.SeekEnd)
		if err != nil {
			return nil, err
		}
		return format.Read(io.NewSectionReader(file, 0, size))
	}
	local, err := l.blobs.Receive(content)
	if err != nil {
		return nil, err
	}
	defer local.Close()
	return format.Read(local.Content())
}

func encodeJPEG(picture image.Image) (*bytes.Reader, error) {
	var file bytes.Buffer
	err := jpeg.Encode(&file, picture, &jpeg.Options{Quality: 95})
	return bytes.NewReader(file.Bytes()), err
}
