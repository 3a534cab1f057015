// en: Declare a function last(size). It returns
// en: the last index of a row of that size.
// zh: 声明函数 last(size)：一行有 size 格，返回它
// zh: 的最后一个下标。
