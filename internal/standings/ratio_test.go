package standings

import (
	"math/big"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestRatiosCompareAndRoundExactly(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	some := func(largest, most int) (ratio, *big.Rat) {
		r := ratio{random.IntN(2*largest) - largest, 1 + random.IntN(most)}
		return r, big.NewRat(int64(r.sum), int64(r.over))
	}
	for i := range 20_000 {
		largest, most := 30, 20
		if i%2 == 0 {
			largest, most = 1e12, 1e6
		}
		a, exactA := some(largest, most)
		b, exactB := some(largest, most)
		require.Equal(t, exactA.Cmp(exactB), a.compare(b), "%v %v", a, b)
		want, err := strconv.ParseFloat(exactA.FloatString(i%4), 64)
		require.NoError(t, err)
		require.InDelta(t, want, a.rounded(i%4), 0, a)
	}
}
