package hosting

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"kibitz/internal/store"
)

// rescue saves what a server still has open after a mishap, and tells the host what to do.
// It does not wait to be asked, since deleted files end with the process, and a host's first thought is to restart.
type rescue struct {
	files files
	watch *watch
	conn  *store.RescueConn
	log   *slog.Logger

	advice string // what the host was last told
	saved  string // the copy
	stuck  bool   // the last attempt at a copy failed
}

func (r *rescue) ifNeeded() {
	m := r.watch.check()
	switch {
	case m == nil:
	case m.path == r.files.lock():
		r.tell(m, "Nothing is lost. Stop Kibitz and start it again")
	case m.fate == overwritten:
		r.tell(m, "What it held cannot be trusted. Stop Kibitz, run "+r.files.restoreCommand("BACKUP")+
			" with the name of a backup, and start it again")
	case !exists(r.saved): // whatever deleted the database may have gone on to delete the copy
		r.copyOut(m)
	}
}

func (r *rescue) copyOut(m *mishap) {
	ctx := context.Background()
	path, err := r.files.addBackup(rescued, time.Now(), func(to string) error { return r.conn.Copy(ctx, to) })
	if err != nil && r.stuck {
		return
	}
	r.saved, r.stuck = path, err != nil
	if err := r.conn.EmptyLog(ctx); err != nil {
		r.log.Warn("the old database could not be brought up to date", "error", err)
	}
	if r.stuck {
		r.tell(m, fmt.Sprintf(
			"The scores could not be copied to %s (%v), and may be lost when Kibitz stops. "+
				"While it runs it keeps trying, so put that right first. Each owner can also still export their league",
			r.files.backups(), err))
		return
	}
	r.tell(m, "Everything that was saved is in a new copy. Stop Kibitz, run "+r.files.restoreCommand(path)+
		" and start it again")
}

// tell says each thing once.
func (r *rescue) tell(m *mishap, whatToDo string) {
	advice := fmt.Sprintf("%s, so it takes no more scores. %s", m, whatToDo)
	if advice != r.advice {
		r.advice = advice
		r.log.Error(advice)
	}
}
