import { once } from 'node:events';
import { createServer } from 'node:http';
import { reply } from './github.js';

/** The Actions cache service, version 1, on loopback for the length of `use`. */
export async function withCache(use) {
  const entries = Object.assign([], { lookUps: 0, failLookUp: 0 });
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, `http://${request.headers.host}`);
    const body = Buffer.concat(await request.toArray());
    const entry = entries[Number(/\d+$/.exec(url.pathname)?.[0]) - 1];
    if (url.pathname.startsWith('/download/')) return response.end(entry.archive);
    if (request.method === 'GET') {
      if (++entries.lookUps === entries.failLookUp) return reply(response, 429, {});
      const newest = (key) => entries.findLast((found) => found.key.startsWith(key));
      const hit = url.searchParams.get('keys').split(',').map(newest).find(Boolean);
      if (!hit) return response.writeHead(204).end();
      const archiveLocation = `${url.origin}/download/${entries.indexOf(hit) + 1}`;
      return reply(response, 200, { cacheKey: hit.key, archiveLocation });
    }
    if (!entry) return reply(response, 201, { cacheId: entries.push(JSON.parse(body)) });
    if (request.method === 'PATCH') entry.archive = body;
    response.writeHead(204).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const ACTIONS_CACHE_URL = `http://127.0.0.1:${server.address().port}/`;
  try {
    return await use({ ACTIONS_CACHE_URL, ACTIONS_RUNTIME_TOKEN: 'runtime-token' }, entries);
  } finally {
    server.closeAllConnections();
    server.close();
  }
}
