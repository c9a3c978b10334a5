package report

import (
	"io"
	"strconv"
	"testing"
)

// BenchmarkPDF writes a full log, the largest kind.
func BenchmarkPDF(b *testing.B) {
	for _, system := range systemKeys {
		for _, steps := range []int{10_000, 100_000} {
			b.Run(system+"/"+strconv.Itoa(steps)+"steps", func(b *testing.B) {
				log := longLog(b, system, steps)
				b.ReportAllocs()
				for b.Loop() {
					if err := Write(b.Context(), io.Discard, log, Options{Format: PDF, Full: true}); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
