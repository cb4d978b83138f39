package servertest

import (
	"net/http"
	"testing"
)

// share returns the path of a link to a "run" or a "notebook".
func (p person) share(kind, id string) string {
	p.app.tb.Helper()
	return p.GET(p.post("/shares", kind, id).location()).match(`share-link">http://[^/]+(/shares/\w+)`)
}

// opening returns a browser that has opened a share link.
func (p person) opening(link string) person {
	p.app.tb.Helper()
	return p.withCookies(p.app.GET(link).want(http.StatusOK))
}

func TestAShareLinkReadsOneRunUntilItIsWithdrawn(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t)
	owner := teacher.student()
	id, private := owner.solve("candidates"), owner.solve("intuitive")
	link := owner.share("run", id)
	if again := owner.share("run", id); again != link {
		t.Errorf("sharing again gives %s, not %s", again, link)
	}
	reader := owner.opening(link)
	reader.GET(link+"?step=3").want(http.StatusOK, `data-step="3"`).lacks("Share by link")
	reader.GET("/runs/" + id + "/frame?step=4").want(http.StatusOK)
	reader.GET("/runs/" + private).want(http.StatusNotFound)
	reader.post("/shares", "run", id).want(http.StatusNotFound)
	reader.post(link + "/withdraw").want(http.StatusNotFound)

	told := person{teacher.app, append(reader.headers, teacher.headers...)}
	told.postJSON("/api/classes", object{"run": id}).want(http.StatusForbidden, "not with the class")

	owner.post(link + "/withdraw").location()
	reader.GET(link).want(http.StatusNotFound, "withdrawn")
	owner.share("run", id)
	reader.GET("/runs/" + id).want(http.StatusNotFound)
}

func TestASharedNotebookLendsItsRunsButNotItsPast(t *testing.T) {
	t.Parallel()
	owner := newClassroom(t).student()
	made := owner.postNotebook("# Four\n\n```queens n=4\n```\n")
	link := owner.share("notebook", made.ID)
	reader := owner.opening(link)
	reader.GET(link).want(http.StatusOK, "Four", "data-frames")
	reader.GET("/runs/" + made.Runs[0] + "/frame?step=1").want(http.StatusOK)
	reader.GET(made.page() + "/versions").want(http.StatusForbidden)
	owner.post(link + "/withdraw").location()
	reader.GET("/runs/" + made.Runs[0]).want(http.StatusNotFound)
}
