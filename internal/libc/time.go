package libc

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
	"time"

	"stackglass/internal/libcdecl"
	"stackglass/internal/softfloat"
	"stackglass/internal/x86"
)

func clock(c *call) uint64 { return c.system.RunningTime() / uint64(time.Microsecond) }

func difftime(c *call) uint64 {
	env := softfloat.Default
	c.realResult = env.Subtract(softfloat.Int(int64(c.arg[0])), softfloat.Int(int64(c.arg[1])))
	return 0
}

func sleepFor(unit time.Duration) func(*call) uint64 {
	return func(c *call) uint64 {
		c.system.Sleep(c.arg[0] * uint64(unit))
		return 0
	}
}

// The ints of a struct tm. The time zone is always UTC.
const (
	tmSecond = iota
	tmMinute
	tmHour
	tmDay
	tmMonth
	tmYear
	tmWeekday
	tmYearDay
	tmSummer
	tmFields
)

const tmFirstYear = 1900

type date [tmFields]int

func dateOf(t time.Time) date {
	return date{t.Second(), t.Minute(), t.Hour(), t.Day(), int(t.Month()) - 1, t.Year() - tmFirstYear, int(t.Weekday()), t.YearDay() - 1}
}

func (d date) time() time.Time {
	return time.Date(d[tmYear]+tmFirstYear, time.Month(d[tmMonth]+1), d[tmDay], d[tmHour], d[tmMinute], d[tmSecond], 0, time.UTC)
}

func (c *call) loadDate(address uint64) (d date) {
	for i := range d {
		d[i] = int(int32(c.load(address+uint64(4*i), 4)))
	}
	return d
}

func (c *call) storeDate(address uint64, d date) uint64 {
	for i, field := range d {
		c.store(address+uint64(4*i), 4, uint64(field))
	}
	// glibc adds the zone's offset and its name, which is GMT for gmtime and timegm.
	zone := c.base + dateTextAt - 8
	c.writeString(zone, []byte("UTC\x00GMT"))
	c.setWords(c.zoneFields(address), 0, zone+4*boolean(strings.Contains(c.name, "gm")))
	return address
}

func (c *call) zoneFields(date uint64) uint64 { return date + roundUp(4*tmFields, uint64(c.word)) }

// dateAt reports false, and sets errno, if the year does not fit an int.
func (c *call) dateAt(address uint64) (date, bool) {
	const farOutside = 1 << 58 // where Go's calendar still works
	d := dateOf(time.Unix(max(-farOutside, min(x86.SignExtend(c.wordAt(address), c.word), farOutside)), 0).UTC())
	if int(int32(d[tmYear])) != d[tmYear] {
		c.fail(libcdecl.EOVERFLOW)
		return d, false
	}
	return d, true
}

func (c *call) breakDown(seconds, result uint64) uint64 {
	if d, ok := c.dateAt(seconds); ok {
		return c.storeDate(result, d)
	}
	return 0
}

func gmtime(c *call) uint64  { return c.breakDown(c.arg[0], c.base+dateAt) }
func gmtimeR(c *call) uint64 { return c.breakDown(c.arg[0], c.arg[1]) }

func timespecGet(c *call) uint64 {
	const utc, realClock = 1, 0
	if c.int(1) != utc {
		return 0
	}
	c.arg[0], c.arg[1] = realClock, c.arg[0]
	return boolean(kernel("clock_gettime")(c) == 0)
}

func mktime(c *call) uint64 {
	t := c.loadDate(c.arg[0]).time()
	if x86.SignExtend(uint64(t.Unix()), c.word) != t.Unix() {
		return c.fail(libcdecl.EOVERFLOW)
	}
	c.storeDate(c.arg[0], dateOf(t))
	return uint64(t.Unix())
}

func (c *call) dateText(d date) uint64 {
	c.writeString(c.base+dateTextAt, d.format(nil, []byte("%c\n"), nil))
	return c.base + dateTextAt
}

func asctime(c *call) uint64 { return c.dateText(c.loadDate(c.arg[0])) }

