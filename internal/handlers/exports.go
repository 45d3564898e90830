package handlers

import (
	"compress/gzip"
	"crypto/sha256"
	"hash"
	"io"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"kibitz/internal/league"
	"kibitz/internal/spool"
	"kibitz/internal/transfer/archive"
)

// exportLeague makes the whole file before it sends any. So a failure is a problem and
// not half a file, and a slow reader holds neither a turn nor a database connection.
func exportLeague(c *call) error {
	c.allowTime(longestTransfer)
	file := c.spool.New()
	defer file.Close()
	body := newPackedBody(file)
	var name string
	if err := c.inTurn(func() (err error) {
		name, err = archive.Export(c.request.Context(), c.service, c.leagueID, body)
		return err
	}); err != nil {
		return err
	}
	if err := body.packer.Close(); err != nil {
		return err
	}
	c.ctx.Response().Header().Set("Content-Disposition", attachment(name, "json"))
	return c.sendPacked(body)
}

// packedBody is a long reply of JSON. It is kept gzipped, in a tenth of the room.
type packedBody struct {
	file   *spool.File
	packer *gzip.Writer
	// These are of the plain bytes.
	sum  hash.Hash
	size int64
}

func newPackedBody(file *spool.File) *packedBody {
	packer, _ := gzip.NewWriterLevel(file, gzip.BestSpeed) // fails only for an unknown level
	return &packedBody{file: file, packer: packer, sum: sha256.New()}
}

func (b *packedBody) Write(data []byte) (int, error) {
	b.sum.Write(data)
	b.size += int64(len(data))
	return b.packer.Write(data)
}

// sendPacked states the length, by which a client can tell a download that was cut short.
func (c *call) sendPacked(b *packedBody) (err error) {
	w := c.ctx.Response()
	w.Header().Set("Etag", tagOfSum(b.sum.Sum(nil)))
	packs, unchanged := negotiate(c.ctx, true, b.size >= smallestGzipped)
	if unchanged {
		return c.ctx.NoContent(http.StatusNotModified)
	}
	var body io.Reader = b.file.Reader()
	size := b.file.Reader().Size()
	if !packs {
		size = b.size
		body, err = gzip.NewReader(body)
		if err != nil {
			return err
		}
	}
	w.Header().Set("Content-Type", echo.MIMEApplicationJSON)
	w.Header().Set("Content-Length", strconv.FormatInt(size, 10))
	w.WriteHeader(http.StatusOK)
	// If this fails, the body is shorter than its stated length, and net/http drops the connection.
	_, _ = io.Copy(w, keepMoving(body, http.NewResponseController(w.Writer).SetWriteDeadline))
	return nil
}

func restoreLeague(c *call) error {
	if err := c.checkIsJSON(); err != nil {
		return err
	}
	file, err := c.upload(restoreBody)
	if err != nil {
		return err
	}
	defer file.Close()
	var created league.Created
	err = c.inTurn(func() (err error) {
		created, err = archive.Restore(c.request.Context(), c.service, file.Reader(), c.spool)
		return err
	})
	return c.reply(http.StatusCreated, created, err)
}
