package scoresheet

import (
	"regexp"
	"slices"
	"strings"

	"kibitz/internal/words"
)

// meaning is what a heading says of its column. The cells may say otherwise.
type meaning int

const (
	unknown meaning = iota
	meansDate
	meansMatch
	meansGame
	meansRound
	meansPlayer
	meansSide
	meansPlace
	meansTotal // a score beside a column of players, and never a player itself
	meansPart  // tells apart matches that share a date and a number
	meansNote
	meansAside // never a score, even if it has numbers
)

var meanings = func() map[string]meaning {
	byHeading := map[string]meaning{}
	for m, list := range map[meaning]string{
		meansDate: "date,played on,played,date played,game date,match date,when,timestamp,datum,fecha",
		meansMatch: "match,match id,match no,match number,match num,matchid,game id,game no,game number,game num,gameid," +
			"gameno,gamenumber,gamenum,matchno,matchnumber",
		meansGame:   "game",
		meansRound:  "round,round no,round number,round num,roundnumber,rnd,rd,hand,hand no,hand number,deal,rounds",
		meansPlayer: "player,players,name,player name,playername,who",
		meansSide:   "side,team",
		meansPlace:  "place",
		meansTotal:  "total,totals,sum,running total,running,cumulative",
		meansPart:   "week,table,night,session",
		meansNote:   "note,notes,comment,comments,remarks",
		meansAside: "won,win,winner,rank,position,id,no,number,row,index,year,season,month,day,time,games," +
			"dealer,location,diff,difference,margin",
	} {
		for heading := range strings.SplitSeq(list, ",") {
			byHeading[heading] = m
		}
	}
	return byHeading
}()

var (
	headingMarks = strings.NewReplacer("_", " ", "#", " no ", ".", " ", ":", " ", "-", " ")
	// workedOut matches the headings of figures that come from the scores: "Ann total", "Games played".
	workedOut = regexp.MustCompile(`\b(totals?|running|cumulative)\b|\b(average|avg|winning|played|wins)\b`)
)

func meaningOf(heading string) meaning {
	heading = words.Fold(headingMarks.Replace(heading))
	switch found := workedOut.FindStringSubmatch(heading); {
	case meanings[heading] != unknown || found == nil:
		return meanings[heading]
	case found[1] != "":
		return meansTotal
	}
	return meansAside
}

var (
	wordJoint = regexp.MustCompile(`(\p{Ll})(\p{Lu})|(\pL)(\d)`)
	notInWord = regexp.MustCompile(`[^\pL\pM\d%]+`)
)

// plain spells a heading as the patterns below expect it: "Player1_NetScore" is "player 1 net score".
func plain(heading string) string {
	spaced := wordJoint.ReplaceAllString(strings.ReplaceAll(heading, "#", " no "), "$1$3 $2$4")
	return words.Fold(notInWord.ReplaceAllString(spaced, " "))
}

