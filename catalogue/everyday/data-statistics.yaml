# Statistics, experiments, surveys and financial series.
survey.skipped_items:
  when: (average|sum|combine|add up|total|score|comput*|calculat*) + (survey|scale|questionnaire|likert) (items|questions|answers|responses)|(composite|scale|subscale|index|wellbeing|total) scores? + respondents?|participants?|survey|questionnaire|patients?
  speaks: (na|na ?n|null|missing|blank|no score) (if|when|for|unless)|answered|at least (\d+|half|three|four)|prorat*|imput*|na rm|as (0|zero)|complete (cases|responses)|(all|every) (items?|questions?) (is |are )?(required|mandatory)|no (missing|skips|blanks)
  type: edge_cases
  wrong: 0.45
  cost: medium
  ask: What score does a {respondent|participant|patient|person} get after skipping some of the {items|questions}?
  readings:
    From the answered ones: The score is worked out from the items that were answered.
    No score: Anyone who skipped an item gets no score.
    Only if most are answered: A score is given only when most of the items were answered.
  pairs:
    - [
        "compute the anxiety scale score for each participant from q1 to q7 in the qualtrics export",
        "compute the anxiety scale score for each participant from q1 to q7, prorated if at least 5 are there",
      ]
    - [
        "Combine the eight survey questions on management into one index. Not everyone finished the form.",
        "Combine the eight survey questions on management into one index, the mean of whichever they answered.",
      ]
    - [
        "add up the questionnaire items into a total per patient, it's in SPSS format",
        "add up the questionnaire items into a total per patient, NA if even one is blank",
      ]
  unrelated: ["shuffle the order of the survey questions for each respondent"]
survey.percent_base:
  when: percent*|share|proportion|breakdown|summar*|tabulate + survey|poll|respondents|questionnaire + dont know|not sure|no opinion|n a|prefer not|not applicable|optional|skipp*|no answer
  speaks: (of|out of|among|over) (all|everyone|those|people who|valid|the valid)|denominator|base|valid percent*|exclud*|includ*|(leave|leaving|left) .. out|drop*|own (bar|row|category)
  type: edge_cases
  wrong: 0.45
  cost: medium
  ask: Are the {percentages|shares|proportions} out of all respondents, or only those who gave a real answer?
  readings:
    All respondents: Everyone is in the base, including those who skipped or did not know.
    Only real answers: Those who skipped or did not know are left out of the base.
  pairs:
    - [
        "what percent of the survey agreed with each statement? options ran from agree to disagree plus don't know",
        "what percent of the survey agreed with each statement? exclude the don't know answers from the base",
      ]
    - [
        "Tabulate the poll results by district. Quite a few people picked Not sure.",
        "Tabulate the poll results by district, out of everyone asked, with Not sure as its own row.",
      ]
    - [
        "chart the share of respondents in each salary band, that question was optional",
        "chart the share of respondents in each salary band among those who answered, it was optional",
      ]
  unrelated: ["add a Prefer not to say option to the survey form"]
returns.simple_or_log:
  when: (daily|weekly|monthly|stock|asset|portfolio|price) returns|returns (column|series|for each (ticker|stock|asset|fund)) + prices?|close|closes|tickers?|stocks?|portfolio|assets?|funds?|etfs?|crypto|nav
  unless: refunds?|rma|customers?|warehouse
  speaks: log|logarithmic|ln|simple|arithmetic|pct change|percent* change|continuous*|geometric
  type: terminology
  wrong: 0.35
  cost: medium
  ask: Should the {returns|daily returns|weekly returns|monthly returns} be simple percentage changes or log returns?
  readings:
    Simple returns: A return is the new price over the old price, less one.
    Log returns: A return is the natural logarithm of the new price over the old.
  pairs:
    - [
        "get daily returns from the close prices for all the etfs, they feed the covariance matrix",
        "get daily returns from the close prices for all the etfs, as log differences for the covariance matrix",
      ]
    - [
        "Calculate monthly returns for each fund from its NAV history and save them to Parquet.",
        "Calculate monthly returns for each fund from its NAV history, simple percentage change, to Parquet.",
      ]
    - [
        "i need a returns series for btc from the hourly closes to fit a garch on",
        "i need a returns series for btc from the hourly closes, continuously compounded, for a garch fit",
      ]
  unrelated: ["show monthly returns and refunds per warehouse"]
