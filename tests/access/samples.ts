import type { TestCasino } from '../support/casino.js';

/** Values that a schema cannot suggest, or that spare the server an analysis. */
const SAMPLES = {
  sdp: 'v=0\r\nm=video 0\r\n',
  marks: '0',
  broadcast: 'b'.repeat(16),
  link: 'l'.repeat(16),
  url: 'https://example.com',
  seed: 'a'.repeat(64),
  hash: 'a'.repeat(64),
  card: 'TD',
  table: 'downtown',
};
const NO_SUCH_GAME = { preset: 'no-such-game' };

/** The least that fits a JSON schema, so that a refusal is not for its shape. */
export function sampleOf(schema, key = '') {
  const [first] = schema.anyOf ?? schema.oneOf ?? [];
  if (first) return sampleOf(first, key);
  if (schema.enum ?? schema.const) return schema.enum?.[0] ?? schema.const;
  if (schema.type === 'string') return SAMPLES[key] ?? 'x'.repeat(schema.minLength ?? 1);
  if (schema.type === 'boolean') return false;
  if (schema.type === 'array')
    return Array.from({ length: schema.minItems ?? 0 }, () => sampleOf(schema.items));
  if (/integer|number/.test(schema.type)) return Math.max(schema.minimum ?? 1, 1);
  const fields = (schema.required ?? []).map((name) => [
    name,
    sampleOf(schema.properties[name], name),
  ]);
  return Object.fromEntries(fields);
}

/** Every route in OpenAPI. */
export async function operationsOf({ url }: TestCasino) {
  const { paths } = await (await fetch(`${url}/api/v1/openapi.json`)).json();
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => {
      const route = `${method.toUpperCase()} ${path.replace('/api/v1', '')}`;
      return { route, path, method: method.toUpperCase(), ...operation };
    }),
  );
}

let requests = 0;

export function sendSample(
  casino: TestCasino,
  { path, method, parameters = [], requestBody },
  token?: string,
  headers = {},
) {
  const values = Object.fromEntries(
    parameters.filter((one) => one.required).map(({ name, schema }) => [name, sampleOf(schema)]),
  );
  const url = `${path.replace(/{(\w+)}/g, (_, name) => values[name])}?${new URLSearchParams(values)}`;
  const body = requestBody && sampleOf(requestBody.content['application/json'].schema);
  requests++;
  return fetch(casino.url + url, {
    method,
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && { 'content-type': 'application/json' }),
      // A few wrong secrets would lock one address out.
      'x-forwarded-for': `10.0.${requests >> 8}.${requests & 255}`,
      ...headers,
    },
    body: JSON.stringify(path.includes('/odds/') ? NO_SUCH_GAME : body),
  });
}
