package access

// Config says who may use a server.
type Config struct {
	Classroom *Classroom // nil in personal mode
	OwnerKeys []string   // any of them proves the owner, who is a classroom's teacher
	// CookieSeed tells apart the cookies of two databases with one path, as in containers.
	CookieSeed string
	// InsecureTeacher accepts the owner's key and cookie even where the network can read them.
	InsecureTeacher bool
}

// Classroom is what a server needs in order to be shared.
type Classroom struct {
	Addresses func() []string // where other devices may reach the server, likeliest first, each as "http://HOST:PORT"
	Quotas    Quotas
}
