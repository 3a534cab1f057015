// en: Declare a function either(a, b). It returns
// en: 1 if a or b is 1, and otherwise 0.
// zh: 声明函数 either(a, b)：a 或 b 是 1 就返回
// zh: 1，否则返回 0。
