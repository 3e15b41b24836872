import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ENGLISH, type Language } from '@soft17/engine/words';

/** As the build names a language's file: the tag, and then a hash. */
const LANGUAGE_FILE = /(?:^|[\\/])language-(.+)-[\w-]{8}\.json$/;

const baseOf = (tag: string): string | undefined => tag.trim().toLowerCase().split(/[-;]/)[0];

/** Reads the built client's translations, and picks among them by an `Accept-Language` header. */
export function languagesIn(clientDir: string): (accepted?: string) => Language {
  const byBase = new Map([[baseOf(ENGLISH.locale), (): Language => ENGLISH]]);
  for (const file of readdirSync(clientDir, { recursive: true, encoding: 'utf8' })) {
    const locale = LANGUAGE_FILE.exec(file)?.[1];
    if (locale) byBase.set(baseOf(locale), languageIn(join(clientDir, file), locale));
  }
  // Browsers and chat apps list their languages in the order that they prefer.
  return (accepted = '') =>
    accepted
      .split(',')
      .flatMap((tag) => byBase.get(baseOf(tag)) ?? [])[0]?.() ?? ENGLISH;
}

/** Read now, since an upgrade may take the file away, but parsed only once someone asks for it. */
function languageIn(path: string, locale: string): () => Language {
  const bytes = readFileSync(path);
  let language: Language | undefined;
  return () => {
    language ??= { locale, messages: JSON.parse(bytes.toString()) };
    return language;
  };
}
