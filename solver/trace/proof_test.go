package trace_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/internal/bank"
)

// eachInstance visits a technique's instances in some banked positions.
func eachInstance(t *testing.T, technique string, visit func(solver.Position, solver.Step)) {
	t.Helper()
	for _, line := range bank.Shelves()[technique][:6] {
		p, err := solver.Parse(line)
		if err != nil {
			t.Fatal(err)
		}
		steps, _ := solver.Find(p, technique)
		for _, step := range steps {
			visit(p, step)
		}
	}
}

var chains = []string{
	"skyscraper", "two-string-kite", "turbot-fish", "empty-rectangle", "xy-wing", "w-wing", "remote-pair", "x-chain", "xy-chain",
	"aic", "grouped-aic", "als-aic", "als-xz", "als-xy-wing", "als-chain", "death-blossom", "forcing-chain",
}

var eurekaNode = regexp.MustCompile(`^\((\d+)(?:=(\d+))?\)((?:,?r\d+c\d+)+)$`)

// holds reports whether a solution has all the digits among some cells, written as in "r12c3,r4c56".
func holds(solution solver.Grid, digits, cells string) bool {
	var held string
	for block := range strings.SplitSeq(cells, ",") {
		rows, cols, _ := strings.Cut(block[1:], "c")
		for _, row := range rows {
			for _, col := range cols {
				held += solution[solver.CellAt(int(row-'0'), int(col-'0'))].String()
			}
		}
	}
	return !strings.ContainsFunc(digits, func(d rune) bool { return !strings.ContainsRune(held, d) })
}

// readEureka reads one line as a forum would, and returns whether each node is true, and the link after it.
func readEureka(t *testing.T, solution solver.Grid, line string) (truths []bool, links []string) {
	t.Helper()
	for word := range strings.FieldsSeq(line) {
		switch node := eurekaNode.FindStringSubmatch(word); {
		case word == "=" || word == "-":
			links = append(links, word)
		case word == "loop":
			truths = append(truths, truths[0])
		case node == nil:
			t.Fatalf("%q is no part of a chain: %s", word, line)
		case node[2] == "":
			truths = append(truths, holds(solution, node[1], node[3]))
		default:
			truths, links = append(truths, holds(solution, node[1], node[3]), holds(solution, node[2], node[3])), append(links, "=")
		}
	}
	return truths, links
}

func TestEveryChainIsTrueAsEurekaWritesIt(t *testing.T) {
	t.Parallel()
	for _, technique := range solver.Techniques() {
		eachInstance(t, technique.Name, func(p solver.Position, step solver.Step) {
			eureka, solution := step.Eureka(), solver.Solve(p.Givens).First
			if eureka == "" {
				if slices.Contains(chains, technique.Name) {
					t.Errorf("a %s has no notation: %s", technique.Name, step.Text)
				}
				return
			}
			chain, _, _ := strings.Cut(eureka, "=>")
			someEndTrue := false
			for line := range strings.SplitSeq(chain, "||") {
				truths, links := readEureka(t, solution, line)
				for i, link := range links {
					if link == "=" && !truths[i] && !truths[i+1] || link == "-" && truths[i] && truths[i+1] || i > 0 && link == links[i-1] {
						t.Errorf("%s in %s: link %d is false: %s", technique.Name, p.Grid, i+1, eureka)
					}
				}
				someEndTrue = someEndTrue || truths[0] || truths[len(truths)-1] || strings.Contains(line, "loop")
			}
			if !someEndTrue {
				t.Errorf("%s in %s: no end is true: %s", technique.Name, p.Grid, eureka)
			}
		})
	}
}

func TestNoSentenceSkipsItsProof(t *testing.T) {
	t.Parallel()
	skips, referring := regexp.MustCompile(`links later|more cells|and so on`), 0
	for _, technique := range solver.Techniques() {
		eachInstance(t, technique.Name, func(_ solver.Position, step solver.Step) {
			refers := strings.Contains(step.Text, "of the proof")
			if skips.MatchString(step.Text) || refers && !step.Evidence.HasLongProof() {
				t.Errorf("%s, with %d links: %s", technique.Name, len(step.Evidence.Proof()), step.Text)
			}
			if refers {
				referring++
			}
		})
	}
	if referring == 0 {
		t.Error("no sentence was long enough to test")
	}
}

func TestEachLinkOfANetRestsOnAllItsPremises(t *testing.T) {
	t.Parallel()
	eachInstance(t, "forcing-net", func(_ solver.Position, step solver.Step) {
		e := step.Evidence
		for i, link := range e.Proof() {
			want := 1 + len(link.Also)
			if !link.Strong && slices.Equal(link.From, e.Groups[0].Marks) {
				want = 0 // it starts from the assumption
			}
			if got := e.RestsOn(i + 1); len(got) != want {
				t.Errorf("link %d, %q, rests on %v", i+1, link.Text, got)
			}
		}
	})
}
