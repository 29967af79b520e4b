# Model inputs, labels, files and retraining.
model_file.format:
  when: (sav*|export*|serializ*|serialis*|persist*|packag*|ship|hand) .. (trained|final|fitted|model|classifier|forest|network) + trained|sklearn|scikit|py ?torch|torch|xgboost|light ?gbm|keras|classifier + team|backend|app|mobile|service|java|production|deploy*|browser|client|load it
  speaks: onnx|pickle|pkl|joblib|torch ?script|state dict|safetensors|pmml|tflite|core ?ml|saved ?model|gguf|h5|mlflow|tensor ?rt|json|tfjs|native format
  type: output_format
  wrong: 0.45
  cost: medium
  ask: Will the {model|classifier|network} be loaded from Python with the same library, or does it need a portable format?
  readings:
    The library's own format: The model is saved in its library's own format, for loading from Python.
    Portable ONNX: The model is exported to ONNX, for loading from any language.
    A mobile format: The model is converted for running on a phone.
  pairs:
    - [
        "export the trained model so the payments team can score with it in their service",
        "export the trained model to onnx so the payments team can score with it in their service",
      ]
    - [
        "Save the final PyTorch classifier somewhere that the app developers can pick it up.",
        "Save the final PyTorch classifier as Core ML so that the app developers can pick it up.",
      ]
    - [
        "persist the fitted sklearn pipeline after training, production needs it",
        "persist the fitted sklearn pipeline with joblib, production runs the same python image",
      ]
  unrelated: ["export the list of models in the Django app to a diagram"]
long_input.handling:
  when: (long|longer|lengthy|huge) (\w+ )?(documents?|texts?|inputs?|articles?|transcripts?|reviews|contracts|reports|sequences)|(exceed*|over|past|beyond|longer than|more than) .. (tokens|context|max length|token limit)|(\d+|many|dozens of) pages + bert|classif*|embed*|tokeni*|llm|summari*|model|transformer
  speaks: truncat*|chunk*|sliding|stride|split*|(first|last) \d+|head and tail|skip*|drop*|map reduce|cut (off|them)|windows|pool*|longformer
  type: edge_cases
  wrong: 0.5
  cost: medium
  ask: Should {inputs|documents|texts|articles|transcripts|contracts} too long for the model be cut off, processed in pieces or skipped?
  readings:
    Cut off: Only the start of a long input is used.
    Processed in pieces: A long input is split and the results for its pieces are combined.
    Skipped: Inputs over the limit are left out and reported.
  pairs:
    - [
        "run the bert classifier over the court rulings, a lot of them are way over 512 tokens",
        "run the bert classifier over the court rulings, for those over 512 tokens average across chunks",
      ]
    - [
        "Summarise each of these long transcripts with the local model and save the output.",
        "Summarise each of these long transcripts with the local model, map-reduce style where needed.",
      ]
    - [
        "embed the product manuals for search, some run to 200 pages",
        "embed the product manuals for search, some run to 200 pages but truncating is fine",
      ]
  unrelated: ["long texts overflow the card in the model picker"]
category.encoding:
  when: (encod*|convert*|turn*|transform*) .. (categorical*|categories|(string|text|object) (columns|features))|categorical* .. (numeric*|numbers|encod*) + model|features?|regression|train*|xgboost|sklearn|classifier|cluster*
  speaks: one ?hot|dumm*|ordinal|label encod*|target encod*|mean encod*|frequency|hash*|embedding*|native*|integer codes|woe
  type: design
  wrong: 0.4
  cost: medium
  knows: 0.85
  ask: Should the {categories|categorical columns|categorical features} become one column per value, ordered numbers or target averages?
  readings:
    One column per value: Each category gets its own indicator column.
    Ordered numbers: Each category is replaced by an integer in a set order.
    Target averages: Each category is replaced by the mean outcome for it in the training data.
  pairs:
    - [
        "encode the categorical columns for the price model, there's make, trim, postcode and condition",
        "encode the categorical columns for the price model with out-of-fold target encoding",
      ]
    - [
        "Convert the text columns to something the logistic regression can take.",
        "Convert the text columns to dummies for the logistic regression, dropping the first level.",
      ]
    - [
        "turn the categories like education and size into numbers before training",
        "turn the categories like education and size into ordinal numbers, low to high, before training",
      ]
  unrelated: ["convert the categories page to a server component"]
category.unseen:
  when: (new|unseen|unknown) (\w+ )?(categor*|levels|labels|stores|products|cities|merchants|users|items) .. (appear*|show* up|turn* up|added|arriv*|come|open*)|(handle|deal with|cope with) .. (unseen|unknown) (categor*|levels|labels|values)|cold start + encod*|model|predict*|inference|scoring|recommend*
  unless: lambda|serverless|container
  speaks: ignor*|all zeros?|other (bucket|category)|as other|unk|most (common|frequent|popular)|popular*|fall* ?back|raise|error|fail*|reject*|skip*|(global|overall) (mean|average)|no prediction
  type: edge_cases
  wrong: 0.45
  cost: medium
  ask: What should the model do with {values|categories|stores|products|users|merchants} that it never saw in training?
  readings:
    Predict with a fallback: Unseen values are mapped to a general fallback and still get a prediction.
    Give no prediction: Rows with unseen values are skipped and reported.
    Fail: An unseen value raises an error.
  pairs:
    - [
        "wire the encoder into the scoring job, keep in mind new merchants show up every day",
        "wire the encoder into the scoring job, new merchants show up daily and go in an other bucket",
      ]
    - [
        "Handle unseen categories at inference, it crashed on a region that we launched last week.",
        "Handle unseen categories at inference by skipping those rows and listing them in the log.",
      ]
    - [
        "the recommender needs to do something about cold start, we get loads of first time visitors",
        "the recommender needs to cover cold start, show first time visitors the most popular items",
      ]
  unrelated: ["cold start on the prediction lambda is nine seconds"]
