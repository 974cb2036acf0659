package storagetest

import (
	"context"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/minio/minio-go/v7"
	"github.com/minio/minio-go/v7/pkg/credentials"
)

const (
	s3Key, s3Secret = "test", "testsecret"
	s3Identities    = `{"identities":[{"name":"test","actions":["Admin","Read","Write","List"],
		"credentials":[{"accessKey":"` + s3Key + `","secretKey":"` + s3Secret + `"}]}]}`
)

// S3 starts a SeaweedFS on loopback until the test ends, and returns the blob URL of an empty bucket in it.
// The test is skipped unless LINGXI_TEST_WEED holds the path of the weed program.
func S3(t testing.TB) string {
	t.Helper()
	program := os.Getenv("LINGXI_TEST_WEED")
	if program == "" {
		t.Skip("no S3 server: set LINGXI_TEST_WEED to the path of SeaweedFS's weed, which make test-tools installs")
	}
	var said []byte
	for range 3 { // Another process may take a port between its choice and its use.
		dir := t.TempDir()
		host, running := startWeed(t, program, dir)
		if awaitBucket(running, host) == nil {
			return "s3://" + s3Key + ":" + s3Secret + "@" + host + "/lingxi?tls=off"
		}
		said, _ = os.ReadFile(filepath.Join(dir, "log"))
	}
	t.Fatalf("SeaweedFS did not start:\n%s", said)
	return ""
}

// startWeed returns the address of the S3 service, and a context that ends with the process.
func startWeed(t testing.TB, program, dir string) (string, context.Context) {
	t.Helper()
	must(t, os.WriteFile(filepath.Join(dir, "s3.json"), []byte(s3Identities), 0o600))
	log, err := os.Create(filepath.Join(dir, "log"))
	must(t, err)
	defer func() { _ = log.Close() }()

	args := strings.Fields(`server -dir=. -ip=127.0.0.1 -ip.bind=127.0.0.1 -master.telemetry=false -master.volumeSizeLimitMB=64
		-volume.max=100 -filer.localSocket=filer.sock -s3 -s3.localSocket=s3.sock -s3.port.iceberg=0 -s3.config=s3.json`)
	ports := freePorts(t, 8)
	for i, part := range []string{"s3", "master", "volume", "filer"} {
		args = append(args, "-"+part+".port="+ports[2*i], "-"+part+".port.grpc="+ports[2*i+1])
	}
	running, stop := context.WithCancel(context.Background())
	// It ends in a kill, since it would take half a minute to obey SIGTERM.
	weed := exec.CommandContext(running, program, args...) //nolint:gosec // Whoever runs the tests names the program.
	weed.Dir = dir
	weed.Stdout = log
	weed.Stderr = log
	ended := make(chan struct{})
	must(t, weed.Start())
	go func() {
		_ = weed.Wait()
		stop()
		close(ended)
	}()
	t.Cleanup(func() {
		stop()
		<-ended
	})
	return "127.0.0.1:" + ports[0], running
}

// awaitBucket makes the bucket, and waits until it takes a file, which is later than the service first answers.
func awaitBucket(ctx context.Context, host string) error {
	ctx, cancel := context.WithTimeout(ctx, Patience)
	defer cancel()
	client, err := minio.New(host, &minio.Options{Creds: credentials.NewStaticV4(s3Key, s3Secret, ""), Region: "us-east-1", MaxRetries: 1})
	if err != nil {
		return err
	}
	for ; ctx.Err() == nil; time.Sleep(100 * time.Millisecond) {
		_ = client.MakeBucket(ctx, "lingxi", minio.MakeBucketOptions{}) // An earlier round may have made it.
		if _, err := client.PutObject(ctx, "lingxi", "ready", strings.NewReader("ready"), 5, minio.PutObjectOptions{}); err == nil {
			return client.RemoveObject(ctx, "lingxi", "ready", minio.RemoveObjectOptions{})
		}
	}
	return ctx.Err()
}

// freePorts returns n different loopback ports that were free a moment ago.
func freePorts(t testing.TB, n int) []string {
	t.Helper()
	ports := make([]string, n)
	listeners := make([]net.Listener, n)
	for i := range ports {
		listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
		must(t, err)
		listeners[i] = listener
		_, ports[i], _ = net.SplitHostPort(listener.Addr().String())
	}
	for _, listener := range listeners {
		must(t, listener.Close())
	}
	return ports
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
