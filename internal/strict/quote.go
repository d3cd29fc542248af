package strict

import "strconv"

// maxShown is the most characters of a user's text that an error repeats.
const maxShown = 40

// Cut shortens a user's text for an error message.
func Cut[Text ~string | ~[]byte](text Text) string {
	shown := 0
	for i := range string(text) {
		if shown++; shown > maxShown {
			return string(text[:i]) + "…"
		}
	}
	return string(text)
}

// Quote is Cut, in quotes.
func Quote[Text ~string | ~[]byte](text Text) string { return strconv.Quote(Cut(text)) }
