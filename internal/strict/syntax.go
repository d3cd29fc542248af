package strict

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"
)

// syntaxError says what is wrong with text that is not one JSON value, and where.
//
// The engines behind encoding/json disagree on SyntaxError.Offset. So the decoder
// is given a byte at a time, and the fault is the last byte that it asked for.
func syntaxError(text []byte) error {
	in := &byteReader{text: text}
	decoder := json.NewDecoder(in)
	err := decoder.Decode(new(json.RawMessage))
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errorAfter(text, errors.New("the file ends before its JSON is complete"))
	}
	at := in.read - 1
	if err == nil {
		at = len(text) - len(bytes.TrimLeft(text[decoder.InputOffset():], " \t\n"))
	}
	c, _ := utf8.DecodeRune(text[at:])
	switch {
	case err == nil:
		err = fmt.Errorf("trailing data after the JSON, starting with %q", c)
	case (c == ']' || c == '}') && bytes.HasSuffix(bytes.TrimSpace(text[:at]), []byte(",")):
		err = fmt.Errorf("JSON allows no comma before %q", c)
	case c >= utf8.RuneSelf: // encoding/json would name only its first byte
		err = fmt.Errorf("invalid character %q (%U)", c, c)
	}
	return errorAfter(text[:at], err)
}

// A byteReader gives one byte to each Read.
type byteReader struct {
	text []byte
	read int
}

func (r *byteReader) Read(p []byte) (int, error) {
	if r.read == len(r.text) {
		return 0, io.EOF
	}
	n := copy(p, r.text[r.read:r.read+1])
	r.read += n
	return n, nil
}
