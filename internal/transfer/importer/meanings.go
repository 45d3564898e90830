package importer

import (
	"fmt"
	"maps"
	"slices"

	"kibitz/internal/lists"
	"kibitz/internal/match"
	"kibitz/internal/naming"
	"kibitz/internal/words"
)

// meanings is the id of the player that each name in a file means. A name that would make a new player has none.
type meanings map[string]string

// settleNames decides whom the file's names mean, and outlines its rows with those players.
//
// A name that an earlier import gave to a player still means that player. If somebody else has taken the name since,
// it does so only in a file that repeats more of the league's matches when read that way.
func (im *importer) settleNames(k *storedMatches, rows []*row) error {
	today := meanings{}
	for _, name := range im.outcome.Players {
		p, err := im.intake.Find(name)
		if err != nil {
			return err
		}
		today[name] = p.ID
	}
	earlier := k.earlierMeanings(rows, today)
	chosen := maps.Clone(today)
	for name, id := range earlier {
		if today[name] == "" {
			chosen[name] = id
		}
	}
	if !maps.Equal(earlier, chosen) && k.countRepeats(rows, earlier) > k.countRepeats(rows, chosen) {
		chosen = earlier
	}
	for _, r := range rows {
		r.outline = chosen.outline(r)
	}
	for _, name := range im.outcome.Players {
		if earlier[name] == today[name] {
			continue
		}
		p := match.Player{ID: chosen[name], Name: k.players[chosen[name]]}
		im.intake.Assign(name, p)
		im.warn(meaningWarning(name, p.Name, k.players[earlier[name]]))
	}
	return nil
}

func meaningWarning(name, chosen, earlier string) string {
	if chosen == earlier {
		return fmt.Sprintf("%s in this file is taken to be %s, as in an earlier import.", words.Quote(name), chosen)
	}
	const warning = "%s in this file is taken to be the player who has that name today. " +
		"In an earlier import it meant %s. If it does here too, change the name in the file."
	return fmt.Sprintf(warning, words.Quote(name), earlier)
}

func (who meanings) outline(r *row) outline {
	ids := lists.Each(r.Sides, func(side []string) []string {
		return lists.Each(side, func(name string) string {
			if who[name] == "" {
				return "new " + name
			}
			return who[name]
		})
	})
	return outlineOf(r.game, r.playedOn, ids, r.Totals)
}

// countRepeats counts the rows that are like a stored match, dates aside, if the names have these meanings.
func (k *storedMatches) countRepeats(rows []*row, who meanings) (n int) {
	stored := map[uint64]int{}
	for _, m := range k.matches {
		stored[m.outline.withoutDate()]++
	}
	for _, r := range rows {
		if sum := who.outline(r).withoutDate(); stored[sum] > 0 {
			stored[sum]--
			n++
		}
	}
	return n
}

// earlierMeanings gives each name the meaning that an earlier import gave it, or else today's.
func (k *storedMatches) earlierMeanings(rows []*row, today meanings) meanings {
	earlier := maps.Clone(today)
	for name := range today {
		if id := k.meanings[naming.Loose(name)]; id != "" {
			earlier[name] = id
		}
	}
	// A row that comes again shows whom its names were given to, even where its import kept no record of them.
	for _, r := range rows {
		for _, key := range r.origins {
			if m := k.byImportKey[key][0]; !m.changed {
				earlier.learn(r, m)
			}
		}
	}
	for _, r := range rows {
		earlier.keepApart(slices.Concat(r.Sides...), today)
	}
	return earlier
}

// learn takes the meanings of a row's names from the match that it made. A name whose meaning does not fit
// takes a free seat with its total. Where there are several, the file's order is the match's.
func (who meanings) learn(r *row, m *storedMatch) {
	free := map[int][]string{} // player ids, by total
	for i, side := range m.sides {
		total := m.outline.sides[i].total
		free[total] = append(free[total], side...)
	}
	misfits := map[int][]string{}
	for i, side := range r.Sides {
		total := r.Totals[i]
		for _, name := range side {
			if seat := slices.Index(free[total], who[name]); seat >= 0 {
				free[total] = slices.Delete(free[total], seat, seat+1)
			} else {
				misfits[total] = append(misfits[total], name)
			}
		}
	}
	for total, names := range misfits {
		for i := range min(len(names), len(free[total])) {
			who[names[i]] = free[total][i]
		}
	}
}

// keepApart gives today's meanings back to the names in one match that would otherwise be one player.
func (who meanings) keepApart(names []string, today meanings) {
	for _, name := range names {
		isSame := func(other string) bool { return other != name && who[other] == who[name] }
		if who[name] != today[name] && slices.ContainsFunc(names, isSame) {
			who[name] = today[name]
		}
	}
}
