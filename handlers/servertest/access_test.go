package servertest

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/labstack/echo/v4"
)

// audience is a set of the people who walk the routes.
type audience int

const (
	theStranger  audience = 1 << iota // has no cookie and no key
	theClassmate                      // another student, in the owner's class
	theReader                         // a student in no class, with links to the owner's run and notebook
	theOwner                          // the student whose things the routes name
	theTeacher

	readers  = theOwner | theReader
	members  = theOwner | theClassmate
	students = members | theReader
	profiles = students | theTeacher
	anyone   = profiles | theStranger
)

// visit is a request, and who may make it. Everyone else must be refused.
type visit struct {
	allowed audience
	request string // a method, a path, and then any form, JSON or "file:" to send; {names} are a school's things
}

// visits cover every route, in an order in which each can succeed. A route that
// takes an id in its query or form is here once for each kind of id.
var visits = []visit{
	{anyone, "GET /healthz"},
	{anyone, "GET /favicon.ico"},
	{anyone, "GET {icon}"},
	{anyone, "GET /"},
	{anyone, "GET /solve"},
	{anyone, "GET /play"},
	{anyone, "GET /backtracking"},
	{profiles, "POST /entry/check puzzle={givens}"},
	{anyone, "GET /stuck"},
	{profiles, "POST /stuck text={givens}"},
	{profiles, "POST /stuck/game sheet={sheet}"},
	{anyone, "GET /generate"},
	{profiles, "POST /generate level=easy"},
	{anyone, "GET /queens"},
	{anyone, "GET /try"},
	{anyone, "GET /try/frame?n=4&moves=r1c1"},
	{profiles, "POST /queens n=4"},
	{anyone, "GET /listings/queens/go"},

	{anyone, "GET /lessons"},
	{anyone, "GET /lessons/rules"},
	{profiles, "POST /lessons/rules/read"},
	{theTeacher, "GET /lessons/backtracking-lecture"},
	{theTeacher, "GET /present/speaker?lesson=backtracking-lecture"},
	{theTeacher, "GET /worksheets?lesson=children-sheets"},
	{theTeacher, "POST /notebooks/copy lesson=backtracking-homework"},
	{anyone, "GET /glossary"},
	{anyone, "GET /practice"},
	{anyone, "GET /practice/1"},
	{anyone, "GET /placement"},
	{anyone, "GET /placement/1"},
	{anyone, "GET /chain?size=4&candidates=12,,,,,,,,,,,,,,,&chain=1r1c1"},
	{anyone, "GET /drills"},
	{anyone, "GET /drills/naked-single"},
	{readers, "POST /exercises ref=/notebooks/{notebook}&cell={exercise}&do=hint"},
	{members | theTeacher, "POST /exercises ref=/notebooks/{handout}&cell={exercise}&do=hint"},

	{anyone, "GET /runs"},
	{anyone, "GET /history"},
	{anyone, "GET /history?deleted={deletedRun}"},
	{anyone, "GET /api/runs"},
	{profiles, "POST /runs r1c1=5&method=intuitive"},
	{profiles, `POST /api/runs {"puzzle": "{givens}"}`},
	{readers, "GET /runs/{run}"},
	{readers, "GET /runs/{cellRun}"},
	{theOwner, "GET /runs/{stuck}"},
	{theOwner, "GET /runs/{game}"},
	{theTeacher, "GET /runs/{shown}"},
	{0, "GET /runs/{deletedRun}"},
	{readers, "GET /runs/{run}/frame?step=1"},
	{readers, "GET /api/runs/{run}"},
	{readers, "GET /api/runs/{run}/steps"},
	{readers, "GET /api/runs/{run}/position?step=1"},
	{readers, "POST /runs/{run}/again method=backtrack"},
	{readers, "POST /runs/{run}/beside method=search"},
	{readers, "POST /runs/{run}/branch step=1&instead=naked-single.1"},
	{theOwner, "POST /runs/{stuck}/continue"},
	{theOwner, "POST /runs/{run}/stop"},
	{theOwner, "POST /api/runs/{run}/stop"},
	{theOwner, "POST /runs/{run}/rename title=Renamed"},
	{theOwner, "POST /runs/{deletedRun}/restore"},
	{theOwner, "POST /api/runs/{deletedRun}/restore"},

	{anyone, "GET /pencilmark.py"},
	{anyone, "GET /api/traces/task?n=4"},
	{members, "GET /api/traces/task?notebook={handout}&cell={program}"},
	{members, `POST /api/traces?notebook={handout}&cell={program} {"n": 5}`},
	{anyone, "GET /program"},
	{members, "GET /program?notebook={handout}&cell={program}"},
	{profiles, "POST /program/key"},
	{theOwner | theTeacher, "GET /runs/{handedIn}"},
	{theTeacher, "GET /classes/{locked}/programs"},
	{theTeacher, "GET /classes/{locked}/programs.csv"},
	{theTeacher, "GET /classes/{locked}/programs/1"},
	{theTeacher, "POST /classes/{locked}/listings undo=1"},
	{profiles, `POST /api/traces {"n": 4}`},

	{anyone, "GET /compare"},
	{profiles, "POST /compare puzzle={givens}&methods=backtrack&methods=intuitive"},
	{theOwner, "GET /compare?runs={run},{stuck}"},
	{theOwner, "GET /compare/frame?runs={run},{stuck}"},
	{anyone, "GET /present"},
	{readers, "GET /present?run={run}"},
	{theOwner, "GET /present?runs={run},{stuck}"},
	{readers, "GET /present?notebook={notebook}"},
	{readers, "GET /present/frame?run={run}"},
	{anyone, "GET /worksheets"},
	{readers, "GET /worksheets?notebook={notebook}"},
	{readers, "GET /offline?run={run}"},
	{theOwner, "GET /offline?runs={run},{stuck}"},
	{readers, "GET /offline?notebook={notebook}"},
	{readers, "GET /offline/file?run={run}&to=1"},
	{theOwner, "GET /offline/file?runs={run},{stuck}&to=1"},
	{readers, "GET /offline/file?notebook={notebook}"},

	{anyone, "GET /experiments"},
	{anyone, "GET /experiments?deleted={deletedExperiment}"},
	{anyone, "GET /experiments/new"},
	{profiles, "POST /experiments source=queens&n=4&methods=queens&max-steps=100"},
	{theOwner, "GET /experiments/{experiment}"},
	{readers, "GET /experiments/{cellExperiment}"},
	{0, "GET /experiments/{deletedExperiment}"},
	{theOwner, "GET /experiments/{experiment}/frame"},
	{theOwner, "GET /experiments/{experiment}/runs.csv"},
	{theOwner, "GET /experiments/{experiment}/runs/1"},
	{theOwner, "POST /experiments/{experiment}/runs/1"},
	{readers, "POST /experiments/{cellExperiment}/runs/1"},
	{theOwner, "POST /experiments/{cellExperiment}/stop"},
	{theOwner, "POST /experiments/{cellExperiment}/continue"},
	{theOwner, "POST /experiments/{deletedExperiment}/restore"},
	{theOwner, "POST /experiments/{deletedExperiment}/delete"},

	{anyone, "GET /games"},
	{anyone, "GET /games?deleted={deletedGame}"},
	{profiles, "POST /games position={givens}"},
	{readers, "POST /games run={run}"},
	{theOwner, "GET /games/{game}"},
	{theOwner, "GET /games/{game}/moves"},
	{theOwner, "POST /games/{game}/hint"},
	{theOwner, "POST /games/{game}/wrong"},
	{theOwner, `POST /games/{game}/moves {"ms": 90000}`},
	{theOwner, `POST /games/{game}/fork {"moves": 0}`},
	{theOwner, "POST /games/{deletedGame}/restore"},
	{theOwner, "POST /games/{game}/delete"},

	{anyone, "GET /notebooks"},
	{anyone, "GET /notebooks?deleted={deletedNotebook}"},
	{profiles, "POST /notebooks"},
	{profiles, "POST /notebooks/upload file:# Uploaded"},
	{profiles, `POST /api/notebooks {"source": "# Posted"}`},
	{readers, "GET /notebooks/{notebook}"},
	{members | theTeacher, "GET /notebooks/{handout}"},
	{readers, "GET /notebooks/{notebook}/whole"},
	{members | theTeacher, "GET /notebooks/{handout}/whole"},
	{members | theTeacher, "GET /notebooks/{handout}/cell?key={cellKey}"},
	{members | theTeacher, "POST /quizzes ref=/notebooks/{handout}&cell={quiz}&do=1"},
	{members | theTeacher, "GET /api/notebooks/{handout}"},
	{members | theTeacher, "GET /notebooks/{handout}/download"},
	{members | theTeacher, "POST /notebooks/copy notebook={handout}"}, // which the archive holds, further on
	{members | theTeacher, "GET /present?notebook={handout}"},
	{members | theTeacher, "GET /present?notebook={handout}&part=2&view=result"},
	{members | theTeacher, "GET /present/speaker?notebook={handout}"},
	{members | theTeacher, "GET /worksheets?notebook={handout}"},
	{members | theTeacher, "GET /offline/file?notebook={handout}"},
	{theTeacher, "GET /notebooks/{handout}/versions"},
	{theTeacher, "GET /notebooks/{exam}"},
	{0, "GET /notebooks/{deletedNotebook}"},
	{readers, "GET /api/notebooks/{notebook}"},
	{readers, "GET /notebooks/{notebook}/download"},
	{readers, "POST /notebooks/copy notebook={notebook}"},
	{readers, "GET /notebooks/send?run={run}"},
	{readers, "POST /notebooks/send run={run}"},
	{theOwner, "GET /notebooks/{notebook}/edit"},
	{theTeacher, "GET /notebooks/{handout}/edit"},
	{theOwner, "GET /notebooks/{notebook}/revision"},
	{theOwner, "GET /notebooks/{notebook}/versions"},
	{theOwner, "GET /notebooks/{notebook}/versions/{version}"},
	{theOwner, `POST /notebooks/{notebook}/run {"source": "Text"}`},
	{theOwner, "POST /notebooks/{notebook}/recording run={cellRun}"},
	{theOwner, `POST /notebooks/{notebook}/save {"source": "# Saved", "revision": 2}`},
	{theOwner, "POST /notebooks/{notebook}/edit source=Typed&revision=3"},
	{theOwner, "POST /notebooks/{notebook}/versions/{version}/restore"},
	{theOwner, "POST /notebooks/send run={run}&notebook={notebook}"},
	{theOwner, "POST /notebooks/{notebook}/rename title=Renamed"},
	{theOwner, "POST /notebooks/{deletedNotebook}/restore"},

	{anyone, "GET /board?position={givens}"},
	{readers, "GET /board?run={run}"},
	{readers, "GET /board?run={run}&as=svg"},
	{profiles, "POST /board r1c1=5"},
	{anyone, "GET /puzzles"},
	{anyone, "GET /puzzles/export?format=csv"},
	{anyone, "GET /puzzles/{givens}"},
	{anyone, "GET /puzzles/{noted}"},
	{theOwner, "POST /puzzles/{noted}/delete"},
	{profiles, "POST /puzzles/{noted} notes=Mine&tags=mine"},
	{profiles, "POST /puzzles/{noted}/star starred=1"},
	{profiles, "POST /puzzles/{noted}/solve method=intuitive"},
	{profiles, "POST /puzzles/delete?tag=mine count=1"},
	{profiles, "POST /puzzles/restore stamp={stamp}"}, // each their own, of that moment
	{anyone, "GET /puzzles/import"},
	{profiles, "POST /puzzles/import file:{givens}"},
	{theOwner, "GET /puzzles/import/{upload}"},
	{theOwner, "GET /puzzles/import/{upload}/faults"},
	{theOwner, "GET /puzzles/import/{upload}/progress"},
	{theOwner, "POST /puzzles/import/{upload}"},
	{theOwner, "POST /puzzles/import/{upload}/stop"},

	{anyone, "GET /archive"},
	{profiles, "POST /archive file:{archive}"},
	{profiles, "GET /archive/export"},
	{theTeacher, "GET /archive/backup"},

	{anyone, "GET /shares"},
	{anyone, "GET {link}"},
	{theOwner, "POST /shares run={run}"},
	{theOwner, "POST /shares notebook={notebook}"},
	{theOwner, "POST {link}/withdraw"},
	{theOwner, "POST /runs/{run}/delete"},
	{theOwner, "DELETE /api/runs/{stuck}"},
	{theOwner, "POST /notebooks/{notebook}/delete"},

	{anyone, "GET /join"},
	{anyone, "GET /join/{code}"},
	{anyone, "GET /join/{code}/frame?step=1"},
	{anyone, "GET /join/{code}/notes"},
	{anyone, "HEAD /api/classes/{code}/events"},
	{students, "POST /join/{code}"},
	{students, "POST /join/{code}/answer question={question}&row=1&col=3&action=place&do=1"},
	{members | theTeacher, "GET /join/{locked}"},
	{members | theTeacher, "GET /join/{locked}/frame?step=1"},
	{members | theTeacher, "GET /join/{locked}/notes"},
	{members | theTeacher, "HEAD /api/classes/{locked}/events"},
	{members, "POST /join/{locked}"},
	{anyone, "GET /join/{lecture}"},
	{anyone, "GET /join/{lecture}/notes"},
	{anyone, "GET /classes"},
	{theTeacher, `POST /api/classes {"notebook": "{exam}"}`},
	{0, `POST /api/classes {"notebook": "{notebook}"}`},
	{0, "POST /classes run=/notebooks/{notebook}"},
	{theTeacher, "GET /classes/{lecture}/speaker"},
	{theTeacher, "GET /classes/{lecture}/status?names"},
	{theTeacher, "GET /classes/{code}/results"},
	{theTeacher, "POST /classes run=queens"},
	{theTeacher, `POST /api/classes {"run": "{shown}"}`},
	{0, `POST /api/classes {"run": "{run}"}`},
	{theTeacher, "GET /classes/{code}"},
	{theTeacher, "GET /classes/{code}/projector"},
	{theTeacher, "GET /classes/{code}/status"},
	{theTeacher, "GET /classes/{code}/results.csv"},
	{theTeacher, "POST /classes/{code}/question do=reveal"},
	{theTeacher, `POST /api/classes/{code}/step {"step": 2}`},
	{theTeacher, "POST /classes/{code}/show run={shown}"},
	{0, "POST /classes/{code}/show run={run}"},
	{theTeacher, "POST /classes/{code}/address address=http://second.test:8981"},
	{theTeacher, "POST /classes/{code}/handouts notebook={exam}"},
	{0, "POST /classes/{code}/handouts notebook={notebook}"},
	{theTeacher, "POST /classes/{code}/members member={member}"},
	{theTeacher, "GET /classes/{code}/profiles"},
	{theTeacher, "POST /classes/{code}/profiles member={classmate}"},
	{theTeacher, "POST /classes/{code}/lock"},
	{theTeacher, "POST /classes/{code}/end"},
	{theTeacher, "POST /classes/{code}/delete"},

	{anyone, "GET /profile"},
	{0, "GET /profile/teacher?key=wrong"},
	{0, "GET /signin?key=wrong"},
	{0, "POST /profile/recover key=wrong"},
	{students, "POST /profile/key replaces={ownKey}"},
	{profiles, "POST /profile/others"},
	{anyone, "POST /profile/leave"},
}

