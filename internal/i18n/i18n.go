// Package i18n words every message in English and Korean.
//
// Code never builds a sentence. It makes a [Message], an ID with named values,
// and the front end words it in the reader's language. The texts are in
// messages/TOPIC.LANGUAGE.toml, and an ID is "TOPIC.key".
package i18n

import (
	"embed"
	"fmt"
	"strings"
	"sync"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"
)

//go:embed messages/*.toml
var catalogs embed.FS

// Language is a language that messages exist in.
type Language string

// The languages.
const (
	English Language = "en"
	Korean  Language = "ko"
)

// Message is a text that is not yet worded. It is also an error.
type Message struct {
	ID string
	// Values holds names and values in turn. A value may be a Message, or a
	// []Message, which is worded as a list. "Count" selects the plural form.
	Values []any
}

// M makes a message from its ID and name, value pairs.
func M(id string, values ...any) Message { return Message{ID: id, Values: values} }

// Raw wraps text that reads the same in every language, such as a symbol's name.
func Raw(text string) Message { return M(rawID, "Text", text) }

const rawID = "common.raw"

// IsZero reports whether there is no message.
func (m Message) IsZero() bool { return m.ID == "" }

func (m Message) Error() string { return NewPrinter(English).Text(m) }

// Printer words messages in one language. It is safe for concurrent use.
type Printer struct {
	language Language
	topics   sync.Map // topic name to *goi18n.Localizer; a run needs few, so they load on demand
}

// NewPrinter returns a printer for a language.
func NewPrinter(l Language) *Printer { return &Printer{language: l} }

// Language returns the language that p prints.
func (p *Printer) Language() Language { return p.language }

// T words the message with this ID and these values.
func (p *Printer) T(id string, values ...any) string { return p.Text(M(id, values...)) }

// Text words m. The zero message is the empty string.
func (p *Printer) Text(m Message) string {
	if m.IsZero() {
		return ""
	}
	if len(m.Values) == 2 && m.ID == rawID {
		if text, ok := m.Values[1].(string); ok {
			return text // most of a picture is this, and it needs no template
		}
	}
	data := make(map[string]any, len(m.Values)/2)
	for i := 0; i+1 < len(m.Values); i += 2 {
		data[m.Values[i].(string)] = p.value(m.Values[i+1])
	}
	topic, key, _ := strings.Cut(m.ID, ".")
	text, _ := p.topic(topic).Localize(&goi18n.LocalizeConfig{
		MessageID: key, TemplateData: data, PluralCount: data["Count"],
	})
	// A message with one form for every count comes back with an error and the right text.
	if text == "" {
		return fmt.Sprint(m.ID, m.Values)
	}
	return text
}

func (p *Printer) value(v any) any {
	switch v := v.(type) {
	case Message:
		return p.Text(v)
	case []Message:
		items := make([]string, len(v))
		for i, item := range v {
			items[i] = p.Text(item)
		}
		return strings.Join(items, ", ")
	case uint64:
		if int64(v) >= 0 {
			return int64(v) // plural rules take only signed counts
		}
	}
	return v
}

func (p *Printer) topic(name string) *goi18n.Localizer {
	if known, ok := p.topics.Load(name); ok {
		return known.(*goi18n.Localizer)
	}
	bundle := goi18n.NewBundle(language.Make(string(p.language)))
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	// The tests load every topic; one that is missing shows as its IDs.
	_, _ = bundle.LoadMessageFileFS(catalogs, "messages/"+name+"."+string(p.language)+".toml")
	localizer := goi18n.NewLocalizer(bundle, string(p.language))
	p.topics.Store(name, localizer)
	return localizer
}
