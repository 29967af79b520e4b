# Evaluating models, using their output and plotting results.
class_metrics.averaging:
  when: f1|f score|precision and recall|precision recall + multi ?class|multi ?label|(\d+|three|four|five|six|several|many|all the) (\w+ )?(classes|categories|labels|intents|types)|intents
  speaks: macro|micro|weighted|per (class|label|category|intent|type)|(for )?each (class|label|category|intent|type)|classification report|positive class|equally
  type: collection_semantics
  wrong: 0.45
  cost: medium
  ask: In the overall {score|F1}, should every {class|label|category|intent} count equally, or by how common it is?
  readings:
    By how common it is: The overall score is weighted by the number of examples in each class.
    Equally: The overall score is the plain mean of the classes' scores.
    No overall score: A separate score is reported for each class.
  pairs:
    - [
        "report F1 for the ticket router on the test set, there are 14 categories and two dominate",
        "report macro F1 for the ticket router on the test set, there are 14 categories",
      ]
    - [
        "Log precision and recall after each epoch of the multi-label tagger.",
        "Log precision and recall after each epoch of the multi-label tagger, micro-averaged.",
      ]
    - [
        "add an f1 number to the chatbot eval, we've got about sixty intents now",
        "add f1 to the chatbot eval for each intent, we've got about sixty intents now",
      ]
  unrelated: ["bind F1 to open the help panel"]
threshold.tradeoff:
  when: (pick|choose|find|tune|set|select|optimi(s|z)e|work out|decide) .. (threshold|cut ?off|operating point) + model|classifier|probabilit*|scores?|detector|predict*|fraud|spam
  speaks: f1|f ?beta|f2|youden*|precision|recall|sensitivity|specificity|false (positives?|negatives?|alarms?)|fpr|cost*|(to|at|of) 0 \d+|top \d+|\d+ (\w+ )?(a|per) day|miss*
  type: comparison_rules
  wrong: 0.55
  cost: medium
  ask: When setting the {threshold|cutoff}, which is worse, a missed case or a false alarm?
  readings:
    About the same: The threshold balances missed cases and false alarms.
    A missed case: The threshold is set low, to catch nearly every true case.
    A false alarm: The threshold is set high, so that nearly every flagged case is true.
  pairs:
    - [
        "pick a good threshold for the fraud model using the validation set, it's just the default now",
        "pick a threshold for the fraud model that gives 95% precision on the validation set",
      ]
    - [
        "Find the best cutoff for the sepsis risk score before we show it to the ward.",
        "Find the highest cutoff for the sepsis risk score that keeps sensitivity above 90%.",
      ]
    - [
        "tune the confidence threshold on the helmet detector, the footage is in eval/",
        "tune the confidence threshold on the helmet detector for max f1 on the footage in eval/",
      ]
  unrelated: ["move the classifier's threshold out of the code into the config file"]
prediction.output_kind:
  when: (writ*|sav*|output*|export*|return*|stor*|dump*|add) .. predictions?|(score|run the (model|classifier) (on|over)) .. (leads|customers|users|applicants|accounts|rows) + classif*|churn|fraud|leads|spam|default|propensity|logistic
  speaks: probabilit*|proba|(class|hard|predicted) labels?|labels? only|yes (or )?no|0 (or )?1|true (or )?false|logits?|confidence|top ?(k|\d+)|deciles?|rank*|both
  type: output_format
  wrong: 0.45
  cost: medium
  ask: Should each {prediction|score} be a class label, a probability or both?
  readings:
    A class label: Each row gets only its predicted class.
    A probability: Each row gets the model's probability.
    Both: Each row gets its predicted class and the probability.
  pairs:
    - [
        "write the churn predictions to a table the crm can sync from, one row per account",
        "write the churn predictions to a table the crm can sync from, as probabilities per account",
      ]
    - [
        "Score this month's leads with the saved model and send sales a CSV.",
        "Score this month's leads with the saved model and send sales a CSV with a plain yes or no.",
      ]
    - [
        "save the classifier's predictions on the unlabelled folder so i can look through them",
        "save the classifier's predictions on the unlabelled folder, species name plus confidence",
      ]
  unrelated: ["why are the classifier's predictions different on GPU and CPU?"]
