package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/mattn/go-colorable"
	"github.com/mattn/go-isatty"
	"github.com/skip2/go-qrcode"

	"kibitz/internal/console"
)

// A code must be dark on light whatever the terminal's own colors are. Themes change the first 16, but not these.
const (
	blackOnWhite = "\x1b[38;5;16m\x1b[48;5;231m"
	usualColors  = "\x1b[0m"
)

// invite prints the addresses to open, below a QR code of the first if a terminal is there to show one.
func invite(screen *console.Console, greeting string, links []string) {
	code, err := qrcode.New(links[0], qrcode.Low)
	if err != nil || !showsColors() {
		_, _ = fmt.Fprintf(screen.Stream(os.Stdout), "%s Open\n\n%s", greeting, listLinks(links))
		return
	}
	const inkForDark = true
	var picture strings.Builder
	for line := range strings.Lines(code.ToSmallString(inkForDark)) {
		picture.WriteString(blackOnWhite + strings.TrimSuffix(line, "\n") + usualColors + "\n")
	}
	terminal := screen.Stream(colorable.NewColorableStdout()) // older Windows consoles need the colors translated
	_, _ = fmt.Fprintf(terminal, "%s%s Scan the code with a phone, or open\n\n%s", &picture, greeting, listLinks(links))
}

func listLinks(links []string) string {
	text := "    " + links[0] + "\n\n"
	if len(links) > 1 {
		text += "If a phone cannot open that, try\n\n    " + strings.Join(links[1:], "\n    ") + "\n\n"
	}
	return text
}

func showsColors() bool {
	out := os.Stdout.Fd()
	return (isatty.IsTerminal(out) || isatty.IsCygwinTerminal(out)) && os.Getenv("TERM") != "dumb"
}
