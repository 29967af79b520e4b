# Patterns that entries use as $name. See docs/questions.md.

# Operations
remove: remov*|drop*|delet*|strip*|discard*|eliminat*|gets? rid of|filter* out|without|take out|weed out
dupes: duplicat*|dupes?|dups?|repeats|repeated
dedupe: dedup*|de dup*|uniq|uniqu*|distinct|$remove .. $dupes|no $dupes
sort: sort*|order by|order(s|ed)? .. by|alphabeti*|arrang*
mean: average*|avg|mean
max: max|maximum|largest|biggest|highest|greatest
min: min|minimum|smallest|lowest
merge: merg*|combin*
parse: pars*|from str*|read*|convert*
format: format*|fmt|pretty|display*|render*|humani*|to str*
valid: valid*|verif*|check*|is
count: count*|number of|how many|num|tally
find: find*|search*|look ?up|locat*|get
percent: percent*|pct
money: money|currency|prices?|dollars?|euros?|usd|eur|amount
chunk: chunk*|batch*|split* .. (groups|pieces|sublists) of|groups of
people: contacts?|users?|customers?|people|members?|subscribers?|leads?|attendees?|recipients?
build: add|build|create|make|implement|write|need|want|set up|let|give
bug: bugs?|broken|crash*|fail*|errors?|errormessage|wrong|incorrect*|hangs?|freez*|(doesnt|does not|dont|not|isnt|wont|stopped|no longer) work*|cant|cannot|unable

# What a request may say about a gap
error: rais*|throw*|errors?|exceptions?|fail*|reject*|refus*
none: none|null|nil|undefined|nan
empty: empty|no (items|values|elements|numbers)|at least one|nonempty|blank
case: case|cases|casing|lowercas*|uppercas*|casefold*|capitals?|insensitiv*|lower|upper
nocase: case insensitiv*|ignor* (the |letter )?case|regardless of case
bycase: case sensitiv*
tie: ties?|tied|tiebreak*|equal*|same|several|multiple|more than one|first|last|earliest|all of them
ends: inclusiv*|exclusiv*|includ*|exclud*|half open|both ends|strict*|through|counting
base: (0|1|zero|one) (based|indexed)|(start*|count*|numbered|begin*) (at|from|with) (0|1|zero|one)|first .. is (0|1)
zerobased: (0|zero) (based|indexed)|(start*|count*|numbered) (at|from) (0|zero)
onebased: (1|one) (based|indexed)|(start*|count*|numbered) (at|from) (1|one)
absent: missing|absent|not (found|present|there|in)|no match*|isnt|doesnt|does not|otherwise|default|fallback|$none|$error
invalid: invalid|malformed|bad|unknown|unrecogni*|otherwise|anything else|default|fallback|cant|cannot|$none|$error
seconds: seconds?|secs?|ms|millis*|minutes?|mins|hours?|days?|\d+ ?(s|ms|m|h|min)|timedelta
rounding: round*|floor*|ceil*|truncat*|decimals?|places|digits|precision|nearest|whole|integer
function: function|helper|method|util|utility|func|fn|routine
exception: except|unless|but|only (if|when|for)|optional*|flag|either

# Parameters, by role
items: items?|values|vals|lst|list|l|arr|array|xs|seq|sequence|data|elements|iterable|collection|nums|numbers
things: $items|records|rows|results|entries|posts|products|users|ids|tasks|jobs|orders
numbers: $items|series|scores|prices|samples|amounts|grades|readings|measurements|ratings|marks|times|temps|temperatures|ages|salaries|latencies|ints|integers
strings: names|words|strings|strs|tags|labels|titles|lines|items|values|list|lst
records: rows|records|items|entries|data|dicts|objects|list|$people
text: s|text|txt|str|string|sentence|phrase|title|heading|line|message|msg|content|input|value|word|name|raw
number: x|n|num|number|value|val|amount|v
size: n|k|size|count|length|len|limit|width|chunk|batch|window|per page|page size|max|chars|maxlen
first: a|x|xs|first|left|one|(list|lst|l|arr|array|d|dict|obj|s|str|word|text|v|version|nums|items) ?(1|a)
second: b|y|ys|second|right|other|two|(list|lst|l|arr|array|d|dict|obj|s|str|word|text|v|version|nums|items) ?(2|b)
dict: d|dict|dictionary|mapping|map|obj|object|data|config|m
low: lo|low|lower|min|minimum|start|a|begin|first|from
high: hi|high|upper|max|maximum|end|stop|b|last|to
target: target|item|value|x|element|needle|val|elem
path: path|filename|file name|name|file|filepath|fname
price: price|amount|total|subtotal|cost|value|bill|net
qualifier: input|the|my|of|list|raw|max|num|in|all

# Words that say nothing about what a function returns
filler: a|an|the|to|in|into|of|for|from|on|at|that|which|it|its|is|be|i|we|me|us|my|our|you|can|could|would|should|will|please|pls|thanks|hi|hey|add|write|create|implement|make|need|needs|want|define|new|small|simple|little|quick|tiny|$function|called|named|def|pass|export|const|python|javascript|typescript|js|ts|file|module|utils?|helpers|lib|src|given|takes?|taking|accepts?|returns?|returning|gives?|back|get|gets|compute*|calculat*|calc|find|finds|work out|works out|lists?|arrays?|items?|values?|elements?|input|and|with type hints|with (a )?(tests?|docstring)|this|these|some|there|do|does|just|also|put|like|id|provided|specified|passed|finish|complete|todo|one that|way|tells? (me )?(whether|if)|tells?|turns?|convert*|shows?|as|up|than|their
# Words that change what it returns, unless the entry lists them
changing: not|no|non|only|except|but|if|when|unless|then|each|every|per|by|ignor*|skip*|exclud*|sort*|round*|revers*|filter*|remov*|count*|sum|total|index*|indices|position*|tuples?|sets?|dict*|objects?|strings?|text|json|pairs?|nested|even|odd|positive|negative|digits?|squar*|weighted|moving|rolling|running|first|last|second|kth|nth|length|print*|yield*|generator|place|inplace|async|format*|lower*|upper*|absolute|abs|max*|min*|two|$dupes|$none|$error|\d+
predicate: is|has|have|check*|valid*|contains?|can|should|are

# Worked values and paraphrases. `->` and `=>` reach a pattern as "becomes", and brackets do not reach it.
becomes: (should |must |will |would )?(becomes?|gives?|returns?|yields?|is|be|equals?|(rounds?|rounded|goes|go) (up |down )?to|turns? into|maps? to|comes? out as|ends? up as)
nothinggives: (?<!\d )(becomes|gives|yields) (0|zero|$none)(?! \d)
firstis: (0|1|zero|one) (is|means|being) the (first|top|front)|first (\w+ )?is (number |page )?(0|1|zero|one)
samecase: (?<twice>[a-z]+) (and|or|equals|matches|finds|vs|is the same as) \k<twice>|capitali(s|z)ation
bigfirst: (bigger|larger|higher|smaller|lower|cheapest|worst) (\w+ )?(first|on top|last)|\d+ (comes |goes )?(before|above|after) \d+

# Records other than people, and other senses of an operation's words
dealings: transactions?|orders|payments?|invoices?|charges|purchases|expenses|bookings
sortout: sort(s|ed|ing)? (it |this |that |them )?out|(some|what|this|that|any) sort of
gitmerge: branch(es)?|pull requests?|prs?|rebas*|git|merge conflicts?
nobug: ^(feature|proposal|suggestion|typo|docs?|documentation)|typos? in
