import { existsSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import { basePathOf } from '../../settings/public-url.js';
import type { Settings } from '../../settings/settings.js';
import { FOR_GOOD, MANIFEST, serveBranding, withBranding } from './branding.js';
import { sendFailure } from './failures.js';
import { allowFraming, EMBEDDED_TABLE } from './framing.js';
import type { Http } from './http.js';
import { languagesIn } from './languages.js';
import { originFor, type PreviewOf, withOpenGraph } from './open-graph.js';
import { underBasePath } from './page-head.js';
import { refuse } from './refusals.js';

/** A path of the API, or a file's name. */
const NOT_A_PAGE = /^\/(api|assets|socket\.io)\/|\./;

/** The client's routes. It answers any other path with its "No such page". */
const PAGES = [
  /^\/(new|host|how-to-play|history|training|lab|tournaments|leaderboards|bonuses|operator)?\/?$/i,
  /^\/(how-to-play|operator)\/[\w-]+\/?$/i,
  /^\/(account|sign-in|reset|move|join|clubs(\/join)?(\/[^/]+)?|clubs\/[^/]+\/rules)\/?$/i,
  /^\/(tournaments|players)\/[^/]+\/?$/i,
  /^\/t\/[^/]+(\/history|\/tv|\/results|\/review|\/rounds\/[^/]+)?\/?$/i,
  /^\/training\/path(\/[\w-]+)?\/?$/i,
  EMBEDDED_TABLE,
];

/** Serves the built client. Each page carries the preview that a chat app shows for its link. */
export async function servePages(
  http: Http,
  clientDir: string | undefined,
  previewOf: PreviewOf,
  settings: Pick<Settings, 'publicUrl' | 'branding'>,
): Promise<void> {
  const base = basePathOf(settings);
  const root = clientDir && existsSync(join(clientDir, 'index.html')) ? clientDir : undefined;
  const page = root && underBasePath(readFileSync(join(root, 'index.html'), 'utf8'), base);
  const languageFor = root && languagesIn(root);
  if (root) {
    serveBranding(http, root, settings);
    await http.register(fastifyStatic, {
      root,
      // A compressed copy is served in its file's place, and needs no route of its own.
      globIgnore: [`${MANIFEST}*`, '**/*.{br,gz}'],
      index: false,
      wildcard: false,
      preCompressed: true,
      cacheControl: false,
      setHeaders(reply, path) {
        // An asset is named by its content, so it never changes.
        const forGood = path.includes(`${sep}assets${sep}`);
        reply.header('cache-control', forGood ? FOR_GOOD : 'no-cache');
        // A chat in a browser shows the picture on its own page.
        if (path.includes(`${sep}previews${sep}`))
          reply.header('cross-origin-resource-policy', 'cross-origin');
      },
    });
  }
  http.setNotFoundHandler(async (request, reply) => {
    const [path = ''] = request.url.split('?');
    const known = PAGES.some((pattern) => pattern.test(path));
    if (
      !page ||
      !languageFor ||
      !['GET', 'HEAD'].includes(request.method) ||
      (!known && NOT_A_PAGE.test(path))
    ) {
      return sendFailure(reply, refuse('no-such-route', { method: request.method }).refusal);
    }
    const language = languageFor(request.headers['accept-language']);
    const preview = await previewOf(known ? path : '/', request.ip, language);
    const { branding, publicUrl } = settings;
    if (EMBEDDED_TABLE.test(path)) allowFraming(reply, branding.embedIn);
    const branded = withBranding(page, branding, base);
    return reply
      .code(known ? 200 : 404)
      .type('text/html; charset=utf-8')
      .header('cache-control', 'private, no-cache')
      .send(withOpenGraph(branded, preview, originFor(request, publicUrl), branding));
  });
}