answers.match_rule:
  when: (scor*|grad*|evaluat*|check*|compar*|mark*) .. (answers|responses|outputs|completions|generations|extractions)|eval (script|harness) + llm|model*|gpt|chatbot|rag|prompts? + reference|expected|gold|ground truth|correct|accuracy
  speaks: exact*|normali*|case insensitiv*|contains?|substring|judge|rubric|semantic*|embedding|rouge|bleu|f1|regex|fuzzy|toleran*|unit tests|multiple choice|final number|meaning
  type: comparison_rules
  wrong: 0.55
  cost: medium
  ask: Is an {answer|output} correct only when it matches the reference exactly, or whenever it means the same?
  readings:
    Exact match: An answer is correct only if it equals the reference after light tidying.
    Contains the reference: An answer is correct if the reference appears in it.
    Same meaning: A judging model decides whether the answer agrees with the reference.
  pairs:
    - [
        "score the model's answers against the gold ones in qa.jsonl and print accuracy",
        "score the model's answers against the gold ones in qa.jsonl, exact match after lowercasing",
      ]
    - [
        "Write an eval script for our RAG bot. We have 200 questions with expected replies.",
        "Write an eval script for our RAG bot, with a second model as judge against the expected replies.",
      ]
    - [
        "compare the llm outputs to the ground truth for both prompts and tell me which wins",
        "compare the llm outputs to the ground truth for both prompts, right if it contains the string",
      ]
  unrelated: ["cache the model's responses so that the eval script is cheaper to rerun"]
evaluation.failed_cases:
  when: accuracy|eval*|benchmark*|pass rate|scores? + (some|few|several|sometimes|occasionally|\d+) (\w+ ){0,4}(time* out|timeouts|errored|refus*|unparse*|invalid json|no (answer|output|prediction)|came back empty|crash*) + model*|llm|prompts?|agents?|predictions?
  speaks: as (wrong|incorrect|failures?|failed|zero|0|misses)|exclud*|denominator|(leave|left|leaving) .. out|skip*|drop*|retry*|rerun*|separately|against it
  type: edge_cases
  wrong: 0.5
  cost: medium
  ask: Do {cases|examples|questions|calls|runs} with no usable output count as wrong, or are they left out of the score?
  readings:
    Left out: The score covers only the cases that gave a usable output.
    Counted as wrong: A case with no usable output counts as a failure.
  pairs:
    - [
        "compute accuracy for each model from results.jsonl, some of the calls timed out",
        "compute accuracy for each model from results.jsonl, some calls timed out and those count as wrong",
      ]
    - [
        "Summarise the extraction benchmark. The smaller LLM sometimes gives invalid JSON.",
        "Summarise the extraction benchmark. The smaller LLM sometimes gives invalid JSON, so report those separately.",
      ]
    - [
        "get the agent's pass rate from last night, about 30 runs crashed on the sandbox",
        "get the agent's pass rate from last night, excluding the 30 runs that crashed",
      ]
  unrelated: ["raise the timeout in the eval runner to two minutes"]
forecast.horizon:
  when: (build|make|create|train|need|want|write|fit|do|add) .. (forecast|forecasting)|(forecast|predict|project) (our |the |future )?(demand|sales|revenue|traffic|volumes?|usage|load|signups|footfall|call volumes?)
  unless: weather (app|widget|api)
  speaks: (next|coming|following) (\d+|day|week|month|quarter|year|hour|two|three|four|six|twelve)|\d+ (hours?|days?|weeks?|months?|quarters?|years?|steps?)( ahead| out)|ahead|horizon|tomorrow*|(through|until|to) (the )?(end|dec*|20\d\d)|rest of|for (20\d\d|q\d)
  type: indices_ranges
  wrong: 0.5
  cost: medium
  ask: How far ahead does the forecast need to reach?
  readings:
    A few weeks: The forecast covers the next few weeks.
    Only the next period: The forecast covers one step ahead.
    A year or more: The forecast covers at least the next twelve months.
  pairs:
    - [
        "build a forecast of daily orders for each bakery, there's three years of till data",
        "build a forecast of daily orders for each bakery, only for tomorrow so they know what to bake",
      ]
    - [
        "Can you predict call volume from the phone system history? It's for staffing.",
        "Can you predict call volume for the next six weeks from the phone system history?",
      ]
    - [
        "forecast revenue with prophet off the monthly numbers in finance.csv",
        "forecast revenue with prophet 18 months out off the monthly numbers in finance.csv",
      ]
  unrelated: ["add a forecast panel to the weather widget"]
