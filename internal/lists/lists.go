// Package lists has what the standard slices package lacks.
package lists

// Each converts every item of a list. The result is never nil.
func Each[A, B any](list []A, convert func(A) B) []B {
	out := make([]B, len(list))
	for i, item := range list {
		out[i] = convert(item)
	}
	return out
}
