package paint

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"fyne.io/fyne/v2/canvas"

	"riposte/engine/dice"
	"riposte/engine/sheet"
	"riposte/ui/internal/theme"
)

// Token stands for a combatant: round for a PC and square for an NPC, so that
// the sides differ by more than colour.
type Token struct {
	Side sheet.Side
	// Letter fills the token. With a Portrait, which a whole kind may share, its number sits at the corner.
	Letter   string
	Portrait image.Image
}

// OfKind returns the token without its number, for a group.
func (t Token) OfKind() Token {
	t.Letter = strings.TrimRight(t.Letter, "0123456789'")
	return t
}

// Token draws a token in a square.
func (p *Painter) Token(x, y, size float32, t Token) {
	r, color, radius := Rect{x, y, size, size}, theme.SideColor(t.Side), size*0.2
	if !p.Sees(y, size) {
		return
	}
	if t.Side == sheet.PC {
		radius = size / 2
	}
	letter := Style{Size: size * 0.48, Color: color, Bold: true}
	if t.Portrait == nil {
		p.Box(r, Tint(color, radius))
		text := letter.Of(t.Letter)
		text.Size *= min(1, float32(int(size*8.2/max(1, p.Width(text))))/10)
		p.TextCentred(r.Inset(-2, 0), text)
		return
	}
	p.picture(r, t.Portrait, radius)
	p.Box(r, Look{Border: color, Radius: radius})
	if number := t.Letter[len(t.OfKind().Letter):]; number != "" {
		corner := Rect{r.Right() - 12, r.Bottom() - 12, 15, 15}
		p.Box(corner, Look{Fill: theme.Panel, Border: color, Radius: 4})
		p.TextCentred(corner.Inset(-4, 0), letter.Sized(10).Of(number))
	}
}

// Picture draws all of an image, as large as fits, in the middle of a place.
func (p *Painter) Picture(r Rect, source image.Image) {
	size := source.Bounds().Size()
	scale := max(0, min(r.W/float32(size.X), r.H/float32(size.Y)))
	p.picture(r.Inset((r.W-scale*float32(size.X))/2, (r.H-scale*float32(size.Y))/2), source, 0)
}

func (p *Painter) picture(r Rect, source image.Image, radius float32) {
	picture := p.on.pictures.get(fmt.Sprintf("%p %v %v", source, r.W*p.unit, p.Faded), func() *canvas.Image {
		picture := canvas.NewImageFromImage(source)
		picture.CornerRadius = radius * p.unit
		if p.Faded {
			picture.Translucency = 0.4
		}
		return picture
	})
	p.Place(picture, r)
}

// Bar draws HP on a track that is always the whole width. A loss to come is in red.
func (p *Painter) Bar(r Rect, hp, most, loss int) {
	width := func(hp int) float32 {
		if hp <= 0 {
			return 0
		}
		return max(r.H, r.W*min(1, float32(hp)/float32(max(1, most)))) // The last point of many still shows.
	}
	if width(hp) < r.W {
		p.Box(r, Look{Fill: theme.Line, Radius: r.H})
	}
	if loss > 0 {
		p.Box(r.To(r.X+width(hp)), Look{Fill: theme.Danger, Radius: r.H})
	}
	color := theme.HPGood
	switch {
	case hp*4 <= most && loss <= 0:
		color = theme.HPLow
	case hp*2 <= most:
		color = theme.Warning
	}
	p.Box(r.To(r.X+width(hp-loss)), Look{Fill: color, Radius: r.H})
}

var keyStyle = Style{Size: 11}

// KeyWidth is the room that a Key takes; none for no key.
func (p *Painter) KeyWidth(key string) float32 {
	if key == "" {
		return 0
	}
	return max(17, p.Width(keyStyle.Of(key))+9)
}

// Key draws a key of the keyboard at the left of a place, and returns where words may follow it.
func (p *Painter) Key(r Rect, key string, ink Color) (next float32) {
	if key == "" {
		return r.X
	}
	face, faded := Rect{r.X, r.Y + (r.H-17)/2, p.KeyWidth(key), 17}, p.Faded
	p.Faded = true
	p.Box(face, Look{Border: ink, Radius: 4})
	p.Faded = faded
	p.TextCentred(face, keyStyle.In(ink).Of(key))
	return face.Right() + KeyGap
}

// KeyGap is between a key and its words.
const KeyGap = 6

// PillHeight is the height of a Pill.
const PillHeight = 18

// PillWidth is the room that a Pill wants.
func (p *Painter) PillWidth(text string) float32 { return p.Width(Small.Of(text)) + 17 }

// Pill draws a few words on a tinted chip from the left of a place, and returns where it ends.
func (p *Painter) Pill(r Rect, text string, color Color) (end float32) {
	r.W, r.H = min(r.W, p.PillWidth(text)), PillHeight
	p.Box(r, Look{Fill: color, Tinted: true, Radius: r.H})
	p.Text(r.Inset(8, 0), p.Shrunk(r.W-16, Small.In(color).Of(text))...)
	return r.Right()
}

