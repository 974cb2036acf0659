package storage

import (
	"context"
	"crypto/md5" //nolint:gosec // See put.
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/minio/minio-go/v7"
	"github.com/minio/minio-go/v7/pkg/credentials"
	"github.com/minio/minio-go/v7/pkg/s3utils"
)

const bucketURL = "s3://ACCESS_KEY:SECRET_KEY@HOST/BUCKET"

// bucket keeps files in S3, or in a service that speaks its protocol.
type bucket struct {
	client       *minio.Client
	name, prefix string
}

// openBucket calls nothing yet, so a server starts while its bucket is away.
func openBucket(u *url.URL) (*bucket, error) {
	name, prefix, _ := strings.Cut(strings.Trim(u.Path, "/"), "/")
	if prefix != "" {
		prefix += "/"
	}
	options, err := bucketOptions(u)
	if err != nil {
		return nil, fmt.Errorf("LINGXI_BLOB_URL %w", err)
	}
	client, err := minio.New(u.Host, options)
	if err != nil || s3utils.CheckValidBucketName(name) != nil {
		return nil, errors.New("LINGXI_BLOB_URL lacks a valid host or bucket; write it as " + bucketURL)
	}
	return &bucket{client: client, name: name, prefix: prefix}, nil
}

// bucketOptions takes the keys from the URL alone. Its errors quote none of it, since a mistyped secret may land in any part.
func bucketOptions(u *url.URL) (*minio.Options, error) {
	secret, _ := u.User.Password()
	if u.User.Username() == "" || secret == "" {
		return nil, errors.New("lacks its keys; write it as " + bucketURL + ", with any / # ? or % in the keys percent-encoded")
	}
	options := &minio.Options{Creds: credentials.NewStaticV4(u.User.Username(), secret, ""), Secure: true, MaxRetries: 4}
	if strings.HasSuffix(u.Hostname(), ".aliyuncs.com") || strings.HasSuffix(u.Hostname(), ".myqcloud.com") {
		options.BucketLookup = minio.BucketLookupDNS // OSS and COS refuse a bucket in the path.
	}
	for name, values := range u.Query() {
		value := values[0]
		switch {
		case name == "region":
			options.Region = value
		case name == "tls" && (value == "on" || value == "off"):
			options.Secure = value == "on"
		case name == "style" && value == "host":
			options.BucketLookup = minio.BucketLookupDNS
		case name == "style" && value == "path":
			options.BucketLookup = minio.BucketLookupPath
		default:
			return nil, errors.New("has an unknown option; it takes region=NAME, tls=off, and style=host or style=path")
		}
	}
	return options, nil
}

func (b *bucket) key(hash string) string { return b.prefix + hash[:2] + "/" + hash }

// put sends one plain request with both checksums: the form that every such service takes, and checks before it answers.
func (b *bucket) put(ctx context.Context, temp *TempFile) error {
	sum := md5.New() //nolint:gosec // The protocol's check against damage on the way.
	if _, err := io.Copy(sum, temp.Content()); err != nil {
		return err
	}
	_, err := minio.Core{Client: b.client}.PutObject(ctx, b.name, b.key(temp.Hash), temp.Content(), temp.Size,
		base64.StdEncoding.EncodeToString(sum.Sum(nil)), temp.Hash, minio.PutObjectOptions{DisableContentSha256: true})
	return bucketError(err)
}

func (b *bucket) open(ctx context.Context, hash string) (io.ReadSeekCloser, error) {
	object, err := b.client.GetObject(ctx, b.name, b.key(hash), minio.GetObjectOptions{})
	if err != nil {
		return nil, bucketError(err)
	}
	if _, err := object.Stat(); err != nil {
		_ = object.Close()
		return nil, bucketError(err)
	}
	return object, nil
}

func (b *bucket) hashes(ctx context.Context) (hashes []string, err error) {
	for object := range b.client.ListObjectsIter(ctx, b.name, minio.ListObjectsOptions{Prefix: b.prefix, Recursive: true}) {
		if object.Err != nil {
			return nil, bucketError(object.Err)
		}
		hash := path.Base(object.Key)
		if isHash(hash) && object.Key == b.key(hash) {
			hashes = append(hashes, hash)
		}
	}
	slices.Sort(hashes)
	return hashes, ctx.Err() // The listing ends silently when ctx does.
}

// bucketError keeps only the code of a refusal, because some services repeat the access key in their message.
func bucketError(err error) error {
	refusal := minio.ToErrorResponse(err)
	switch {
	case err == nil:
		return nil
	case refusal.Code == minio.NoSuchKey:
		return fmt.Errorf("the bucket has no %s: %w", refusal.Key, fs.ErrNotExist)
	case refusal.StatusCode == http.StatusInsufficientStorage:
		return fmt.Errorf("%w: S3 answered %s", ErrFull, refusal.Code)
	case refusal.Code != "":
		return fmt.Errorf("S3 answered %d %s; check that the bucket exists, and the keys and region in LINGXI_BLOB_URL",
			refusal.StatusCode, refusal.Code)
	}
	return fmt.Errorf("cannot reach S3; check the host in LINGXI_BLOB_URL and that the service is up: %w", err)
}