forecast.zero_actuals:
  when: mape|percent* error|forecast (accuracy|error) + zeros?|intermittent|sparse|slow (moving|movers|sellers)|no sales|sell nothing|(dont|do not|rarely) sell
  speaks: wape|wmape|smape|mase|mae|rmse|weighted|exclud*|skip*|drop*|ignor*|epsilon|aggregat* first|non ?zero
  type: numerical_precision
  wrong: 0.5
  cost: medium
  knows: 0.8
  ask: Percentage error is undefined when the actual is zero, so should those {periods|days|weeks|rows} be skipped or another measure used?
  readings:
    Skip them: Periods whose actual value is zero are left out of the error.
    Total error over total actuals: The error is the sum of absolute errors divided by the sum of actuals.
    Error in plain units: The error is reported in units and not as a percentage.
  pairs:
    - [
        "report MAPE per sku for the backtest, the spare parts have very intermittent demand",
        "report MAPE per sku for the backtest, over non-zero weeks only since demand is intermittent",
      ]
    - [
        "Add forecast accuracy to the planner's dashboard. Many items have no sales on a given day.",
        "Add forecast accuracy to the planner's dashboard as WAPE, since many items have no sales some days.",
      ]
    - [
        "whats the percent error of the solar output model, nights are all zeros btw",
        "whats the percent error of the solar output model, ignore the night hours that are all zeros",
      ]
  unrelated: ["what does MAPE stand for?"]
recommend.already_seen:
  when: recommender|recommendation (engine|model|system)|(generat*|comput*|produc*|build|return*) .. recommendations|recommend (\d+ |top \d+ )?(products|items|movies|films|songs|articles|books|courses|recipes) + users?|customers?|history|purchas*|collaborative|ratings|listeners?|readers?|shoppers?
  speaks: already|(havent|hasnt|have not|never|not yet) (\w+ )?(bought|seen|watched|read|rated|played|ordered)|unseen|repeat*|re ?(buy|order|purchase)*|again|new to|previous* (bought|purchased|seen)|exclud*|filter* out
  type: collection_semantics
  wrong: 0.4
  cost: medium
  ask: May the recommendations include {items|products|movies|songs|articles|books|recipes} that the person has already had?
  readings:
    No, only new ones: Anything already bought or seen is left out.
    Yes, repeats are welcome: Things already bought or seen may be recommended again.
  pairs:
    - [
        "generate top 10 recommendations per customer from the grocery order history, implicit als is fine",
        "generate top 10 recommendations per customer from the grocery history, repeat buys are welcome",
      ]
    - [
        "Recommend books to each reader based on the loans table, five each for the newsletter.",
        "Recommend books to each reader based on the loans table, never one they have already borrowed.",
      ]
    - [
        "build a simple recommender for our listeners from the play counts",
        "build a simple recommender for our listeners, only tracks they haven't played",
      ]
  unrelated: ["which database would you recommend for storing user ratings?"]
text_chunks.size_unit:
  when: chunks? (size )?(of |to |at )?\d+|\d+ (\w+ )?overlap|overlap (of )?\d+ + embed*|rag|vector|retriev*|llm|index*|splitter|lang ?chain
  speaks: tokens?|characters?|chars?|words?|sentences?|lines|paragraphs?|tiktoken|bytes|rows|documents per
  type: units
  wrong: 0.5
  cost: medium
  ask: Is the chunk size of {number} in characters, tokens or words?
  readings:
    Characters: Chunk size and overlap are counted in characters.
    Tokens: Chunk size and overlap are counted in the model's tokens.
    Words: Chunk size and overlap are counted in words.
  pairs:
    - [
        "split the handbook into chunks of 500 with 50 overlap and embed them into pgvector",
        "split the handbook into chunks of 500 tokens with 50 overlap and embed them into pgvector",
      ]
    - [
        "Use chunk size 1000 when indexing the support articles for the RAG bot.",
        "Use chunk size 1000, in characters, when indexing the support articles for the RAG bot.",
      ]
    - [
        "re-index the transcripts with chunks of 200, retrieval is too coarse right now",
        "re-index the transcripts with chunks of 200 words, retrieval is too coarse right now",
      ]
  unrelated: ["why does the vector store return the same chunk twice?"]
