package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/coach"
)

// What sets a game apart among the runs. One that is finished is [Done] and [Solved].
const (
	byHand     solver.Method = "by hand"
	Unfinished Status        = "unfinished"
)

// Game is a person's own work on a puzzle: a run whose steps are their moves.
type Game struct {
	Run
	Settings   GameSettings
	StartNotes coach.Pencilling // the corner notes that it began with
	Grid       solver.Grid      // as it stands now
	Time       time.Duration
	Played     time.Time
}

// GameSettings is how a person likes to play. A new game takes those of the last one played.
type GameSettings struct {
	AutoFill  bool `json:"autoFill"`  // keep every empty cell marked
	AutoClear bool `json:"autoClear"` // a digit clears its mark from the cells that see it
	ShowTimer bool `json:"showTimer"`
}

// NewGame is what a game starts from. See [coach.Opening] for how Start and Notes are read.
type NewGame struct {
	Owner  ProfileID
	Title  string
	Start  solver.Position
	Notes  coach.Pencilling
	Parent Branch
}

var errNoGame = Errorf(NotFound, "There is no such game: it may have been deleted.")

// CreateGame saves a game with no moves yet.
func (s *Store) CreateGame(ctx context.Context, n NewGame) (game Game, err error) {
	if n.Title, err = CleanTitle(n.Title); err != nil {
		return game, err
	}
	err = s.write(ctx, func(tx *sql.Tx) error {
		game, err = insertGame(ctx, tx, n)
		return err
	})
	return game, err
}

func insertGame(ctx context.Context, tx *sql.Tx, n NewGame) (Game, error) {
	settings := GameSettings{AutoClear: true, ShowTimer: true}
	latest, err := findGames(ctx, tx, n.Owner, GameFilter{Limit: 1})
	if err != nil {
		return Game{}, err
	}
	if len(latest) > 0 {
		settings = latest[0].Settings
	}
	run := Run{
		ID: newID(), Kind: KindGame, Owner: n.Owner, Title: n.Title, Parent: n.Parent, Created: time.Now(),
		Spec: Spec{Method: byHand, Start: n.Start}, Result: Result{Status: Unfinished},
	}
	if run.seq, err = insertRun(ctx, tx, run, ""); err != nil {
		return Game{}, err
	}
	_, err = tx.ExecContext(ctx, `INSERT INTO games (run_seq, auto_fill, auto_clear, show_timer, played_at, start_notes) VALUES (?, ?, ?, ?, ?, ?)`,
		run.seq, settings.AutoFill, settings.AutoClear, settings.ShowTimer, now(), encodePencilling(n.Notes))
	if err != nil {
		return Game{}, err
	}
	return findGame(ctx, tx, n.Owner, run.ID)
}

// Game returns one of the owner's games.
func (s *Store) Game(ctx context.Context, owner ProfileID, id string) (game Game, err error) {
	err = s.read(ctx, func(tx *sql.Tx) error {
		game, err = findGame(ctx, tx, owner, id)
		return err
	})
	return game, err
}

func findGame(ctx context.Context, q querier, owner ProfileID, id string) (Game, error) {
	run, err := scanRun(q.QueryRowContext(ctx, selectRuns+`WHERE runs.id = ? AND runs.owner_id = ? AND runs.kind = 'game' AND runs.deleted_at IS NULL`, id, owner))
	if errors.Is(err, errNoRun) {
		err = errNoGame
	}
	if err != nil {
		return Game{}, err
	}
	return gameOf(ctx, q, run)
}

// gameOf adds to a run what only a game has.
func gameOf(ctx context.Context, q querier, run Run) (Game, error) {
	g := Game{Run: run}
	var ms, played int64
	var grid, notes []byte
	err := q.QueryRowContext(ctx, `SELECT ms, auto_fill, auto_clear, show_timer, played_at, start_notes,
		ifnull((SELECT grid FROM steps WHERE run_seq = ?1 AND n = ?2), ?3) FROM games WHERE run_seq = ?1`, run.seq, run.Steps, run.Start.Grid.String()).
		Scan(&ms, &g.Settings.AutoFill, &g.Settings.AutoClear, &g.Settings.ShowTimer, &played, &notes, &grid)
	if err != nil {
		return g, err
	}
	g.Time, g.Played = time.Duration(ms)*time.Millisecond, time.UnixMilli(played)
	return g, errors.Join(g.Grid.UnmarshalText(grid), decodePencilling(notes, &g.StartNotes))
}

