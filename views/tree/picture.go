package tree

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/solver/tree"
	"github.com/pencilmark/pencilmark/views"
)

// picture is a tree, laid out.
type picture struct {
	rules  *problem.Rules
	shapes []*shape // depth first
	tip    *shape   // where the search stands
	levels []level
	whole  bool
	roomy  bool // its stubs are few enough to be labelled

	width, height, levelHeight int
	axisX, axisSize            int // of the levels' names
}

// level is the branches at one depth.
type level struct {
	variable problem.Variable
	mixed    bool // they fill different variables, so each names its own
	hasNode  bool
	begun    bool // one has been made
}

const (
	topMargin    = 16
	bottomMargin = 34
	leastWidth   = 380 // keeps a tree of a few nodes from being blown up
	leastHeight  = 240
	deepLevels   = 12

	// Past either of these, stubs are drawn as ticks with no label.
	mostRoomyStubs = 500
	mostRoomyWidth = 600
)

// newPicture lays a tree out. With clashesAsNodes, no branch is drawn as a stub.
func newPicture(t *tree.Tree, clashesAsNodes bool) *picture {
	p := &picture{rules: t.Problem.Rules(), whole: t.Whole}
	root := &shape{Node: t.Root}
	p.add(root)
	stubs := 0
	for _, s := range p.shapes[1:] {
		s.stub = s.IsStub() && !clashesAsNodes
		p.levels[s.depth-1].add(s)
		if s.stub {
			stubs++
		}
	}
	for _, s := range p.shapes[1:] {
		p.name(s)
	}
	p.roomy = stubs <= mostRoomyStubs
	reach, depth := extent(p.arrange(root))
	if p.roomy && p.whole && reach.right-reach.left > mostRoomyWidth {
		p.roomy = false
		reach, depth = extent(p.arrange(root))
	}

	drawn := int(reach.right - reach.left)
	p.axisSize = 11
	if p.fits() {
		p.axisSize = max(p.axisSize, drawn/50) // it stays legible as the picture shrinks
	}
	axisRoom := 4 * p.axisSize
	p.width = max(drawn+axisRoom+8, leastWidth)
	p.axisX = (p.width - drawn - axisRoom - 4) / 2
	// A wide tree gets tall levels, which keeps its branches apart and fills a panel.
	p.levelHeight = min(max(p.width*2/3/depth, leastLevel), max(p.width/7, foldedLevel), tallestLevel)
	if !p.whole || t.Overlay != nil && t.Overlay.Counts.Guesses > tree.MaxWhole {
		p.levelHeight = min(max(p.levelHeight, foldedLevel), 2*foldedLevel)
	}
	p.height = max(p.levelY(depth)+bottomMargin, leastHeight)
	p.place(root, float64(p.axisX+axisRoom)-reach.left)
	return p
}

// extent returns how far an outline reaches across, and down.
func extent(outline []span) (reach span, depth int) {
	for _, at := range outline {
		reach = span{min(reach.left, at.left), max(reach.right, at.right)}
	}
	return reach, max(len(outline)-1, 1)
}

// add lists a shape, and makes those below it.
func (p *picture) add(s *shape) {
	p.shapes = append(p.shapes, s)
	if s.depth > len(p.levels) {
		p.levels = append(p.levels, level{variable: s.Option.Variable})
	}
	if s.Stands {
		p.tip = s
	}
	shapes := make([]shape, len(s.Children))
	s.children = make([]*shape, len(shapes))
	for i, child := range s.Children {
		shapes[i] = shape{Node: child, parent: s, depth: s.depth + 1}
		s.children[i] = &shapes[i]
		p.add(s.children[i])
	}
}

// add notes a branch. The nodes decide a level's variable, if it has any.
func (l *level) add(s *shape) {
	l.begun = l.begun || !s.Later
	if s.stub {
		return
	}
	if !l.hasNode {
		l.variable, l.hasNode = s.Option.Variable, true
	}
	l.mixed = l.mixed || l.variable != s.Option.Variable
}

// name labels a branch with its value, and with its variable where the level does not give that.
func (p *picture) name(s *shape) {
	at, siblings := p.levels[s.depth-1], s.parent.children
	ofLevel := !at.mixed && at.variable == s.Option.Variable
	switch {
	case ofLevel:
		s.label = views.Number(int(s.Option.Value))
	case !s.stub:
		s.label = views.MarkChange(p.rules.Mark(s.Option), "=")
	case !slices.ContainsFunc(siblings, func(other *shape) bool { return other.Option.Variable != s.Option.Variable }):
		s.label = views.Number(int(s.Option.Value))
		if s == siblings[len(siblings)/2] && !slices.ContainsFunc(siblings, func(other *shape) bool { return !other.stub }) {
			s.caption = p.rules.Name(s.Option.Variable)
		}
	}
}