clusters.basis:
  when: (cluster|segment) (the |our |these |all )?(customers|users|stores|accounts|members|shoppers|players|donors)|(customer|user) segmentation
  speaks: rfm|recency|(by|on|using|based on|from) (their |the |what they )?(\w+ )?(spend*|behaviou?r|demograph*|age|location|usage|purchases?|frequency|features|categor*|buy|value|size|industry|mix|plan|country)|embeddings?
  type: design
  wrong: 0.5
  cost: medium
  ask: Should the {customers|users|stores|accounts|members|players|donors} be grouped by how much they spend, what they do or who they are?
  readings:
    How much they spend: Groups are based on how recently, how often and how much they pay.
    What they do: Groups are based on the products or features that they use.
    Who they are: Groups are based on attributes such as age, size or location.
  pairs:
    - [
        "segment our customers so marketing can send different campaigns, all the tables are in the warehouse",
        "segment our customers with RFM so marketing can send different campaigns",
      ]
    - [
        "Cluster the users into a handful of personas and describe each one in a sentence.",
        "Cluster the users into a handful of personas based on feature usage and describe each one.",
      ]
    - [
        "i want a customer segmentation for the strategy offsite, k-means or whatever",
        "i want a customer segmentation by industry and headcount for the strategy offsite",
      ]
  unrelated: ["add two more nodes to the cluster that the users service runs on"]
error_bars.meaning:
  when: error ?bars?|(error|uncertainty|shaded) (bands?|ribbons?|regions?)|plus (or )?minus + plot*|chart|figure|graph|bars|curves?|means?|table
  speaks: sd|std|stdev|standard (deviations?|errors?)|sem?|ci|confidence|credible|\d+ percent|iqr|quartiles?|min (and |to )?max|range|bootstrap*|sigma|percentiles?
  type: terminology
  wrong: 0.55
  cost: medium
  ask: Should the {error bars|bands|ribbons} show the standard deviation, the standard error or a 95% confidence interval?
  readings:
    Standard deviation: They show one standard deviation of the data.
    Standard error: They show one standard error of the mean.
    95% confidence interval: They show a 95% confidence interval for the mean.
  pairs:
    - [
        "add error bars to the bar chart of mean yield per treatment, six replicates each",
        "add error bars to the bar chart of mean yield per treatment, showing the SEM",
      ]
    - [
        "Plot the reward curves averaged over five seeds with a shaded band around each.",
        "Plot the reward curves averaged over five seeds with a shaded band of one standard deviation.",
      ]
    - [
        "reviewer 2 wants errorbars on figure 3, the script is in paper/figs",
        "reviewer 2 wants errorbars on figure 3, use bootstrapped 95% intervals",
      ]
  unrelated: ["make the error bar caps a little narrower in the figure"]
chart.delivery:
  when: (visuali(s|z)e|(make|create|build|need|want|put together) .. (charts?|graphs?|plots?|visuali(s|z)ations?)) + share|send|present*|stakeholders?|team|boss|client|management|board|colleagues + data|results|csv|numbers|sales|survey|figures
  speaks: pngs?|svgs?|pdfs?|jpe?gs?|static|images?|interactive|html|plotly|bokeh|altair|d3|matplotlib|ggplot*|seaborn|streamlit|excel|slides?|power ?point|notebook|hover*|tableau|power bi|print*
  type: output_format
  wrong: 0.4
  cost: medium
  ask: Should the {charts|plots|graphs} be static images, an interactive page or editable in a spreadsheet?
  readings:
    Static images: The charts are saved as image files.
    An interactive page: The charts are in a web page with hover and zoom.
    Editable in a spreadsheet: The charts are native charts in a workbook.
  pairs:
    - [
        "visualize the survey results so i can share them with the leadership team",
        "visualize the survey results as pngs that i can share with the leadership team",
      ]
    - [
        "Make some charts from the energy data for the client, they want to understand their usage.",
        "Make some charts from the energy data for the client, in one HTML file they can zoom around in.",
      ]
    - [
        "need graphs of the regional sales numbers to send to my boss by thursday",
        "need graphs of the regional sales numbers in excel so my boss can tweak them",
      ]
  unrelated: ["send the team the link to the Helm chart"]
panels.shared_scale:
  when: subplots?|facet*|small multiples|(panel|plot|chart|heatmap|map|histogram) (per|for each)|(plots|charts|heatmaps|maps|histograms) side by side|grid of (plots|charts|heatmaps|maps)
  speaks: shar(e|ed|ing) (\w+ )?(y|x|axis|axes|scales?|colou?r ?bar)|share[xy]|(same|common|fixed|one|own|free|independent|separate) (\w+ )?(y|axis|axes|scales?|range|limits|colou?r ?bar)|vmin|ylim|autoscal*
  type: comparison_rules
  wrong: 0.45
  cost: medium
  ask: Should all the {panels|subplots|charts|plots|heatmaps|maps} share one scale, or each fit its own data?
  readings:
    Each its own scale: Every panel is scaled to its own data, which shows shape best.
    One shared scale: All panels use the same scale, so that sizes can be compared.
  pairs:
    - [
        "draw a chart per country of weekly cases in a grid, from tiny ones like malta up to germany",
        "draw a chart per country of weekly cases in a grid, each with its own y axis",
      ]
    - [
        "Put the before and after heatmaps side by side for the paper.",
        "Put the before and after heatmaps side by side for the paper with a common colour bar.",
      ]
    - [
        "facet the sales plot by product line, ggplot, three across",
        "facet the sales plot by product line, ggplot, three across with fixed scales",
      ]
  unrelated: ["add a brand facet to the search filters"]
