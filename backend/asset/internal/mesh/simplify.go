package mesh

import (
	"context"
	_ "embed"
	"encoding/binary"
	"errors"
	"runtime/debug"

	"github.com/edsrzf/mmap-go"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"
)

// simplifierCode is meshoptimizer's. "make bundle" takes it from that package, with its licence.
//
//go:embed simplifier.wasm
var simplifierCode []byte

const (
	// lightTriangles is few enough for a phone, and for the indices of a closed surface to fit in 16 bits.
	lightTriangles = 120_000
	// tolerance is how far the surface may move, as a share of the model's size.
	tolerance = 0.01
	// regularize asks for even triangles. Slivers would show in flat shading.
	regularize = 16

	wasmPage     = 64 << 10
	memoryLimit  = 512 << 20
	elementBytes = 12 // Of a vertex, and of a triangle.
)

// simplified returns at most [lightTriangles] triangles on the mesh's own vertices.
func (m *Mesh) simplified(ctx context.Context) (triangles [][3]uint32, err error) {
	if len(m.triangles) <= lightTriangles {
		return m.triangles, nil
	}
	debug.FreeOSMemory() // What reading left behind would otherwise count towards the peak.
	// In Go's heap, this much memory would put off the collection of all other garbage.
	region, err := mmap.MapRegion(nil, memoryLimit, mmap.COPY, mmap.ANON, 0)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, region.Unmap()) }()
	allocate := func(_, _ uint64) experimental.LinearMemory { return fixedMemory(region) }
	ctx = experimental.WithMemoryAllocator(ctx, experimental.MemoryAllocatorFunc(allocate))

	// Code that cannot be cancelled never yields, so a garbage collection would stop the whole server until it ends.
	config := wazero.NewRuntimeConfig().WithCloseOnContextDone(true).WithMemoryLimitPages(memoryLimit / wasmPage)
	runtime := wazero.NewRuntimeWithConfig(ctx, config)
	defer func() { err = errors.Join(err, runtime.Close(ctx)) }()
	module, err := runtime.Instantiate(ctx, simplifierCode)
	if err != nil {
		return nil, err
	}
	s := simplifier{module: module}
	return s.simplify(ctx, m)
}

type fixedMemory []byte

func (m fixedMemory) Reallocate(size uint64) []byte { return m[:size] }
func (fixedMemory) Free()                           {}

// simplifier makes a series of calls, and keeps the first error.
type simplifier struct {
	module api.Module
	err    error
}

func (s *simplifier) simplify(ctx context.Context, m *Mesh) ([][3]uint32, error) {
	s.call(ctx, "__wasm_call_ctors")
	vertexCount := uint64(len(m.vertices))
	vertices := s.call(ctx, "sbrk", elementBytes*vertexCount)
	indices := s.call(ctx, "sbrk", elementBytes*uint64(len(m.triangles)))
	if s.err != nil {
		return nil, s.err
	}
	write(s.from(vertices), m.vertices, func(v float32) uint32 { return uint32(api.EncodeF32(v)) })
	write(s.from(indices), m.triangles, func(index uint32) uint32 { return index })

	const target = 3 * lightTriangles
	count := s.call(ctx, "meshopt_simplify", indices, indices, 3*uint64(len(m.triangles)), vertices, vertexCount, elementBytes,
		target, api.EncodeF32(tolerance), regularize, 0)
	if count > target { // Many small pieces, such as fur, cannot be reduced while each keeps its shape.
		count = s.call(ctx, "meshopt_simplifySloppy", indices, indices, count, vertices, vertexCount, elementBytes, 0,
			target, api.EncodeF32(1), 0)
	}
	if s.err != nil {
		return nil, s.err
	}
	triangles := make([][3]uint32, count/3)
	_, err := binary.Decode(s.from(indices), binary.LittleEndian, triangles)
	return triangles, err
}

// call returns the function's 32-bit result, if it has one.
func (s *simplifier) call(ctx context.Context, name string, arguments ...uint64) uint64 {
	var results []uint64
	if s.err == nil {
		results, s.err = s.module.ExportedFunction(name).Call(ctx, arguments...)
	}
	if len(results) == 0 {
		return 0
	}
	return uint64(api.DecodeU32(results[0]))
}

// from returns the module's memory from an address on.
func (s *simplifier) from(address uint64) []byte {
	memory, _ := s.module.Memory().Read(0, s.module.Memory().Size())
	return memory[address:]
}

func write[T any](to []byte, elements [][3]T, bits func(T) uint32) {
	for i, element := range elements {
		for j, number := range element {
			binary.LittleEndian.PutUint32(to[i*elementBytes+4*j:], bits(number))
		}
	}
}
