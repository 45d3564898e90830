// Package archive exports a whole league, and restores one.
package archive

import (
	"context"
	"io"

	"kibitz/internal/league"
	"kibitz/internal/leaguefile"
)

// Export writes a whole league as JSON, and gives a name for the file.
// It holds a database connection throughout, so out must not be a network.
func Export(ctx context.Context, s *league.Service, leagueID string, out io.Writer) (name string, err error) {
	err = s.Contents(ctx, leagueID, func(head leaguefile.Head, long leaguefile.Lists) error {
		name = head.Name + " league"
		return leaguefile.Write(out, head, long)
	})
	return name, err
}