returns.dividends:
  when: backtest*|(performance|returns?|growth|gains?) (of|for|on) .. (stocks?|shares|etfs?|funds?|portfolio|index|tickers?)|(stock|portfolio|fund|etf) (performance|returns?) + years?|since|histor*|yfinance|yahoo|benchmark|s p|spy
  speaks: dividends?|adjusted|adj|unadjusted|total return|price (return|only)|reinvest*|raw close
  type: terminology
  wrong: 0.4
  cost: medium
  ask: Should the {performance|returns|backtest} include reinvested dividends, or price changes only?
  readings:
    Price changes only: Performance follows the share price and ignores dividends.
    Include dividends: Performance is total return, with dividends reinvested.
  pairs:
    - [
        "chart the performance of my five stocks against SPY over ten years, pull it from yfinance",
        "chart the performance of my five stocks against SPY over ten years, using adjusted close",
      ]
    - [
        "Backtest a 60/40 mix rebalanced every January, with history back to 2005.",
        "Backtest a 60/40 mix rebalanced every January, with dividends reinvested, history back to 2005.",
      ]
    - [
        "work out the gain on each fund since i bought it, purchase dates are in holdings.csv",
        "work out the gain on each fund since i bought it, price only as i take the income out",
      ]
  unrelated: ["improve the performance of the portfolio page, it takes 4 seconds to load"]
risk.annualized:
  when: volatility|sharpe|sortino|tracking error|information ratio + daily|weekly|monthly|returns|prices|portfolio|funds?|strategy|backtest*|tickers?
  speaks: annuali*|unannuali*|252|365|sqrt|square root|per (year|annum|day)|yearly|(leave|keep) .. (daily|monthly)|unscaled|not scaled|no scaling
  type: units
  wrong: 0.4
  cost: medium
  ask: Should the {figure|volatility|Sharpe ratio|Sortino ratio|tracking error} be annualized, or left per period of the data?
  readings:
    Annualized: The figure is scaled to a year.
    Per period: The figure is left at the frequency of the data, such as daily.
  pairs:
    - [
        "add 30 day volatility for each ticker to the screener, from the daily closes we already store",
        "add 30 day volatility for each ticker to the screener, annualised with 252 trading days",
      ]
    - [
        "Print the Sharpe ratio at the end of the backtest, assuming a zero risk-free rate.",
        "Print the Sharpe ratio at the end of the backtest, per day with no scaling and a zero risk-free rate.",
      ]
    - [
        "compute tracking error vs the benchmark from our monthly returns for the client letter",
        "compute tracking error vs the benchmark from our monthly returns, times sqrt 12",
      ]
  unrelated: ["explain what a Sharpe ratio is in plain words"]
mcmc.burn_in:
  when: burn ?in|(discard*|drop*|throw away|cut|trim*|skip*|remov*) .. (warm ?up|transient|equilibration|initial (samples|draws|steps)) + mcmc|chains?|sampler|posterior|simulations?|trajector*|gibbs|metropolis|draws
  speaks: first (\d+|half|quarter|third|tenth)|\d+k? (\w+ )?(as|for|of) (burn|warm)|(burn ?in|warm ?up) (of |is |to )?\d+|\d+ percent|half|r ?hat|autocorrelation|geweke|until|automatic*
  type: indices_ranges
  wrong: 0.5
  cost: medium
  ask: How much of the start of each {run|chain|simulation|trajectory} should be thrown away?
  readings:
    The first tenth: The first ten percent of each run is discarded.
    The first half: The first half of each run is discarded.
    Until it has settled: A convergence check decides how much of each run is discarded.
  pairs:
    - [
        "drop the burn-in before making the corner plot, the emcee chains are saved in run3.h5",
        "drop a burn-in of three autocorrelation times from the emcee chains before making the corner plot",
      ]
    - [
        "Cut the equilibration phase from each trajectory and then average the energies.",
        "Cut the equilibration phase, the first 2 ns, from each trajectory and then average the energies.",
      ]
    - [
        "my gibbs sampler keeps everything, add burn in before it reports the means",
        "my gibbs sampler keeps everything, add burn in so half the draws go before it reports means",
      ]
  unrelated: ["plot the trace of each chain so I can look at the mixing"]
