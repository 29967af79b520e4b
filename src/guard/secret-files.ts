const TEMPLATE = /[._-](example|sample|template|tmpl|dist|defaults|schema)(\.\w+)?$/;
/** `.env.ts` and `id_rsa.py` are programs, and `id_rsa.pub` is public. */
const NOT_A_SECRET = /\.([cm]?[jt]sx?|pyi?|md|pub)$/;
const COPY_SUFFIX = /(~|\.(bak|old|orig|backup|save|swp))$/;

const SECRET_FOLDER = /(^|\/)\.(ssh|aws|azure|gnupg|secrets)\//;
const SECRET_PATH = /(^|\/)(\.docker\/config\.json|\.kube\/config|\.git\/config|gh\/hosts\.yml)$/;
const SECRET_NAMES = [
  /^\.env([._-]|$)|\.env$|^\.(envrc|flaskenv|dev\.vars)$/,
  /^\.(npmrc|yarnrc\.yml|pypirc|netrc|pgpass|my\.cnf|htpasswd|git-credentials|dockercfg|s3cfg|boto|vault-token)$/,
  /^(_netrc|kubeconfig|auth\.json|token\.json)$/,
  /^id_(rsa|dsa|ecdsa|ed25519)/,
  /\.(pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|keytab|ovpn|tfvars|tfvars\.json|tfstate|secrets?)$/,
  /^\.?(credentials|secrets?)$/,
  /(^|[._-])(credentials|secrets?)(\.\w+)?\.(json|ya?ml|toml|ini|cfg|conf|txt|csv|xml|properties)$/,
  /^(client_secret|service[_-]?account).*\.json$/,
];

/** Judged by the path alone, in any letter case and with either kind of slash. */
export function isSecretFile(path: string): boolean {
  const normal = path.replaceAll("\\", "/").toLowerCase();
  if (SECRET_FOLDER.test(normal) || SECRET_PATH.test(normal)) return true;
  const name = normal.slice(normal.lastIndexOf("/") + 1).replace(COPY_SUFFIX, "");
  if (TEMPLATE.test(name) || NOT_A_SECRET.test(name)) return false;
  return SECRET_NAMES.some((pattern) => pattern.test(name));
}
