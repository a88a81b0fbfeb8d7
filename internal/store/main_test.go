package store_test

import (
	"testing"

	"kith/internal/redistest"
)

func TestMain(m *testing.M) { redistest.Main(m) }
