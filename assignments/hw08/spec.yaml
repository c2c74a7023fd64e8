id: hw08
title: {en: A validation set used again and again, zh: 反复使用的验证集}
points: {automatic: 6, written: 4}
topics: [validation]
aliases: [homework8, assignment8, 作业8, 作业八]

inputs:
  lesson:
    entries:
      - &tune {action: tune, dataset: validation, choice: alpha}
      - {action: tune, dataset: validation, choice: degree}
      - &peek {action: evaluate, dataset: test}
      - *tune
      - &freeze {action: freeze}
      - &reuse {action: evaluate, dataset: validation}
      - *peek
      - &fresh {action: evaluate, dataset: holdout}

functions:
  audit_registry:
    args: [entries]
    exact_keys: [looks]
    exact_shape: false
    unordered: [choices]
    examine: by_the_entries
  example_registry: {open: true, exact_shape: false}

checks:
  - id: looks
    title: {en: Looks at each data set, zh: 各数据集的使用次数}
    function: audit_registry
    points: 1
    fields: [looks]
    cases:
      - inputs: lesson
        expect: {looks: {validation: 4, test: 2, holdout: 1}, choices: [alpha, degree], evidence: 7}
      - {with: {entries: [*tune, *freeze, *reuse]}, expect: {evidence: null}}
      - with: {entries: [*tune, {action: tune, dataset: test, choice: degree}, *freeze, *reuse]}
        expect: {evidence: null}
      - {with: {entries: [*tune, *peek, *freeze, *peek]}, expect: {evidence: null}}
      - {with: {entries: [*tune, *freeze, *tune, *fresh]}, expect: {evidence: null}}
      - {with: {entries: [*tune, *freeze, *fresh, *tune]}, expect: {evidence: null}}
      - {with: {entries: [*tune, *fresh]}, expect: {evidence: null}}
      - {with: {entries: [*tune, *freeze, *peek, *fresh, *freeze, *peek]}, expect: {evidence: 2}}
      - {with: {entries: [*tune, *freeze, *peek, *tune, *freeze, *fresh]}, expect: {evidence: 5}}
      - with: {entries: [{action: tune, dataset: test-old, choice: alpha}, *freeze, *peek]}
        expect: {evidence: 2}
      - {with: {entries: [*freeze, *fresh]}, expect: {choices: [], evidence: 1}}
      - {with: {entries: [*fresh]}, expect: {evidence: null}}
      - {with: {entries: []}, expect: {looks: {}, choices: [], evidence: null}}
    draw: registries
  - id: choices
    title: {en: What was tuned, zh: 调过的项目}
    function: audit_registry
    points: 1
    fields: [choices]
  - id: evidence
    title: {en: The first evidence, zh: 最早的证据}
    function: audit_registry
    points: 2
    fields: [evidence]
  - id: example
    title: {en: A sound registry, zh: 合格的登记表}
    function: example_registry
    points: 2
    property: sound_protocol
    needs: audit_registry

written:
  - points: 2
    en: Designs a register with the values tried and the metric, so that every freedom of choice is on record
    zh: 自己设计登记表，记下尝试过的取值和指标，使每一处选择的自由度都有据可查
  - points: 2
    en: Says which further evidence supports a claim, and what stays unknown
    zh: 说明还需要什么证据才能支持结论，哪些仍属未知

mistakes:
  validation-as-evidence:
    topic: validation
    says:
      en: An entry is offered as evidence although its data set was tuned on.
      zh: 被当作证据的记录，用的是调过参的数据集。
    hint:
      en: The model was picked for doing well on that set. Which way is its score there biased?
      zh: 模型正是因为在这个数据集上表现好才被选中的。它在上面的成绩会偏向哪边？
  used-test-set:
    topic: validation
    says:
      en: An entry is offered as evidence although its data set was evaluated before.
      zh: 被当作证据的记录，用的是之前评估过的数据集。
    hint:
      en: Once you have seen a score, can you be sure that it shaped none of your later decisions?
      zh: 看过一次成绩之后，你能保证它没有影响之后的任何决定吗？
  tuned-after-freeze:
    topic: validation
    says:
      en: An entry is offered as evidence although a later tune undid the freeze that it rests on.
      zh: 被当作证据的记录所依据的那次冻结，被之后的调参打破了。
    hint:
      en: After more tuning, is the model that was evaluated still the model that you have?
      zh: 继续调参之后，被评估的那个模型还是你手里的这个吗？
  freeze-not-required:
    topic: validation
    says:
      en: An entry is offered as evidence although the model had not been frozen.
      zh: 被当作证据的记录，评估时模型还没有冻结。
    hint:
      en: If that score had been poor, what would have stopped you from tuning again?
      zh: 假如那次成绩不好，有什么能阻止你接着调参？
  looks-left-out:
    topic: validation
    says:
      en: Only one kind of entry counts as a look at a data set.
      zh: 只有一种条目被算作了对数据集的使用。
    hint:
      en: Which actions let you see how the model does on a data set?
      zh: 哪些操作会让你看到模型在某个数据集上的表现？
  last-evidence:
    topic: validation
    says:
      en: The last entry that is evidence is given, not the earliest.
      zh: 给出的是最后一条证据，而不是最早的一条。
    hint:
      en: When several entries are evidence, which one does your code keep?
      zh: 有多条记录都是证据时，你的代码留下的是哪一条？
  choices-repeated:
    topic: validation
    says:
      en: A choice is listed once for every time that it was tuned.
      zh: 同一个项目每调一次就被列出一次。
    hint:
      en: If alpha is tuned twice, how many different things were tuned?
      zh: alpha 调了两次，一共调过几个不同的项目？
