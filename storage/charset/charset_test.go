package charset

import "testing"

func TestOnlyUTF8AndMarkedUTF16NeedNoName(t *testing.T) {
	for _, c := range []struct {
		data string
		in   Encoding
		want string // It is empty for a refusal.
	}{
		{"é\n", "", "é\n"}, {"\ufeffé\x1a", "", "é"}, {"\xff\xfe\xe9\x00", "", "é"}, {"\xfe\xff\x00\xe9", "", "é"}, {"a\ufffd", "", "a\ufffd"},
		{"Ga\xebl", "", ""}, {"\x8b\x53", "", ""}, {"a\x00b\x00", "", ""}, {"\ufeffGa\xebl", "", ""},
		{"Ga\xebl", "windows-1252", "Gaël"}, {"\x8b\x53", "shift_jis", "鬼"}, {"a\x00b\x00", "utf-16le", "ab"}, {"\ufeffé", "shift_jis", "é"},
		{"a\x8b\n", "shift_jis", ""},
	} {
		if got, err := Decode([]byte(c.data), c.in); string(got) != c.want || Unclear(err) != (c.want == "") {
			t.Errorf("%q in %q: got %q, %v; want %q", c.data, c.in, got, err, c.want)
		}
	}
}

func TestEncodingsGoByTheirUsualNames(t *testing.T) {
	for name, want := range map[string]Encoding{"SJIS": "shift_jis", "latin1": "windows-1252", "UTF8": "utf-8", "utf-16": "utf-16le", "cp932": "shift_jis"} {
		if got, err := Named(name); got != want || err != nil {
			t.Errorf("%s: got %s, %v; want %s", name, got, err, want)
		}
	}
	if _, err := Named("klingon"); err == nil {
		t.Error("an unknown name is taken")
	}
}
