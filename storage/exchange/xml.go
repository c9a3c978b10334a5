package exchange

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"riposte/engine/problem"
	"riposte/engine/typed"
	"riposte/storage/charset"
)

var (
	xmlStart    = regexp.MustCompile(`^<(?:[?!]|[a-zA-Z][\w:.-]*(?:\s+[\w:.-]+\s*=|\s*/?>\s*(?:<|$)))`)
	xmlEncoding = regexp.MustCompile(`^\s*<\?xml[^>]*encoding=["']([\w-]+)`)
)

// decode heeds an XML declaration only for what is not UTF-8: an editor changes the encoding and not the declaration.
func decode(data []byte, in charset.Encoding) ([]byte, error) {
	if m := xmlEncoding.FindSubmatch(data[:min(len(data), 200)]); m != nil && in == "" && !utf8.Valid(data) {
		in = charset.Encoding(m[1])
	}
	return charset.Decode(data, in)
}

// maxToken bounds the memory that one tag or one run of text can take.
const maxToken = 4 << 20

// element is an XML element that is open.
type element struct {
	name       string
	attributes []xml.Attr
	// text is what stands directly in it. It is whole when the element closes.
	text []byte
	// leaf is set until a child opens.
	leaf bool
}

func (e *element) attribute(name string) string {
	for _, a := range e.attributes {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// walkXML reads UTF-8 XML in bounded memory. As each element closes it calls
// visit with the open ones, of which that is the last.
func walkXML(in io.Reader, visit func(open []element) error) error {
	limited := &io.LimitedReader{R: in}
	d := xml.NewDecoder(limited)
	d.Entity = xml.HTMLEntity
	d.CharsetReader = func(_ string, in io.Reader) (io.Reader, error) { return in, nil }
	var open []element
	for {
		limited.N = maxToken
		token, err := d.RawToken()
		if limited.N <= 0 {
			err = problem.New("text_too_long", maxToken)
		} else if errors.Is(err, io.EOF) && len(open) == 0 {
			return nil
		}
		if err == nil {
			open, err = nest(open, token)
		}
		if err != nil {
			line, column := d.InputPos()
			return problem.At(xmlCause(err), "at_line", line, column)
		}
		if _, closes := token.(xml.EndElement); closes {
			if err := visit(open); err != nil {
				return err
			}
			open = open[:len(open)-1]
		}
	}
}

func nest(open []element, token xml.Token) ([]element, error) {
	last := len(open) - 1
	switch t := token.(type) {
	case xml.StartElement:
		if len(open) == typed.MaxNesting {
			return nil, problem.New("too_deep", typed.MaxNesting)
		}
		if last >= 0 {
			open[last].leaf = false
		}
		return append(open, element{name: t.Name.Local, attributes: t.Attr, leaf: true}), nil
	case xml.CharData:
		if last >= 0 && (open[last].leaf || len(bytes.TrimSpace(t)) > 0) {
			open[last].text = append(open[last].text, t...)
		}
		if last >= 0 && len(open[last].text) > maxToken {
			return nil, problem.New("text_too_long", maxToken)
		}
	case xml.EndElement:
		if last < 0 || open[last].name != t.Name.Local {
			return nil, problem.New("exchange.bad_xml", "</"+t.Name.Local+">")
		}
	}
	return open, nil
}

func xmlCause(err error) error {
	syntax, isSyntax := errors.AsType[*xml.SyntaxError](err)
	switch {
	case errors.As(err, new(*problem.Error)):
		return err
	case errors.Is(err, io.EOF), isSyntax && strings.Contains(syntax.Msg, "unexpected EOF"):
		return problem.New("exchange.xml_cut_short")
	case isSyntax:
		return problem.New("exchange.bad_xml", syntax.Msg)
	}
	return problem.New("exchange.bad_xml", err)
}
