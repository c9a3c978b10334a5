package report

// output is a format for reading, as the blocks that a log is made of.
// Each makes every string safe in its own syntax.
type output interface {
	// title opens a fight or a list of them. Head says where it comes from.
	title(text, head string)
	heading(text string)
	paragraph(text string)
	passage(passage)
	table(table)
	chart(chart)
	end() error
}

func (j *job) output(title string) (output, error) {
	switch j.Format {
	case HTML:
		return newHTML(j, title), nil
	case Markdown:
		return &markdown{job: j}, nil
	case Plain:
		return &plain{job: j}, nil
	}
	return newPages(j, title, upright)
}