significance.paired:
  when: t ?test|wilcoxon|significan*|p values? + before and after|pre and post|pre post|(two|both) (conditions|sessions|methods|models|treatments|timepoints|rounds|waves)|between .. (conditions|rounds|waves)
  speaks: paired|unpaired|independent|(same|different|separate) (people|subjects|participants|patients|students|users|groups|folds|samples|items)|(within|between) subjects?|repeated measures|welch*|matched|mann whitney|signed rank
  type: comparison_rules
  wrong: 0.45
  cost: medium
  ask: Do the two sets of {measurements|scores|results|ratings} come from the same {subjects|participants|patients|students|people}, or from separate groups?
  readings:
    Separate groups: The samples are independent and an unpaired test is used.
    The same ones: Each subject is measured twice and a paired test is used.
  pairs:
    - [
        "run a t-test on the scores before and after the workshop, they're in two csv files",
        "run a paired t-test on the scores before and after the workshop, linked by student id",
      ]
    - [
        "Is the difference in task time between the two conditions significant? Use scipy.",
        "Is the difference in task time between the two conditions significant? Different participants did each.",
      ]
    - [
        "need a p value for satisfaction across the two waves of the staff survey",
        "need a p value for satisfaction across the two waves, it's anonymous so treat them as independent",
      ]
  unrelated: ["take screenshots before and after the change and attach them to the PR"]
significance.many_tests:
  when: significan*|p values?|t ?tests?|chi squared?|differential* express* + (each|every|all) (of )?(the )?(\d+ )?(genes?|metrics?|pairs?|features?|variables?|segments?|questions?|variants?|proteins?|regions?|columns?)|pairwise|\d\d+ (genes|metrics|features|variables|segments|comparisons|outcomes)
  speaks: bonferroni|holm|fdr|benjamini|bh|tukey|false discovery|(un)?correct*|(un)?adjust*|raw p|q values?|family ?wise|exploratory
  type: comparison_rules
  wrong: 0.45
  cost: medium
  knows: 0.8
  ask: With this many {tests|genes|metrics|segments|pairs|features|variables}, should the p-values be corrected for multiple comparisons?
  readings:
    No correction: Each test is judged on its own raw p-value.
    Control false discoveries: The p-values are adjusted to control the false discovery rate.
    Strict correction: The p-values are adjusted so that even one false positive is unlikely.
  pairs:
    - [
        "run a t-test for each gene between tumour and normal and list the significant ones",
        "run a t-test for each gene between tumour and normal and list those under 5% FDR",
      ]
    - [
        "Check all 25 metrics in the experiment and star whichever moved significantly.",
        "Check all 25 metrics in the experiment and star whichever moved significantly after Holm.",
      ]
    - [
        "pairwise significance between the six fertiliser treatments please, in R",
        "pairwise significance between the six fertiliser treatments please, raw p values as it's exploratory",
      ]
  unrelated: ["format every p value in the table to three decimals"]
