## A sprite shown by itself

sprite-size = { $width } × { $height } 单位
pose-idle = 静止
pose-left = 向左
pose-right = 向右

## The lab

lab-wave = 第{ $number }波
lab-phase = 第{ $number }阶段
lab-start = 开头
lab-on = 开
lab-off = 关
lab-play = 播放
lab-pause = 暂停
lab-step = 逐帧
lab-seek = 快进快退
lab-speed = 速度
lab-restart = 重来本段
lab-part = 波次或阶段
lab-rank = Rank
lab-seed = 随机种子
lab-fire = 持续射击
lab-mouse = 跟随鼠标
lab-drive = 手动操作
lab-hit-circles = 判定圈
lab-paths = 路径
lab-scripts = 变量与日志
lab-boss-health = Boss 血量
lab-waiting = { $count } 个脚本在等待 { $signal }
lab-timeline-signal = 时间轴在等待 { $signal }
lab-timeline-condition = 时间轴停在第 { $line } 行
lab-cost = 运算与绘制
lab-bullets = 子弹数
lab-hint = 点击查看子弹或击破敌机。
lab-frame = 第 { $frame } 帧
lab-more-problems = 另有 { $count } 处，可用 `starlash check` 列出
