# Preparing data for models and training them.
imbalance.remedy:
  when: (balance|rebalance) .. (training|train|classes|dataset|data|labels)|(handle|deal with|fix|address|account for|correct for) .. (imbalanc*|unbalanced|skewed (classes|labels))
  unless: load balanc*|shards?|partitions?
  speaks: under ?sampl*|over ?sampl*|down ?sampl*|up ?sampl*|smote|weight*|focal|threshold|augment*|sampler
  type: terminology
  wrong: 0.5
  cost: medium
  ask: Should the {classes|labels} be balanced by weighting them, dropping common examples or repeating rare ones?
  readings:
    Weight the classes: All rows are kept and the rare class counts for more in the loss.
    Drop common examples: The common class is undersampled.
    Repeat rare examples: The rare class is oversampled.
  pairs:
    - [
        "deal with the class imbalance in the defect classifier, we have 300 bad parts and 40k good",
        "deal with the class imbalance in the defect classifier using class weights, keep every row",
      ]
    - [
        "Rebalance the training data for the readmission model. Recall on positives is terrible.",
        "Rebalance the training data for the readmission model with SMOTE on the training folds.",
      ]
    - [
        "can you balance the labels before fitting, neutral is like 85% of the tweets",
        "can you balance the labels before fitting, downsample neutral to match the next biggest",
      ]
  unrelated: ["print how many examples each class has in the training set"]
holdout.by_time:
  when: (train*|test) (and )?(test|val*|dev) (and )?(test )?(split|sets?)|split* .. (into|for) train*|cross ?validat*|hold ?out|k ?fold + forecast*|daily|weekly|monthly|years|time ?series|histor*|transactions|sales|prices|dated|timestamps?|since
  speaks: random*|shuffl*|chronolog*|temporal*|by (date|time)|time (based|series split|ordered)|(last|latest|final|most recent) (\d+|year|month|quarter|week|two|three|six)|walk forward|expanding|(before|after|up to) (20\d\d|jan*)|cut ?off|stratif*
  type: ordering_atomicity
  wrong: 0.55
  cost: medium
  ask: Should the held-out {rows|transactions|orders|sales|loans} be picked at random, or be the most recent ones?
  readings:
    At random: Rows are assigned to the training and test sets at random.
    The most recent: The model trains on earlier rows and is tested on later ones.
  pairs:
    - [
        "do an 80/20 train test split on the loans data, it's six years of applications",
        "do an 80/20 train test split on the loans data, chronological so the newest are the test",
      ]
    - [
        "Add cross-validation to the house prices model, I don't trust the single score.",
        "Add cross-validation to the house prices model, five shuffled folds will do.",
      ]
    - [
        "set aside a holdout from the card transactions before we tune anything",
        "set aside the last 2 months of card transactions as a holdout before we tune anything",
      ]
  unrelated: ["print the sizes of the train and test sets"]
holdout.by_group:
  when: (train*|test) (and )?(test|val*|dev) (and )?(test )?(split|sets?)|split* .. (into|for) train*|cross ?validat*|k ?fold + patients?|speakers?|subjects?|participants?|(per|each|same) (user|customer|video|author|site|device|person)|frames|slices
  speaks: group*|by (patient|speaker|subject|participant|user|customer|video|author|site|device|person|image|row|clip)|(patient|subject|speaker|user|image|row) (level|wise)|leave one|disjoint|overlap*|(in|on) both|same (side|fold|split)|unseen|plain random|leak*
  type: collection_semantics
  wrong: 0.55
  cost: medium
  ask: Must all the data from one {source|patient|speaker|subject|participant|user|video} stay on the same side of the split?
  readings:
    No, split individual examples: Examples are split one by one, so a source can be in both sets.
    Yes, keep each together: Everything from one source goes into the same set.
  pairs:
    - [
        "split the x-rays into train and validation, 12k images from about 3000 patients",
        "split the x-rays into train and validation by patient, 12k images in total",
      ]
    - [
        "Create train/dev/test sets from the recordings. There are 40 speakers with a few hundred clips each.",
        "Create train/dev/test sets from the recordings, with the test speakers unseen in training.",
      ]
    - [
        "5-fold cross validation on the eeg epochs, 18 subjects, use sklearn",
        "5-fold cross validation on the eeg epochs, subjects can be in both since we calibrate per person",
      ]
  unrelated: ["count how many patients are in each site's folder"]
