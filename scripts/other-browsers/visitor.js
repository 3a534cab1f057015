import { writeFileSync } from 'node:fs';
import { By, until } from 'selenium-webdriver';

const PATIENCE_MS = 40_000;

/** What a reader does, in a browser that WebDriver drives. */
export class Visitor {
  /**
   * @param {import('selenium-webdriver').WebDriver} driver
   * @param {string} home the address that paths start from
   * @param {string} pictures how each screenshot's file name begins
   */
  constructor(driver, home, pictures) {
    this.driver = driver;
    this.home = home;
    this.pictures = pictures;
  }

  /** @param {string} path */
  open(path) {
    return this.driver.get(this.home + path);
  }

  /** @param {string} selector */
  find(selector) {
    return this.driver.wait(until.elementLocated(By.css(selector)), PATIENCE_MS);
  }

  /** @param {string} selector */
  async click(selector) {
    const element = await this.find(selector);
    // WebKit's driver does not wait for a smooth scroll to end.
    const scroll = 'arguments[0].scrollIntoView({ block: "nearest", behavior: "instant" })';
    await this.driver.executeScript(scroll, element);
    await element.click();
  }

  /** @param {string} keys typed into whatever has the focus */
  type(keys) {
    return this.driver.actions({ async: true }).sendKeys(keys).perform();
  }

  /**
   * @param {string} expression in the page's JavaScript
   * @returns {Promise<unknown>}
   */
  read(expression) {
    return this.driver.executeScript(`return ${expression}`);
  }

  /** @param {string} condition in the page's JavaScript. It may throw while a page is loading. */
  async waitFor(condition) {
    await this.driver.wait(() => this.read(condition).catch(() => false), PATIENCE_MS, condition);
  }

  /** @param {string} code */
  async run(code) {
    await this.driver.executeScript(
      'const it = document.querySelector("[data-editor]"); it.focus(); it.select()',
    );
    await this.type(code);
    await this.click('[data-action="run"]');
  }

  /** @param {string} name */
  async photograph(name) {
    writeFileSync(`${this.pictures}-${name}.png`, await this.driver.takeScreenshot(), 'base64');
  }
}
