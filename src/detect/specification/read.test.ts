import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readSpecification, type Specification } from "./read.ts";

const stub = (doc: string, header = "def pick(values):"): string =>
  `${header}\n    """${doc.replaceAll("\n", "\n    ")}\n    """\n`;

const contest = (task: string, output = "Print the answer."): string =>
  `${task}\nInput\nThe input has the following format:\nN\nH_1 \\dots H_N\nOutput\n${output}\nConstraints\n- 1 \\leq N \\leq 100`;

const FENCES = "A fence has N planks, and plank i has height H_i.";

function read(text: string): Specification {
  const specification = readSpecification(text);
  if (!specification) throw new Error(`Not read as a specification: ${text}`);
  return specification;
}

const firstGap = (text: string) => read(text).leads[0]?.gap;
const keysOf = (text: string): string[] => read(text).leads.map(({ gap }) => gap.key);

describe("the form of a text", () => {
  it.each([
    "add median(values) to stats.py",
    'Why is this slow?\n\ndef total(xs):\n    """Adds the items."""\n    return sum(xs)',
    'Make it skip None:\n```python\ndef total(xs):\n    """Adds the items."""\n    return sum(xs)\n```',
    "/** Doubles n. */\nfunction double(n) {\n  return n * 2;\n}\nrename this",
    "/** Doubles n. */\nconst double = (n) => n * 2;",
    'Why does mypy complain here?\n\ndef save(self):\n    """Stores the row."""\n    ...',
    "def total(xs):\n    # TODO\n    pass",
    'add slug(title) to text.py, it should return the title in a form that is safe for a link to a post.\nInput: "A b"\nOutput: "a-b"\nInput: "Hi!"\nOutput: "hi"',
    "Features for the next release:\n- dark mode\n- export to CSV\n- a settings page\n- keyboard shortcuts for the editor\n- a search box in the header that finds all the notes\n- print the current note",
    'Traceback (most recent call last):\n  File "app.py", line 3, in <module>\n    main()\nValueError: You are given no such option. Print the usage with --help to see all the options that there are for this command.',
  ])("leaves an everyday request alone: %s", (text) => {
    expect(readSpecification(text)).toBeNull();
  });

  it.each([
    stub("Return the tallest value."),
    stub("Return the tallest value.").replaceAll("\n", "\r\n"),
    `Implement pick in solution.py\n\n\`\`\`python\nimport math\n\n${stub("Return the tallest value.")}    pass\n\`\`\`\nThanks!`,
    `def half(n):\n    """Halves n."""\n    return n / 2\n\n${stub("Return the tallest value.")}    ...`,
    "def pick(\n    values: list[int],\n) -> int:\n    # Return the tallest value.\n    raise NotImplementedError",
    "/**\n * Return the tallest value.\n */\nexport function pick(values: number[]): number {\n  // TODO\n}",
    "// Return the tallest value.\nconst pick = (values) => {};",
  ])("reads a stub: %s", (text) => {
    expect(read(text)).toMatchObject({ form: "stub", words: "return the tallest value" });
  });

  it.each([
    contest(`${FENCES} Find the height of the tallest plank.`),
    "You are given an integer array heights, one for each plank of a fence, and an integer k. A plank is short if it is lower than k.\n\nReturn the number of short planks.\n\nConstraints:\n1 <= k <= 50",
    "Exercise 4. Write a program that reads the heights of the planks of a fence, one on each line, until the end of the input. It then prints the height of the tallest plank, followed by the word cm.",
  ])("reads a statement: %s", (text) => {
    expect(read(text).form).toBe("statement");
  });

  it("leaves examples and the function's name out of the words", () => {
    const text = stub(
      "top_plank takes heights.\nExamples:\n>>> top_plank([4])\n4\ntop_plank([]) == 0",
      "def top_plank(heights):",
    );
    expect(read(text).words).toBe("function takes heights");
    expect(read(`${contest(FENCES)}\nSample Input 1\nzebra`).words).not.toContain("zebra");
  });
});

describe("a stub's leads", () => {
  it("gives each alternative a sentence of its own", () => {
    expect(firstGap(stub("Return the shortest or longest\nword of the list."))).toEqual({
      key: "either.shortest_longest",
      type: "comparison_rules",
      text: "In “Return the shortest or longest word”, which is meant: “shortest” or “longest”?",
      readings: [
        { label: "shortest", value: "Return the shortest word of the list." },
        { label: "longest", value: "Return the longest word of the list." },
      ],
    });
  });

  it("keeps parallel phrases whole", () => {
    const labels = firstGap(stub("Count the values more than or less than 5."))?.readings.map(({ label }) => label);
    expect(labels).toEqual(["more than", "less than"]);
  });

  it.each(["less than or equal to 5", "of 5 or more", "at or above 5", "above 5, or 0 if there are none"])(
    "sees no choice in %s",
    (bound) => {
      expect(read(stub(`Count the values ${bound}.`)).measures.orChoices).toBe(0);
    },
  );

  it("points at a vague phrase, and at a sentence that breaks off", () => {
    expect(firstGap(stub("Return the values in a certain order."))?.key).toBe("wording.a_certain_order");
    expect(firstGap(stub("Return the values that are"))?.text).toContain("“Return the values that are”");
  });

  it.each([
    ["Return the largest value.\n>>> pick([4, 9, 2])\n2", "claimBroken"],
    ["Return the values sorted.\npick([2, 1, 3]) == [3, 2, 1]", "claimBroken"],
    ["Check whether the text is a palindrome.\npick('noon') == False\npick('moon') == True", "claimBroken"],
    ["Return a list of the tall values.\npick([7]) == 7", "resultMistyped"],
    ["Return the score.\npick([7]) == 7\npick([7]) == 8", "statedTwice"],
    ["Return the score. If it is empty, return 0.\npick([]) == 1", "statedTwice"],
    ["Return the score.\npick([2, 2]) == 5  # 2 + 2 = 4", "statedTwice"],
  ])("doubts the examples of %s", (doc, measure) => {
    expect(read(stub(doc)).measures[measure]).toBe(1);
    expect(firstGap(stub(doc))?.type).toBe("contradiction");
  });

  it("notes examples that agree", () => {
    expect(read(stub("Return the largest value.\n>>> pick([4, 9, 2])\n9")).measures).toMatchObject({
      claimBroken: 0,
      claimKept: 1,
    });
  });
});

