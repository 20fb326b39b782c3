package report

import (
	"html"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/upgradelint/upgradelint/internal/finding"
)

func findChromium(t *testing.T) string {
	t.Helper()
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Skip("the browser tests need chromium, chromium-browser or google-chrome on PATH")
	return ""
}

// browse opens a page, runs a script after the page's own, and gives the lines that it passed to say.
// The page's policy stays, and is widened by that script only.
func browse(t *testing.T, page, script string) string {
	t.Helper()
	chromium, folder := findChromium(t), t.TempDir()
	script = `const output = document.body.appendChild(document.createElement("output"));
		const say = (...words) => output.append(words.join(" ") + "\n");` + script
	page = strings.Replace(page, "script-src ", "script-src "+hashSource(script)+" ", 1)
	page = strings.Replace(page, "</body>", "<script>"+script+"</script></body>", 1)
	file := filepath.Join(folder, "report.html")
	if err := os.WriteFile(file, []byte(page), 0o600); err != nil {
		t.Fatal(err)
	}
	args := []string{
		"--headless", "--dump-dom", "--timeout=60000", "--disable-gpu", "--no-first-run", "--user-data-dir=" + filepath.Join(folder, "profile"),
		"--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync", "--host-resolver-rules=MAP * ~NOTFOUND",
	}
	if os.Geteuid() == 0 { // Chromium does not start as root otherwise.
		args = append(args, "--no-sandbox")
	}
	address := url.URL{Scheme: "file", Path: filepath.ToSlash(file)}
	command := exec.CommandContext(t.Context(), chromium, append(args, address.String())...)
	var complaints strings.Builder
	command.Stderr = &complaints
	dom, err := command.Output()
	said := regexp.MustCompile(`(?s)<output>(.*)</output>`).FindSubmatch(dom)
	if err != nil || said == nil {
		t.Fatalf("%s did not run the script: %v\n%s", chromium, err, &complaints)
	}
	return html.UnescapeString(string(said[1]))
}

func TestBrowserFiltersFindings(t *testing.T) {
	page := pageOf(t, &finding.Report{Findings: []*finding.Finding{
		{Rule: "budget", Severity: finding.Error, Message: "Web is held.", Place: placeAt("shop.yaml", 1), Fingerprint: "1"},
		{Rule: "outage", Severity: finding.Warning, Message: "The roll stops.", Fingerprint: "2", CausedBy: "1"},
		{Rule: "skew", Severity: finding.Warning, Message: "Web is old.", Fingerprint: "3"},
		{Rule: "odd", Severity: finding.Note, Message: "A name.", Fingerprint: "4", Place: finding.Place{Object: finding.Object{Kind: "Pod", Name: hostileName}}},
	}})
	got := browse(t, page, `
		const look = (step) => say(step + ":", ...all(".story").filter((s) => s.checkVisibility()).map((s) => s.querySelector("code").textContent),
			"[" + document.getElementById("shown").textContent + "]");
		const type = (text) => {
			const box = document.getElementById("query");
			box.focus();
			box.select();
			document.execCommand(text ? "insertText" : "delete", false, text);
			look("type " + text);
		};
		const toggle = (severity) => { filter.querySelector("[value=" + severity + "]").click(); look("toggle " + severity); };
		look("start");
		["WEB", "web shop.yaml", "roll", "<img", ".*", ""].forEach(type);
		["error", "warning", "error"].forEach(toggle);
		const shut = () => all("details:not([open])").length;
		for (const event of ["beforeprint", "afterprint"]) { dispatchEvent(new Event(event)); say(event + ":", shut(), "shut"); }`)
	const want = `start: budget skew odd []
type WEB: budget skew [Showing 3 of 4.]
type web shop.yaml: budget [Showing 2 of 4.]
type roll: budget [Showing 2 of 4.]
type <img: odd [Showing 1 of 4.]
type .*: [Showing 0 of 4.]
type : budget skew odd []
toggle error: budget skew odd []
toggle warning: odd [Showing 1 of 4.]
toggle error: budget odd [Showing 3 of 4.]
beforeprint: 0 shut
afterprint: 1 shut
`
	if got != want {
		t.Errorf("got:\n%swant:\n%s", got, want)
	}
}

func TestBrowserShowsHostileNamesAsText(t *testing.T) {
	got := browse(t, pageOf(t, hostileReport()), `
		say("foreign elements:", all("img, [onerror], [src]").length, "scripts:", document.scripts.length);
		say("styled:", getComputedStyle(document.querySelector(".tiles")).display);
		say(document.querySelector(".node code").textContent);
		const unlisted = document.createElement("script");
		unlisted.textContent = "say('the policy let a script run')";
		document.body.append(unlisted);`)
	if want := "foreign elements: 0 scripts: 2\nstyled: grid\n" + Plain(hostileName) + "\n"; got != want {
		t.Errorf("got:\n%swant:\n%s", got, want)
	}
}
