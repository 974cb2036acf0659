package imagegen

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/internal/fetch"
)

// collect fetches the pictures of a finished ticket, and skips those that are lost for good unless all are.
func (e *endpoint) collect(ctx context.Context, addresses []string) (images []Image, err error) {
	var again error
	lost := error(fail(Lost, garbled, errors.New("the finished task has no picture")))
	for _, address := range addresses {
		image, err := e.download(ctx, address)
		failure, failed := errors.AsType[*Error](err)
		switch {
		case !failed:
			images = append(images, image)
		case failure.Outcome == Transient:
			again = err
		default:
			lost = err
		}
	}
	if len(images) == 0 && again == nil {
		return nil, lost
	}
	return images, again
}

// download fetches a result, without the key. Its errors leave out the address, which is signed.
func (e *endpoint) download(ctx context.Context, address string) (Image, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil || request.URL.Host == "" {
		return Image{}, fail(Lost, unfetchable, errors.New("the result's address is not a URL"))
	}
	failed := func(final bool, err error) error {
		failure := fail(Transient, unfetchable, fmt.Errorf("download from %s: %w", request.URL.Host, err))
		if final {
			failure.Outcome = Lost
		}
		return failure
	}
	response, err := e.files.Do(request)
	if err != nil {
		return Image{}, failed(errors.Is(err, fetch.ErrNotPublic), errors.Unwrap(err))
	}
	defer response.Body.Close()
	status := response.StatusCode
	if status != http.StatusOK {
		return Image{}, failed(status/100 == 4 && status != http.StatusTooManyRequests, fmt.Errorf("HTTP %d", status))
	}
	data, err := readAtMost(response.Body, maxImageSize)
	if err != nil {
		return Image{}, failed(errors.Is(err, errTooLarge), err)
	}
	return newImage(data)
}

// fileTransport fetches addresses that the service chose. Its own hosts are reached as its API is; any other must be public.
type fileTransport struct {
	own     http.RoundTripper
	apiHost string
	domains []string
}

func (t fileTransport) RoundTrip(r *http.Request) (*http.Response, error) {
	host := r.URL.Hostname()
	within := func(domain string) bool { return strings.HasSuffix("."+host, "."+domain) }
	if strings.EqualFold(host, t.apiHost) || slices.ContainsFunc(t.domains, within) {
		return t.own.RoundTrip(r)
	}
	return fetch.Transport.RoundTrip(r)
}
