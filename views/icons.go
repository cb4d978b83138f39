package views

// Icons are the controls' pictures, on a square of 20.
var Icons = map[string]string{
	"first": "M4 4h2.5v12H4zM16.5 4v12L7.5 10z",
	"back":  "M12.4 3.4 14.2 5.2 9.4 10l4.8 4.8-1.8 1.8L5.8 10z",
	"play":  "M5.5 3v14L17 10z",
	"pause": "M4.5 3.5h4v13h-4zM11.5 3.5h4v13h-4z",
	"next":  "M7.6 3.4 5.8 5.2l4.8 4.8-4.8 4.8 1.8 1.8 6.6-6.6z",
	"last":  "M13.5 4H16v12h-2.5zM3.5 4v12l9-6z",
}
