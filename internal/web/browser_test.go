package web

import (
	"context"
	"errors"
	"flag"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strconv"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	"kibitz/internal/programtest"
)

func TestMain(m *testing.M) {
	// A phone spends much of a test waiting, so one test for each core would leave them idle. -parallel overrides this.
	overlap := flag.Set("test.parallel", strconv.Itoa(2*runtime.GOMAXPROCS(0)))
	// Each test's server bundles the page as it starts, and does that sooner with less collecting of garbage.
	if err := errors.Join(overlap, os.Setenv("GOGC", "800")); err != nil {
		panic(err)
	}
	programtest.Main(m)
	if shared.stop != nil {
		shared.stop()
	}
}

// shared is the Chromium that most phones are in, since starting one costs more than a short test does.
var shared struct {
	once    sync.Once
	browser context.Context
	stop    context.CancelFunc
	err     error
}

// newProfile gives a part of the shared Chromium with cookies, storage and a cache of its own, all in memory.
func newProfile(t testing.TB) context.Context {
	t.Helper()
	path := findChromium(t)
	shared.once.Do(func() { shared.browser, shared.stop, shared.err = startChromium(path) })
	require.NoError(t, shared.err)
	made, err := chromedp.CallBrowser(shared.browser, target.CreateBrowserContext, target.CreateBrowserContextParams{})
	require.NoError(t, err)
	profile, closeTabs := chromedp.NewContext(shared.browser, chromedp.WithExistingBrowserContext(made.BrowserContextID))
	t.Cleanup(func() {
		_, err := chromedp.CallBrowser(
			shared.browser,
			target.DisposeBrowserContext,
			target.DisposeBrowserContextParams(made),
		)
		closeTabs()
		require.NoError(t, err)
	})
	return profile
}

// newBrowser starts a Chromium for one phone alone.
func newBrowser(t testing.TB, options ...chromedp.ExecAllocatorOption) context.Context {
	t.Helper()
	browser, stop, err := startChromium(findChromium(t), options...)
	t.Cleanup(stop)
	require.NoError(t, err)
	return browser
}

func startChromium(path string, more ...chromedp.ExecAllocatorOption) (context.Context, context.CancelFunc, error) {
	options := []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(path),
		chromedp.DisableGPU,
		chromedp.Flag("host-resolver-rules", "MAP table.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost"),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	}
	options = slices.Concat(chromedp.DefaultExecAllocatorOptions[:], options, more)
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	browser, _ := chromedp.NewContext(allocator)
	return browser, stop, chromedp.Do(browser, chromedp.Navigate("about:blank"))
}

func findChromium(t testing.TB) string {
	t.Helper()
	// The headless shell is the same engine without the windows around it, and starts in half the time.
	names := []string{os.Getenv("CHROMIUM"), "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"}
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	require.Empty(t, os.Getenv("CI"), "the browser tests must run in CI, and Chromium is not installed")
	t.Skip("Chromium is not installed; install it, or name it in CHROMIUM, to run the browser tests")
	return ""
}
