package handlers

import (
	"time"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/archive"
	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/handlers/class"
	"github.com/pencilmark/pencilmark/handlers/entry"
	"github.com/pencilmark/pencilmark/handlers/experiment"
	"github.com/pencilmark/pencilmark/handlers/game"
	"github.com/pencilmark/pencilmark/handlers/lesson"
	"github.com/pencilmark/pencilmark/handlers/look"
	"github.com/pencilmark/pencilmark/handlers/notebook"
	"github.com/pencilmark/pencilmark/handlers/offline"
	"github.com/pencilmark/pencilmark/handlers/player"
	"github.com/pencilmark/pencilmark/handlers/present"
	"github.com/pencilmark/pencilmark/handlers/profile"
	"github.com/pencilmark/pencilmark/handlers/program"
	"github.com/pencilmark/pencilmark/handlers/puzzle"
	"github.com/pencilmark/pencilmark/handlers/run"
	"github.com/pencilmark/pencilmark/handlers/share"
	"github.com/pencilmark/pencilmark/handlers/stuck"
	"github.com/pencilmark/pencilmark/handlers/try"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/handlers/worksheet"
	"github.com/pencilmark/pencilmark/store/queue"
)

// The policies. Event streams are not compressed, since that would cost each
// follower far more memory than it saves bytes; archives are packed already.
// A request is brief work in the queue unless its policy says otherwise.
var (
	public      = policy{Policy: access.Policy{Public: true}}
	signIn      = policy{Policy: access.Policy{SignIn: true, WhenFull: true}}
	signOut     = policy{Policy: access.Policy{SignIn: true, WhenFull: true, Classroom: true}}
	anyone      = policy{}
	makingRoom  = policy{Policy: access.Policy{WhenFull: true}}
	inClassroom = policy{Policy: access.Policy{Classroom: true}}
	takingPart  = policy{Policy: access.Policy{Classroom: true, WhenFull: true}}
	teacher     = policy{Policy: access.Policy{Classroom: true, Teacher: true, WhenFull: true}}
	stream      = policy{Policy: access.Policy{Classroom: true, Stream: true}, uncompressed: true}
	tracing     = policy{Policy: access.Policy{TraceKey: true, WhenFull: true}} // a trace packs small, so the recorder checks for room

	sending       = policy{Policy: access.Policy{Transfer: 2 * time.Minute}}
	uploading     = policy{Policy: access.Policy{Transfer: 10 * time.Minute}}
	importing     = policy{Policy: access.Policy{Work: queue.Long, Transfer: 10 * time.Minute}}
	longPage      = policy{Policy: access.Policy{Work: queue.Long, Transfer: 2 * time.Minute}}
	download      = policy{Policy: importing.Policy, uncompressed: true}
	ownerDownload = policy{Policy: access.Policy{Teacher: true, Work: queue.Long}, uncompressed: true}
)

