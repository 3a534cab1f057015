// en: Declare a function isFull(cells). It returns
// en: true when the array holds no 0.
// zh: 声明函数 isFull(cells)：数组里没有 0 时返回
// zh: true。
