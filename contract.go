// Package kibitz holds the API's contract, so that the binary can serve it.
package kibitz

import _ "embed"

// OpenAPI is openapi.yaml.
//
//go:embed openapi.yaml
var OpenAPI []byte