func ctime(c *call) uint64 {
	if d, ok := c.dateAt(c.arg[0]); ok {
		return c.dateText(d)
	}
	return 0
}

func strftime(c *call) uint64 {
	format := c.text(c.arg[2])
	c.requireTransfer(16 * len(format))
	text := c.loadDate(c.arg[3]).format(nil, format, func() []byte {
		const longestName = 16
		if name := c.wordAt(c.nthWord(c.zoneFields(c.arg[3]), 1)); name != 0 {
			return c.textUpTo(name, longestName)
		}
		return []byte("UTC")
	})
	if uint64(len(text)) >= c.arg[1] {
		return 0
	}
	c.writeString(c.arg[0], text)
	return uint64(len(text))
}

// dateShorthands are the conversions that stand for others.
var dateShorthands = map[byte]string{
	'c': "%a %b %e %T %Y", 'D': "%m/%d/%y", 'x': "%D", 'F': "%Y-%m-%d", 'T': "%H:%M:%S", 'X': "%T", 'R': "%H:%M",
	'r': "%I:%M:%S %p", 'h': "%b", 'n': "\n", 't': "\t", 'z': "+0000",
}

// format asks for the zone's name only if it is wanted, since a program need not have set that member.
func (d date) format(out, format []byte, zone func() []byte) []byte {
	for {
		before, flags, _ := bytes.Cut(format, []byte("%"))
		rest := bytes.TrimLeft(flags, "-EO") // E and O change nothing in the C locale
		if len(rest) == 0 {
			return append(out, format...)
		}
		out, format = append(out, before...), rest[1:]
		switch verb := rest[0]; {
		case verb == 'Z':
			out = append(out, zone()...)
		case dateShorthands[verb] != "":
			out = d.format(out, []byte(dateShorthands[verb]), zone)
		default:
			out = append(out, d.field(verb, flags[0] != '-')...)
		}
	}
}

func (d date) field(verb byte, isPadded bool) string {
	weekday, month := time.Weekday(uint(d[tmWeekday])%7).String(), time.Month(uint(d[tmMonth])%12+1).String()
	year, hour12 := d[tmYear]+tmFirstYear, (d[tmHour]+11)%12+1
	weekYear, week := d.time().ISOWeek()
	texts := map[byte]string{
		'A': weekday, 'a': weekday[:3], 'B': month, 'b': month[:3], '%': "%",
		'p': [...]string{"AM", "PM"}[boolean(d[tmHour] >= 12)], 'P': [...]string{"am", "pm"}[boolean(d[tmHour] >= 12)],
	}
	numbers := map[byte]struct {
		format string
		n      int
	}{
		'Y': {"%d", year}, 'y': {"%02d", year % 100}, 'C': {"%02d", year / 100}, 'm': {"%02d", d[tmMonth] + 1},
		'd': {"%02d", d[tmDay]}, 'e': {"%2d", d[tmDay]}, 'j': {"%03d", d[tmYearDay] + 1},
		'H': {"%02d", d[tmHour]}, 'k': {"%2d", d[tmHour]}, 'I': {"%02d", hour12}, 'l': {"%2d", hour12},
		'M': {"%02d", d[tmMinute]}, 'S': {"%02d", d[tmSecond]}, 's': {"%d", int(d.time().Unix())},
		'w': {"%d", d[tmWeekday]}, 'u': {"%d", (d[tmWeekday]+6)%7 + 1},
		'U': {"%02d", (d[tmYearDay] + 7 - d[tmWeekday]) / 7}, 'W': {"%02d", (d[tmYearDay] + 7 - (d[tmWeekday]+6)%7) / 7},
		'G': {"%d", weekYear}, 'g': {"%02d", weekYear % 100}, 'V': {"%02d", week},
	}
	if number, ok := numbers[verb]; ok && !isPadded {
		return strconv.Itoa(number.n)
	} else if ok {
		return fmt.Sprintf(number.format, number.n)
	}
	if text, ok := texts[verb]; ok {
		return text
	}
	return string([]byte{'%', verb})
}