experiment.deciding_metric:
  when: a b test|ab test|split test|experiment|variants? + winner|won|wins|(which|what) .. (better|best)|did .. (work|win)|analy(s|z)e|evaluate|results + control|variants?|treatment|a b|ab|arms?
  speaks: conversion|revenue|retention|click*|ctr|signups?|purchase*|order value|aov|(primary|success|main) metric|open rate|time (on|to|spent)|bookings|completion
  type: target
  wrong: 0.45
  cost: medium
  ask: Which measure decides the {experiment|test}?
  readings:
    Conversion rate: The variant with the higher share of people converting wins.
    Revenue per person: The variant with more revenue for each person in it wins.
    Later retention: The variant whose people come back more often wins.
  pairs:
    - [
        "analyse the pricing page a/b test and tell me the winner, assignments and events are in the warehouse",
        "analyse the pricing page a/b test and tell me the winner on revenue per visitor",
      ]
    - [
        "Which variant did better in the onboarding experiment? It ran for three weeks in May.",
        "Which variant did better in the onboarding experiment, judged by week four retention?",
      ]
    - [
        "write up the results of the free shipping split test, control vs treatment, short notebook",
        "write up the results of the free shipping split test, control vs treatment on checkout conversion",
      ]
  unrelated: ["remove the losing variant's code now that the experiment is over"]
experiment.population:
  when: a b test|ab test|experiment|trial|treatment group|holdout + analy*|lift|effect|compar*|uplift|results + never (saw|opened|reached|got|used|took)|(didnt|did not) (see|open|reach|finish|take|use)|dropped out|drop ?outs|only (some|half|a few|a third) .. (saw|opened|reached|used)
  speaks: intent* to treat|itt|per protocol|as (assigned|treated|randomi*)|(everyone|all|everybody) (\w+ )?(assigned|randomi*|enrolled)|exposed|triggered|only (count |include )?(those|people|users|the ones)|completers|exclud*|includ*
  type: scope
  wrong: 0.45
  cost: medium
  ask: Should the analysis cover all the {people|users|patients|participants|customers} assigned, or only those who really got the treatment?
  readings:
    Everyone assigned: Everyone is analysed in the group they were assigned to.
    Only those who got it: Only those who were exposed to the treatment, or completed it, are analysed.
  pairs:
    - [
        "measure the lift from the new checkout experiment, lots of assigned users never reached checkout",
        "measure the lift from the new checkout experiment on exposed users, many never reached checkout",
      ]
    - [
        "Compare weight change between the two arms of the trial. Eleven participants dropped out.",
        "Compare weight change between the two arms of the trial, intention to treat, though eleven dropped out.",
      ]
    - [
        "what was the effect of the coupon email vs the holdout? most people didn't open it",
        "what was the effect of the coupon email vs the holdout? everyone assigned counts, even if they didn't open it",
      ]
  unrelated: ["list the users whose trial expired and who never opened the app"]
typical.mean_or_median:
  when: typical* (\w+ ){0,2}(salary|price|time|wait|spend|value|size|income|rent|duration|cost|order|basket|delay)|how (long|much) .. (typically|usually|normally)|(usual|normal) (wait|delivery|order|spend) (time|value|size)
  unless: does (it|the build|npm)|install*
  speaks: mean|median|average|mode|most common|percentiles?|p\d\d|trimmed|quartiles?|iqr
  type: terminology
  wrong: 0.4
  cost: medium
  ask: Should the typical {value|salary|price|time|wait|spend|rent|cost} be the median or the mean?
  readings:
    The median: The typical value is the middle one, which extremes do not move.
    The mean: The typical value is the arithmetic mean.
  pairs:
    - [
        "show the typical rent per neighbourhood from the listings data, a few penthouses are in there",
        "show the typical rent per neighbourhood from the listings data, the median given the penthouses",
      ]
    - [
        "How much do customers usually spend on a first order? Query the orders table for me.",
        "How much do customers usually spend on a first order? The mean, since I'll multiply it by signups.",
      ]
    - [
        "add typical wait time for each clinic to the public stats page",
        "add typical wait time for each clinic to the public stats page, use p50",
      ]
  unrelated: ["what does a typical project layout look like for dbt?"]
