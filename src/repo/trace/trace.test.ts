import fc from "fast-check";
import { expect, test } from "vitest";
import { Places } from "./places.ts";
import { summariseTrace } from "./summary.ts";

const FILES = `src/shop/cart.py src/shop/decoder.py src/shop/utils.py tools/utils.py tests/test_cart.py web/src/cart.ts
  web/src/cart.test.ts internal/cart/cart.go internal/cart/cart_test.go crates/shop/src/cart.rs
  app/src/main/java/com/shop/Cart.java app/src/test/java/com/shop/CartTest.java`.split(/\s+/);
const places = new Places(
  [...FILES, "my app/main.py"],
  [
    { name: "@our/web", folder: "web" },
    { name: "example.com/shop", folder: "." },
  ],
);

const TRACES = {
  "an installed copy of an npm package or a Go module": [
    "TypeError: no\n    at total (/app/node_modules/@our/web/dist/cart.js:1:1)\n\t/root/go/pkg/mod/example.com/shop@v1.2.0/internal/cart/cart.go:2 +0x1",
    [null, "TypeError: no", "web/src/cart.ts:1 total", "internal/cart/cart.go:2 null"],
  ],
  "Java's causes": [
    "java.lang.RuntimeException: wrap\n\tat com.shop.CartTest.run(CartTest.java:4)\nCaused by: java.lang.ArithmeticException: / by zero\n\tat com.shop.Cart.total(Cart.java:5)",
    [
      null,
      "java.lang.ArithmeticException: / by zero",
      "app/src/main/java/com/shop/Cart.java:5 total",
      "app/src/test/java/com/shop/CartTest.java:4 run",
    ],
  ],
  "Python, installed on another machine": [
    `Traceback (most recent call last):
  File "/home/kim/run.py", line 3, in <module>
  File "/opt/env/lib/python3.11/site-packages/shop/cart.py", line 12, in total
    return parse(x)
  File "/opt/env/lib/python3.11/site-packages/other/utils.py", line 5, in parse
  File "/opt/env/lib/python3.11/site-packages/shop/utils.py", line 7, in load
  File "/usr/lib/python3.11/json/decoder.py", line 337, in decode
KeyError: 'a'

During handling of the above exception, another exception occurred:
ValueError: no price`,
    [null, "ValueError: no price", "src/shop/utils.py:7 load", "src/shop/cart.py:12 total"],
  ],
  "Python on Windows": [
    String.raw`ERROR: test_total (tests.test_cart.CartTest)
  File "C:\Users\Kim Lee\Shop\Tests\test_cart.py", line 9, in test_total
  File "C:\\Users\\Kim Lee\\Shop\\my app\\main.py", line 2, in main
ZeroDivisionError: division by zero`,
    [
      "test_total (tests.test_cart.CartTest)",
      "ZeroDivisionError: division by zero",
      "my app/main.py:2 main",
      "tests/test_cart.py:9 test_total",
    ],
  ],
  pytest: [
    `_________ test_total _________
tests/test_cart.py:9: in test_total
src/shop/cart.py:12: in total
E   assert 3 == 4
FAILED tests/test_cart.py::test_total - assert 3 == 4`,
    ["tests/test_cart.py::test_total", "assert 3 == 4", "src/shop/cart.py:12 total", "tests/test_cart.py:9 test_total"],
  ],
  IPython: [
    "File ~/code/shop/src/shop/cart.py:12, in Cart.total(self)\nTypeError: bad",
    [null, "TypeError: bad", "src/shop/cart.py:12 Cart.total"],
  ],
  jest: [
    String.raw`  ● cart › adds up
    expect(received).toBe(expected)

    Expected: 4
    Received: 3
      at total (D:\a\shop\web\dist\cart.js:12:5)
      at Object.<anonymous> (file:///D:/a/shop/web/src/cart.test.ts:9:20)
      at run (D:\a\shop\node_modules\jest\src\cart.ts:1:1)
      at node:internal/main:1:1`,
    [
      "cart › adds up",
      "expect(received).toBe(expected) Expected: 4 Received: 3",
      "web/src/cart.ts:12 total",
      "web/src/cart.test.ts:9 Object.<anonymous>",
    ],
  ],
  vitest: [
    " FAIL  src/cart.test.ts > adds up\nAssertionError: expected 3 to be 4\n ❯ total src/cart.ts:12:5\n ❯ src/cart.test.ts:9:20",
    [
      "src/cart.test.ts > adds up",
      "AssertionError: expected 3 to be 4",
      "web/src/cart.ts:12 total",
      "web/src/cart.test.ts:9 null",
    ],
  ],
  Go: [
    `--- FAIL: TestTotal (0.00s)
panic: runtime error: index out of range
example.com/shop/internal/cart.(*Cart).Total(0xc0, {0x1})
\t/home/runner/work/shop/shop/internal/cart/cart.go:12 +0x1d
testing.tRunner(0xc0)
\t/usr/local/go/src/testing/testing.go:1689 +0xfb`,
    ["TestTotal", "panic: runtime error: index out of range", "internal/cart/cart.go:12 Total"],
  ],
  "go test": [
    "--- FAIL: TestTotal (0.00s)\n    cart_test.go:9: got 3, want 4",
    ["TestTotal", "got 3, want 4", "internal/cart/cart_test.go:9 null"],
  ],
  Rust: [
    `test cart::tests::adds_up ... FAILED
thread 'cart::tests::adds_up' panicked at src/cart.rs:30:9:
assertion \`left == right\` failed
  left: 3
 right: 4
   0: core::panicking::panic_fmt
             at /rustc/abc/library/core/src/cart.rs:72:14
   1: shop::cart::total
             at ./src/cart.rs:12:5`,
    [
      "cart::tests::adds_up",
      "assertion `left == right` failed left: 3 right: 4",
      "crates/shop/src/cart.rs:30 null",
      "crates/shop/src/cart.rs:12 total",
    ],
  ],
  Java: [
    `[ERROR] com.shop.CartTest.addsUp -- Time elapsed: 0.01 s <<< FAILURE!
org.opentest4j.AssertionFailedError: expected: <4> but was: <3>
\tat org.other.Cart.check(Cart.java:1)
\tat app//com.shop.Cart$Line.total(Cart.java:12)
\tat com.shop.CartTest.addsUp(CartTest.java:9)`,
    [
      "com.shop.CartTest.addsUp",
      "org.opentest4j.AssertionFailedError: expected: <4> but was: <3>",
      "app/src/main/java/com/shop/Cart.java:12 total",
      "app/src/test/java/com/shop/CartTest.java:9 addsUp",
    ],
  ],
};

