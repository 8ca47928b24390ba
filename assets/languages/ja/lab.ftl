## A sprite shown by itself

sprite-size = { $width } × { $height } ユニット
pose-idle = 静止
pose-left = 左
pose-right = 右

## The lab

lab-wave = ウェーブ { $number }
lab-phase = フェーズ { $number }
lab-start = 最初
lab-on = オン
lab-off = オフ
lab-play = 再生
lab-pause = 一時停止
lab-step = コマ送り
lab-seek = シーク
lab-speed = 速度
lab-restart = この場面をやり直す
lab-part = 場面
lab-rank = ランク
lab-seed = シード
lab-fire = 撃ちっぱなし
lab-mouse = マウスに追従
lab-drive = 自分で操作
lab-hit-circles = 当たり判定
lab-paths = 経路
lab-scripts = 変数とログ
lab-boss-health = ボスの体力
lab-waiting = { $count } 個のスクリプトが { $signal } を待機中
lab-timeline-signal = タイムラインが { $signal } を待機中
lab-timeline-condition = タイムラインが { $line } 行目で待機中
lab-cost = 更新と描画
lab-bullets = 弾数
lab-hint = クリックで弾を調査・敵を撃破
lab-frame = フレーム { $frame }
lab-more-problems = ほか { $count } 件（`starlash check` で一覧できます）
