package sentences

// everyGamesWords is the vocabulary that all games share. A word belongs under "harmless" only if no sentence could
// get another verdict for having it. Leaving a word out is always safe.
//
//nolint:misspell // slips are listed on purpose
const everyGamesWords = `
=can: cna|cann|ca|cn|kan|caan
=can not: can't|cant|cannot
=will not: won't|wont
=do not: dont
=does not: doesnt
=did not: didnt
=have not: havent|havnt
=has not: hasnt
=is not: isnt|ain't|aint
=are not: arent
=i am: im
=i have: ive
=we have: weve
=she is: shes
=he is: hes
=it is: its
=that is: thats
=there is: theres
=what is: whats
=want to: wanna
=going to: gonna
=let me: lemme
=you: u|ya
=are: r
=and: n|nd|adn|anf
=the: teh|hte|da|tha
=have: hav|hve|ahve|haev
=with: wit|wth|wiht|whith
=laid: layed
=play: paly|ply|pley
=pick: pik|pic|pck|pickk
=legal: leagal|legel|leagle|ligal|legall|leegal
=allowed: aloud|alowed|allowd|alloud
=enough: enuf|enuff|enought|enogh|enoug|enouf
=discard: discrd|disgard|descard|dicard|discar
=people: ppl|poeple|peple
=round: rnd|rd|roud
=round 1: r1|rd1|round1
=round 2: r2|rd2|round2
=round 4: r4|rd4|round4
=round 3: rd3|round3
=eight: ate|eigt|eigth|aight
=eights: ates|eigths|eigts
=four: fuor
=fours: fors|fores
=sixes: sixs
=seven: sevn|sevin
=sevens: sevns|sevins
=threes: trees
=twos: toos|tues
=jack: jak|jck
=jacks: jaks|jax
=queen: qeen|quene|queeen|qween
=queens: qeens|quenes|qweens
=king: kng|kig
=kings: kngs|kigs|kingz
=joker: jokr|jocker|jokar|joka
=jokers: jokrs|jockers|jokars
=deuce: duce|duece
=deuces: duces|dueces
=wild: wildcard|wld|wilde
=wilds: wildcards|wlds|wildes
=hearts: harts|herts
=diamonds: dimonds|diamons|dimond|diamnds
=spades: spads|spaids|spaces
=clubs: clubz|clbs

article: a|an|the
filler: um|umm|uh|uhh|er|erm|hmm|hm|also|then|just|only|like|either way
harmless: is|am|are|was|were|be|been|being|do|does|did|it|that|this|these|those|them|there|here|of|in|for|as|at|by
harmless: so|well|now|right now|currently|still|already|yet|really|actually|even|maybe|perhaps|exactly|simply|anyway
harmless: technically|basically|honestly|seriously|literally|definitely|officially|legally|possibly|together|all together
harmless: please|pls|plz|thanks|thank you|thx|ty|cheers|hi|hey|hello|yo|oh|ah|wait|hang on|hold on|sorry|excuse me|lol|haha
harmless: ok so|okay so|alright so|all right so|right so|kibitz|referee|ref|judge|umpire|dear|help|help me|help us|guys
harmless: question|quick question|quick one|one question|rules question|rule question|i have a question|silly question
harmless: dumb question|stupid question|real quick|quickly|quick|one more question|another question|rules check|rule check
harmless: tell me|tell us|can you tell me|could you tell me|can you tell us|let me know|do you know|do you think|you know
harmless: can you check|could you check|can you confirm|confirm|checking|double check|double checking|to be sure|to be clear
harmless: i wonder|wondering|was wondering|curious|i think|i guess|i believe|i mean|i forget|i forgot|remind me|whether
harmless: want to know|wanted to know|need to know|wanted to check|want to check|want to make sure|making sure|make sure
harmless: i am not sure|not sure|we are not sure|i want to know|we want to know|i need to know|i would like to know
harmless: settle this|settle a bet|settle an argument|settle something|settle this for us|we are arguing|we disagree
harmless: say i|let is say|lets say|suppose|supposing|assuming|imagine|for example|for instance|given|because|since|cause|cuz
harmless: or not|yes or no|or no|yay or nay|y n|is he right|is she right|am i right|who is right|are they right|is that true
harmless: are they|by the rules|under the rules|in the rules|according to the rules|within the rules|per the rules|the rules
harmless: in this game|this game|the game|in a game of|a game of|game of|game|we are playing|this round|this turn|this time
harmless: my turn|on my turn|our turn|on your turn|today|tonight|at this point|at the moment|go ahead and|ahead and
harmless: card|these cards|those cards|the cards|my cards|as is|somehow|at all|though|after all|out of curiosity|btw|fyi
harmless: good morning|good evening|ok here goes|here goes|anyways|alrighty|okie|oops|ugh|argh
harmless: newbie question|beginner question|new to this|i am new to this|i am new|we are new|first time playing|i am confused
harmless: we can not agree|can not remember|i can not remember|i do not remember|i do not know|we do not know|no idea|unsure
harmless: help me out|help us out|can you help|can you help me|could you help|need a ruling|we need a ruling|i need a ruling
harmless: dispute|argument|debate|disagreement|we have a dispute|there is an argument|we are having an argument|arguing about
harmless: clarify|to clarify|verify|can you verify|ask|can i ask|may i ask|asking|just asking|look|listen|see|let is see
harmless: is not it|are not they|is not that so|true|true or false|agree or not|correct me if i am wrong|thanks in advance
harmless: normally|usually|generally|ever|in general|standard rules|normal rules|official rules|strictly speaking|in theory
harmless: totally|perfectly|completely|absolutely|obviously|apparently|finally|immediately|right away|straight away
harmless: for real|for sure|for now|at present|presently|lucky me|luckily|happen to|happens to|kind of|sort of|pretty|quickie
harmless: sitting|lying|considered|a thing|situation|scenario|ruling|verdict|your call|what do you say|what do you think
modal: can|could|may|might|would|will|shall|let|want|wants|wanted|wanting|would like|wish|hoping|hope|plan|planning
modal: try|trying|tried|tries to|about to|going to|get to|gets to|get away with|ready|thinking of|thinking about
subject-i: i|we
object-i: me|my|us|our|mine|ours|myself
subject-you: you
object-you: your
subject-he: he
object-he: him|his
subject-she: she
object-she: her
subject-they: they
object-they: their
partner: partner|teammate|pard|pardner
name: grandma|grandpa|granny|gran|nana|papa|grandmother|grandfather|granddad|grandad|mom|mum|mother|dad|father|wife|husband
name: son|daughter|brother|sister|aunt|auntie|uncle|cousin|niece|nephew|grandson|granddaughter|kid|friend|buddy|neighbor
name: boyfriend|girlfriend|mother in law|father in law|sister in law|brother in law|opponent|opponents|other team|other side
name: someone|somebody|last player|previous player|other player|another player|player before me|person before me|dealer
name: alex|amy|ann|anna|ben|beth|betty|bill|bo|bob|carl|carol|chris|dan|dave|deb|don|ed|emma|frank|fred|gary|george|helen
name: jane|jean|jeff|jen|jill|jim|joe|john|judy|karen|kate|ken|kim|larry|linda|lisa|liz|mary|matt|mike|nancy|pam|pat|paul
name: pete|ray|rob|ron|ruth|sally|sam|sara|sarah|steve|sue|susan|ted|tim|tom
unread: nobody|none|neither|never|nothing|everyone|everybody|anyone|anybody|rule|rules|rulebook|house|website|internet|google
unread: when can|when do|when does|when is|when are|when may|when should|how can|how come|have to|has to|had to|got to|or
unread: should|must|why|except|unless|instead|too|form|lien|lose|sued|tow|dare|pare|quite|tired|salt|angle|trial|lair|later
to: to
and: and|plus|and then|followed by|along with|as well as|together with
but: but|however|although|even though
if: if|when|even if|what if|once|while|now that|provided|as long as
with: with|w|using
without: without|w o
not: not
no: no|nope
yes: yes|yeah|yep|sure|go ahead
on: on|onto|on to|upon|on top of|over
ok: ok|okay|okey|legal|allowed|valid|good|fine|alright|all right|permitted|permissible|acceptable|possible|able|legit|kosher
ok: work|works|fair|proper|right|correct|cool|fly|stand|doable|any good|good to go|good enough|what about|how about|check
ok: count|counts|legitimate|allow|allows|permit|ok move|legal move|valid move|legal play|valid play|good play|good move
enough: enough|sufficient
says: says|said|say|thinks|thought|claims|insists|reckons|swears|told me|asks|is asking|wants to know
have: have|has|had|got|have got|has got|hold|holds|holding|having|stuck with|left with
play: play|plays|playing
played: played
use: use|uses|used
get: get|gets|getting
need: need|needs|needed|required
hand: hand|in hand
pile: pile|stack|discard pile|the discard pile|discards|heap
top: top|top card|showing|shows|face up|up card|upcard
cards: cards
what: what|which|which one|which ones|which card|what card|what cards|which cards
happens: what happens|what happens now|what now|now what|then what|what does that mean|what does it mean
howmany: how many
round: round
points: points|pts|point
people: people|players|player|person|persons|of us|folks|handed
deal: deal|dealt|deal out|dealing|how do we deal|how do you deal|how do i deal|how to deal|set up|setup|start with
deal: how do we set up|how do you set up|how do i set up|how to set up|what is the setup|what is the deal
decks: decks|packs|decks of cards|packs of cards
each: each|apiece|each player|each person|per player|per person|each of us|everyone get
toomany: too many|too few
`

// everyFormsPhrases can be part of any question.
const everyFormsPhrases = `
ok to? => ok anyone
says => anyone
says no|yes => disputed anyone
`

// setup is the question that every game has.
var setup = form{
	question: "setup", facts: "players", needs: "players",
	phrases: `
		with|have|for? players:count people => anyone
		players:count play => asks anyone
		play|played => asks anyone
		what? deal to? => asks anyone
		enough|toomany => asks anyone
		howmany cards|decks => asks amount anyone
		each|need|use|get => wants anyone
		howmany|what? ante => asks amount anyone`,
	finish: func(h *heard) bool {
		return h.has("players") && h.has("asks", "ok") && (h.has("amount") || !h.has("wants"))
	},
}
