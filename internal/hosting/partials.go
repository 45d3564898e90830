package hosting

import (
	"crypto/rand"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// copying ends the name of a copy that the store is writing. Earlier releases left theirs without "kibitz-".
const copying = `\.(kibitz-)?\d+\.partial(-journal)?`

var (
	partialBackup = regexp.MustCompile(backupName + copying + `$`)
	// partialRestore follows the database's name.
	partialRestore = regexp.MustCompile(`^\.[A-Z2-7]{26,}\.partial(` + copying + `)?$`)
)

// incoming is a new name for the copy that a restore will put in the database's place.
func (f files) incoming() string { return f.database() + "." + rand.Text() + ".partial" }

// removePartials clears away what a killed restore or automatic backup has left. Only the lock's holder writes such files.
func (f files) removePartials() {
	folder, name := filepath.Split(f.database())
	removeFiles(f.backups(), partialBackup.MatchString)
	removeFiles(folder, func(found string) bool {
		ending, ours := strings.CutPrefix(found, name)
		return ours && partialRestore.MatchString(ending)
	})
}

func removeFiles(folder string, unwanted func(name string) bool) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if entry.Type().IsRegular() && unwanted(entry.Name()) {
			_ = os.Remove(filepath.Join(folder, entry.Name())) // one that will not go is tried again next time
		}
	}
}
