package query

import (
	"strconv"

	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"
	"github.com/vektah/gqlparser/v2/lexer"
)

const (
	maxTokens = 10_000
	// The validator looks for near misses of an unknown name, in time that grows with its length.
	maxNameLength = 128
)

// checkTokens refuses what is too large before it is parsed. It leaves mistakes of syntax to the parser.
func checkTokens(source *ast.Source) gqlerror.List {
	tokens := lexer.New(source)
	// Values and variables' types are all within parentheses.
	inParentheses, nesting := 0, 0
	for count := 1; ; count++ {
		token, err := tokens.ReadToken()
		if err != nil || token.Kind == lexer.EOF {
			return nil
		}
		switch token.Kind {
		case lexer.ParenL:
			inParentheses++
		case lexer.ParenR:
			inParentheses--
		case lexer.BracketL, lexer.BraceL:
			nesting += min(inParentheses, 1)
		case lexer.BracketR, lexer.BraceR:
			nesting -= min(inParentheses, 1)
		// gqlparser panics on a number that it cannot hold, where a custom scalar is expected.
		case lexer.Int:
			_, err = strconv.ParseInt(token.Value, 10, 64)
		case lexer.Float:
			_, err = strconv.ParseFloat(token.Value, 64)
		}
		switch {
		case count > maxTokens:
			return tooLarge("a query has at most 10,000 tokens")
		case token.Kind == lexer.Name && len(token.Value) > maxNameLength:
			return tooLarge("a name or alias has at most %d characters", maxNameLength)
		case nesting > maxDepth:
			return tooLarge("a list or input object is at most %d levels deep", maxDepth)
		case err != nil:
			return invalid(gqlerror.ErrorPosf(&token.Pos, "this number is out of range; write an ID in quotes"))
		}
	}
}
