// en: The columns run from 0 to 10. One column
// en: outside gets false. Find the slip.
// zh: 列号从 0 到 10。有一列明明在墙外，却得到
// zh: false。找出错在哪里。
export function isOutside(col: number): boolean {
  return col < 0 || col > 11;
}