func (p *picture) isDeep() bool { return len(p.levels) > deepLevels }

// fits reports whether the picture shrinks to show its whole width. One that is read by scrolling stays legible.
func (p *picture) fits() bool { return p.whole && !p.isDeep() }

func (p *picture) levelY(depth int) int { return topMargin + depth*p.levelHeight }

func (p *picture) viewBox() string { return fmt.Sprintf("0 0 %d %d", p.width, p.height) }

// The least scales at which a picture is shown. It grows to fill its panel, and scrolls if it must.
const (
	narrowestPanel = 300
	lowestPanel    = 220
	legibleScale   = 0.8
	outlineScale   = 0.12 // the shape of the tree can still be made out
)

// isWide reports whether fitting a narrow panel makes the labels hard to read.
func (p *picture) isWide() bool { return p.fits() && p.width > mostRoomyWidth }

// leastSize returns a length of the picture at its least scale.
func (p *picture) leastSize(length int, zoomed bool) int {
	scale := legibleScale
	switch {
	case zoomed && p.isWide():
		scale = 1
	case p.fits():
		scale = min(scale, max(narrowestPanel/float64(p.width), outlineScale), max(lowestPanel/float64(p.height), outlineScale))
	}
	return int(float64(length) * scale)
}

// stroke is all the lines of one style.
type stroke struct {
	classes []string
	path    strings.Builder
}

// strokes returns the branches, with the path to the current step last and so on top.
func (p *picture) strokes() []*stroke {
	var all []*stroke
	of := func(classes ...string) *strings.Builder {
		i := slices.IndexFunc(all, func(s *stroke) bool { return slices.Equal(s.classes, classes) })
		if i < 0 {
			i, all = len(all), append(all, &stroke{classes: slices.Clone(classes)})
		}
		return &all[i].path
	}
	var standing []*shape
	for _, s := range p.shapes[1:] {
		switch {
		case s.Later:
		case s.stub:
			p.drawBranch(of("stub", kindClasses[s.Kind]), s)
		default:
			p.drawBranch(of("branch", visitorClasses[s.Visitors]), s)
		}
		if s.Stands {
			standing = append(standing, s)
		}
	}
	for _, s := range standing {
		p.drawBranch(of("branch", "standing"), s)
	}
	return all
}

// endOf returns where a branch ends. A stub stops short of its level.
func (p *picture) endOf(s *shape) (x, y int) {
	switch {
	case !s.stub:
		return s.x, s.y
	case p.roomy:
		return s.x, s.y - 8
	}
	return s.parent.x + (s.x-s.parent.x)*3/5, s.parent.y + p.levelHeight*3/5
}

func (p *picture) drawBranch(path *strings.Builder, s *shape) {
	x, y := p.endOf(s)
	line := make([]byte, 0, 32)
	for i, n := range [...]int{s.parent.x, s.parent.y, x, y} { // Fprintf would take a tenth of the page's time
		line = strconv.AppendInt(append(line, "M L "[i]), int64(n), 10)
	}
	path.Write(line)
}

var kindClasses = [...]string{tree.Start: "start", tree.Guess: "", tree.Clash: "clash", tree.Pruned: "pruned", tree.Kept: "kept"}

var visitorClasses = [...]string{tree.Both: "both", tree.OnlyThis: "only-this", tree.OnlyOther: "only-other"}

func (s *shape) classes() string {
	classes := []string{"node", kindClasses[s.Kind], visitorClasses[s.Visitors]}
	if s.Stands {
		classes = append(classes, "standing")
	}
	if s.Solved || s.Folded && s.Solutions > 0 {
		classes = append(classes, "fruitful")
	}
	return strings.Join(slices.DeleteFunc(classes, func(class string) bool { return class == "" }), " ")
}

// shows reports whether the picture has a branch of some sort yet.
func (p *picture) shows(is func(*shape) bool) bool {
	return slices.ContainsFunc(p.shapes, func(s *shape) bool { return !s.Later && is(s) })
}

func (p *picture) showsKind(kind tree.Kind) bool {
	return p.shows(func(s *shape) bool { return s.Kind == kind })
}

// short writes a size in at most five characters.
func short(n int64) string {
	switch {
	case n >= 9_950_000:
		return fmt.Sprintf("%.0fM", float64(n)/1e6)
	case n >= 999_500:
		return fmt.Sprintf("%.1fM", float64(n)/1e6)
	case n >= 10_000:
		return fmt.Sprintf("%.0fk", float64(n)/1e3)
	}
	return views.Number(n)
}
