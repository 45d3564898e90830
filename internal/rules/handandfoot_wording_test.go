package rules

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"kibitz/internal/strict"
)

func TestTheRulebookSaysWhatTheTablePlays(t *testing.T) {
	for _, c := range []struct {
		options string
		rule    ID
		says    string
	}{
		{`{"extra_decks":2}`, Players.In("hand-and-foot"), "two decks more than there are players"},
		{`{"extra_decks":-2}`, Players.In("hand-and-foot"), "From three to six"},
		{`{"max_players":8}`, Partnerships, "divides into equal sides"},
		{`{"uneven_sides":true}`, EqualSides, "may differ in size"},
		{`{"knee_size":13}`, Cutting, "13 for a knee"},
		{`{"knee_size":13}`, ExactCut, "exactly 35 cards"},
		{`{"knee_size":13}`, TakingTheFoot, "take up your knee"},
		{`{"draw":[2,3]}`, "hand-and-foot.turn", "three cards from round 2 on"},
		{`{"no_discard":["7"]}`, Discarding, "Sevens may not be discarded"},
		{`{"no_discard":["R3"],"no_discard_until_books":true}`, Discarding, "Red threes may not be discarded until"},
		{`{"pickup_onto_meld":true}`, Pickup, "the top card alone"},
		{`{"pile_frozen_until_open":true}`, Pickup, "Until your side has opened"},
		{`{"black_threes_to_go_out":true}`, Threes, "a player who is going out"},
		{`{"clean_book_first":["5","7"]}`, WildLimit, "Fives and sevens take no wilds until"},
		{`{"add_to_books":true,"clean_books_stay_clean":true}`, FullBooks, "no wild goes on a clean one"},
		{`{"add_to_books":true,"dirty_books_close":true}`, FullBooks, "A dirty book is closed"},
		{`{"pickup_by_round":[3,5]}`, PickupSize, "three cards in round 1 and five cards from round 2 on"},
		{`{"pickup_by_round":[3]}`, ShortPile, "fewer than three cards"},
		{`{"pickup_with_wild":true}`, Pickup, "and a wild will do"},
		{`{"wild_freezes_pile":true}`, Pickup, "only a natural pair"},
		{`{"wild_blocks_pile":true}`, PileBlocked, "a three or a wild"},
		{`{"wild_blocks_pile":true}`, PickupWild, "blocks the pile"},
		{`{"no_final_discard":true}`, FinalDiscard, "cannot go out with a discard"},
		{`{"partner_in_foot":true}`, PartnerInFoot, "cannot go out until"},
		{`{"go_out_from_hand":true}`, GoingOut, "need not have reached your foot"},
		{`{"red_three_book":{"size":7,"points":1000}}`, RedThrees, "seven red threes laid down scores 1000"},
		{`{"red_threes_need":["clean"]}`, RedThrees, "Unless a side has one clean book"},
		{`{"rank_books":{"7":1500},"rank_books_mixed":true}`, BookBonus, "clean or dirty book of sevens"},
		{`{"rank_books":{"7":1500},"rank_books_as_clean":true}`, BooksToGoOut, "counts as a clean book"},
		{`{"exact_cut_bonus":0}`, RoundScore, "its red threes and any bonus"},
		{`{"bonuses":{"Peeked":-100}}`, RoundScore, "“Peeked” costs 100"},
	} {
		o := standardHandAndFoot()
		require.NoError(t, strict.Merge([]byte(c.options), o))
		require.NoError(t, o.check(handAndFootOptions))
		rule := find(t, HandAndFootGame.Rulebook(HandAndFootGame.Presets[0], o), c.rule)
		assert.Contains(t, rule.Text, c.says, c.options)
		assert.Equal(t, House, rule.Basis, c.options)
	}
}
