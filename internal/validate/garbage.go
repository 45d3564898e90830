package validate

import (
	"slices"
	"strconv"

	"kibitz/internal/cards"
	"kibitz/internal/fault"
	"kibitz/internal/lists"
	"kibitz/internal/rules"
	"kibitz/internal/words"
)

// GarbageSetup says how to deal.
func GarbageSetup(o *rules.Garbage, f SetupFacts) (Ruling, error) {
	return setup(rules.GarbageGame.ID, f, o.MaxPlayers, func(n int) Ruling {
		return legal(rules.Layout, "Deal each of the %s %s, face down in two rows.",
			words.Count(n, "player"), words.Count(o.Slots, "card")).
			with(CardsEach{CardsEach: o.Slots})
	})
}

// PlaceFacts is a drawn card and the layout in front of the player.
type PlaceFacts struct {
	Card   cards.Card `json:"card"`
	Slots  *int       `json:"slots,omitzero"`
	Filled []int      `json:"filled,omitzero"`
	WildIn []int      `json:"wild_in,omitzero"`
}

// PlaceDetails is where the card may go.
type PlaceDetails struct {
	Slots []int `json:"slots"`
}

func (f PlaceFacts) check(o *rules.Garbage, slots int) error {
	if slots < 1 || slots > rules.MostSlots {
		return fault.Invalid("/slots", "A layout has 1 to %d slots, not %d.", rules.MostSlots, slots).
			Plainly("A layout has 1 to %d slots. Count them again.", rules.MostSlots)
	}
	if len(f.WildIn) > 0 && len(o.Wild) == 0 {
		return fault.Violation(
			rules.GarbageWilds,
			"/wild_in",
			"Nothing is wild at this table, so no slot can hold a wild. Choose rules that have wild cards.",
		)
	}
	for i, slot := range f.WildIn {
		if !slices.Contains(f.Filled, slot) {
			return fault.Invalid(fault.Index("/wild_in", i), `Slot %d holds a wild, so list it in "filled" too.`, slot).
				Plainly("Slot %d holds a wild. Tick it as filled too.", slot)
		}
	}
	name := func(slot int) any { return "Slot " + strconv.Itoa(slot) }
	if err := distinct("/filled", "slot", f.Filled, slots, name); err != nil {
		return err
	}
	return distinct("/wild_in", "slot", f.WildIn, slots, name)
}

// Place says where a card may go.
func Place(o *rules.Garbage, f PlaceFacts) (Ruling, error) {
	slots := or(f.Slots, o.Slots)
	if err := f.check(o, slots); err != nil {
		return Ruling{}, err
	}
	var d PlaceDetails
	own, wild, card := int(f.Card.Rank), o.IsWild(f.Card.Rank), words.A(f.Card.Rank.Name())
	for slot := 1; slot <= slots; slot++ {
		free := !slices.Contains(f.Filled, slot)
		if free && wild || slot == own && (free || slices.Contains(f.WildIn, slot)) {
			d.Slots = append(d.Slots, slot)
		}
	}
	var r Ruling
	switch {
	case wild && len(d.Slots) > 0:
		r = legal(
			rules.GarbageWilds,
			"%s is wild, so it can go in slot %s.",
			card,
			words.Or(lists.Each(d.Slots, strconv.Itoa)),
		)
	case wild:
		r = illegal(rules.NoFreeSlot, "%s is wild, but every slot is filled.", card)
	case slices.Contains(f.WildIn, own):
		r = legal(rules.GarbageWilds, "%s goes in slot %d and pushes out the wild, which you place again.", card, own)
	case len(d.Slots) > 0:
		r = legal(rules.Placing, "%s goes in slot %d. Turn up the card that lay there, and place it if you can.", card, own)
	case own <= slots:
		r = illegal(rules.NoFreeSlot, "%s belongs in slot %d, which is already filled.", card, own).remedy("Discard it.")
	default:
		r = illegal(rules.NoFreeSlot, "%s has no slot in a layout of %s.", card, words.Number(slots)).
			remedy("Discard it.").citing(rules.GarbageWilds)
	}
	if r.Verdict == Illegal {
		r = r.assuming(rules.Placing, rules.GarbageWilds)
	}
	return r.with(d), nil
}
