package strict

import (
	"time"

	"kibitz/internal/fault"
	"kibitz/internal/words"
)

// CheckDate refuses anything but a real day written as YYYY-MM-DD.
func CheckDate(pointer, date string) error {
	if _, err := time.Parse(time.DateOnly, date); err != nil {
		const detail = "%s is not a date. Write it as year-month-day, such as 2026-12-31."
		return fault.Invalid(pointer, detail, words.Quote(date))
	}
	return nil
}
