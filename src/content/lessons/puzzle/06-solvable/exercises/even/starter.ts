// en: Declare a function isEven(count). It returns
// en: true for an even count.
// zh: 声明函数 isEven(count)：count 是偶数时返回
// zh: true。