distributions.count_or_share:
  when: histograms?|distributions? + compar*|overlay*|overlaid|vs|versus|(two|both) groups|against + plot*|chart|histograms?|draw|show|overlay*
  unless: linux|prometheus|cloud ?front
  speaks: densit*|normali*|percent*|proportions?|shares?|fractions?|(raw|absolute) (counts|numbers)|counts|kde|e?cdf|violin|box ?plots?|relative frequenc*
  type: units
  wrong: 0.45
  cost: medium
  ask: Should the {distributions|histograms} show raw counts, or shares so that groups of different sizes can be compared?
  readings:
    Raw counts: Heights show the number of observations.
    Shares of each group: Heights show the share of each group's own observations.
  pairs:
    - [
        "overlay histograms of session length for free and paid users, there are far more free ones",
        "overlay histograms of session length for free and paid users, as densities",
      ]
    - [
        "Plot the age distribution of our members against that of the whole town.",
        "Plot the age distribution of our members against that of the whole town, in percent of each.",
      ]
    - [
        "show the distribution of marks this year vs last year on one chart",
        "show the distribution of marks this year vs last year on one chart, raw counts",
      ]
  unrelated: ["compare the two Linux distributions for our build image"]
map.count_or_rate:
  when: choropleth|(map|heat ?map) (of|showing) .. (by|per) (county|state|country|region|district|postcode|zip|borough|neighbou?rhood)|(colou?r|shade) .. (counties|states|countries|districts|regions|boroughs) by
  speaks: per (capita|\d+k?|thousand|million|person|head|resident|household|square|sq|km)|rates?|densit*|population|raw|absolute|total (number|count)|percent*|share|median|average|mean
  type: units
  wrong: 0.45
  cost: medium
  ask: Should each {area|county|state|country|region|district} be coloured by its raw total or by a rate per head of population?
  readings:
    Raw total: Areas are coloured by their totals.
    Rate per head: Areas are coloured by their totals divided by their populations.
  pairs:
    - [
        "make a choropleth of burglaries by borough from the police open data",
        "make a choropleth of burglaries by borough, per 1000 residents",
      ]
    - [
        "I need a map of our customers by state for the expansion meeting on Monday.",
        "I need a map of our customers by state, absolute numbers, for the expansion meeting.",
      ]
    - [
        "shade the counties by ev registrations, geopandas, shapefile's in data/",
        "shade the counties by ev registrations per capita, geopandas, shapefile's in data/",
      ]
  unrelated: ["the choropleth tooltip flickers in Safari"]
plot.thinning:
  when: (downsampl*|decimat*|thin*|reduc*|too many|millions of|million) (\w+ ){0,4}(points|samples|readings) + plot*|chart|graph|draw*|render*
  speaks: lttb|min (and )?max|peaks?|spikes?|envelope|extremes|every (nth|\d+(th)?|tenth|other)|averag*|mean|random*|datashader|hexbin|density|rasteri*|m4
  type: numerical_precision
  wrong: 0.45
  cost: medium
  ask: When the {points|samples|readings} are thinned for the plot, must brief spikes stay visible?
  readings:
    No, smoothing is fine: Points are averaged or skipped, and brief spikes may vanish.
    Yes, keep the extremes: The highest and lowest values in each stretch are always drawn.
  pairs:
    - [
        "the pressure chart has 4 million points and hangs the browser, cut it down",
        "the pressure chart has 4 million points, cut it down but keep min and max per pixel",
      ]
    - [
        "Downsample the readings before plotting a whole year of the greenhouse data.",
        "Downsample the readings to hourly averages before plotting a whole year of the greenhouse data.",
      ]
    - [
        "too many samples in the ecg graph to draw quickly, can you reduce them",
        "too many samples in the ecg graph to draw quickly, reduce them without losing any peaks",
      ]
  unrelated: ["make the points in the scatter plot a bit smaller"]
