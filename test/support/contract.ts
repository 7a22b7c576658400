import { hash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import standalone from 'ajv/dist/standalone/index.js';
import addFormats from 'ajv-formats';
import { parse } from 'yaml';
import { packagePath } from '../../src/config/package-root.js';
import { ERRORS } from '../../src/openapi/routes.js';
import { CONTRACT_FILE } from '../../src/openapi/serve.js';
import { ANSWER_HEADERS } from '../../src/http/headers.js';

export interface Answer {
  status: number;
  headers: Record<string, string | string[] | undefined>;
  /** Parsed, if it is JSON. */
  body: unknown;
}

/** The contract lets answers grow, but a field that it does not name must fail a test. Ajv takes no `mapping`. */
function strictly(node: any): any {
  if (typeof node !== 'object' || node === null) return node;
  if (Array.isArray(node)) return node.map(strictly);
  const { examples: _examples, ...rest } = node;
  const copy = Object.fromEntries(Object.entries(rest).map(([key, value]) => [key, strictly(value)]));
  if (copy.discriminator) return { ...copy, discriminator: { propertyName: copy.discriminator.propertyName } };
  return copy.type === 'object' && copy.properties ? { additionalProperties: false, ...copy } : copy;
}

/** An OpenAPI document, ready to check values and answers against. */
export class Contract {
  private readonly ajv = new Ajv2020({
    strict: false,
    discriminator: true,
    inlineRefs: false,
    code: { optimize: false, source: true },
  });
  private readonly validators = new Map<object, ReturnType<Ajv2020['compile']>>();
  private readonly templates: [string, RegExp][];

  /** With a `version`, which names the document, validators are kept on disk: compiling takes each test file a second. */
  constructor(
    readonly document: any,
    private readonly version?: string,
  ) {
    addFormats.default(this.ajv);
    this.templates = Object.keys(document.paths).map((path) => [
      path,
      new RegExp(`^${path.replace(/\{\w+\}/g, '[^/]*')}$`),
    ]);
  }

  /** The operation that a request reaches, if any. */
  operation(method: string, url: string) {
    const path = url.replace(/^https?:\/\/[^/]+/, '').split('?')[0]!;
    const [template] = this.templates.find(([, pattern]) => pattern.test(path)) ?? [];
    return template && this.document.paths[template][method.toLowerCase().replace('head', 'get')];
  }

  /** What the contract says of this status. Off its routes there are only errors. */
  response(method: string, url: string, status: number) {
    const operation = this.operation(method, url);
    return operation
      ? this.resolved(operation.responses[status])
      : this.document.components.responses[ERRORS[status]?.[0] ?? ''];
  }

  /** What is wrong with a value, or null. */
  mismatch(schema: object, value: unknown): string | null {
    let validate = this.validators.get(schema);
    if (!validate) {
      validate = this.validator(JSON.stringify(schema).replaceAll('"#/', '"contract#/'));
      this.validators.set(schema, validate);
    }
    if (validate(value)) return null;
    return validate
      .errors!.map((error) => `${error.instancePath} ${error.message} ${JSON.stringify(error.params)}`)
      .join('; ');
  }

  /** What is wrong with an answer, or null. */
  breach(method: string, url: string, { status, headers, body }: Answer): string | null {
    const response = this.response(method, url, status);
    if (!response) return 'the route has no such status';
    const declared = response.headers ?? {};
    const stranger = ANSWER_HEADERS.find((name) => headers[name.toLowerCase()] !== undefined && !declared[name]);
    // A 304 may repeat any header of the answer that it stands for.
    if (stranger && status !== 304) return `the header ${stranger} is not in the contract`;
    const missing = Object.keys(declared).find(
      (name) => this.resolved(declared[name]).required && !headers[name.toLowerCase()],
    );
    if (missing) return `the header ${missing} is missing`;
    if (!response.content || method.toUpperCase() === 'HEAD') return null;
    const type = String(headers['content-type']).split(';')[0]!;
    if (!response.content[type]) return `the media type ${type} is not in the contract`;
    return type.endsWith('json') ? this.mismatch(response.content[type].schema, body) : null;
  }

  private validator(schema: string) {
    const compile = () => {
      const schemas = this.ajv.schemas.contract ? null : strictly(this.document.components.schemas);
      if (schemas) this.ajv.addSchema({ components: { schemas } }, 'contract');
      return this.ajv.compile(JSON.parse(schema));
    };
    if (!this.version) return compile();
    const code = madeOnce(this.version, hash('sha256', schema), () => standalone.default(this.ajv, compile()));
    const module = { exports: {} };
    new Function('module', 'require', code)(module, createRequire(CONTRACT_FILE));
    return module.exports as ReturnType<typeof compile>;
  }

  private resolved(node: any) {
    if (!node?.$ref) return node;
    const [, , section, name] = node.$ref.split('/');
    return this.document.components[section][name];
  }
}

/** Keeps a text for the other test files, and for later runs on this version of the contract. */
function madeOnce(version: string, name: string, make: () => string) {
  const file = packagePath('.tmp', `contract-${version}`, name);
  if (!existsSync(file)) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(`${file}-${process.pid}`, make());
    renameSync(`${file}-${process.pid}`, file);
  }
  return readFileSync(file, 'utf8');
}

let committed: Contract | undefined;

export function committedContract(): Contract {
  if (committed) return committed;
  const yaml = readFileSync(CONTRACT_FILE, 'utf8');
  const version = hash('sha256', yaml + strictly.toString()).slice(0, 12);
  // Parsing the YAML would take each test file most of a second.
  const document = JSON.parse(madeOnce(version, 'document', () => JSON.stringify(parse(yaml))));
  return (committed = new Contract(document, version));
}

/** Fails unless openapi.yaml has this very status, media type, code, and every field and header. */
export function expectInContract(method: string, url: string, answer: Answer): void {
  const breach = committedContract().breach(method, url, answer);
  if (breach === null) return;
  const request = `${method.toUpperCase()} ${url.slice(0, 200)}`;
  const shown = String(JSON.stringify(answer.body)).slice(0, 600);
  throw new Error(
    `${request} answered ${answer.status} outside openapi.yaml (see npm run openapi): ${breach}\n${shown}`,
  );
}