duration.still_open:
  when: (average|avg|mean|median) (\w+ )?(tenure|lifetime|lifespan|duration|length of stay|time (to|until)|days (to|until))|how long .. (stay|last|remain|survive)s? + customers?|subscri*|employees?|staff|members?|patients?|tickets?|loans?|machines?|listings?|deals?|cases|tenants?
  speaks: censor*|kaplan|survival|(only|just) (\w+ ){0,2}(closed|completed|finished|ended|left|cancel*|sold|resolved|leavers)|(closed|completed|finished|ended|sold|resolved) (\w+ )?only|(up to|until|as of|through) (today|now)|(exclud*|includ*|ignor*|skip*) .. (open|active|current|ongoing)
  type: edge_cases
  wrong: 0.5
  cost: medium
  ask: How should {cases|customers|employees|subscriptions|tickets|listings|members} that have not ended yet count in the figure?
  readings:
    Left out: Only cases that have ended are measured.
    Counted up to today: Open cases are measured as though they ended today.
    Estimated with survival analysis: Open cases are treated as censored in a survival estimate.
  pairs:
    - [
        "what's the average tenure of our employees by department? hr.csv has start and end dates",
        "what's the average tenure of our employees by department? count current staff up to today",
      ]
    - [
        "Find out how long subscribers stay on each plan. We only launched eighteen months ago.",
        "Find out how long subscribers stay on each plan, with Kaplan-Meier since we launched recently.",
      ]
    - [
        "median days to sell for listings in each postcode, from the property table",
        "median days to sell for listings in each postcode, only the sold ones",
      ]
  unrelated: ["how long do cached tickets stay in Redis?"]
detection_limit.values:
  when: non ?detects?|below (the )?(detection|quantification|reporting) limit|(below|under) (the )?(lod|loq|lloq)|bdl|detection limit|limit of detection
  speaks: half|sqrt|substitut*|as (0|zeros?|missing|na|na ?n|the limit)|set .. to|censor*|ros|tobit|drop*|exclud*|imput*|replac*
  type: numerical_precision
  wrong: 0.55
  cost: medium
  ask: What value should {results|samples|readings|measurements|concentrations} below the detection limit take in the calculations?
  readings:
    Left out: Results below the limit are treated as missing.
    Half the limit: Results below the limit are replaced with half of the limit.
    Zero: Results below the limit are replaced with zero.
  pairs:
    - [
        "get mean lead concentration per well, about a quarter of the samples are non-detects",
        "get mean lead concentration per well, using half the limit for the non-detects",
      ]
    - [
        "Parse the lab results to numbers and plot them. Some are marked as below the detection limit.",
        "Parse the lab results to numbers and plot them, with those below the detection limit as zero.",
      ]
    - [
        "compute the pk summary stats per timepoint, the late ones are often below LLOQ",
        "compute the pk summary stats per timepoint, excluding anything below LLOQ",
      ]
  unrelated: ["add a column to the methods table that lists each instrument's manufacturer and detection limit"]
log_transform.zeros:
  when: log (transform*|scale)|(take|apply|use) (the |a )?(natural )?log|logarithm* + zeros?|0s|negatives?|counts|sparse|no (sales|orders|income)
  unless: logging|logger|log (file|level|line)s?
  speaks: log1p|plus (1|one)|add* (1|one|a (small )?(constant|offset))|pseudo ?count|symlog|asinh|arcsinh|signed log|drop*|exclud*|mask*|omit*|as (na ?n|na|missing)|epsilon|clip*|yeo
  type: numerical_precision
  wrong: 0.4
  cost: medium
  ask: Zero has no logarithm, so should those {values|counts|rows} be shifted by a constant or left out?
  readings:
    Add one first: One is added to every value before the logarithm is taken.
    Leave them out: Values of zero or less are treated as missing.
    Use a signed scale: A transform that is defined at zero and for negative values is used.
  pairs:
    - [
        "log transform the species counts before the pca, the matrix is pretty sparse",
        "log transform the species counts before the pca, with a pseudocount of 1",
      ]
    - [
        "Take the log of household income for the regression. There are some zeros in it.",
        "Take the log of household income for the regression, and drop the households with zeros.",
      ]
    - [
        "put profit on a log scale in the scatter, it spans five orders of magnitude and has negatives",
        "put profit on a log scale in the scatter, symlog since it has negatives",
      ]
  unrelated: ["use the log to find out why the counts job exited"]