checkpoint.which_kept:
  when: (sav*|writ*|stor*|dump*) .. checkpoints?|checkpointing|checkpoint (the model|every|each|after) + epochs?|steps|train*|model|fine ?tun*
  unless: gradient checkpointing|activation checkpointing|player|level|spark|flink
  speaks: keep*|(only|just) the (best|last|latest)|(best|last|latest) (\d+|one|two|three|five|only)|top ?(k|\d+)|overwrit*|delet*|prun*|rotat*|total limit|all of them|improves
  type: behavior
  wrong: 0.45
  cost: medium
  ask: Which {checkpoints|snapshots} should stay on disk, all of them, the latest few or the best?
  readings:
    All of them: Every checkpoint is kept.
    The latest few: Older checkpoints are deleted as new ones are written.
    The best and the latest: Only the best-scoring checkpoint and the most recent one are kept.
  pairs:
    - [
        "save a checkpoint every 1000 steps in the llama fine-tune, the run takes about three days",
        "save a checkpoint every 1000 steps in the llama fine-tune and delete all but the newest two",
      ]
    - [
        "Add checkpointing to the training loop. We lost a whole night when the node rebooted.",
        "Add checkpointing to the training loop, keeping the best by validation loss plus the most recent.",
      ]
    - [
        "write model checkpoints to the scratch disk after each epoch, lightning 2",
        "write model checkpoints to scratch after each epoch, i want all of them for a later analysis",
      ]
  unrelated: ["turn on gradient checkpointing so the model fits in memory"]
checkpoint.resume_state:
  when: (resum*|continu*|restart*|pick up) .. (training|fine ?tun*|from .. checkpoint)|train* .. (more|further|another \d+) .. checkpoint + checkpoints?|epochs?|weights|saved model|pt|ckpt
  speaks: optimi(s|z)er|scheduler|weights only|(only|just) the weights|fresh|reset*|from (step|epoch) (0|zero)|exactly where|full state|rng|(new|same) (learning rate|lr|schedule)|warm start|as if
  type: behavior
  wrong: 0.4
  cost: medium
  ask: Should training carry on exactly where it stopped, or start a fresh schedule from the saved weights?
  readings:
    Exactly where it stopped: The optimizer, learning rate schedule and step count are restored with the weights.
    Fresh schedule, saved weights: Only the weights are loaded and everything else starts anew.
  pairs:
    - [
        "continue training from last week's checkpoint, we've added 5000 new images since then",
        "continue training from last week's checkpoint on the new images, weights only with a new lr schedule",
      ]
    - [
        "Add a flag to resume from a checkpoint. It should take the path as its argument.",
        "Add a flag to resume from a checkpoint, restoring the optimizer and step count as well.",
      ]
    - [
        "restart the fine-tune from best.pt and give it ten more epochs",
        "restart the fine-tune from best.pt for ten more epochs, as if it had never stopped",
      ]
  unrelated: ["how big is the checkpoint from last night's training run?"]
freeze.boundary:
  when: (freez*|unfreez*|frozen) .. (\w+ ){0,2}(up to|until|through|from|to|before|after|below|above) (the )?(layer|block|stage|conv) ?\d+*|(freez*|unfreez*) (layers|blocks) \d+ (to )?\d+
  speaks: inclusiv*|exclusiv*|includ*|exclud*|itself|first trainable|last frozen|(stays?|is|are|remains?) (trainable|frozen)|\d+ (trains|onwards?)|and (up|above|later)
  type: indices_ranges
  wrong: 0.45
  cost: medium
  ask: Is the {layer|block|stage} at the boundary itself frozen or trained?
  readings:
    Frozen: The named layer is frozen.
    Trained: The named layer is trained.
  pairs:
    - [
        "freeze bert up to layer 8 and fine-tune on the support tickets, we've only got one gpu",
        "freeze bert up to layer 8 inclusive and fine-tune on the support tickets",
      ]
    - [
        "Keep the ViT frozen until block 10 for the first run on the satellite tiles.",
        "Keep the ViT frozen until block 10, which is the first trainable one, for this run.",
      ]
    - [
        "freeze layers 0 to 6 of the encoder in the whisper script, rest as it is",
        "freeze layers 0 to 6 of the encoder in the whisper script, including 6",
      ]
  unrelated: ["the notebook freezes when I print the layers of the model"]
finetune.extent:
  when: fine ?tun* (a |an |the |our )?(pretrained |pre trained )?(llama*|bert|mistral|qwen*|gemma|res ?net*|vi ?t|whisper|clip|t5|ro ?berta|distil ?bert|efficient ?net|llm|model)|transfer learning
  unless: open ?ai|gpt|checkpoints?
  speaks: q?lo ?ra|peft|adapters?|full*|(all|every) (the )?(layers?|weights|parameters)|end to end|freez*|frozen|unfreez*|head|last (\w+ )?(layers?|blocks?)|linear prob*
  type: scope
  wrong: 0.4
  cost: medium
  knows: 0.85
  ask: Should fine-tuning update all the weights, small adapters or only the final layer?
  readings:
    All the weights: Every weight in the model is trained.
    Small adapters: The base model is frozen and low-rank adapters are trained.
    Only the final layer: The base model is frozen and only a new head is trained.
  pairs:
    - [
        "write a script to fine-tune mistral on our support transcripts, they're in jsonl already",
        "write a script to fine-tune mistral on our support transcripts with qlora, rank 16",
      ]
    - [
        "Use transfer learning to classify our plant photos into twelve diseases, in PyTorch.",
        "Use transfer learning to classify our plant photos into twelve diseases, training just a new head.",
      ]
    - [
        "finetune roberta for the clause tagging task, about 20k labelled examples",
        "finetune roberta for the clause tagging task, all layers, about 20k labelled examples",
      ]
  unrelated: ["how much did the last fine-tuning run cost us in GPU hours?"]
