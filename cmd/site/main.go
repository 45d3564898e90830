// Site writes Kibitz with no server into a folder, for any static host. "make site" runs it.
package main

import (
	"fmt"
	"os"

	"kibitz/internal/web"
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "Name one folder to write, as in: go run ./cmd/site dist/site")
		os.Exit(2)
	}
	if err := web.WriteSite(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "The site was not written:", err)
		os.Exit(1)
	}
}
