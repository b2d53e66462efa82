/** What inline/keys.js has kept, until the page's script takes over. */
declare var earlyKeys: KeyboardEvent[] | undefined;

/** From prelude.js, for the bundler's use and for modules that the server makes. */
declare var importOrRetry: (address: string) => Promise<unknown>;
