package importer

import (
	"fmt"
	"slices"
	"strings"

	"kibitz/internal/fault"
	"kibitz/internal/lists"
	"kibitz/internal/words"
)

// What can be done with an earlier import that a file mostly repeats.
const (
	replaceEarlier = "replace"
	keepEarlier    = "keep"
)

// settleEarlier finds the rows to skip. Where the file may be a corrected one, it asks, or does as it was told.
func (im *importer) settleEarlier(k *storedMatches, rows []*row) error {
	k.findRepeats(rows)
	if doubted := k.inDoubt(rows); doubted != nil {
		if im.request.Earlier == "" {
			return k.askAboutEarlier(doubted)
		}
		for _, p := range doubted {
			p.answer = im.request.Earlier
		}
		k.findRepeats(rows)
		if err := im.replace(doubted); err != nil {
			return err
		}
	}
	for _, p := range k.imports {
		if p.whole {
			im.intake.RememberRepeated(p.id)
		}
	}
	if i := slices.IndexFunc(rows, func(r *row) bool { return r.repeats != nil && !r.agreesWith(r.repeats) }); i >= 0 {
		const warning = "Row %d is not added: the league has %s, won another way. Correct that match if the file is right."
		im.warn(fmt.Sprintf(warning, rows[i].Row, k.describe(rows[i].repeats)))
	}
	return nil
}

func (im *importer) replace(doubted []*pastImport) error {
	if im.request.Earlier != replaceEarlier {
		return nil
	}
	ids := lists.Each(doubted, func(p *pastImport) string { return p.id })
	im.outcome.Replaced = len(matchesOf(doubted))
	im.intake.Replace(ids)
	return im.service.CheckTakeBack(im.league, ids, im.request.DiscardChanges)
}

func matchesOf(imports []*pastImport) (matches []*storedMatch) {
	for _, p := range imports {
		matches = append(matches, p.matches...)
	}
	return matches
}

func (k *storedMatches) askAboutEarlier(doubted []*pastImport) error {
	earlier := words.If(len(doubted) == 1, "an earlier import", words.Count(len(doubted), "earlier import"))
	doubt := "This file repeats " + earlier + ", but not all of the file that it came from."
	if odd := doubted[0].odd; odd != nil {
		doubt = fmt.Sprintf("This file repeats much of %s, but %s is gone or differs.", earlier, k.describe(odd))
	}
	matches := matchesOf(doubted)
	days := lists.Each(matches, func(m *storedMatch) string { return m.playedOn })
	from, to := words.Day(slices.Min(days)), words.Day(slices.Max(days))
	goes := words.Amount(len(matches), "match") + words.If(from == to, " of "+from, " from "+from+" to "+to)
	const detail = `%s Set "earlier" to replace, which takes back %s and stores this file, or to keep, which adds this file's too.`
	return fault.Invalid("/earlier", detail, doubt, goes).
		Plainly("%s Replacing takes back %s. Choose whether this file is a correction.", doubt, goes).
		Offer(
			fault.Answer("It is a correction: replace "+goes, "earlier", replaceEarlier),
			fault.Answer("These are other games: keep both", "earlier", keepEarlier),
		)
}

func (k *storedMatches) describe(m *storedMatch) string {
	sides := make([]string, len(m.sides))
	for i, side := range m.sides {
		names := lists.Each(side, func(id string) string { return k.players[id] })
		sides[i] = fmt.Sprint(strings.Join(names, " & "), " ", m.totals[i])
	}
	return fmt.Sprintf("the match of %s (%s)", words.Day(m.playedOn), strings.Join(sides, ", "))
}
