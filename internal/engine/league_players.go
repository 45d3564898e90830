package engine

import (
	"context"
	"slices"

	"kibitz/internal/leaguefile"
	"kibitz/internal/naming"
	"kibitz/internal/strict"
)

func (l *phoneLeague) names() map[string]string {
	names := map[string]string{}
	for _, p := range l.Head.Players {
		names[p.ID] = p.Name
	}
	return names
}

func (l *phoneLeague) listPlayers(context.Context) (any, error) {
	naming.Sort(l.Head.Players, func(p leaguefile.Player) string { return p.Name })
	return wholeList(l.Head.Players), nil
}

// player is the one in the path.
func (l *phoneLeague) player() (*leaguefile.Player, error) {
	i := slices.IndexFunc(l.Head.Players, func(p leaguefile.Player) bool { return p.ID == l.item })
	if i < 0 {
		return nil, naming.NoSuch("player")
	}
	return &l.Head.Players[i], nil
}

func (l *phoneLeague) changePlayer(context.Context) (any, error) {
	var patch struct {
		Name     *string `json:"name,omitzero"`
		Archived *bool   `json:"archived,omitzero"`
	}
	p, err := l.player()
	if err != nil {
		return nil, err
	}
	if err := l.decode(&patch); err != nil {
		return nil, err
	}
	strict.SetIfGiven(&p.Archived, patch.Archived)
	if patch.Name != nil {
		err = l.rename(p, *patch.Name)
	}
	l.keepHead()
	return p, err
}

// rename refuses a name that looks like another player's, and ends any merged spelling that it looks like.
func (l *phoneLeague) rename(p *leaguefile.Player, typed string) error {
	if err := naming.CheckVisible("/name", &typed); err != nil {
		return err
	}
	name, err := naming.Read("/name", typed)
	if err != nil {
		return err
	}
	looksSame := func(other string) bool { return naming.Loose(other) == naming.Loose(name) }
	if naming.Key(name) != naming.Key(p.Name) {
		if slices.ContainsFunc(
			l.Head.Players,
			func(o leaguefile.Player) bool { return o.ID != p.ID && looksSame(o.Name) },
		) {
			return naming.Taken("a player", name)
		}
		l.Head.Spellings = slices.DeleteFunc(
			l.Head.Spellings,
			func(s leaguefile.Spelling) bool { return looksSame(s.Name) },
		)
	}
	p.Name = name
	return nil
}
