package sentences

import (
	"slices"

	"kibitz/internal/cards"
)

var giant = game{
	forms: []form{cast, roles, purchase, courtCard, setup},
	words: `
harmless: giant|the giant|combat with the giant|the combat with the giant|teetotum|on the teetotum|from|from me|back|in all
cast: cast|casts|casting|rolled|roll|rolls|rolling|spun|spin|spins|spinning|threw|throw|throws|total|totals|totaling|scored
active: active|active player|free|not a prisoner|knight
prisoner: prisoner|captive|in prison|imprisoned
prisoners: prisoners
howmuch: how much|how many counters|how many chips
worth: worth|win|wins|lose|loses|mean|means|earn|earns|collect|result|outcome|prize|forfeit|penalty
pay: pay|pays|owe|owes|paid
cost: cost|costs|price|charge
buy: buy|buying|bought|purchase|sell|selling|sold|buyer
seller: seller
drew: drew|draws|drawn|pulled|took|picked|takes
lady: lady|woman|girl|female
gentleman: gentleman|man|gent|guy|boy|male
forlady: for a lady|for a woman|for the lady
forgentleman: for a gentleman|for a man|for the gentleman
court: court card|face card|right card|card i need|card he needs|card she needs|card you need|what i need|covered|all set
court: need to buy|have to buy|has to buy|needs to buy|must i buy|need to buy one|qualify
who: who|which ones|which players|which of us
hands: hands
ante: ante|buy in|antes|put in|how much do we ante
`,
}

var cast = form{
	question: "cast", facts: "role", needs: "role",
	phrases: `
		cast cast? with? cast:numbers => casts
		have|get cast:numbers
		on|with? cast:numbers
		active => role=active
		prisoner|prisoners => role=prisoner
		what|howmuch|happens => asks anyone
		worth|pay|cost|get => anyone`,
	finish: func(h *heard) bool {
		switch numbers := h.numbers("cast"); len(numbers) {
		case 1:
			h.facts["total"] = numbers[0]
		case 3:
			h.facts["spins"] = numbers
		default:
			return false
		}
		return h.has("casts") || h.has("role") && h.has("asks")
	},
}

var roles = form{
	question: "roles", needs: "hands",
	phrases: `
		who|what prisoners|prisoner|active => asks anyone
		hands|have|with? hand+:cards => anyone`,
	finish: func(h *heard) bool {
		var hands []cards.List
		for _, n := range h.all("hand") {
			hands = append(hands, groups(n.tokens)...)
		}
		if len(hands) > 0 {
			h.facts["hands"] = hands
		}
		// The ruling names sides, and the hands may not have been said in their order.
		h.unfinished = h.players > 0
		return h.has("asks") && !slices.ContainsFunc(hands, func(hand cards.List) bool { return len(hand) != 3 })
	},
}

var purchase = form{
	question: "purchase", facts: "card", needs: "card",
	phrases: `
		card:card => anyone
		seller? drew card:card? => buys anyone
		buy|seller => buys anyone
		cost => asks buys anyone
		howmuch => asks howmuch anyone
		what|happens => asks anyone
		pay|get|worth => anyone`,
	finish: func(h *heard) bool {
		if !h.has("card") || !h.has("asks") || h.mayBeCount("card") {
			return false
		}
		return h.has("buys") || h.has("howmuch") && !h.first("card").tokens[0].isNumber // a number may be a cast
	},
}

var courtCard = form{
	question: "court_card", facts: "player hand", needs: "player hand",
	phrases: `
		lady => player=lady
		gentleman => player=gentleman
		forlady => player=lady for
		forgentleman => player=gentleman for
		have|with|hand hand:cards hand?
		hand:cards => bare
		have? court => asks
		enough`,
	finish: func(h *heard) bool {
		if h.has("bare") && !h.has("for") && len(h.cards("hand")) < 3 {
			return false // "is a king a man"
		}
		return h.has("player", "asks") && h.has("player", "hand") && !h.mayBeCount("hand") &&
			(h.has("hand") || h.has("asks"))
	},
}