var (
	seatHeading = regexp.MustCompile(`^((player|name|team|side|pair|p) (\d+|[a-h]|one|two|three|four)( name)?|` +
		`(home|away|visitors?|first|second|third|fourth)( team| player)?|(team|t) \w (player|p) \w)$`)
	playerHeading = regexp.MustCompile(
		`^(user ?name|user|nick ?name|person|member|participant|competitor|(player|name) .+)$`,
	)
	partnerHeading  = regexp.MustCompile(`^(partner|team ?mate|with)( name)?( \w)?$`)
	opponentHeading = regexp.MustCompile(`^(opponents?|opp|against|vs|versus)( name)?( \w)?$`)
	winnerHeading   = regexp.MustCompile(
		`^((game |match |is )?winners?( s| name)?( \w)?|won( by)?|win|who won|victor|winning (team|player|side|pair))$`,
	)
	loserHeading    = regexp.MustCompile(`^(loo?sers?( name)?( \w)?|lost|who lost|losing (team|player|side|pair))$`)
	gameNameHeading = regexp.MustCompile(`^(game (name|title|played)|card game)$`)
	roundHeading    = regexp.MustCompile(
		`^((round|rnd|rd|r|hand|deal|hole) (no )?)?\d{1,2}( score| points| pts)?$|^\d+ ?(st|nd|rd|th) (round|hand)$`,
	)
	recordHeading = regexp.MustCompile(`\b((high|highest|best|top) ?scores?|rating|elo|streak)\b`)
	rankHeading   = regexp.MustCompile(`^(rank|ranking|position|pos|finish|finished|placing|placement)$`)
	extraHeading  = regexp.MustCompile(`\b(bonus|bonuses|penalty|penalties|final|net|adjusted)\b`)
	scoreHeading  = regexp.MustCompile(`\b(scores?|points?|pts)\b`)
	ofWinners     = regexp.MustCompile(`\b(w|win|winners?|winning|won)\b`)
	ofLosers      = regexp.MustCompile(`\b(l|lose|loo?sers?|losing|lost)\b`)
	ofOpponents   = regexp.MustCompile(`\b(opponents?|opp|against|their)\b`)

	// statistic matches words for what people count beside the scores. Max, Min and Mark are names.
	statistic = regexp.MustCompile(
		`%|^(max|min|high|low|best|top|no|n) \pL{4,}s$|^(max|min|high|low|best|top) (score|points|pts)$|` +
			`(^| )(number|num|nr|count|streaks?|net|gross|ratios?|rates?|ratings?|elo|pct|percent(age)?|abs|diffs?|differences?|` +
			`differential|delta|margins?|spread|gap|lead|mean|median|maximum|minimum|highest|lowest|std|stdev|variance|cum|cumul|` +
			`subtotal|overall|combined|balance|win|won|winners?|losers?|loss|losses|lost|ties?|tied|draws?|results?|` +
			`rounds?|hands|deals?|games?|match|matches|players|turns?|moves|tricks?|bids?|bags|books|melds?|bonus|bonuses|` +
			`penalty|penalties|cards|decks?|duration|minutes|mins|seconds|hours|length|time|date|year|month|week|weekday|age|` +
			`id|index|seq|rank|ranking|place|position|seat|order|level|target|goal|limit|par|handicap|pot|stakes?|bets?|ante|` +
			`fee|cost|paid|buy ?in|payout|prize|amount|money|profit|winnings|temp|temperature|attendance|unnamed|column|value|` +
			`first dealer|punkte|summe|gesamt|runden?|partie|spiel|anzahl|puan|toplam|skor|oyun|puntos|ronda|partida|manche)( |$)`,
	)

	roundLabel = regexp.MustCompile(`(?i)^(round|rnd|rd|r|hand) ?#?\d+$`)
	matchLabel = regexp.MustCompile(`(?i)^(game|match) ?#?\d+$`)
	scoreLabel = regexp.MustCompile(`(?i)^(scores?|points|pts) ?\d*$`)
)

func namesPeople(plainHeading string) bool {
	return placeHeaded(plainHeading) > 0 || slices.ContainsFunc(
		[]*regexp.Regexp{seatHeading, playerHeading, partnerHeading, opponentHeading, winnerHeading, loserHeading},
		func(heading *regexp.Regexp) bool { return heading.MatchString(plainHeading) })
}

var scoreWord = regexp.MustCompile(
	`^(?i:scores?|points|pts)(?: for| of)?[ _:.-]+|(?:['’]s)?[ _:.(-]+(?i:(?:(?:total|final)[ _])?(?:scores?|points|pts)|total)[.)]?$|` +
		`(\p{Ll})(?:Scores?|Points|Pts)$`,
)

// nameIn gives whose scores a heading stands over: "Ann's score" is Ann's.
func nameIn(heading string) string {
	if name := scoreWord.ReplaceAllString(heading, "$1"); name != "" {
		return name
	}
	return heading
}

// longestLabel is the most bytes that a date, or a heading that we know, could take. Longer text is spared the patterns.
const longestLabel = 200