training.interval_unit:
  when: (warm ?up|patience|decay|anneal*|step size) (\w+ ){0,2}\d+|(eval*|validat*|log|save|decay|checkpoint) (\w+ ){0,3}every \d+ + train*|lr|learning rate|schedul*|optimi*|loss|model|early stopping
  speaks: (warm ?up|patience|decay|anneal*|step size|every) (\w+ ){0,3}\d+k? (optimi(s|z)er |training |gradient )?(steps?|epochs?|iterations?|iters?|batches|updates|percent|evals?|evaluations|minutes|seconds|tokens|samples)|(warm ?up|eval|save|logging) (steps|epochs|ratio)|in (steps|epochs)
  type: units
  wrong: 0.45
  cost: medium
  ask: Is the {number} counted in epochs or in optimizer steps?
  readings:
    Epochs: The number counts full passes over the training data.
    Optimizer steps: The number counts weight updates.
    Percent of training: The number is a percentage of the whole run.
  pairs:
    - [
        "add a warmup of 5 to the learning rate schedule, the loss blows up right at the start",
        "add a warmup of 5 epochs to the learning rate schedule, the loss blows up at the start",
      ]
    - [
        "Run validation every 50 during training and send the numbers to Weights & Biases.",
        "Run validation every 50 optimizer steps during training and send the numbers to Weights & Biases.",
      ]
    - [
        "halve the lr with a decay every 30, we're using sgd with momentum",
        "halve the lr with a decay every 30 epochs, we're using sgd with momentum",
      ]
  unrelated: ["plot the learning rate over the course of the last run"]
batch_size.per_device:
  when: batch size|batch of \d+ + gpus|tpus?|devices|nodes|ddp|fsdp|deep ?speed|distributed|multi gpu|accumulat*|\d+ ?x ?(a100|h100|v100)s?|(a100|h100|v100)s
  speaks: per (gpu|device|card|rank|node|replica|worker|core)|(on|for) each|global|effective|total|overall|micro ?batch|across all|local batch
  type: units
  wrong: 0.45
  cost: medium
  ask: Is the batch size for each {device|GPU|node}, or the total for one update across all of them?
  readings:
    For each device: Every device processes a batch of that size.
    Total across all: That size is divided among the devices and accumulation steps.
  pairs:
    - [
        "move training to 8 gpus with ddp and use batch size 256 like the paper",
        "move training to 8 gpus with ddp and use a global batch size of 256 like the paper",
      ]
    - [
        "Set the batch size to 32 in the DeepSpeed config. We have two nodes this week.",
        "Set the batch size to 32 per GPU in the DeepSpeed config. We have two nodes.",
      ]
    - [
        "batch size 64 with gradient accumulation of 4 for the summariser run pls",
        "effective batch size 64 with gradient accumulation of 4 for the summariser run pls",
      ]
  unrelated: ["raise the batch size of the email sender to 500"]
model_choice.criterion:
  when: early stop*|(pick|select|choose|keep|save|find) (the )?best (model|checkpoint|run|hyper ?param*|param*|config*)|(tune|optimi(s|z)e|search|sweep) .. hyper ?param*|grid ?search*|optuna
  speaks: loss|accuracy|f1|f ?beta|auc|auroc|roc|precision|recall|rmse|mae|mape|mse|r2|bleu|rouge|wer|io ?u|dice|m ?ap|n ?dcg|perplexity|brier|kappa|scoring
  type: comparison_rules
  wrong: 0.45
  cost: medium
  ask: Which measure decides which {model|checkpoint|run|trial} is best?
  readings:
    Validation loss: The best model is the one with the lowest validation loss.
    Accuracy: The best model is the one that gets most validation examples right.
    A task-specific score: The best model is chosen by a score such as F1, AUC or recall.
  pairs:
    - [
        "add early stopping to the tumour segmentation training, it overfits after a while",
        "add early stopping on validation dice to the tumour segmentation training",
      ]
    - [
        "Run a grid search over the random forest and keep the best model. Positives are about 3%.",
        "Run a grid search over the random forest and keep the best model by average precision.",
      ]
    - [
        "set up optuna for the delivery time regressor, 100 trials overnight",
        "set up optuna for the delivery time regressor, 100 trials minimising MAE",
      ]
  unrelated: ["the Optuna dashboard won't start on port 8080"]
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