anomaly.baseline:
  when: (flag*|detect*|find*|spot*|highlight*|identify) .. (anomal*|unusual*|abnormal*|odd looking|out of the ordinary)|anomaly detection + sales|orders|spend*|revenue|usage|transactions|readings|consumption|signups|expenses|metrics|daily
  speaks: (own|its|their) (\w+ )?(history|average|past|usual|baseline|median)|same (weekday|day|hour|time|week|month)|seasonal*|peers?|(other|similar) (stores|users|customers|accounts|employees|sites)|(last|previous|trailing|past) \d+|rolling|(over|above|below|under|more than) \d+|threshold|isolation forest|z score
  type: comparison_rules
  wrong: 0.5
  cost: medium
  ask: Should {values|sales|orders|transactions|readings|expenses} be judged unusual against their own recent history, the same time in other weeks, or their peers?
  readings:
    Their own recent history: A value is unusual when it is far from that series' recent values.
    Same time, other weeks: A value is unusual when it is far from what is normal for that weekday or season.
    Their peers: A value is unusual when it is far from those of comparable items at the same time.
  pairs:
    - [
        "flag unusual days in each store's sales so the area managers can follow up",
        "flag unusual days in each store's sales compared with the same weekday in recent weeks",
      ]
    - [
        "We'd like to detect abnormal expenses in the card data before month end close.",
        "We'd like to detect abnormal expenses in the card data, relative to other employees in that role.",
      ]
    - [
        "add anomaly detection to the water consumption readings, nothing fancy",
        "add anomaly detection to the water consumption readings, each meter against its own past month",
      ]
  unrelated: ["the anomaly detection job is missing an environment variable in staging"]
ranking.small_groups:
  when: rank*|top|best|worst|highest|lowest|leaderboard|league table|sort*|order* + (average|avg|mean) (score|delay|time)|(win|defect|return|complaint|success|cancellation|pass) rate|(sort*|order*|rank*) (\w+ ){0,6}(ratings?|stars|review score)|(top|best|highest) rated
  unless: (elo|credit|chess) ratings?
  speaks: at least \d+|minimum (of )?\d+|min \d+|(fewer|less|more) than \d+|\d+ or more|bayes*|wilson|shrink*|smooth*|no minimum|however few|regardless of|even (with|if)|weight*|(at least|minimum( of)?|min|fewer than|under|more than) (\d+|\w+) (reviews|ratings|votes)|(plain|simple|raw|straight) (average|mean)|(number|count) of (reviews|ratings|votes)|review count
  type: edge_cases
  wrong: 0.5
  cost: medium
  ask: Should {entries|products|sellers|drivers|players|suppliers|restaurants|recipes|tutors|books} with only a handful of {observations|ratings|reviews|votes} be ranked with the rest?
  readings:
    Yes, rank them all: Everything is ranked by its raw figure, however few observations it has.
    Require a minimum: Only those with enough observations are ranked.
    Pull them toward average: Figures based on few observations are pulled toward the overall average.
  pairs:
    - [
        "list the 20 products with the highest return rate for the buying team's meeting",
        "list the 20 products with the highest return rate among those with at least 50 sales",
      ]
    - [
        "Rank suppliers by defect rate. Some have shipped to us once and some weekly for years.",
        "Rank suppliers by defect rate, using a Wilson bound so that one-off shipments don't dominate.",
      ]
    - [
        "which decks have the best win rate? match history is in games.parquet",
        "which decks have the best win rate? no minimum games, history is in games.parquet",
      ]
    - [
        "add sort by rating to the restaurant results, next to distance and price in the dropdown",
        "add sort by rating to the restaurant results, use a bayesian average so newcomers don't dominate",
      ]
    - [
        "Show the ten top rated tutors on the home page. Reviews are one to five stars.",
        "Show the ten top rated tutors on the home page, among those with at least 20 reviews.",
      ]
  unrelated: ["show the win rate at the top of the player profile"]
