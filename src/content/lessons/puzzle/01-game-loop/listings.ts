// #region greet
function greet(name: string): string {
  return 'Hello, ' + name;
}
// #endregion

// #region type
// en: A direction is one of four strings.
// zh: 方向只有四种：上、下、左、右。
type Direction =
  | 'up' // ↑
  | 'down' // ↓
  | 'left' // ←
  | 'right'; // →
// #endregion

export { greet, type Direction };
