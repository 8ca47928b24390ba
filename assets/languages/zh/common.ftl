## Words that several screens share

difficulty-easy = 简单
difficulty-normal = 普通
difficulty-hard = 困难
difficulty-lunatic = 疯狂
by-author = 作者：{ $author }
frame-rate = { $rate } fps
first-ship = 默认机体
stage-number = 第{ $number }关
badge-assisted = 辅助
badge-autopilot = 自动驾驶
badge-invincible = 无敌
badge-practice = 练习
badge-0-1 = 0.1 版
badge-begun-in-0-1 = 始于 0.1 版
badge-lesson = 教学
badge-continued = 已续关
badge-demonstration = 演示
badge-paused = 已暂停
badge-replay = 录像

## What a key or a button does, beside its picture

prompt-pick-letters-instead = 改用字母表
prompt-add = 输入
prompt-erase = 删除
prompt-done = 完成
prompt-choose = 选择
prompt-confirm = 确定
prompt-back = 返回
prompt-take-off = 出击
prompt-page = 翻页
prompt-open = 打开
prompt-play = 开始
prompt-practice = 练习
prompt-change = 更改
prompt-begin = 开始
prompt-viewing-mode = 观赏模式
prompt-watch = 观看
prompt-resume = 继续
prompt-discard = 删除
prompt-stop = 停止
prompt-add-another = 追加
prompt-tab = 切换分页
prompt-results = 战绩
prompt-next = 下一页
prompt-skip = 跳过
prompt-leave = 离开
prompt-give-up = 放弃
prompt-seek = 快进快退
prompt-speed = 速度
prompt-step = 逐帧
prompt-take-over = 接管
prompt-pause = 暂停
prompt-again = 重播
prompt-fly-from-before = 从五秒前重飞

## Headings of screens

heading-difficulty = 难度选择
heading-your-ship = 机体选择
heading-levels = 关卡
heading-viewing-mode = 观赏模式
heading-practice = 练习
heading-replays = 录像
heading-saved-campaigns = 航程存档
heading-records = 记录
heading-music-room = 音乐室
heading-keys-and-buttons = 按键设置
heading-how-to-play = 玩法说明
heading-options = 设置
heading-results-cleared = 战绩：通关
heading-results = 战绩
heading-lesson = 飞行教学
heading-autopilot = 自动驾驶

## Labels of figures and choices

label-difficulty = 难度
label-ship = 机体
label-power = 火力
label-lives = 残机
label-player = 玩家
label-ended = 结果
label-length = 时长
label-misses = 中弹
label-bombs = 炸弹
label-continues = 续关
label-saved = 保存于
label-stage = 关卡
label-time = 用时
label-cracks = 收索
label-graze = 擦弹
label-spells-captured = 符卡收取
