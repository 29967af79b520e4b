import { generateKeyPairSync } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createMasker, MASK, maskDeep } from "./mask.ts";

const mask = createMasker({});
// Made up, and put together here so that secret scanners pass over this file.
const RANDOM = "a1B2c3D4e5".repeat(4);
const TOKENS = [
  ...["ghp_", "github_pat_", "glpat-", "sk-ant-api03-", "sk_live_", "npm_", "hf_", "xoxb-"].map(
    (start) => start + RANDOM,
  ),
  `AKIA${"A1".repeat(8)}`,
  `AIza${RANDOM.slice(5)}`,
  `eyJ${RANDOM}.eyJ${RANDOM}.${RANDOM}`,
];

test("a known token is masked wherever it stands", () => {
  const edge = fc.constantFrom("", " ", "\n", "\\n", '"', "x=", "(é", "`");
  const property = fc.property(
    edge,
    fc.constantFrom(...TOKENS),
    fc.constantFrom("", "\r\n", '"', ", x"),
    (start, token, end) => {
      expect(mask(start + token + end)).toBe(start + MASK + end);
    },
  );
  fc.assert(property, { seed: 6, numRuns: 300 });
});

const ASSIGNED = [
  ['password = "§"', "correct horse"],
  ["DB_PASSWORD: str = '§'", "hunter2"],
  ['{"clientSecret": "§", "a": 1}', 'ab\\"cdef'],
  ['os.environ["API_KEY"] = "§"', "abcdefgh"],
  ['connect(user="ann", passwd="§")', "hunter2"],
  ["const token = `§`;", RANDOM],
  ['SECRET_KEY = b"§"', "django-insecure-x"],
  ["export DB_PASS=§\nls", "swordfish"],
  ["AWS_SECRET_ACCESS_KEY=§", `${RANDOM}/+`],
  ["  password: §\r\n", "hunter2"],
  ["mysql --password=§ db", "swordfish"],
  ["postgres://ann:§@db/app", "p@ss:word"],
  ["redis://:§@cache", "pw"],
  ["https://example.com/?a=1&access_token=§&b=2", "abcdefgh"],
  ['headers = {"Authorization": "Bearer §"}', RANDOM],
  ["Authorization: Basic §", "YW5uOmh1bnRlcg=="],
];

test.each(ASSIGNED)("masks %j", (template, secret) => {
  const masked = template.replace("§", MASK);
  expect(mask(template.replace("§", secret))).toBe(masked);
  expect(mask(masked)).toBe(masked);
});

test.each([
  "token = next(tokens)",
  'token = "identifier"',
  'if password == "hunter2":',
  "def login(password: str, api_key: Optional[str] = None):",
  "interface Login { password: string; secret: Uint8Array; token: Base64String }",
  "password = password1",
  "self.secret = config.oauth2.secret",
  "login(password=password, token=token2)",
  'API_KEY = os.environ["API_KEY"]',
  "API_KEY=$API_KEY",
  'password = "<your password>"',
  'password = f"{prefix}"',
  'PASSWORD = "password"',
  'sort_key = "created_at"',
  'token_type = "refresh"',
  "max_tokens = 100000",
  'input("Password: ") + other("thing")',
  'password = input("Enter the password: ").strip("  ")',
  "http://localhost:8080/@scope/name",
  "postgres://ann:$PASSWORD@db",
  "task-management-and-planning-2024 sk-learn-is-a-library-for-this",
  'const [a, b] = ["-----BEGIN PRIVATE KEY-----", "-----END PRIVATE KEY-----"];',
])("leaves %j", (code) => expect(mask(code)).toBe(code));

test("masks a private key whole, cut off or in JSON, and keeps the lines", () => {
  const pem = generateKeyPairSync("ec", { namedCurve: "P-256" }).privateKey.export({ type: "pkcs8", format: "pem" });
  const lines = pem.trim().split("\n");
  for (const text of [pem, JSON.stringify({ pem }), pem.replace(/^/gm, "+ "), lines.slice(0, 3).join("\r\n")]) {
    const masked = mask(`${text}\nreturn something`);
    for (const line of lines.slice(1, -1)) expect(masked).not.toContain(line.slice(4, 16));
    expect(masked.split("\n")).toHaveLength(text.split("\n").length + 1);
    expect(masked).toMatch(/return something$/);
  }
});

test("masks the values of secret variables, and no other", () => {
  const env = {
    MY_TOKEN: 'a.b*c"$&de',
    DEPLOY_KEY: "first line\nsecond",
    PWD: "/home/ann/app",
    SSH_AUTH_SOCK: "/run/agent",
  };
  const masker = createMasker({ ...env, DB_PASSWORD: "password", SHORT_KEY: "1", UNSET_TOKEN: undefined });
  expect(masker(`${env.MY_TOKEN} ${JSON.stringify(env.MY_TOKEN)}`)).toBe(`${MASK} "${MASK}"`);
  expect(masker(env.DEPLOY_KEY)).toBe(`${MASK}\n${MASK}`);
  const plain = "/home/ann/app /run/agent password 1";
  expect(masker(plain)).toBe(plain);
});

test("maskDeep copies, and masks strings at any depth", () => {
  const data = { list: [TOKENS[0], 1, null], inner: { apiKey: "abcdefgh", key: "sort.case" } };
  expect(maskDeep(data, mask)).toEqual({ list: [MASK, 1, null], inner: { apiKey: MASK, key: "sort.case" } });
  expect(data.list[0]).toBe(TOKENS[0]);
});

// Quadratic work on a megabyte would not finish.
test.each(["a", " ", "eyJ", "sk-", "://a:", "token=", 'secret="', "Bearer ", "?a", "-----BEGIN PRIVATE KEY-----"])(
  "finishes a megabyte of %j",
  (piece) => expect(mask(`${piece.repeat(1e6 / piece.length)}\n ${TOKENS[0]}`)).not.toContain(TOKENS[0]),
);