describe("a statement's leads", () => {
  it.each([
    [
      "rubric.objective",
      "You may repaint any planks. Find the cost.",
      "You may repaint any planks. Find the minimum cost.",
    ],
    ["spec.contiguous", "Find the tallest subarray.", "Find the tallest contiguous subarray."],
    ["spec.modulus", "Find the number of ways to paint it.", "Find the number of ways to paint it, modulo 1009."],
    [
      "rubric.meaning_of_lucky",
      "Count the lucky planks.",
      "A plank is lucky if its height is 7. Count the lucky planks.",
    ],
    ["wording.i_such_that_h", "Paint a plank i such that H_i.", "Paint a plank i such that H_i > 1."],
    ["rubric.meaning_of_sturdy", "A plank is sturdy.", "A plank is sturdy if it is over 5."],
    ["rubric.meaning_of_mex", "Find the mex of H.", "Find the mex of H. Here, mex is the least absent height."],
    ["rubric.short_list", "It has two types:\n- Oak.", "It has two types:\n- Oak.\n- Elm."],
    ["rubric.announced", "Count the planks that meet the following condition:", "Count the planks over 5."],
  ])("raises %s only where it is open", (key, open, settled) => {
    expect(keysOf(contest(`${FENCES} ${open}`))).toContain(key);
    expect(keysOf(contest(`${FENCES} ${settled}`))).not.toContain(key);
  });

  it("quotes the words that raise an entry of the catalogue", () => {
    expect(firstGap(contest(`${FENCES} Find the tallest subarray.`))?.text).toBe(
      "For “Find the tallest subarray”, must a subarray be contiguous, or can its elements be separated by others?",
    );
  });

  it("does not ask for a format that the text gives", () => {
    expect(keysOf(contest(FENCES, "Print the heights, one per line."))).not.toContain("rubric.answer_form");
  });

  it("asks what a bare result is, and for the other outcome", () => {
    expect(firstGap(contest(`${FENCES} Paint it.`, "Print the result."))?.key).toBe("rubric.result");
    expect(firstGap(contest(FENCES, "Print Yes if it is level."))?.key).toBe("rubric.other_outcome");
  });
});

describe("any text", () => {
  const PIECES = [
    "or",
    "or",
    "first",
    "last",
    "the",
    "a certain",
    "is",
    "given",
    "K",
    "substring",
    "Print",
    "if",
    "?",
    ".",
    ",",
    "(",
    ")",
    "\n",
    "“",
    '"#"',
    "$&",
    "pick([1, 2])",
    "==",
    "1",
    ">>>",
    "\\constructor",
  ];
  const prose = fc
    .array(
      fc.oneof({ weight: 5, arbitrary: fc.constantFrom(...PIECES) }, fc.string({ unit: "binary", maxLength: 6 })),
      { maxLength: 40, size: "max" },
    )
    .map((pieces) => pieces.join(" "));
  const texts = fc.oneof(
    prose,
    prose.map((doc) => stub(doc, "def pick(values, limit):")),
    fc.tuple(prose, prose).map(([task, output]) => contest(task, output)),
  );

  it("gives null or a well-formed result", () => {
    const property = fc.property(texts, (text) => {
      const specification = readSpecification(text);
      if (!specification) return;
      const { measures, leads } = specification;
      expect(Object.values(measures).filter((value) => !(value >= 0 && value <= 1))).toEqual([]);
      expect(leads.length).toBeGreaterThan(0);
      expect(new Set(leads.map(({ gap }) => gap.key)).size).toBe(leads.length);
      for (const { gap, open } of leads) {
        expect(open > 0 && open <= 1).toBe(true);
        expect(gap.key).toMatch(/^(?:either|wording|rubric|spec)\.[a-z_]+$/);
        expect(gap.text).toMatch(/^[^?\n]+\?$/);
        expect([2, 3]).toContain(gap.readings.length);
        for (const { label, value } of gap.readings) {
          expect(label).toMatch(/^\S+(?: \S+){0,4}$/);
          expect(value).toMatch(/^[^\n]+\.$/);
        }
      }
    });
    fc.assert(property, { seed: 7, numRuns: 600 });
  });

  it.each([
    " ",
    "\n",
    "a or ",
    "(",
    "def f(",
    "function f(",
    "/*",
    "# ",
    "pick(1) == 1\n",
    "the good ",
    "a",
    ",",
    "given K and ",
  ])("is read in good time when it repeats %j", (piece) => {
    const filler = piece.repeat(5800 / piece.length);
    const started = performance.now();
    for (const text of [filler, stub(`x${filler}x`), contest(filler, "Print it."), `def f():${filler}x`])
      readSpecification(text);
    expect(performance.now() - started).toBeLessThan(2000);
  });
});
