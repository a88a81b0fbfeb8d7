package checkin

import (
	"kith/internal/audit"
	"kith/internal/store"
)

// Rule finds the check-ins of erased users.
func (s *Service) Rule() audit.Rule { return s.accounts.Belonging(checkInsFamily, store.String) }
