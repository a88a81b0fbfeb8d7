package command

import (
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// heapHeadroom is the least that the heap may grow between collections. Kith keeps little and
// allocates a lot, so by Go's default of doubling it would collect many times a second.
const heapHeadroom = 96 << 20

// tuneCollector follows the live heap until stop is called, unless the operator has set GOGC.
func tuneCollector() (stop func()) {
	if os.Getenv("GOGC") != "" {
		return func() {}
	}
	stopped := make(chan struct{})
	go func() {
		// The percentage applies to the sum of these.
		samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/stack:bytes"}, {Name: "/gc/scan/globals:bytes"}}
		for {
			metrics.Read(samples)
			live := samples[0].Value.Uint64() + samples[1].Value.Uint64() + samples[2].Value.Uint64()
			// The cap keeps a sudden rise, such as many password hashes, from being multiplied.
			debug.SetGCPercent(int(min(max(100*heapHeadroom/max(live, 1), 50), 300)))
			select {
			case <-time.After(100 * time.Millisecond):
			case <-stopped:
				return
			}
		}
	}()
	return func() { close(stopped) }
}
