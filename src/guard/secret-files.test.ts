import { expect, test } from "vitest";
import { isSecretFile } from "./secret-files.ts";

test.each(
  `.env app/.env.production .ENV prod.env .env.bak .envrc .npmrc a\\.pypirc id_ed25519 tls/server.key cert.PEM~
  .aws/credentials .ssh/config .docker/config.json credentials.json config/secrets.prod.yml client_secret_1.json
  terraform.tfstate.backup prod.tfvars`.split(/\s+/),
)("%s is secret", (path) => expect(isSecretFile(path)).toBe(true));

test.each(
  `.env.example .env.local.sample secrets.example.json env.py src/env.ts .env.d.ts environment.yml id_rsa.pub
  credentials.py secrets.ts src/secrets/index.ts keyboard.json package.json docs/secrets.md`.split(/\s+/),
)("%s is not", (path) => expect(isSecretFile(path)).toBe(false));
