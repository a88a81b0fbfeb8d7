package query

import (
	"slices"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"kith/internal/calendar"
	"kith/internal/page"
	"kith/internal/store"
)

const (
	maxObjects = 10_000
	maxValues  = 200_000
)

var (
	// extraObjects is the work of a field beyond what its reply shows.
	extraObjects = map[string]float64{"familiarFollowers": 50, "image": 500, "audio": 2500}
	// longValues count several times, which bounds the size of a reply.
	longValues = map[string]float64{"bio": 10, "avatarUrl": 5, "url": 5, "title": 3}
	// usualLengths are for lists that have no page size. All but the first are introspection's.
	usualLengths = map[string]float64{"sessions": 20, "types": 110, "fields": 8, "directives": 8}

	// sensitive mutations check a password or code, send a code or draw a captcha.
	sensitive = []string{
		"register", "login", "loginWithCode", "changePassword", "resetPassword", "setContact", "deleteAccount", "requestCode", "createCaptcha",
	}
)

// meter adds up the most that an operation can return. checkShape has bounded its walk.
type meter struct {
	variables map[string]any
	// Floats, since pages within pages overflow an int.
	objects, values float64
	refusal         gqlerror.List
}

func checkCost(op *graphql.OperationContext) gqlerror.List {
	m := &meter{variables: op.Variables}
	m.add(op.Operation.SelectionSet, 1, 1)
	switch {
	case m.refusal != nil:
		return m.refusal
	case m.objects > maxObjects:
		return tooLarge("a query returns at most 10,000 objects, counting page sizes and aliases, and this one could return %.0f", m.objects)
	case m.values > maxValues:
		return tooLarge("a query returns at most 200,000 values, counting page sizes and aliases, and this one could return %.0f", m.values)
	}
	return nil
}

// add counts selections that occur `times` times, on an object whose lists have `rows` rows.
func (m *meter) add(selections ast.SelectionSet, times, rows float64) {
	for _, selection := range selections {
		switch selection := selection.(type) {
		case *ast.Field:
			if m.isIncluded(selection.Directives) {
				m.addField(selection, times, rows)
			}
		case *ast.InlineFragment:
			if m.isIncluded(selection.Directives) {
				m.add(selection.SelectionSet, times, rows)
			}
		case *ast.FragmentSpread:
			if m.isIncluded(selection.Directives) {
				m.add(selection.Definition.SelectionSet, times, rows)
			}
		}
	}
}

func (m *meter) addField(field *ast.Field, times, rows float64) {
	if field.Definition.Type.Elem != nil {
		times *= m.length(field, rows)
	}
	m.values += times * max(1, longValues[field.Name])
	m.objects += times * extraObjects[field.Name]
	before := m.objects
	switch {
	case field.Name == "uv" || field.Name == "dau" || field.Name == "retention":
		m.objects += times * m.days(field)
	case isIntrospection(field.Name):
		defer func() { m.objects = before }()
	}
	switch {
	case len(field.SelectionSet) == 0:
	case field.Definition.Arguments.ForName("first") != nil:
		// A page counts as its nodes. Its rows are read even if none is selected.
		size := m.pageSize(field)
		m.add(field.SelectionSet, times, size)
		if m.objects == before && !onlyCounts(field.SelectionSet) {
			m.objects += times * size
		}
		m.objects = max(m.objects, before+times)
	case field.Name == "edges" || field.Name == "pageInfo":
		m.add(field.SelectionSet, times, 1)
	default:
		m.objects += times
		m.add(field.SelectionSet, times, max(1, m.count(field, "users", store.MaxBulk)))
	}
}

func onlyCounts(selections ast.SelectionSet) bool {
	return !slices.ContainsFunc(selections, func(selection ast.Selection) bool {
		field, isField := selection.(*ast.Field)
		return !isField || len(field.SelectionSet) > 0
	})
}

// length is how many items a list field returns.
func (m *meter) length(field *ast.Field, rows float64) float64 {
	switch {
	case field.Arguments.ForName("ids") != nil:
		return m.count(field, "ids", page.MaxSize)
	case field.Arguments.ForName("from") != nil:
		return m.days(field)
	case field.Name == "edges" || field.Name == "nodes" || field.Name == "users":
		return rows
	}
	return max(1, usualLengths[field.Name])
}

func (m *meter) argument(field *ast.Field, name string) (value any) {
	if given := field.Arguments.ForName(name); given != nil {
		value, _ = given.Value.Value(m.variables)
	}
	return value
}

// An argument past its own limit counts as that limit, so that the error names the right one.

func (m *meter) count(field *ast.Field, argument string, most int) float64 {
	if items, isList := m.argument(field, argument).([]any); isList {
		return float64(min(len(items), most))
	}
	return 1
}

func (m *meter) pageSize(field *ast.Field) float64 {
	given := m.argument(field, "first")
	if given == nil {
		return page.DefaultSize
	}
	size, _ := graphql.UnmarshalInt(given)
	return float64(min(max(size, 0), page.MaxSize))
}

func (m *meter) days(field *ast.Field) float64 {
	fromText, _ := m.argument(field, "from").(string)
	toText, _ := m.argument(field, "to").(string)
	from, fromErr := calendar.ParseDay(fromText)
	to, toErr := calendar.ParseDay(toText)
	switch {
	case toErr != nil:
		return 1
	case fromErr != nil:
		// From today, to a day that may be far ahead.
		return calendar.MaxRangeDays
	}
	return float64(min(max(to-from+1, 1), calendar.MaxRangeDays))
}

// isIncluded also refuses the null that a variable with a default can bring, on which gqlgen panics.
func (m *meter) isIncluded(directives ast.DirectiveList) bool {
	included := true
	for _, directive := range directives {
		if directive.Name == "skip" || directive.Name == "include" {
			value, _ := directive.Arguments[0].Value.Value(m.variables)
			condition, isBoolean := value.(bool)
			if !isBoolean {
				m.refusal = invalid(gqlerror.Errorf("the argument of @%s cannot be null", directive.Name))
			}
			included = included && condition == (directive.Name == "include")
		}
	}
	return included
}

func checkSensitive(op *graphql.OperationContext) gqlerror.List {
	if op.Operation.Operation != ast.Mutation {
		return nil
	}
	found := 0
	for _, root := range rootFields(op) {
		if slices.Contains(sensitive, root.Name) {
			found++
		}
	}
	if found > 1 {
		return tooLarge("a request has at most one mutation that checks a password or code, sends a code or draws a captcha")
	}
	return nil
}
