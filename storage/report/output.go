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

type table struct {
	columns []column
	rows    [][]string
}

type column struct {
	title  string
	number bool
}

func (t *table) add(cells ...string) { t.rows = append(t.rows, cells) }

func (t *table) titles() []string {
	titles := make([]string, len(t.columns))
	for i, c := range t.columns {
		titles[i] = c.title
	}
	return titles
}

// pruned returns the table without the columns in which every cell is empty.
func (t *table) pruned() table {
	out := table{rows: make([][]string, len(t.rows))}
	for i, c := range t.columns {
		used := len(t.rows) == 0
		for _, row := range t.rows {
			used = used || row[i] != ""
		}
		if !used {
			continue
		}
		out.columns = append(out.columns, c)
		for r, row := range t.rows {
			out.rows[r] = append(out.rows[r], row[i])
		}
	}
	return out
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