// GameFilter chooses among an owner's games.
type GameFilter struct {
	Puzzle        int64  // only those of the puzzle with this id; 0 for all
	Status        Status // only those that are [Unfinished], or [Done]; empty for all
	Offset, Limit int
}

// Games lists the owner's games, the one played last first.
func (s *Store) Games(ctx context.Context, owner ProfileID, f GameFilter) (games []Game, err error) {
	err = s.read(ctx, func(tx *sql.Tx) error {
		games, err = findGames(ctx, tx, owner, f)
		return err
	})
	return games, err
}

func findGames(ctx context.Context, q querier, owner ProfileID, f GameFilter) ([]Game, error) {
	runs, err := list(ctx, q, scanRun, selectRuns+`JOIN games ON games.run_seq = runs.seq
		WHERE runs.owner_id = ? AND runs.kind = 'game' AND runs.cell_key IS NULL AND runs.deleted_at IS NULL
		AND ? IN (0, runs.puzzle_id) AND ? IN ('', runs.status)
		ORDER BY games.played_at DESC, runs.seq DESC LIMIT ? OFFSET ?`, owner, f.Puzzle, f.Status, f.Limit, f.Offset)
	if err != nil {
		return nil, err
	}
	games := make([]Game, len(runs))
	for i, run := range runs {
		if games[i], err = gameOf(ctx, q, run); err != nil {
			return nil, err
		}
	}
	return games, nil
}

// ForkGame copies one of the owner's games as far as a move, so that a second
// line of play can go on from there.
func (s *Store) ForkGame(ctx context.Context, owner ProfileID, id string, moves int64) (fork Game, err error) {
	err = s.write(ctx, func(tx *sql.Tx) error {
		game, err := findGame(ctx, tx, owner, id)
		if err != nil {
			return err
		}
		last := game.Steps
		if game.Status == Done {
			last-- // the copy must have a move left to make
		}
		if moves < 0 || moves > last {
			return Errorf(Invalid, "This game can be copied as far as move %d, not %d.", last, moves)
		}
		if fork, err = insertGame(ctx, tx, NewGame{owner, game.Title, game.Start, game.StartNotes, Branch{id, moves}}); err != nil {
			return err
		}
		for _, query := range []string{
			`INSERT INTO steps SELECT ?1, n, kind, technique, rating, text, evidence, grid, candidates, guesses FROM steps WHERE run_seq = ?2 AND n <= ?3`,
			`INSERT INTO changes SELECT ?1, n, i, action, row, col, digit FROM changes WHERE run_seq = ?2 AND n <= ?3`,
			`INSERT INTO game_moves SELECT ?1, n, action, back_to, ms, hinted, marks, reasons, notes FROM game_moves WHERE run_seq = ?2 AND n <= ?3`,
			`INSERT INTO game_hints SELECT ?1, n, grade, kind, technique, text, place, eliminate FROM game_hints WHERE run_seq = ?2 AND n <= ?3`,
			`UPDATE games SET ms = ifnull((SELECT ms FROM game_moves WHERE run_seq = ?2 AND n = ?3), 0) WHERE run_seq = ?1`,
			`UPDATE runs SET steps = ?3, bytes = (SELECT bytes * ?3 / max(steps, 1) FROM runs WHERE seq = ?2),
				guesses = (SELECT count(*) FROM steps WHERE run_seq = ?1 AND kind = 'guess'),
				eliminations = (SELECT count(*) FROM changes WHERE run_seq = ?1 AND action = 'eliminate') WHERE seq = ?1`,
		} {
			if _, err := tx.ExecContext(ctx, query, fork.seq, game.seq, moves); err != nil {
				return err
			}
		}
		fork, err = findGame(ctx, tx, owner, fork.ID)
		return err
	})
	return fork, err
}
