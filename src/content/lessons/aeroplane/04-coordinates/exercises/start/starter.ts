// en: Declare a function startOf(player). It
// en: returns that player's first ring square.
// zh: 声明函数 startOf(player)，返回这位玩家起点的
// zh: 格号。
