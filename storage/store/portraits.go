package store

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image"
	_ "image/gif" // Formats that a portrait may come in.
	"image/jpeg"
	"image/png"
	"io"
	"path"
	"regexp"
	"strings"

	_ "golang.org/x/image/bmp" // More of them.
	"golang.org/x/image/draw"
	_ "golang.org/x/image/webp" // As above.

	"riposte/engine/problem"
	"riposte/storage/disk"
)

const (
	portraitsDir = "portraits"
	// Limits of an image that is given, and the longer side of one that is kept: a portrait, or a picture for the players' window.
	maxImage     = 64 << 20
	maxPixels    = 100_000_000
	portraitSide = 512
	pictureSide  = 1600
)

var portraitName = regexp.MustCompile(`^[0-9a-f]{24}\.(png|jpg)$`)

func digest(data []byte) string { return fmt.Sprintf("%.12x", sha256.Sum256(data)) }

// AddPortrait keeps a PNG, JPEG, GIF, WebP or BMP image, scaled down, and
// returns the name for a sheet's Portrait. Any goroutine may call it.
func (c *Campaign) AddPortrait(r io.Reader) (string, error) { return c.addImage(r, portraitSide) }

// AddPicture is AddPortrait for an image that is to fill the players' window.
func (c *Campaign) AddPicture(r io.Reader) (string, error) { return c.addImage(r, pictureSide) }

func (c *Campaign) addImage(r io.Reader, side int) (string, error) {
	if !c.opened {
		return "", errReadOnly
	}
	data, err := io.ReadAll(io.LimitReader(r, maxImage+1))
	if err != nil {
		return "", err
	}
	data, extension, err := shrink(data, side)
	if err != nil {
		return "", err
	}
	name := digest(data) + extension
	file := path.Join(portraitsDir, name)
	if _, err := c.Portrait(name); err == nil {
		return name, nil
	}
	if err := c.supplant(file, data, c.store.now()); err != nil {
		return "", err
	}
	return name, nil
}

// CheckPortrait judges an image by its size and its header, without decoding it.
func CheckPortrait(data []byte) error {
	if len(data) > maxImage {
		return problem.New("file_too_large", maxImage>>20)
	}
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return problem.New("storage.not_image")
	}
	if int64(config.Width)*int64(config.Height) > maxPixels {
		return problem.New("storage.image_too_large", maxPixels/1_000_000)
	}
	return nil
}

func shrink(data []byte, side int) (small []byte, extension string, _ error) {
	if err := CheckPortrait(data); err != nil {
		return nil, "", err
	}
	from, format, err := image.Decode(bytes.NewReader(data))
	if err != nil || from.Bounds().Empty() {
		return nil, "", problem.New("storage.not_image")
	}
	size := from.Bounds().Size()
	if longer := max(size.X, size.Y); longer > side {
		size = size.Mul(side).Div(longer)
	}
	to := image.NewRGBA(image.Rect(0, 0, max(size.X, 1), max(size.Y, 1)))
	draw.CatmullRom.Scale(to, to.Bounds(), from, from.Bounds(), draw.Src, nil)
	var out bytes.Buffer
	if format == "jpeg" {
		err = jpeg.Encode(&out, upright(to, orientation(data)), &jpeg.Options{Quality: 90})
		return out.Bytes(), ".jpg", err
	}
	err = png.Encode(&out, to)
	return out.Bytes(), ".png", err
}

// Portrait returns the PNG or JPEG image that a sheet names. Any goroutine may call it.
func (c *Campaign) Portrait(name string) ([]byte, error) {
	if !portraitName.MatchString(name) {
		return nil, problem.At(problem.New("system.missing"), "at_file", name)
	}
	file := path.Join(portraitsDir, name)
	data, _, err := disk.ReadFile(c.path(file), maxImage)
	if err == nil {
		err = checkPortrait(file, data)
	}
	if err != nil {
		return nil, c.unusable(file, err)
	}
	return data, nil
}

// checkPortrait relies on a portrait being named after its content.
func checkPortrait(file string, data []byte) error {
	if !strings.HasPrefix(path.Base(file), digest(data)) {
		return disk.ErrGarbled
	}
	return nil
}
