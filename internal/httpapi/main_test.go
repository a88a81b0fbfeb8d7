package httpapi_test

import (
	"testing"

	"kith/internal/kithtest"
)

func TestMain(m *testing.M) { kithtest.Main(m) }
