package grid

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"kibitz/internal/programtest"
)

func TestAPartCountsAsUnpackedEachTimeThatItIsRead(t *testing.T) {
	w, err := openWorkbook([]byte(programtest.Workbook{Sheets: []string{strings.Repeat(" ", 1000)}, Tabs: 9}.File()))
	require.NoError(t, err)
	w.unpacked = MaxUnpacked - 5000
	_, err = w.readBest("")
	assert.ErrorContains(t, err, "unpacks to more than 100 MiB")
}
