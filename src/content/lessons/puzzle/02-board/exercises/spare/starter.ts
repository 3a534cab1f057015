// en: Declare a function spare(sweets) that
// en: returns how many are left when 4 friends
// en: share them equally.
// zh: 声明函数 spare(sweets)：sweets 颗糖平分给 4
// zh: 个人，返回剩下几颗。
