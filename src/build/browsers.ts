/** What every bundle is compiled for. The first two are the last that run on Windows 7. */
export const BROWSERS = ['chrome109', 'firefox115', 'safari16', 'ios16'];
