## Values

palette-standard = 标准
palette-protanopia = 红色盲
palette-deuteranopia = 绿色盲
palette-tritanopia = 蓝色盲
value-on = 开
value-off = 关
value-upright = 不旋转
value-clockwise = 顺时针
value-anticlockwise = 逆时针
value-eight-way = 八方向
value-analogue = 模拟量
value-in-focus = 低速时
value-always = 始终
value-hold = 按住
value-toggle = 切换

## Keys and buttons

control-space = 空格
control-button = 按钮 { $number }

## The stick tester

stick-heading = 摇杆测试
stick-no-pad = 未连接手柄
stick-figures = 倾斜 { $tilt }    速度 { $speed }
pad-heading = 手柄测试
pad-axes = 轴
pad-buttons = 按钮
pad-stick = 摇杆 { $axis }
pad-d-pad = 十字键 { $axis }
pad-unused = 未使用
pad-inverted = 已反转
pad-help = 推动一个轴即可选中它。未映射的轴和按钮要动过之后才会出现。
pad-invert = 反转
pad-hold-to-invert = 长按反转
pad-hold-to-leave = 长按返回

## Choosing controls

action-up = 上
action-down = 下
action-left = 左
action-right = 右
action-fire = 射击
action-crack = 收索
action-bomb = 炸弹
action-focus = 低速
action-orbs = 子机
action-pause = 暂停
action-rewind = 回溯
action-retry = 重试
bindings-keys = 键盘
bindings-pad = 手柄
bindings-restore = 恢复默认按键
bindings-none = 无
bindings-reserved = 未作更改：{ $control } 的功能是固定的。
bindings-question = 请按下按键，或等待 { $seconds } 秒保持不变

## Tabs

options-general = 常规
options-comfort = 舒适
options-controls = 操作
options-tabs-help = 按左右切换到其他设置。

## Options

option-music = 音乐
option-music-help = 音乐的音量。
option-effects = 音效
option-effects-help = 射击、爆炸和菜单的音量。
option-full-screen = 全屏
option-full-screen-help = 随时可按 F11 或 Alt+Enter 切换。
option-full-screen-mac-help = 随时可按 Cmd+F 切换。
option-rotation = 画面旋转
option-rotation-help = 用于竖放的屏幕，游戏区域会铺满画面。
option-show-hit-circles = 显示判定圈
option-show-hit-circles-help = 勾出攻击判定和受击判定的范围。
option-show-inputs = 显示输入
option-show-inputs-help = 在游戏和录像中显示摇杆与按键。
option-show-frame-rate = 显示帧率
option-show-frame-rate-help = 在角落显示每秒绘制的帧数。
option-dim-background = 调暗背景
option-dim-background-help = 压暗子弹后面的景物。
option-your-shots = 自机子弹
option-your-shots-help = 光鞭和自机子弹的不透明度。
option-hit-point = 判定点
option-hit-point-help = 何时显示自机唯一的弱点。
option-colours = 配色
option-colours-help = 适合各类色觉的子弹配色。
option-shake = 画面震动
option-shake-help = 爆炸时画面是否震动。子弹从不震动。
option-flashes = 闪光
option-flashes-help = 炸弹和爆炸是否照亮画面。
option-game-speed = 游戏速度
option-game-speed-help = 减速的一局会标记为“辅助”。
option-keys-and-buttons = 按键设置…
option-keys-and-buttons-help = 为每个动作指定按键。
option-fire = 射击
option-fire-help = 一直按住，或者按一下开始、再按一下停止。
option-focus = 低速
option-focus-help = 一直按住，或者按一下开始、再按一下停止。
option-stick = 摇杆
option-stick-help = 八方向全速移动，或者推多少走多快。
option-dead-zone = 死区
option-dead-zone-help = 调高它，直到松开的摇杆停在红圈之内。
option-rumble = 手柄震动
option-rumble-help = 中弹、炸弹和爆炸时手柄会震动。
option-test-the-stick = 测试手柄…
option-test-the-stick-help = 显示所有按钮和轴，还可以反转轴。
