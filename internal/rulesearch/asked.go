package rulesearch

import (
	"embed"
	"fmt"
	"strings"
	"sync"

	"kibitz/internal/rules"
)

// askedFiles has the ways that players ask about each rule. asked/every-game.txt describes the format.
//
//go:embed asked/*.txt
var askedFiles embed.FS

// notCovered stands in the files in place of a rule's id, above questions that no rule settles.
const notCovered = "not-covered"

// talk is how players speak of one game. It is the same at every table.
type talk struct {
	*vocabulary
	asked map[rules.ID][]string
}

// talkOf has a function for each file, which reads it the first time that its game is searched.
var talkOf = func() map[string]func() *talk {
	files, err := askedFiles.ReadDir("asked")
	if err != nil {
		panic(err) // the files are part of the program
	}
	byGame := map[string]func() *talk{}
	for _, file := range files {
		game := strings.TrimSuffix(file.Name(), ".txt")
		byGame[game] = sync.OnceValue(func() *talk { return readTalk(game) })
	}
	return byGame
}()

func readTalk(game string) *talk {
	t := &talk{vocabulary: newVocabulary(), asked: map[rules.ID][]string{}}
	for _, name := range []string{"every-game", game} {
		text, err := askedFiles.ReadFile("asked/" + name + ".txt")
		if err != nil {
			panic(err)
		}
		t.read(game, string(text))
	}
	return t
}

func (t *talk) read(game, text string) {
	var rule rules.ID
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		switch {
		case line == "" || line[0] == '#':
		case line[0] == '[':
			rule = rules.ID(game + "." + strings.Trim(line, "[]"))
		case rule != "":
			t.asked[rule] = append(t.asked[rule], strings.Split(line, "|")...)
		default:
			t.readWords(line)
		}
	}
}

func (t *talk) readWords(line string) {
	head, list, _ := strings.Cut(line, ":")
	kind, meaning, _ := strings.Cut(head, " ")
	for phrase := range strings.SplitSeq(list, "|") {
		switch kind {
		case "ignore":
			t.define(phrase, "")
		case "weak":
			t.weaken(phrase)
		case "=":
			t.define(phrase, meaning)
		case "~":
			t.classify(phrase, meaning)
		default:
			panic(fmt.Sprintf("cannot read the line %q", line))
		}
	}
}
