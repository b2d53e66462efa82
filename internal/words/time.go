package words

import (
	"strconv"
	"time"
)

// Date is a day, such as 25 Dec 2026, in the time's own zone.
func Date(t time.Time) Phrase {
	return Of("date.full", "day", t.Day(), "month", month(t), "year", strconv.Itoa(t.Year()))
}

// DayAndMonth is a day whose year goes without saying.
func DayAndMonth(t time.Time) Phrase { return Of("date.short", "day", t.Day(), "month", month(t)) }

// LongDate is a day with its month in full.
func LongDate(t time.Time) Phrase {
	return Of("date.full", "day", t.Day(), "month", longMonth(t), "year", strconv.Itoa(t.Year()))
}

// LongDayAndMonth is DayAndMonth with the month in full.
func LongDayAndMonth(t time.Time) Phrase {
	return Of("date.short", "day", t.Day(), "month", longMonth(t))
}

func longMonth(t time.Time) Phrase { return Of("date.longMonth." + strconv.Itoa(int(t.Month()))) }

func month(t time.Time) Phrase { return Of("date.month." + strconv.Itoa(int(t.Month()))) }

// Duration is a time in words, which screen readers say better than 1:05.
func Duration(ms int64) Phrase {
	minutes, seconds := int(ms/60_000), Of("game.seconds", "count", int(ms/1000%60))
	if minutes == 0 {
		return seconds
	}
	return Of("game.minutes", "count", minutes, "seconds", seconds)
}
