# Splitting data and training models.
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
