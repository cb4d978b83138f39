package main

import (
	"context"
	"encoding/json"
	"strings"
	"testing"
)

func TestQueens(t *testing.T) {
	t.Parallel()
	for args, want := range map[string]result{
		"4":                  {0, ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n", ""},
		"4 --json":           {0, `[[".Q..","...Q","Q...","..Q."],` + "\n" + `["..Q.","Q...","...Q",".Q.."]]` + "\n", ""},
		"1":                  {0, "Q\n", ""},
		"3":                  {0, "", "pencilmark: there is no solution for 3 queens\n"},
		"2 --json":           {0, "[]\n", ""},
		"3 --count":          {0, "0\n", ""},
		"8 --count --jobs 2": {0, "92\n", ""},
		"8 --count --json":   {0, "92\n", ""},
	} {
		if got := pencilmark(t, "", strings.Fields("queens "+args)...); got != want {
			t.Errorf("queens %s gave %+v, want %+v", args, got, want)
		}
	}
}

func TestQueensJSONHoldsEveryBoard(t *testing.T) {
	t.Parallel()
	var boards [][]string
	if err := json.Unmarshal([]byte(pencilmark(t, "", "queens", "10", "--json").stdout), &boards); err != nil || len(boards) != 724 {
		t.Errorf("read %d boards (%v), want 724", len(boards), err)
	}
}

func TestQueensRefusesABadNWithTheRange(t *testing.T) {
	t.Parallel()
	for _, n := range []string{"0", "33", "-1", "-12", "4.5", "eight", "", "99999999999999999999"} {
		if got := pencilmark(t, "", "queens", n, "--count"); got.status == exitDone || got.stdout != "" || !strings.Contains(got.stderr, "from 1 to 32") {
			t.Errorf("queens %q gave %+v", n, got)
		}
	}
}

func TestQueensStopsOnCtrlC(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var boards, count, stderr strings.Builder
	if status := run(&env{ctx, nil, &boards, &stderr}, []string{"queens", "12"}); status != exitInterrupted || (boards.Len()+1)%(12*13+1) != 0 {
		t.Errorf("listing exited %d after %d bytes, want an interruption after whole boards", status, boards.Len())
	}
	if status := run(&env{ctx, nil, &count, &stderr}, []string{"queens", "20", "--count"}); status != exitInterrupted || count.Len() > 0 {
		t.Errorf("counting exited %d with %q, want an interruption and no number", status, count.String())
	}
}