func TestEveryRouteIsInTheWalk(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	router, walked := echo.New(), map[string]bool{}
	for _, route := range s.app.Routes() {
		router.Add(route.Method, route.Path, echo.NotFoundHandler)
	}
	for _, v := range visits {
		method, target, _ := s.request(v)
		path, _, _ := strings.Cut(target, "?")
		c := router.NewContext(nil, nil)
		router.Router().Find(method, path, c)
		walked[asGET(method)+" "+c.Path()] = true
	}
	for _, route := range router.Routes() {
		if route.Method != http.MethodHead && !walked[route.Method+" "+route.Path] {
			t.Errorf("nobody has said who may %s %s: add it to visits", route.Method, route.Path)
		}
	}
}

func asGET(method string) string { return strings.Replace(method, http.MethodHead, http.MethodGet, 1) }

func TestWhoCanSeeWhat(t *testing.T) {
	t.Parallel()
	for name, walker := range map[string]audience{
		"stranger": theStranger, "classmate": theClassmate, "reader": theReader, "owner": theOwner, "teacher": theTeacher,
	} {
		t.Run(name, func(t *testing.T) {
			s := newSchool(t)
			before := s.belongings(walker)
			if walker == theOwner {
				s.things["ownKey"] = s.people[theOwner].GET("/profile").keyFields()[1]
			}
			for _, v := range visits {
				r := s.send(s.people[walker], v)
				refused := slices.Contains([]int{http.StatusUnauthorized, http.StatusForbidden, http.StatusNotFound}, r.Status) ||
					strings.Contains(r.Body, "nothing to export yet") // to someone with no profile
				if allowed := v.allowed&walker != 0; allowed && r.Status >= http.StatusBadRequest || !allowed && !refused {
					t.Errorf("%s: status %d, allowed %v: %.200s", v.request, r.Status, allowed, r.Body)
				}
				for _, secret := range s.leaked(walker, v, r) {
					t.Errorf("%s gives away %s", v.request, secret)
				}
			}
			for path, after := range s.belongings(walker) {
				if after != before[path] {
					t.Errorf("the walk changed someone else's %s", path)
				}
			}
		})
	}
}
