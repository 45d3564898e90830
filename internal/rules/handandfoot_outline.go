package rules

var handAndFootOutline = Outline{
	Presets: map[string]string{
		Standard:       "Piles of 11, and a pickup takes seven cards. Go out with a clean, a dirty and a wild book.",
		"saskatchewan": "A foot of 13, a pickup takes the whole pile, and round 4 opens with a book.",
		"classic":      "Piles of 13, and fewer wilds in a meld. Go out with two clean, two dirty and a wild book.",
		"simpson":      "No partners and no wild melds, and every red three costs 500.",

		"pennies-from-heaven": "For six, played to 20,000. Going out also takes a book of sevens.",
		"hand-knee-and-foot":  "Also called Triple Play: three piles each, and special books of fives and sevens.",
	},
	OwnGames: []string{penniesFromHeaven, handKneeAndFoot},
	Groups: []Group{
		{matchGroup, []string{"rounds", "target", "max_players", "partners", "uneven_sides"}},
		{"Dealing, drawing and discarding", []string{
			"hand_size", "knee_size", "foot_size", "extra_decks", "draw", "no_discard", "no_discard_until_books",
		}},
		{"Opening and melding", []string{
			"wild_melds", "add_to_books", "clean_books_stay_clean", "dirty_books_close", "wild_limit", "max_wilds",
			"minimums", "minimums_by_total", "book_to_open", "second_meld", "natural_only", "clean_book_first",
		}},
		{"Picking up the pile", []string{
			"pickup", "pickup_whole_pile", "pickup_short_pile", "pickup_needs_open", "pickup_with_wild",
			"pickup_onto_meld", "wild_freezes_pile", "pile_frozen_until_open", "wild_blocks_pile", "pickup_by_round",
		}},
		{"Going out", []string{
			"go_out_books", "final_discard", "no_final_discard", "partner_in_foot", "go_out_from_hand", "go_out_bonus",
			"black_threes_to_go_out",
		}},
		{scoringGroup, []string{
			"book_bonus", "values", "exact_cut_bonus", "rank_books", "rank_books_mixed", "rank_books_as_clean",
		}},
		{"Red threes", []string{"red_three_laid", "red_three_held", "red_three_book", "red_threes_need"}},
		{ownGroup, []string{"bonuses", "notes", "overrides"}},
	},
	Governing: map[ID][]string{
		Equipment.In("hand-and-foot"): {"extra_decks"},
		Players.In("hand-and-foot"):   {"max_players", "extra_decks"},
		Partnerships:                  {"partners", "uneven_sides"},
		EqualSides:                    {"uneven_sides"},
		Cutting:                       {"hand_size", "knee_size", "foot_size"},
		ExactCut:                      {"exact_cut_bonus"},
		"hand-and-foot.turn":          {"draw"},
		Discarding:                    {"no_discard", "no_discard_until_books"},
		WildLimit:                     {"wild_limit", "max_wilds", "natural_only", "clean_book_first"},
		WildMelds:                     {"wild_melds"},
		Threes:                        {"black_threes_to_go_out", "rank_books"},
		FullBooks:                     {"add_to_books", "clean_books_stay_clean", "dirty_books_close"},
		SecondMeld:                    {"second_meld"},
		Minimum:                       {"minimums", "minimums_by_total", "book_to_open"},
		Pickup: {
			"pickup_with_wild",
			"pickup_onto_meld",
			"pickup_needs_open",
			"wild_freezes_pile",
			"pile_frozen_until_open",
		},
		PileBlocked:   {"wild_blocks_pile"},
		PickupSize:    {"pickup", "pickup_by_round", "pickup_whole_pile"},
		ShortPile:     {"pickup_short_pile"},
		PickupWild:    {"wild_blocks_pile", "wild_freezes_pile", "pickup_with_wild", "wild_melds"},
		GoingOut:      {"go_out_from_hand"},
		BooksToGoOut:  {"go_out_books", "rank_books_as_clean"},
		FinalDiscard:  {"final_discard", "no_final_discard"},
		PartnerInFoot: {"partner_in_foot"},
		RoundScore:    {"bonuses"},
		BookBonus:     {"book_bonus", "rank_books", "rank_books_mixed"},
		CardValues:    {"values"},
		RedThrees:     {"red_three_laid", "red_three_held", "red_three_book", "red_threes_need"},
		GoOutBonus:    {"go_out_bonus"},
		MostPoints:    {"rounds", "target"},
	},
}
