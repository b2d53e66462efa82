/** What the server puts before the text of sw.js. */
declare const RELEASE: { id: string; assets: string[]; pages: { name: string; paths: string }[] };
