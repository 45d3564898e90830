package web

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

// oldestBrowsers are what the page's syntax is lowered to. Lowering supplies no missing API or CSS feature:
// tools/compat keeps those out, and has the same versions.
var oldestBrowsers = []esbuild.Engine{
	{Name: esbuild.EngineIOS, Version: "15.4"},
	{Name: esbuild.EngineChrome, Version: "108"},
}

// bundle joins a script or a stylesheet with all that it imports, and minifies the
// result. It gives files by name: the entry, one for its import(), and chunk.js for what those two share.
func bundle(sources fs.FS, entry string) (map[string][]byte, error) {
	result := esbuild.Build(esbuild.BuildOptions{
		EntryPoints:       []string{entry},
		Bundle:            true,
		Splitting:         true,
		Outdir:            "/",
		ChunkNames:        "[name]",
		Format:            esbuild.FormatESModule,
		Engines:           oldestBrowsers,
		Charset:           esbuild.CharsetUTF8,
		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
		MinifySyntax:      true,
		Plugins:           []esbuild.Plugin{readFrom(sources, path.Ext(entry))},
	})
	if len(result.Errors) > 0 {
		messages := esbuild.FormatMessages(result.Errors, esbuild.FormatMessagesOptions{Kind: esbuild.ErrorMessage})
		return nil, errors.New(strings.Join(messages, ""))
	}
	files := map[string][]byte{}
	for _, file := range result.OutputFiles {
		files[filepath.Base(file.Path)] = file.Contents
	}
	return files, nil
}

var loaders = map[string]esbuild.Loader{".js": esbuild.LoaderJS, ".css": esbuild.LoaderCSS}

// readFrom has esbuild take every file from sources, and none from the disk.
func readFrom(sources fs.FS, extension string) esbuild.Plugin {
	resolve := func(args esbuild.OnResolveArgs) (esbuild.OnResolveResult, error) {
		return esbuild.OnResolveResult{Path: path.Join(path.Dir(args.Importer), args.Path), Namespace: "page"}, nil
	}
	load := func(args esbuild.OnLoadArgs) (esbuild.OnLoadResult, error) {
		if path.Ext(args.Path) != extension {
			return esbuild.OnLoadResult{}, fmt.Errorf("%s is not a %s file", args.Path, extension)
		}
		content, err := fs.ReadFile(sources, args.Path)
		if err != nil {
			return esbuild.OnLoadResult{}, err
		}
		return esbuild.OnLoadResult{Contents: new(string(content)), Loader: loaders[extension]}, nil
	}
	return esbuild.Plugin{Name: "page", Setup: func(build esbuild.PluginBuild) {
		build.OnResolve(esbuild.OnResolveOptions{Filter: ".*"}, resolve)
		build.OnLoad(esbuild.OnLoadOptions{Filter: ".*"}, load)
	}}
}
