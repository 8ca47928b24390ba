## Previews

preview-too-busy = 场面太热闹，无法预览
preview-failed = 无法生成预览

## The title

title-resume = 继续航程
title-start = 开始游戏
title-extra = Extra 关卡
title-levels = 关卡
title-practice = 练习
title-viewing-mode = 观赏模式
title-replays = 录像
title-records = 记录
title-music-room = 音乐室
title-how-to-play = 玩法说明
title-options = 设置
title-quit = 退出
title-saved = { $count } 个存档
title-version = 版本 { $version }

## Choosing a difficulty and a ship

difficulty-easy-note = 风平浪静的夜，正宜初航。
difficulty-normal-note = 发条不松不紧，天空照常运转。
difficulty-hard-note = 缝隙很窄，手要稳。
difficulty-lunatic-note = 所有发条，一齐崩开。
ship-facts = 速度 { $speed }  ·  { $bomb }
ship-lasso = 套索
ship-lasso-teardrop = 身前宽大的水滴形。钻到猎物下方，把它刚射出的子弹一网打尽。
ship-lasso-lane = 又长又窄的一条。在猎物正下方对准，把中间的一切串成一串。
ship-lasso-ring = 连自机也圈在内的圆环。冲进弹幕最密处，扫清四周的天空。
ship-lasso-facts = 距离 { $near } 内 ×{ $worth }  ·  伤害 { $damage }

## The lesson

lesson-offer = 这艘船带着一条光鞭，光鞭能结成套索。到港口上空飞一小圈，就知道怎么用了。
lesson-length =
    大约一分钟。
    以后随时可以在“玩法说明”里重温。
lesson-take = 开始教学
lesson-skip = 跳过

## The level list

levels-reading = 正在读取关卡……
levels-open-folder = 打开关卡文件夹…
levels-adding = 添加关卡
levels-adding-how = 把关卡或 zip 模组拖进本窗口，或者放进这个文件夹：
levels-making = 想自己做一个，就在终端里输入：
levels-loose = 单个关卡
levels-built-in = 内置
levels-broken = 已损坏
levels-locked = 未解锁
levels-extra-stage = Extra 关卡
levels-opened-by = 以任意难度通关《{ $campaign }》，不续关、不用辅助，即可解锁。
levels-campaign = 战役
levels-stage = 关卡
levels-pattern = 弹幕
levels-unreadable = 无法读取此关卡
levels-spells = { $count } 张符卡
levels-warnings = 可以游玩，但有 { $count } 条警告
levels-warning = { $file } 第 { $line } 行：{ $message }

## Practice

practice-locked = 请先在游戏中打到这里，或者用观赏模式查看。
practice-begin = 开始
practice-not-yet-reached = 尚未到达
practice-viewing-note =
    不会中弹，也不计成绩。
    “回溯”可退回十秒。
practice-note =
    “回溯”退回十秒，“重试”从头再来。
    战绩里会列出每次中弹。
practice-speed = 游戏速度
practice-wave = 起始波次
practice-wave-of = { $number } / { $count }
practice-clock = 时钟
practice-dawn = XII（黎明）
practice-health = Boss 血量
practice-health-falls = 正常减少
practice-health-held = 锁定在 { $share }
practice-waves-before = 道中（{ $boss }之前）
practice-last-waves = 最后的道中
practice-whole-boss = 全程
practice-absent = { $difficulty }难度下不会出现。
practice-locked-stage = { $number }.  尚未到达
practice-captures = 练习及辅助下收取 { $captures } / { $attempts }

## Replays

replays-unplayable = 无法播放：{ $reason }。
replays-none =
    在战绩画面保存录像，或把朋友的录像放进
    { $folder }
replays-none-no-path =
    在战绩画面保存录像，
    或把朋友的录像放进录像文件夹
replays-report = 报告
replays-last-run = 上一局
replays-last-practice = 上次练习
replays-broken = 已损坏
replays-cleared = 通关
replays-ended-in = 止步第{ $number }关

## Saved campaigns

resume-question = 要永久删除吗？
resume-keep = 不，留着
resume-discard = 是，删除
resume-missing = 它所属的战役已不在原处。放回去就能继续。
resume-impossible = 无法继续：{ $reason }。
resume-mixed = 已有的分数是套索登场之前得的，因此成绩会单独列榜。
resume-row = { $difficulty }，第{ $stage }关

## Records

records-scores = 分数
records-spells = 符卡
records-assisted-scores = 辅助分数
records-assisted-spells = 辅助符卡
records-no-assisted = 练习、减速、自选火力和中途开始的成绩，单独记在这里。
records-no-scores = 玩上一局，分数就会记在这里。
records-no-spells = 遇到过的符卡都会列在这里。
records-legend = C：续关次数
records-first = 套索登场前的分数，计分标准不同
records-mixed = 部分得自套索登场前，计分标准不同
records-tries = 收取 / 挑战
records-altered-rules = 规则已改动
records-clear = 通关
records-mod = 模组：{ $name }
records-continues = C{ $count }

## The music room

music-now-playing = 正在播放

## How to play

guide-whip = 光鞭
guide-whip-text = 按住射击，它会自己追猎。在目标正下方时咬得最狠。
guide-hit-point = 判定点
guide-hit-point-text = 只有自机的中心会中弹。按住低速键可慢行，并显示判定点。
guide-lasso = 套索
guide-lasso-text = 套索张开时，贴上去收索。套中的子弹会变成星星，最高 ×5。
guide-clock = 时钟
guide-clock-text = 贴脸击破和收索会拨快时钟，提高得分倍率。走到 XII，黎明降临。
guide-bomb = 炸弹
guide-bomb-text = 刚中弹也能决死。炸弹让时钟倒退三小时，中弹则是六小时。
guide-items = 道具
guide-items-text = 火力道具让光鞭变粗，并带来子机。飞到画面上方可回收全部道具。
guide-spells = 符卡
guide-spells-text = 不中弹、不用炸弹击破符卡，即可收取并获得奖励分。
guide-take-lesson = 开始教学
guide-move = 移动
guide-report = 报告
guide-controls = 左摇杆也能移动。回溯和重试用于练习。按键可在设置中更改。
