package scoring

// numbered is an entry that says which round it scores.
type numbered interface {
	turn() turn
	inRound(round int) any
}

func (r *Round) turn() turn  { return turn{round: r.Round} }
func (w *Win) turn() turn    { return turn{round: w.Round} }
func (s *Scores) turn() turn { return turn{round: s.Round} }
func (t *Tally) turn() turn  { return turn{t.Round, t.Side} }

func (r *Round) inRound(round int) any  { moved := *r; moved.Round = round; return &moved }
func (w *Win) inRound(round int) any    { moved := *w; moved.Round = round; return &moved }
func (s *Scores) inRound(round int) any { moved := *s; moved.Round = round; return &moved }
func (t *Tally) inRound(round int) any  { moved := *t; moved.Round = round; return &moved }

// Renumbered gives a later entry as it must read once another is put in ahead of it, if that changes its round.
// Where each side has rounds of its own, only that side's move up.
func Renumbered(later, putIn any) (event any, changes bool) {
	moved, isRound := later.(numbered)
	ahead, followsRound := putIn.(numbered)
	if !isRound || !followsRound || moved.turn().side != ahead.turn().side {
		return later, false
	}
	return moved.inRound(moved.turn().round + 1), true
}