scaling.reference:
  when: (normali(s|z)e*|standardi(s|z)e*|z ?scor*|rescal*|scale) + (several|multiple|different|\d+|all the|many) (\w+ )?(sensors|subjects|participants|stores|sites|batches|plates|tickers|judges|raters|labs|machines|schools) + scores?|readings?|values|features?|signals?|measurements?|ratings|data|sales|intensit*
  speaks: (per|within|for each|by|within each) (sensor|subject|participant|store|site|batch|plate|ticker|judge|rater|lab|machine|school|group)|separately|global*|pooled|(whole|entire|full) (dataset|table|data)|all together|own mean
  type: scope
  wrong: 0.5
  cost: medium
  ask: Should the values be scaled within each {group|sensor|subject|participant|store|batch|plate|judge|site}, or over all the data together?
  readings:
    All together: One scale is worked out from all the data, so differences between groups remain.
    Within each group: Each group is scaled on its own, so differences between groups are removed.
  pairs:
    - [
        "z-score the skin conductance readings before clustering, they come from 24 participants",
        "z-score the skin conductance readings within each participant, there are 24 participants",
      ]
    - [
        "Standardise the pitch scores. We had several judges and each saw a different set of teams.",
        "Standardise the pitch scores per judge. We had several judges and some were much harsher.",
      ]
    - [
        "normalize the vibration features from all the machines to 0-1 for the autoencoder",
        "normalize the vibration features from all the machines to 0-1 with one global min and max",
      ]
  unrelated: ["scale the ingest service to handle data from 500 sensors"]
retrain.window:
  when: retrain* + nightly|weekly|monthly|daily|(every|each) (day|night|week|month|sunday|quarter)|schedul*|new data|periodic*|automatic*
  speaks: (all|full|entire|whole) (of )?(the )?(history|data)|(last|latest|past|trailing|recent) (\d+|year|month|quarter|six|twelve)|(sliding|rolling|expanding) window|from scratch|incremental*|warm start|partial fit|(only|just) (on )?(the )?new|everything
  type: indices_ranges
  wrong: 0.45
  cost: medium
  ask: Should each retraining use all the history, a recent window or only the new data?
  readings:
    All the history: The model is trained from scratch on everything collected so far.
    A recent window: The model is trained from scratch on a fixed recent period.
    Only the new data: The existing model is updated with the data since the last run.
  pairs:
    - [
        "set up a job to retrain the demand model every sunday, we've got data back to 2017",
        "set up a job to retrain the demand model every sunday on the last 18 months",
      ]
    - [
        "The spam filter should be retrained nightly as moderators label more messages.",
        "The spam filter should be retrained nightly, from scratch on everything labelled so far.",
      ]
    - [
        "automatically retrain the eta predictor when new data lands in the bucket",
        "automatically retrain the eta predictor when new data lands, warm start on just that batch",
      ]
  unrelated: ["how long does it take to retrain the ranking model?"]
retrain.promotion:
  when: retrain*|new model|training (pipeline|job) + deploy*|promot*|publish*|go* live|production|serving|roll* out|replac* the (old|current)
  speaks: (only )?(if|when|unless) .. (beats?|better|worse|improves?|outperforms?|passes|exceeds?|above)|approv*|sign off|manual*|review*|always|regardless|unconditional*|shadow|canary|champion|gate*
  type: behavior
  wrong: 0.5
  cost: high
  ask: Should a newly trained model always go live, or only after beating the current one or being approved?
  readings:
    Always: Every newly trained model replaces the current one.
    Only if it is better: A new model goes live only if it scores better than the current one.
    After approval: A new model waits until a person approves it.
  pairs:
    - [
        "have the weekly retrain push the result to the serving endpoint, we do it by hand now",
        "have the weekly retrain push the result to the serving endpoint only if it beats the current auc",
      ]
    - [
        "Extend the training pipeline so that it deploys the credit model to production through MLflow.",
        "Extend the training pipeline so that it deploys the credit model to production once risk has approved it.",
      ]
    - [
        "after retraining, publish the new embeddings model to the registry as latest",
        "after retraining, always publish the new embeddings model as latest, no comparison needed",
      ]
  unrelated: ["which version of the model is in production right now?"]
labels.disagreement:
  when: annotators?|labell?ers?|raters?|coders|crowd ?workers?|annotations + merg*|combin*|aggregat*|consolidat*|final labels?|gold|ground truth|(single|one) label|training set
  speaks: majority|vot*|unanimous*|all agree|soft labels?|averag*|distribution|adjudicat*|senior|expert|dawid|(drop|discard|skip)* .. disagree*|union|tie ?break*
  type: collection_semantics
  wrong: 0.4
  cost: medium
  ask: When the {annotators|raters|labellers|coders} disagree on an example, which label does it get?
  readings:
    The majority label: An example gets the label that most of them chose.
    None, it is dropped: Only examples on which they all agree are kept.
    Sent for a decision: Disputed examples are listed for someone to decide.
  pairs:
    - [
        "merge the three annotators' files into one training set for the toxicity model",
        "merge the three annotators' files into one training set by majority vote",
      ]
    - [
        "Build the gold labels from the two raters' spreadsheets, they each did all 800 scans.",
        "Build the gold labels from the two raters' spreadsheets, listing conflicts for a third to adjudicate.",
      ]
    - [
        "aggregate the crowd workers' answers so there's a single label per image",
        "aggregate the crowd workers' answers to a single label per image, unanimous ones only",
      ]
  unrelated: ["create accounts for the three new annotators in Label Studio"]
