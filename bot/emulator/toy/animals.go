package toy

import (
	"math"
	"slices"
)

// The colours that the animals share.
const (
	cream  Colour = 0xfaf3e6
	ink    Colour = 0x2b2624
	blush  Colour = 0xf4a79b
	gold   Colour = 0xf0b840
	white  Colour = 0xffffff
	orange Colour = 0xf08a3c
)

// Animal returns a toy in a coat of the given colour.
type Animal func(coat Colour) Toy

// Animals lists them all.
func Animals() []Animal { return []Animal{Rabbit, Lion, Panda, Cat, Bear, Snowman, Tiger, Duck} }

func headOf(fur Colour) part { return part{at: vec{0, .56, 0}, size: vec{.27, .225, .23}, colour: fur} }

// sitting is the body that most of them have.
func sitting(coat, paws Colour) Toy {
	body := part{at: vec{0, .2, 0}, size: vec{.19, .2, .17}, colour: coat}
	return slices.Concat(Toy{body},
		pair(part{at: vec{.18, .25, .06}, size: vec{.052, .1, .055}, tilt: .55, colour: paws}),
		pair(part{at: vec{.115, .05, .12}, size: vec{.075, .055, .095}, colour: paws}))
}

func collar(colour Colour) Toy {
	return Toy{
		{at: vec{0, .355, .01}, size: vec{.175, .04, .165}, colour: colour},
		{at: vec{0, .305, .18}, size: vec{.034, .034, .03}, colour: gold},
	}
}

func face(head part, nose Colour) Toy {
	return slices.Concat(
		pair(head.patch(.105, -.015, .026, .034, .012, ink)),
		pair(head.patch(.168, -.078, .04, .025, .008, blush)),
		Toy{head.patch(0, -.062, .02, .014, .016, nose)})
}

func roundEars(fur, inside Colour) Toy {
	ear := part{at: vec{.2, .745, -.02}, size: vec{.082, .08, .05}, colour: fur}
	return slices.Concat(pair(ear), pair(ear.patch(0, .005, .048, .046, .006, inside)))
}

// Rabbit has ears of the length that was designed.
func Rabbit(coat Colour) Toy { return rabbit(coat, .15) }

// LongEaredRabbit is a [Rabbit] whose left ear has come out too long, as a first sample's might.
func LongEaredRabbit(coat Colour) Toy { return rabbit(coat, .2) }

func rabbit(coat Colour, leftEar float64) Toy {
	head := headOf(cream)
	toy := slices.Concat(Toy{head}, face(head, blush), sitting(coat, cream), collar(0xc8452c))
	for i, length := range []float64{.15, leftEar} {
		side := float64(2*i - 1)
		ear := part{at: vec{side * .12, .7 + length, -.02}, size: vec{.066, length, .045}, tilt: side * -.16, colour: cream}
		toy = append(toy, ear, ear.patch(0, .015, .032, length*.68, .005, blush).tilted(ear.tilt))
	}
	return toy
}

// Lion is that of the lion dance, with a mane in the colour.
func Lion(coat Colour) Toy {
	head := headOf(0xfbe3b0)
	toy := slices.Concat(Toy{head, head.patch(0, .125, .04, .04, .03, gold)}, face(head, coat), sitting(coat, cream), collar(gold),
		pair(head.patch(.11, .058, .052, .022, .022, white).tilted(.3)))
	const locks = 11
	for i := range locks {
		sin, cos := math.Sincos((float64(i)/(locks-1)*1.4 - .2) * math.Pi)
		toy = append(toy, part{at: head.at.plus(vec{.275 * cos, .235 * sin, -.03}), size: vec{.075, .075, .1}, colour: coat})
	}
	return toy
}

// Panda wears a collar in the colour.
func Panda(coat Colour) Toy {
	head := headOf(cream)
	patch := head.patch(.108, -.012, .052, .066, .014, 0x3d3836).tilted(.5)
	return slices.Concat(Toy{head}, face(head, ink), pair(patch), pair(patch.patch(-.006, .008, .014, .016, .006, white)),
		roundEars(ink, ink), sitting(cream, ink), collar(coat))
}

// Cat is a lucky cat, with one paw raised and a coin.
func Cat(coat Colour) Toy {
	head := headOf(coat)
	ear := part{at: vec{.18, .745, 0}, size: vec{.062, .1, .05}, tilt: -.5, colour: coat}
	coin := part{at: vec{0, .17, .165}, size: vec{.07, .085, .025}, colour: gold}
	body := sitting(coat, coat)
	body[1] = part{at: vec{.235, .35, .08}, size: vec{.058, .125, .06}, tilt: -.75, colour: coat} // Its left arm.
	inside := ear.patch(.008, .015, .03, .055, .005, blush).tilted(ear.tilt)
	return slices.Concat(Toy{head, coin}, face(head, blush), pair(ear), pair(inside), body, collar(0xc8452c))
}

// Bear has a pale muzzle.
func Bear(coat Colour) Toy {
	head := headOf(coat)
	muzzle := head.patch(0, -.085, .075, .056, .03, cream)
	return slices.Concat(Toy{head, muzzle, muzzle.patch(0, .018, .024, .016, .01, ink)}, face(head, ink),
		roundEars(coat, cream), sitting(coat, coat), collar(0x7fa8c9))
}

// Snowman wears a hat and a scarf in the colour.
func Snowman(coat Colour) Toy {
	head := headOf(white)
	body := part{at: vec{0, .21, 0}, size: vec{.25, .21, .22}, colour: white}
	return slices.Concat(Toy{
		head, body, head.patch(0, -.055, .028, .024, .06, orange),
		body.patch(0, .03, .02, .02, .01, ink), body.patch(0, -.06, .02, .02, .01, ink),
		{at: vec{0, .375, 0}, size: vec{.22, .05, .205}, colour: coat},
		{at: vec{.13, .28, .185}, size: vec{.042, .09, .025}, tilt: .25, colour: coat},
		{at: vec{0, .72, -.01}, size: vec{.215, .135, .19}, colour: coat},
		{at: vec{0, .88, -.01}, size: vec{.052, .052, .052}, colour: cream},
	}, face(head, orange))
}

// Tiger has stripes, and wears the colour.
func Tiger(coat Colour) Toy {
	head := headOf(0xf5a548)
	toy := slices.Concat(Toy{head}, face(head, ink), roundEars(head.colour, cream), sitting(coat, head.colour), collar(cream))
	for i, width := range []float64{.05, .038, .026} {
		toy = append(toy, head.patch(0, .07+.034*float64(i), width, .01, .008, ink))
	}
	return toy
}

// Duck wears the colour.
func Duck(coat Colour) Toy {
	head := headOf(0xfbd85d)
	return slices.Concat(Toy{
		head, head.patch(0, -.07, .075, .032, .05, orange),
		{at: vec{.015, .8, 0}, size: vec{.022, .055, .022}, tilt: -.4, colour: head.colour},
	}, face(head, orange), sitting(coat, head.colour), collar(cream))
}
