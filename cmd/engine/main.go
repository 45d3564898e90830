//go:build js

// Engine is internal/engine as WebAssembly, for the page's worker. "go generate ./..." builds it.
package main

import (
	"syscall/js"

	"kibitz/internal/engine"
)

func main() {
	js.Global().Set("answer", js.FuncOf(func(_ js.Value, args []js.Value) any {
		status, body := engine.Answer(args[0].String(), args[1].String(), []byte(args[2].String()))
		return []any{status, string(body)}
	}))
	select {} // the worker can call in only while this runs
}
