package session

import (
	"kith/internal/audit"
	"kith/internal/store"
)

// Rule finds the sessions of erased users, given the rule for keys that end with their user.
func Rule(belonging func(store.Family, store.Type) audit.Rule) audit.Rule {
	return belonging(sessionsFamily, store.Hash)
}