const LOGS = {
  "as it is": (line) => line,
  "in colour, with CRLF": (line) => `\u001b[31m${line}\u001b[0m\r`,
  "from GitHub Actions": (line) => `test (3.11)\tRun tests\t2026-01-02T03:04:05.1234567Z ${line}`,
  "from Docker": (line) => `#12 3.456 ${line}`,
  "from Compose": (line) => `web-1  | ${line}`,
};

test.each(Object.entries(TRACES))("summarises %s, in any log", (_name, [trace, expected]) => {
  for (const [log, dress] of Object.entries(LOGS)) {
    const { test: name, assertion, frames } = summariseTrace(trace.split("\n").map(dress).join("\n"), places);
    expect([name, assertion, ...frames.map((frame) => `${frame.path}:${frame.line} ${frame.function}`)], log).toEqual(
      expected,
    );
  }
});

test("prose is no trace", () => {
  expect(summariseTrace("Look at cart.py, where the TypeError: is raised.", places)).toBeNull();
});

test("whatever the text, every frame is a file of the repository", () => {
  const lines = Object.values(TRACES).flatMap(([trace]) => trace.split("\n"));
  const line = fc
    .tuple(fc.constantFrom(...lines), fc.nat(80), fc.string())
    .map(([text, cut, noise]) => text.slice(0, cut) + noise + text.slice(cut));
  const holds = (parts) => {
    for (const { path } of summariseTrace(parts.join("\n"), places)?.frames ?? [])
      expect([...FILES, "my app/main.py"]).toContain(path);
  };
  fc.assert(fc.property(fc.array(line), holds), { seed: 1, numRuns: 300 });
});
