package class

import "fmt"

func qrViewBox(modules [][]bool) string { return fmt.Sprintf("0 0 %d %[1]d", len(modules)) }

// qrPath draws each run of dark modules as one bar.
func qrPath(modules [][]bool) string {
	var path []byte
	for y, row := range modules {
		for x := 0; x < len(row); x++ {
			from := x
			for x < len(row) && row[x] {
				x++
			}
			if x > from {
				path = fmt.Appendf(path, "M%d %dh%dv1H%[1]dz", from, y, x-from)
			}
		}
	}
	return string(path)
}
