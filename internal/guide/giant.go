package guide

import (
	"kibitz/internal/rules"
	"kibitz/internal/words"
)

// Giant teaches the Combat with the Giant.
var Giant = newWriter(rules.GiantGame, giant)

func giant(b book, o *rules.Giant) lesson {
	hit, miss := rules.Blows[8], rules.Blows[10]
	return lesson{
		setup: []Step{
			b.quote(rules.Players.In(rules.GiantGame.ID), rules.Ante),
			b.quote(rules.GiantPack),
			b.quote(rules.CourtCard).showing(
				spread("A lady needs one of", hand("KS JH")), spread("A gentleman needs one of", hand("QD AC"))),
			b.quote(rules.Purchase),
			b.quote(rules.TurnUp),
			b.quote(rules.Prisoners),
			b.quote(rules.LowestHands).showing(
				spread("11: prisoner", hand("AC 4D 6S")), spread("15: prisoner", hand("KS 2H 3C")),
				spread("23: active", hand("JH 8C 5D")), spread("26: active", hand("QD 9S 7H"))),
			b.quote(rules.WarChest),
		},
		turn: []Step{
			say("Spin three times, and add up the spins. That is your cast. Prisoners take turns too."),
			say("You cast 8, which hits the giant's %s. Take %d counters from the bank.", hit.Part, hit.Counters).
				showing(cast(2, 5, 1)),
			say("The next player casts 10, which only catches his %s. They pay %d into the %s, or %d if they are a prisoner.",
				miss.Part, -miss.Counters, words.If(o.Forfeits == "bank", "bank", "war-chest"), -miss.Counters/2).
				showing(cast(3, 3, 4)),
		},
		moreTitle: "What each cast is worth",
		more:      []Step{b.quote(rules.Prizes), b.quote(rules.Forfeits)},
		ending: []Step{
			b.quote(rules.Killing).showing(cast(6, 6, 6)),
			b.quote(rules.PrisonerRescue, rules.ActiveRescue),
			b.quote(rules.GiantEnding),
		},
	}
}

func cast(first, second, third int) Picture {
	return picture("The spins", numbered(spin, first), numbered(spin, second), numbered(spin, third))
}