// Die is one die as it fell. With no Face it is blank; Marked gives it a golden rim.
type Die struct {
	Sides, Face int
	Marked      bool
	// Dropped pales the die and strikes it out.
	Dropped bool
	// Sign, if set, is shown in place of the face.
	Sign string
}

// pips lists where the spots of each face are, on a grid of three by three.
var pips = [7][]int{1: {4}, 2: {2, 6}, 3: {2, 4, 6}, 4: {0, 2, 6, 8}, 5: {0, 2, 4, 6, 8}, 6: {0, 2, 3, 5, 6, 8}}

// outlines gives the corners of the dice that are not cubes.
var outlines = map[int]uint{4: 3, 8: 4, 10: 4, 12: 5, 20: 6, 100: 10}

// Die draws a die in a square.
func (p *Painter) Die(x, y, size float32, d Die) {
	if !p.Sees(y, size) {
		return
	}
	r, look := Rect{x, y, size, size}, Look{Fill: theme.Ivory, Border: theme.Grip, Radius: size * 0.18}
	if d.Dropped {
		faded := p.Faded
		p.Faded = true
		defer func() {
			p.Faded = faded
			p.Box(Rect{x - size*0.06, y + size*0.47, size * 1.12, size * 0.06}, Look{Fill: theme.Grip})
		}()
	}
	if d.Face == 0 && d.Sign == "" {
		look.Fill = ""
	}
	if d.Marked {
		look.Border = theme.Brass
	}
	number := Style{Size: size * 0.44, Color: theme.Bar, Bold: true}
	if corners := outlines[d.Sides]; corners > 0 {
		p.polygon(r.Inset(-size*0.1, -size*0.1), corners, look)
	} else {
		if d.Marked {
			p.Box(r.Inset(-size*0.06, -size*0.06), Look{Fill: theme.Brass, Radius: size * 0.24})
		}
		p.Box(r, look)
	}
	switch {
	case d.Sign != "":
		p.TextCentred(r, number.Of(d.Sign))
	case d.Face == 0:
		p.TextCentred(r, number.In(theme.Grip).Of("?"))
	case d.Sides != 6 || d.Face < 1 || d.Face > 6:
		p.TextCentred(r.Inset(-size, 0), number.Of(strconv.Itoa(d.Face)))
	default:
		pip := size * 0.19
		for _, at := range pips[d.Face] {
			across, down := 0.26+0.24*float32(at%3), 0.26+0.24*float32(at/3)
			p.Box(Rect{x + size*across - pip/2, y + size*down - pip/2, pip, pip}, Look{Fill: theme.Bar, Radius: pip})
		}
	}
}

// Dice draws dice in a row as high as the place, and returns where it ends.
// They shrink to fit, and of very many only the last are drawn.
func (p *Painter) Dice(r Rect, all []Die) (end float32) {
	const step = 1.18
	size := max(min(r.H, r.W/step/float32(max(1, len(all)))), min(r.H, 16))
	x := r.X
	if room := max(2, int(r.W/step/size+0.01)); room < len(all) {
		p.TextCentred(Rect{x, r.Y, size, r.H}, Small.Of("…"))
		x, all = x+size*step, all[len(all)-room+1:]
	}
	for _, d := range all {
		p.Die(x, r.Y+(r.H-size)/2, size, d)
		x += size * step
	}
	return x
}

func (p *Painter) polygon(r Rect, corners uint, look Look) {
	shape := p.on.polygons.Next()
	shape.Sides, shape.CornerRadius, shape.StrokeWidth = corners, r.W*0.07*p.unit, 1.3*p.unit
	shape.FillColor, shape.StrokeColor = p.color(look.Fill, false), p.color(look.Border, false)
	p.Place(shape, r)
}

// DiceOf returns the dice of a roll; none if its result was given without them.
// The die of a check that gave its LN is marked.
func DiceOf(roll dice.Roll) []Die {
	rolled := roll.Dice()
	all := make([]Die, len(rolled))
	for i, die := range rolled {
		all[i] = DieOf(die)
	}
	for i := len(all) - 1; i >= 0 && roll.Kind == dice.KindCheck; i-- {
		if all[i].Face == roll.Last {
			all[i].Marked = true
			break
		}
	}
	return all
}

// DieOf returns how a die is drawn: marked if it exploded or was counted.
func DieOf(die dice.Die) Die {
	drawn := Die{Sides: die.Sides, Face: die.Face, Marked: die.Exploded || die.Passed, Dropped: die.Dropped}
	if die.Sides == dice.Fudge {
		drawn.Sign = [...]string{"−", "0", "+"}[die.Face+1]
	}
	return drawn
}
