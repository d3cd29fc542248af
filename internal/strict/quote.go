package strict

import (
	"strconv"
	"unicode/utf8"
)

// maxShown is the most characters of a user's text that an error repeats.
const maxShown = 40

// Cut shortens a user's text for an error message.
func Cut[Text ~string | ~[]byte](text Text) string {
	text = text[:min(len(text), (maxShown+1)*utf8.UTFMax)] // so as not to copy the rest
	shown := 0
	for i := range string(text) {
		shown++
		if shown > maxShown {
			return string(text[:i]) + "…"
		}
	}
	return string(text)
}

// Quote is Cut, in quotes.
func Quote[Text ~string | ~[]byte](text Text) string { return strconv.Quote(Cut(text)) }