// routes lists every route under its policy.
func routes(app *web.App, gate *access.Gate) []group {
	var (
		players     = &player.Players{App: app}
		drawer      = &cells.Drawer{App: app, Players: players}
		form        = &entry.Form{App: app, Players: players}
		runs        = &run.Handler{App: app, Players: players, Entry: form}
		puzzles     = puzzle.New(app, players, form)
		games       = game.New(app, form)
		lessons     = &lesson.Handler{App: app, Cells: drawer}
		notebooks   = &notebook.Handler{App: app, Players: players, Cells: drawer}
		classes     = class.New(app, players, drawer, gate)
		presenter   = &present.Handler{App: app, Players: players, Cells: drawer}
		files       = &offline.Handler{App: app, Players: players, Cells: drawer}
		worksheets  = worksheet.New(app, drawer)
		archives    = &archive.Handler{App: app}
		profiles    = &profile.Handler{App: app, Gate: gate}
		shares      = &share.Handler{App: app, Gate: gate, ShowRun: runs.Show, ShowNotebook: notebooks.Show}
		programs    = &program.Handler{App: app, Cells: drawer}
		experiments = &experiment.Handler{App: app, Players: players}
		advice      = &stuck.Handler{Entry: form}
	)
	type list = map[string]echo.HandlerFunc
	return []group{
		{public, list{
			"GET /healthz":        web.Health,
			"GET /favicon.ico":    web.Favicon,
			"GET /pencilmark.py":  program.DownloadWatcher,
			"GET /static/:hash/*": web.ServeAsset,
		}},
		{signIn, list{
			"GET /signin":           profiles.SignInByLink,
			"GET /profile/teacher":  profiles.SignInByLink,
			"POST /profile/recover": profiles.SignInByForm,
		}},
		{signOut, list{"POST /profile/leave": profiles.Leave}},
		{anyone, list{
			"GET /":             form.Home,
			"GET /solve":        form.Home,
			"POST /entry/check": form.Check,
			"GET /generate":     puzzle.GenerateForm,
			"POST /generate":    puzzles.Generate,
			"GET /stuck":        stuck.Page,

			"GET /history":                    runs.History,
			"GET /runs":                       run.ToHistory,
			"POST /runs":                      runs.Create,
			"GET /runs/:id":                   runs.Show,
			"GET /runs/:id/frame":             runs.Frame,
			"POST /runs/:id/again":            runs.SolveAgain,
			"POST /runs/:id/beside":           runs.SolveBeside,
			"POST /runs/:id/continue":         runs.Continue,
			"POST /runs/:id/branch":           runs.Branch,
			"POST /runs/:id/rename":           runs.Rename,
			"POST /runs/:id/restore":          runs.Restore,
			"GET /queens":                     run.QueensForm,
			"POST /queens":                    runs.CreateQueens,
			"GET /compare":                    runs.ShowComparison,
			"GET /compare/frame":              runs.ShowComparisonFrame,
			"POST /compare":                   runs.CreateComparison,
			"GET /board":                      runs.ExportBoard,
			"POST /board":                     runs.ExportEntered,
			"GET /listings/:method/:language": runs.DownloadListing,
			"GET /api/runs":                   runs.APIList,
			"POST /api/runs":                  runs.APICreate,
			"GET /api/runs/:id":               runs.APIShow,
			"POST /api/runs/:id/restore":      runs.APIRestore,
			"GET /api/runs/:id/steps":         runs.APISteps,
			"GET /api/runs/:id/position":      runs.APIPosition,

			"GET /try":       try.Show,
			"GET /try/frame": try.Frame,

			"GET /puzzles":                     puzzles.List,
			"GET /puzzles/export":              puzzles.Export,
			"POST /puzzles/restore":            puzzles.Restore,
			"GET /puzzles/:givens":             puzzle.WithGivens(puzzles.Show),
			"POST /puzzles/:givens":            puzzle.WithGivens(puzzles.Edit),
			"POST /puzzles/:givens/star":       puzzle.WithGivens(puzzles.Star),
			"POST /puzzles/:givens/solve":      puzzle.WithGivens(puzzles.Solve),
			"GET /puzzles/import":              puzzle.ImportForm,
			"GET /puzzles/import/:id":          puzzles.WithUpload(puzzles.ShowImport),
			"POST /puzzles/import/:id":         puzzles.WithUpload(puzzles.StartImport),
			"GET /puzzles/import/:id/faults":   puzzles.WithUpload(puzzle.ListFaults),
			"GET /puzzles/import/:id/progress": puzzles.WithUpload(puzzle.ImportProgress),

			"GET /experiments":                   experiments.List,
			"GET /experiments/new":               experiments.New,
			"POST /experiments":                  experiments.Create,
			"GET /experiments/:id":               experiments.Show,
			"GET /experiments/:id/frame":         experiments.Frame,
			"GET /experiments/:id/runs.csv":      experiments.Download,
			"GET /experiments/:id/runs/:number":  experiments.ShowTrial,
			"POST /experiments/:id/runs/:number": experiments.Replay,
			"POST /experiments/:id/continue":     experiments.Continue,
			"POST /experiments/:id/restore":      experiments.Restore,

			"GET /play":               games.Start,
			"GET /games":              games.List,
			"POST /games":             games.Create,
			"GET /games/:id":          games.Show,
			"GET /games/:id/moves":    games.ListMoves,
			"POST /games/:id/moves":   games.SaveMoves,
			"POST /games/:id/fork":    games.Fork,
			"POST /games/:id/hint":    games.Hint,
			"POST /games/:id/wrong":   games.Wrong,
			"POST /games/:id/restore": games.Restore,

			"GET /program":      programs.Show,
			"POST /program/key": programs.MakeKey,

			"GET /lessons":             lessons.Course,
			"GET /backtracking":        lessons.Backtracking,
			"GET /lessons/:name":       lessons.Show,
			"POST /lessons/:name/read": lessons.MarkRead,
			"GET /glossary":            lesson.Glossary,
			"GET /practice":            lessons.Practice,
			"GET /practice/:n":         lessons.PracticePosition,
			"GET /placement":           lessons.Placement,
			"GET /placement/:n":        lessons.PlacementPosition,
			"GET /chain":               look.CheckChain,
			"GET /drills":              lessons.Drills,
			"GET /drills/:name":        lessons.Drill,
			"POST /exercises":          lessons.Answer,
			"POST /quizzes":            lessons.AnswerQuiz,

			"GET /notebooks":                                notebooks.List,
			"POST /notebooks":                               notebooks.Create,
			"POST /notebooks/copy":                          notebooks.Copy,
			"GET /notebooks/send":                           notebooks.SendForm,
			"POST /notebooks/send":                          notebooks.SendStep,
			"GET /notebooks/:id":                            notebooks.Show,
			"GET /notebooks/:id/cell":                       notebooks.ShowCell,
			"GET /notebooks/:id/download":                   notebooks.Download,
			"GET /notebooks/:id/revision":                   notebooks.Revision,
			"GET /notebooks/:id/edit":                       notebooks.Editor,
			"POST /notebooks/:id/recording":                 notebooks.ControlRecording,
			"POST /notebooks/:id/rename":                    notebooks.Rename,
			"POST /notebooks/:id/restore":                   notebooks.Restore,
			"GET /notebooks/:id/versions":                   notebooks.Versions,
			"GET /notebooks/:id/versions/:version":          notebooks.Version,
			"POST /notebooks/:id/versions/:version/restore": notebooks.RestoreVersion,
			"GET /api/notebooks/:id":                        notebooks.APIShow,

			"GET /classes":         classes.List,
			"GET /present":         presenter.Show,
			"GET /present/frame":   presenter.Frame,
			"GET /present/speaker": presenter.Speaker,
			"GET /worksheets":      worksheets.Show,
			"GET /offline":         files.Offer,
			"GET /archive":         archive.Show,
		}},
		{sending, list{
			"POST /stuck":              advice.Advise,
			"POST /stuck/game":         advice.Play,
			"POST /notebooks/upload":   notebooks.Upload,
			"POST /notebooks/:id/edit": notebooks.SaveForm,
			"POST /notebooks/:id/save": notebooks.SaveDraft,
			"POST /notebooks/:id/run":  notebooks.RunPiece,
			"POST /api/notebooks":      notebooks.APICreate,
		}},
		{uploading, list{"POST /puzzles/import": puzzles.Upload}},
		{importing, list{"POST /archive": archives.Import}},
		{longPage, list{
			"GET /notebooks/:id/whole": notebooks.ShowWhole,
			"GET /offline/file":        files.Download,
		}},
		{tracing, list{
			"GET /api/traces/task": programs.APITask,
			"POST /api/traces":     programs.APICreate,
		}},
		{download, list{"GET /archive/export": archives.Export}},
		{ownerDownload, list{"GET /archive/backup": archives.Backup}},
		{makingRoom, list{
			"POST /runs/:id/stop":           runs.Stop,
			"POST /runs/:id/delete":         runs.Delete,
			"POST /api/runs/:id/stop":       runs.APIStop,
			"DELETE /api/runs/:id":          runs.APIDelete,
			"POST /puzzles/delete":          puzzles.DeleteListed,
			"POST /puzzles/:givens/delete":  puzzle.WithGivens(puzzles.Delete),
			"POST /puzzles/import/:id/stop": puzzles.WithUpload(puzzles.StopImport),
			"POST /experiments/:id/stop":    experiments.Stop,
			"POST /experiments/:id/delete":  experiments.Delete,
			"POST /games/:id/delete":        games.Delete,
			"POST /notebooks/:id/delete":    notebooks.Delete,
		}},
		{inClassroom, list{
			"GET /shares":        shares.List,
			"POST /shares":       shares.Create,
			"GET /shares/:token": shares.Open,
		}},
		{takingPart, list{
			"POST /shares/:token/withdraw": shares.Withdraw,
			"GET /profile":                 profiles.Show,
			"POST /profile/key":            profiles.ReplaceKey,
			"POST /profile/others":         profiles.SignOutOthers,
			"GET /join":                    classes.AskCode,
			"GET /join/:code":              classes.Follow,
			"POST /join/:code":             classes.Join,
			"GET /join/:code/frame":        classes.Wander,
			"GET /join/:code/notes":        classes.ShowNotes,
			"POST /join/:code/answer":      classes.Answer,
		}},
		{stream, list{"GET /api/classes/:code/events": classes.Stream}},
		{teacher, list{
			"GET /classes/:code/programs":     classes.Teaching(classes.Programs),
			"GET /classes/:code/programs.csv": classes.Teaching(classes.DownloadPrograms),
			"GET /classes/:code/programs/:id": classes.Teaching(classes.Submission),
			"POST /classes/:code/listings":    classes.Teaching(classes.HideListings),
			"POST /classes":                   classes.Create,
			"GET /classes/:code":              classes.Teaching(classes.Desk),
			"GET /classes/:code/projector":    classes.Teaching(classes.Projector),
			"GET /classes/:code/speaker":      classes.Teaching(classes.Speaker),
			"GET /classes/:code/status":       classes.Teaching(classes.Status),
			"GET /classes/:code/results":      classes.Teaching(classes.Results),
			"GET /classes/:code/results.csv":  classes.Teaching(classes.DownloadResults),
			"GET /classes/:code/profiles":     profiles.ListMemberKeys,
			"POST /classes/:code/profiles":    profiles.ReplaceMemberKey,
			"POST /classes/:code/show":        classes.Teaching(classes.Show),
			"POST /classes/:code/address":     classes.Teaching(classes.PickAddress),
			"POST /classes/:code/question":    classes.Teaching(classes.Question),
			"POST /classes/:code/handouts":    classes.Teaching(classes.HandOut),
			"POST /classes/:code/members":     classes.Teaching(classes.RemoveMember),
			"POST /classes/:code/lock":        classes.Teaching(classes.Lock),
			"POST /classes/:code/end":         classes.Teaching(classes.End),
			"POST /classes/:code/delete":      classes.Teaching(classes.Delete),
			"POST /api/classes":               classes.APICreate,
			"POST /api/classes/:code/step":    classes.Teaching(classes.APIStep),
		}},
	}
}
