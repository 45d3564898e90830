package validate

import (
	"kibitz/internal/rules"
)

// GoOutFacts is a player who wants to go out.
type GoOutFacts struct {
	Books         rules.Books `json:"books"`
	Round         *int        `json:"round,omitzero"`
	InFoot        *bool       `json:"in_foot,omitzero"`
	Discards      *bool       `json:"discards,omitzero"`
	PartnerAgrees *bool       `json:"partner_agrees,omitzero"`
	PartnerInFoot *bool       `json:"partner_in_foot,omitzero"`

	mustAsk, alone bool
}

// UnderPreset takes from the preset the custom of asking, which has no option.
func (f *GoOutFacts) UnderPreset(preset string) { f.mustAsk = rules.MustAskToGoOut(preset) }

// PlaysAlone says that the player has no partner to ask.
func (f *GoOutFacts) PlaysAlone() { f.alone = true }

// GoOutDetails is the books still needed.
type GoOutDetails struct {
	Missing rules.Books `json:"missing"`
}

// GoOut rules on going out.
func GoOut(o *rules.HandAndFoot, f GoOutFacts) (Ruling, error) {
	round := or(f.Round, 1)
	if err := atLeast("/round", round, 1); err != nil {
		return Ruling{}, err
	}
	if err := CheckBooks(o, f.Books); err != nil {
		return Ruling{}, err
	}
	needed, d := rules.ByRound(o.GoOutBooks, round), GoOutDetails{o.MissingToGoOut(round, f.Books)}
	bars := barsToGoingOut(o, f, needed, d.Missing)
	if len(bars) == 0 {
		return mayGoOut(o, f, needed).citing(rules.GoingOut).with(d), nil
	}
	// The first bar is the reason, but the remedy has to clear them all.
	r := bars[0]
	for _, bar := range bars[1:] {
		r = r.remedy("%s %s", r.Remedy, bar.Remedy).citing(bar.Rules...)
	}
	return r.citing(rules.GoingOut).with(d), nil
}

func barsToGoingOut(o *rules.HandAndFoot, f GoOutFacts, needed, missing rules.Books) (bars []Ruling) {
	if len(missing) > 0 {
		bars = append(bars,
			illegal(rules.BooksToGoOut, "Going out takes %s, and your side has %s.", needed.Spoken(), f.Books.Spoken()).
				remedy("First finish %s.", missing.Spoken()))
	}
	if !or(f.InFoot, true) && !o.GoOutFromHand {
		bars = append(bars, illegal(rules.GoingOut, "You go out from your foot, and you have not reached it.").
			remedy("Play through your foot first."))
	}
	if !or(f.PartnerInFoot, true) && o.PartnerInFoot {
		bars = append(bars, illegal(rules.PartnerInFoot, "Your partner has to reach the foot before you go out.").
			remedy("Wait until your partner has played from the foot."))
	}
	if !or(f.PartnerAgrees, true) {
		bars = append(bars, illegal(rules.AskingPartner, "You asked, and your partner said no.").
			remedy("Play on, and ask again on a later turn."))
	}
	switch discards := or(f.Discards, true); {
	case discards && o.NoFinalDiscard:
		bars = append(bars, illegal(rules.FinalDiscard, "Your last card has to be melded, not discarded.").
			remedy("Go out on a turn when you can meld every card."))
	case !discards && o.FinalDiscard && !o.NoFinalDiscard:
		bars = append(bars, illegal(rules.FinalDiscard, "Your last card has to be discarded, not melded.").
			remedy("Keep one card back to discard."))
	}
	return bars
}

func mayGoOut(o *rules.HandAndFoot, f GoOutFacts, needed rules.Books) Ruling {
	may := "You may go out."
	if f.mustAsk && f.PartnerAgrees == nil && o.Partners && !f.alone {
		may = "Ask your partner first, and you may go out if they agree."
	}
	r := legal(rules.BooksToGoOut, "%s It takes %s, and your side has enough.", may, needed.Spoken()).
		citing(rules.AskingPartner).assuming(rules.FinalDiscard, rules.PartnerInFoot)
	if !or(f.InFoot, true) {
		r = r.also("You need not reach your foot at this table.")
	}
	if !or(f.Discards, true) {
		r = r.also("No last discard is needed at this table.").citing(rules.FinalDiscard)
	}
	if f.PartnerInFoot != nil {
		r = r.citing(rules.PartnerInFoot)
	}
	return r
}
