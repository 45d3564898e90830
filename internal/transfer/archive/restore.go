package archive

import (
	"cmp"
	"context"
	"errors"
	"io"

	"kibitz/internal/league"
	"kibitz/internal/league/commit"
	"kibitz/internal/league/play"
	"kibitz/internal/league/reports"
	"kibitz/internal/league/roster"
	"kibitz/internal/leaguefile"
	"kibitz/internal/lists"
	"kibitz/internal/match"
	"kibitz/internal/night"
	"kibitz/internal/spool"
	"kibitz/internal/standings"
	"kibitz/internal/store"
)

// Restore makes a new league, with new keys, from an export. The file is
// trusted no more than any request: every match in it is replayed.
// That is all done before the writer is asked for, and meanwhile the rows wait in the folder.
func Restore(
	ctx context.Context,
	s *league.Service,
	file *io.SectionReader,
	folder *spool.Folder,
) (league.Created, error) {
	opened, err := leaguefile.Open(ctx, file)
	if err != nil {
		return league.Created{}, cmp.Or(ctx.Err(), leaguefile.AsDamaged(err))
	}
	rows := folder.New()
	defer rows.Close()
	plan, err := planOf(ctx, opened, rows)
	if err != nil {
		return league.Created{}, cmp.Or(ctx.Err(), leaguefile.AsDamaged(err))
	}
	created, err := s.CreateFrom(ctx, plan)
	if errors.Is(err, store.ErrConflict) {
		err = leaguefile.Repeats()
	}
	return created, err
}

func planOf(ctx context.Context, file *leaguefile.File, rows *spool.File) (*league.Plan, error) {
	plan, err := league.NewPlan(league.NewLeague{Name: file.Name, Timezone: file.Timezone}, rows)
	if err != nil {
		return nil, err
	}
	return plan, file.Replay(ctx, planner{plan})
}

// planner adds the parts of a file to the plan of a new league.
type planner struct{ plan *league.Plan }

func (p planner) AddPlayer(player leaguefile.Player) error {
	return p.plan.AddPlayer(roster.Player{ID: player.ID, Name: player.Name, Archived: player.Archived})
}

func (p planner) AddSpelling(s leaguefile.Spelling) error {
	return p.plan.AddSpelling(s.Name, s.Player)
}

func (p planner) AddHouseRules(h leaguefile.HouseRules) error {
	return p.plan.AddHouseRules(h.ID, h.Rules())
}

func (p planner) AddSeason(s leaguefile.Season) error {
	span := reports.NewSeason{Name: s.Name, From: s.From, To: s.To, Game: s.Game, GameName: s.GameName}
	span.Ranking = standings.Ranking(s.Ranking)
	return p.plan.AddSeason(reports.Season{ID: s.ID, NewSeason: span, Closed: s.Closed})
}

func (p planner) AddImport(i leaguefile.Import) error {
	p.plan.AddImport(i)
	return nil
}

func (p planner) AddNight(n *night.Night) error { return p.plan.AddNight(n) }

func (p planner) AddEvent(e leaguefile.Event) error {
	return p.plan.AddFeedItem(commit.FeedItem{
		Seq: int(e.Seq), Type: e.Type, At: e.At,
		Match: e.Match, Night: e.Night, Import: e.Import, Season: e.Season, Player: e.Player,
	})
}

func (p planner) AddMatch(m leaguefile.Replayed) error {
	rulings := lists.Each(m.Rulings, func(r leaguefile.Ruling) match.KeptRuling { return match.KeptRuling(r) })
	return p.plan.AddMatch(play.WholeMatch{
		ID: m.ID, Match: m.State, Log: m.Log, Rulings: rulings, ImportID: m.Import, ImportKey: m.ImportKey,
		NightID: m.Night, TableNumber: m.Table, StartedAt: m.StartedAt, FinishedAt: m.FinishedAt,
	})
}
