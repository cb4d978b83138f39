package listing

// Tokeniser returns a function that splits one line of a language into tokens,
// or false if the language is not one of the listings'.
func Tokeniser(l Language) (func(line string) []Token, bool) {
	s, ok := syntaxes[l]
	if !ok {
		return nil, false
	}
	return s.tokeniser(), true
}
