// en: Declare a function clash(a, b). It returns
// en: true only when both are 1.
// zh: 声明函数 clash(a, b)：两个数都是 1 时才返回
// zh: true。
