// en: Declare a function backwards(n). It turns 0,
// en: 1, 2 into 2, 1, 0.
// zh: 声明函数 backwards(n)，把 0、1、2 分别变成
// zh: 2、1、0。
