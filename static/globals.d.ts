/** What inline/keys.js has kept, until the page's script takes over. */
declare var earlyKeys: KeyboardEvent[] | undefined;
