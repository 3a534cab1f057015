// en: Declare a function isMine(position). It
// en: returns true for 1, 5, 9 and so on.
// zh: 声明函数 isMine(position)：位置是 1、5、9
// zh: ……时返回 true。
