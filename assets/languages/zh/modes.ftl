title-modes = 其他模式
heading-modes = 其他模式
mode-daily = 每日挑战
mode-daily-note = 从没有人飞过的五分钟，今天人人都飞。
mode-score-attack = 分数挑战
mode-score-attack-note = 限时两分钟。手越快，能套的就越多。
mode-boss-rush = Boss 连战
mode-boss-rush-note = 六位 Boss 接连登场，中间不歇。
mode-boss-rush-locked = 不续关、不用辅助通关战役，即可解锁。
mode-viewing-note = 任选关卡或符卡，驾驶不会中弹的机体。
notice-modes-open = 一币通关！Extra 关卡和 Boss 连战已解锁。

## The Daily

daily-play = 开始
daily-difficulty = 难度
daily-date = 日期
daily-save = 存为模组
daily-saved = 已存入“关卡”
daily-saved-in = 这一天已存为模组，位于 { $folder }
daily-best = 当日最高分
daily-promise = 关卡由日期生成，所以人人相同。游戏会先自己全程飞一遍，换掉任何无路可走的部分。
daily-composing = 正在寻找出路……
daily-failed = 没有找到出路。请换个难度试试。

## The Daily's result

results-copy = 复制战绩
daily-copied =
    已复制，可以粘贴给朋友：
    { $line }
daily-line-title = Starlash 每日挑战 { $date }
daily-line-cleared =
    { $misses ->
        [0] 无伤通关
       *[other] 通关，中弹 { $misses } 次
    }
daily-line-lost = 满身疮痍
daily-line-continued = 已续关
daily-line-assisted = 辅助
