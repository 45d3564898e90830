// Command api is Kibitz: the API and the phone page, in one program.
package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"time"

	"github.com/alecthomas/kong"

	"kibitz/internal/hosting"
	"kibitz/internal/league"
)

// version is set by "make dist".
var version = "dev"

type program struct {
	Serve    serveCommand    `cmd:"" default:"withargs" hidden:""`
	Backup   backupCommand   `cmd:"" help:"Copy the database to FILE. Safe while the server runs."`
	Restore  restoreCommand  `cmd:"" help:"Put the backup FILE in the database's place. Stop the server first."`
	OwnerKey ownerKeyCommand `cmd:"" help:"Make a new owner's key for a league whose link is lost."`
	Version  versionCommand  `cmd:"" help:"Print the version."`

	settings
}

func main() {
	var p program
	command := kong.Parse(
		&p,
		kong.Name("kibitz"),
		kong.DefaultEnvars("KIBITZ"),
		kong.Description(
			"Kibitz keeps score and referees card games. With no command it serves the API and the phone page, and prints the address to open.",
		),
	)
	command.BindTo(untilStopped(), (*context.Context)(nil))
	if err := command.Run(&p.settings); err != nil {
		fmt.Fprintf(os.Stderr, "kibitz: %v.\n", err)
		os.Exit(1)
	}
}

type backupCommand struct {
	File string `arg:"" help:"The file to create."`
}

func (b backupCommand) Run(ctx context.Context, s *settings) error {
	if err := hosting.Backup(ctx, s.DB, b.File); err != nil {
		return err
	}
	fmt.Printf("Backed up %s to %s.\n", s.DB, b.File)
	return nil
}

type restoreCommand struct {
	File string `arg:"" help:"The backup, which is left as it is."`
}

func (r restoreCommand) Run(ctx context.Context, s *settings) error {
	replaced, err := hosting.Restore(ctx, s.DB, r.File)
	if err != nil {
		return err
	}
	fmt.Printf("Restored %s from %s.\n", s.DB, r.File)
	if replaced != "" {
		fmt.Printf("The database that was there is now %s.\n", replaced)
	}
	return nil
}

type ownerKeyCommand struct {
	League string `arg:"" help:"The league's id or name."`
}

// Run prints the key alone on standard output, so that a script can take it.
func (o ownerKeyCommand) Run(ctx context.Context, s *settings) (err error) {
	db, err := hosting.OpenForCommand(ctx, s.DB, s.hostingOptions(slog.New(slog.NewTextHandler(os.Stderr, nil))))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	leagueID, key, err := league.New(db, time.Now).Access.RecoverOwner(o.League)
	if err != nil {
		return err
	}
	fmt.Println(key.Secret)
	fmt.Fprintln(os.Stderr, "The owner's link is", leagueLink(s.address(s.Addr), leagueID, key.Secret))
	return nil
}

type versionCommand struct{}

func (versionCommand) Run() error {
	_, err := fmt.Println("kibitz", version)
	return err
}
