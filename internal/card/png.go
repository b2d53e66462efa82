package card

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image"
)

// encode writes an opaque picture as a PNG. image/png tries five filters on
// every row, which takes twice as long as drawing the card. This uses one.
func encode(picture *image.RGBA) ([]byte, error) {
	const eightBits, trueColour, upFilter = 8, 2, 2
	var pixels bytes.Buffer
	packer, err := zlib.NewWriterLevel(&pixels, zlib.BestSpeed)
	if err != nil {
		return nil, err
	}
	size := picture.Rect.Size()
	above, filtered := make([]byte, picture.Stride), make([]byte, 1+3*size.X)
	filtered[0] = upFilter
	for y := range size.Y {
		row := picture.Pix[y*picture.Stride:][:picture.Stride]
		for x := range size.X {
			to, here, up := filtered[1+3*x:][:3], row[4*x:][:3], above[4*x:][:3]
			to[0], to[1], to[2] = here[0]-up[0], here[1]-up[1], here[2]-up[2]
		}
		if _, err := packer.Write(filtered); err != nil {
			return nil, err
		}
		above = row
	}
	if err := packer.Close(); err != nil {
		return nil, err
	}
	header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(size.X)), uint32(size.Y))
	file := appendChunk([]byte("\x89PNG\r\n\x1a\n"), "IHDR", append(header, eightBits, trueColour, 0, 0, 0))
	return appendChunk(appendChunk(file, "IDAT", pixels.Bytes()), "IEND", nil), nil
}

func appendChunk(file []byte, kind string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, kind...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}
