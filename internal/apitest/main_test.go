// Package apitest_test tries the API over HTTP. `make test` runs it on one Redis, Sentinel and Cluster.
package apitest_test

import (
	"testing"

	"kith/internal/kithtest"
)

func TestMain(m *testing.M) { kithtest.Main(m) }
