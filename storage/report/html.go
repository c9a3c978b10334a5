package report

import (
	"cmp"
	_ "embed"
	"fmt"
	"html"
)

//go:embed log.css
var styles string

// webPage is the HTML format: one file, which loads nothing and runs nothing.
type webPage struct{ *job }

func newHTML(j *job, title string) webPage {
	j.put("<!DOCTYPE html>\n<html lang=\"", string(j.Printer.Language()), "\">\n<head>\n<meta charset=\"utf-8\">\n",
		"<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n",
		"<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n",
		"<title>", html.EscapeString(title), "</title>\n<style>\n", styles,
		"@page { size: ", html.EscapeString(string(cmp.Or(j.Paper, A4))), "; }\n</style>\n</head>\n<body>\n")
	return webPage{j}
}

// element writes text in a tag, which may have a class.
func (w webPage) element(tag, class, text string) {
	if class != "" {
		class = ` class="` + class + `"`
	}
	w.put("<", tag, class, ">", html.EscapeString(text), "</", tag, ">")
}

func (w webPage) block(tag, class, text string) {
	w.element(tag, class, text)
	w.put("\n")
}

func (w webPage) title(text, head string) {
	w.block("h1", "", text)
	w.block("p", "head", head)
}

func (w webPage) heading(text string)   { w.block("h2", "", text) }
func (w webPage) paragraph(text string) { w.block("p", "", text) }

func (w webPage) passage(p passage) {
	if p.turn {
		w.block("h3", "", p.text)
		return
	}
	w.put(`<div class="step">`)
	if p.time != "" {
		w.element("span", "time", p.time)
	}
	w.put("<div>")
	w.element("p", "", p.text)
	if p.details != nil {
		w.put("<ul>\n")
		for _, d := range p.details {
			w.block("li", "", d)
		}
		w.put("</ul>")
	}
	w.put("</div></div>\n")
}

func (w webPage) table(t table) {
	w.put("<table>\n<thead>")
	w.row("th", t.columns, t.titles())
	w.put("</thead>\n")
	for _, row := range t.rows {
		w.row("td", t.columns, row)
		w.put("\n")
	}
	w.put("</table>\n")
}

func (w webPage) row(tag string, columns []column, cells []string) {
	w.put("<tr>")
	for i, cell := range cells {
		if columns[i].number {
			w.element(tag, "n", cell)
		} else {
			w.element(tag, "", cell)
		}
	}
	w.put("</tr>")
}

func (w webPage) chart(c chart) {
	w.put("<table class=\"chart\">\n<thead><tr><th></th>")
	w.element("th", "n", c.axis)
	w.put(`<th class="plot"><div class="ticks">`)
	for _, t := range c.ticks {
		w.put(fmt.Sprintf(`<span style="left:%.1f%%">%s</span>`, 100*t.at, html.EscapeString(t.label)))
	}
	w.put("</div></th></tr></thead>\n")
	for _, s := range c.strips {
		w.put("<tr>")
		w.element("td", "", s.name)
		w.element("td", "n", s.span)
		w.put(`<td><svg viewBox="0 -1 1000 42" preserveAspectRatio="none" aria-hidden="true"><polygon points="`)
		for _, p := range s.outline(0, 0, 1000, 40) {
			w.put(fmt.Sprintf("%.0f,%.1f ", p.x, p.y))
		}
		w.put("\"/></svg></td></tr>\n")
	}
	w.put("</table>\n")
}

func (w webPage) end() error {
	w.put("</body>\n</html>\n")
	return nil
}
