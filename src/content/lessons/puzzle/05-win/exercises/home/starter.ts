// en: Declare a function isHome(tile, index). It
// en: returns true when tile belongs at that
// en: index.
// zh: 声明函数 isHome(tile, index)：方块 tile 正
// zh: 该放在下标 index 上时，返回 true。
