package query

import (
	"strings"

	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"
)

const (
	maxTokens = 10_000
	maxDepth  = 12
	// The validator looks for near misses of an unknown name, in time that grows with its length.
	maxNameLength = 128
	// It also compares every two fields that may share a place in the reply, and every two fragments.
	maxComparisons = 250_000
)

func isIntrospection(field string) bool { return strings.HasPrefix(field, "__") }

// shape walks a document before validation, which it keeps from taking long. It writes each
// fragment out in place, and stops at the token limit, so a walk is bounded even with a cycle.
type shape struct {
	document *ast.QueryDocument
	// fragments are those being written out.
	fragments          map[string]bool
	steps, comparisons int
	refusal            gqlerror.List
}

// place is a position in the reply, and how many fields and fragments ask for it.
type place struct {
	askers, spreads int
	beneath         map[string]*place
}

func checkShape(document *ast.QueryDocument) gqlerror.List {
	s := &shape{document: document, fragments: map[string]bool{}}
	for _, operation := range document.Operations {
		s.walk(operation.SelectionSet, &place{}, 1)
	}
	// The validator also walks each fragment by itself. That has its own allowance, being no part of any reply.
	s.steps = -4 * maxTokens
	for _, fragment := range document.Fragments {
		s.walk(fragment.SelectionSet, &place{}, -maxTokens)
	}
	return s.refusal
}

func (s *shape) walk(selections ast.SelectionSet, at *place, depth int) {
	for _, selection := range selections {
		s.steps++
		switch {
		case s.refusal != nil:
		case s.steps > maxTokens:
			s.refusal = tooLarge("a query has at most 10,000 tokens, counting each fragment as often as it is used")
		case s.comparisons > maxComparisons:
			s.refusal = tooLarge("the query repeats the same fields or fragments too often; select each once")
		}
		if s.refusal != nil {
			return
		}
		switch selection := selection.(type) {
		case *ast.Field:
			s.field(selection, at, depth)
		case *ast.InlineFragment:
			s.comparisons += at.spreads
			at.spreads++
			s.walk(selection.SelectionSet, at, depth)
		case *ast.FragmentSpread:
			s.spread(selection.Name, at, depth)
		}
	}
}

func (s *shape) field(field *ast.Field, parent *place, depth int) {
	switch {
	case depth > maxDepth:
		s.refusal = tooLarge("a query is at most %d fields deep", maxDepth)
	case len(field.Alias) > maxNameLength || len(field.Name) > maxNameLength:
		s.refusal = tooLarge("a field's name or alias has at most %d characters", maxNameLength)
	case isIntrospection(field.Name):
		// Standard introspection is deeper than the limit. The validator has a rule for its depth.
		depth = -maxTokens
	}
	if parent.beneath == nil {
		parent.beneath = map[string]*place{}
	}
	at := parent.beneath[field.Alias]
	if at == nil {
		at = &place{}
		parent.beneath[field.Alias] = at
	}
	s.comparisons += at.askers * (1 + len(field.Arguments))
	at.askers++
	s.walk(field.SelectionSet, at, depth+1)
}

func (s *shape) spread(name string, at *place, depth int) {
	s.comparisons += at.spreads
	at.spreads++
	// The validator reports an unknown fragment, and a cycle.
	if fragment := s.document.Fragments.ForName(name); fragment != nil && !s.fragments[name] {
		s.fragments[name] = true
		s.walk(fragment.SelectionSet, at, depth)
		delete(s.fragments, name)
	}
}
