import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';
export const KEYS = { up: '\ue013', escape: '\ue00c', pageDown: '\ue00f' };

/**
 * @template Value
 * @param {string} what
 * @param {() => Promise<Value>} attempt
 * @returns {Promise<Value>} the first result that is truthy
 */
export async function until(what, attempt) {
  for (let tries = 0; tries < 200; tries++) {
    const value = await attempt().catch(() => undefined);
    if (value) return value;
    await sleep(200);
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

/** @returns {Promise<number>} */
async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (probe.address());
  await once(probe.close(), 'close');
  return port;
}

/** The few WebDriver commands that the main path needs. Playwright cannot drive these browsers. */
export class Driver {
  address = '';
  version = '';
  /** @type {number | undefined} */
  group;

  /**
   * @param {string[]} command starts a driver, given `--port`
   * @param {object} capabilities
   */
  async start([program, ...args], capabilities) {
    const port = await freePort();
    this.group = spawn(program, [...args, `--port=${port}`], {
      stdio: 'ignore',
      detached: true,
    }).pid;
    this.address = `http://127.0.0.1:${port}`;
    await until('the driver', () => this.send('GET', '/status'));
    const session = /** @type {{ sessionId: string, capabilities: { browserVersion: string } }} */ (
      await this.send('POST', '/session', { capabilities: { alwaysMatch: capabilities } })
    );
    this.address += `/session/${session.sessionId}`;
    this.version = session.capabilities.browserVersion;
    await this.send('POST', '/window/rect', { width: 1366, height: 860 });
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   * @returns {Promise<unknown>}
   */
  async send(method, path, body) {
    const signal = AbortSignal.timeout(60_000);
    const response = await fetch(this.address + path, {
      method,
      headers: { 'content-type': 'application/json' },
      body: body && JSON.stringify(body),
      signal,
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  /**
   * @param {string} selector
   * @returns {Promise<string>} the element's path, once it exists
   */
  async find(selector) {
    const query = { using: 'css selector', value: selector };
    const found = await until(selector, () => this.send('POST', '/element', query));
    return `/element/${Reflect.get(Object(found), ELEMENT)}`;
  }

  /** @param {string} selector */
  async click(selector) {
    await this.send('POST', `${await this.find(selector)}/click`, {});
  }

  /** @param {string} text typed into whatever has the focus */
  async type(text) {
    const actions = [...text].flatMap((value) => [
      { type: 'keyDown', value },
      { type: 'keyUp', value },
    ]);
    await this.send('POST', '/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
  }

  /** @param {string} script */
  run(script) {
    return this.send('POST', '/execute/sync', { script, args: [] });
  }

  async stop() {
    await this.send('DELETE', '').catch(() => undefined);
    if (this.group) process.kill(-this.group);
  }
}
