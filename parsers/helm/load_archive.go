package helm

import (
	"archive/tar"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"

	"github.com/upgradelint/upgradelint/internal/limits"
)

// ErrNotChart is the error for an archive that holds something other than a chart.
var ErrNotChart = errors.New("not a chart archive")

// LoadArchive reads a packaged chart. Its files are shown as if display were its folder.
func LoadArchive(archive io.Reader, display string, bounds limits.Limits) (*Chart, error) {
	l := &loading{limits: bounds}
	contents, err := l.unpack(archive)
	if err != nil {
		return nil, err
	}
	return l.assemble(display, contents, 0)
}

// unpack returns an archive's files by their names below its top folder.
func (l *loading) unpack(archive io.Reader) (map[string][]byte, error) {
	unzipped, err := gzip.NewReader(archive)
	if errors.Is(err, gzip.ErrHeader) {
		return nil, ErrNotChart
	} else if err != nil {
		return nil, damaged(err)
	}
	// Entries are charged by their stated size; this bounds the headers between them.
	stream := &io.LimitedReader{R: unzipped, N: l.left()}
	entries := tar.NewReader(stream)
	contents := map[string][]byte{}
	for first := true; ; first = false {
		header, err := entries.Next()
		switch {
		case stream.N <= 0:
			return nil, l.exhausted()
		case errors.Is(err, io.EOF):
			if _, found := contents[metadataFile]; !found {
				return nil, ErrNotChart
			}
			return contents, nil
		case err != nil && first && holdsNoTar(err, unzipped):
			return nil, ErrNotChart
		case err != nil:
			return nil, damaged(err)
		}
		if err := l.spend(header.Size); err != nil {
			return nil, err
		}
		_, name, _ := strings.Cut(path.Clean(strings.ReplaceAll(header.Name, `\`, "/")), "/")
		if !header.FileInfo().Mode().IsRegular() || !fs.ValidPath(name) {
			continue
		}
		contents[name] = make([]byte, header.Size)
		if _, err := io.ReadFull(entries, contents[name]); err != nil {
			return nil, damaged(err)
		}
	}
}

// holdsNoTar tells other gzipped data, even if shorter than a tar header, from a cut-off download.
func holdsNoTar(firstHeader error, unzipped io.Reader) bool {
	_, next := unzipped.Read(make([]byte, 1))
	return errors.Is(firstHeader, tar.ErrHeader) || errors.Is(next, io.EOF)
}

func damaged(err error) error { return fmt.Errorf("the archive is damaged: %w", err) }
