package search

import (
	"fmt"

	"github.com/pencilmark/pencilmark/solver/trace"
)

func (sc *scene) exactCoverText() string {
	switch {
	case sc.Kind == trace.Guess:
		return sentences(sc.coverChoice(), sc.coverConsequences())
	case sc.Resumed:
		return sentences(sc.back(), sc.retreat("The item has no other option"))
	}
	return sc.retreat(fmt.Sprintf("The item “%s” has no option left", sc.name()))
}

func (sc *scene) coverChoice() string {
	option := placed(sc.Place[0])
	switch {
	case sc.Resumed && sc.Left == 0:
		return fmt.Sprintf("%s Try its last option, %s.", sc.back(), option)
	case sc.Resumed:
		return fmt.Sprintf("%s Try its next option, %s.", sc.back(), option)
	case sc.Left == 0:
		return fmt.Sprintf("The item “%s” has only one option, so take it: %s.", sc.name(), option)
	}
	return fmt.Sprintf("No open item has fewer options than “%s”, which has %d. Try the first, %s.", sc.name(), sc.Open.Len(), option)
}

func (sc *scene) coverConsequences() string {
	others := "cells"
	if sc.isQueens {
		others = "rows"
	}
	if len(sc.Eliminate) == 0 {
		return ""
	}
	return fmt.Sprintf("Covering its items removes %s from other %s.", counted(len(sc.Eliminate), "option"), others)
}
