## The score panel

panel-best = 最高分
panel-score = 得分
panel-lives = 残机
panel-bombs = 炸弹
panel-power = 火力
panel-max = MAX
panel-orbs = 子机
panel-point = 得点
panel-graze = 擦弹
panel-orbs-none = 无
panel-orbs-homing = 追踪
panel-orbs-straight = 直射
panel-orbs-locked = 火力 { $power } 解锁

## Over the field

field-bonus = 奖励 { $points }
field-bonus-lost = 收取失败
field-stage = 第{ $number }关
field-survive = 耐久符卡
field-spell = 符卡
field-full-power = 火力全满
field-power-up = 火力提升
field-extra-life = 残机增加
field-extra-bomb = 炸弹增加
field-spell-captured = 符卡收取
field-spell-broken = 符卡击破
field-out-of-time = 时间到
field-times = ×{ $factor }
field-catch = { $stars } 颗星 · 套索 ×{ $worth } · 时钟 ×{ $hour }
field-dawn = 黎明

## Hints

hint-crack = 贴上去，收紧套索：
hint-stick = 左摇杆
hint-unbound = （未绑定，见设置）

## Entering a name

name-your-name = 你的名字
name-erase = 删除
name-done = 完成
name-hint = 输入后按 Enter。

## The pause menu and the game over

dialog-continues-left =
    还能续关 { $count } 次。
    续关后分数从零算起。
dialog-paused = 暂停
dialog-ask-quit = 退出本局？
dialog-ask-retry = 从头再来？
dialog-resumable = 可以在标题画面从最近一关的开头继续。
dialog-not-resumable = 退出后无法继续。
dialog-no-continues = 续关次数已用完。
dialog-game-over = 游戏结束
dialog-resume = 继续游戏
dialog-rewind = 回溯 10 秒
dialog-confirm-retry = 是，从头再来
dialog-retry = 重试
dialog-options = 设置
dialog-quit = 退出
dialog-confirm-quit = 是，退出
dialog-cancel = 不，返回
dialog-continue = 续关
dialog-results = 战绩
dialog-skip-lesson = 跳过教学
dialog-back-to-misses = 返回中弹列表
dialog-before-miss = 中弹就在眼前。“重试”会回到此刻。
dialog-speed = 速度：{ $speed }
dialog-taken-over = 继续后由你驾驶。
dialog-pad-lost = 手柄已断开。
dialog-focus-lost = 窗口失去了焦点。

## The tally

tally-saved = 已保存。现在离开，也能从下一关继续。
tally-heading = 关卡通过
tally-kills = 击破
tally-stars = 星星
tally-items = 道具
tally-spells = 符卡
tally-graze = 擦弹
tally-bonus = 过关奖励
tally-lives = 剩余残机
tally-bombs = 剩余炸弹
tally-total = 合计

## The buttons that are held

input-fire = 射击
input-crack = 收索
input-bomb = 炸弹
input-focus = 低速
input-orbs = 子机

## The ending

ending-thanks = 感谢游玩

## Results

results-name = 名字：{ $name }
results-place = 第 { $number } 名
results-retry = 重试
results-enter-your-name = 输入名字
results-replay-saved = 录像已保存
results-save-replay = 保存录像
results-leave = 离开
results-new-best = 新纪录
results-misses = 中弹
results-bombs = 炸弹
results-captured = { $captured } / { $spells }
results-waves = 道中 { $number }
results-page = { $page } / { $pages }
results-go-to-miss = 回到中弹处
results-miss-list = 中弹
source-kills = 击破
source-stars = 星星
source-items = 道具
source-spells = 符卡
source-graze = 擦弹
source-tallies = 结算

## The autopilot

autopilot-searching = 正在寻找无伤路线
autopilot-dead-end = { $reason }。此后自动驾驶只能尽力而为。

## Watching a replay

viewer-over = 本局到此已结束。请先快退。
viewer-seeking = 跳转中
viewer-the-end = 播放结束
viewer-paused = 暂停于第 { $frame } 帧
viewer-speed = { $speed } 倍速
viewer-desync = 从这里起，录像与当时的游玩不符：{ $reason }
